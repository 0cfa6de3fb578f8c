/* Colours by meaning. A scene holds inks, and only painting turns them into colours, so one scene
 * serves the light window, the dark window and white paper. */
#pragma once

#include <glib.h>

typedef enum {
  YK_COLOUR_NONE,
  YK_COLOUR_GROUND,  /* behind everything */
  YK_COLOUR_PANEL,   /* trays, table heads and other areas set off from the ground */
  YK_COLOUR_SURFACE, /* the face of a card; also the text on a solid hue */
  YK_COLOUR_TEXT,
  YK_COLOUR_MUTED, /* lesser text and strong lines */
  YK_COLOUR_LINE,
  YK_COLOUR_ACCENT, /* the player, and what is selected */
  YK_COLOUR_RIVAL,  /* the collector, or the other side */
  YK_COLOUR_GOOD,
  YK_COLOUR_BAD,
  YK_COLOUR_GOLD,  /* hints */
  YK_COLOUR_FLAME, /* this and the next are only for fills */
  YK_COLOUR_SPARK,
  YK_COLOUR_SHADE, /* the fill of what is ruled out */
  YK_COLOUR_HUE,   /* the first of the YK_HUES hues that primes wear */
} YkColour;

#define YK_HUES 10

typedef struct {
  guint8 colour; /* a YkColour */
  guint8 wash;   /* how many percent of the surface colour are mixed in; stays opaque */
  guint8 fade;   /* how many percent transparent */
} YkInk;

#define YK_INK(name) ((YkInk){YK_COLOUR_##name, 0, 0})

/* A pale, opaque fill of `ink`, on which YK_INK(TEXT) and `ink` itself stay readable. */
static inline YkInk yk_ink_pale(YkInk ink) {
  return (YkInk){ink.colour, 86, ink.fade};
}

static inline YkInk yk_ink_faded(YkInk ink, guint8 percent) {
  return (YkInk){ink.colour, ink.wash, percent};
}

/* The colour that `prime` has everywhere. */
YkInk yk_ink_prime(guint64 prime);

typedef struct {
  gboolean dark, high_contrast;
  gboolean paper; /* a pure white ground */
} YkTheme;

#define YK_THEME_PAPER ((YkTheme){.paper = TRUE})

typedef struct {
  double red, green, blue, alpha;
} YkRgba;

YkRgba yk_theme_colour(YkTheme theme, YkInk ink);
