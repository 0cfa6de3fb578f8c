/* Text in scenes. It is shaped once, at one size, and scaled, so that it measures the same at every
 * zoom and on paper. Any thread may use this. */
#pragma once

#include "draw/geometry.h"
#include "draw/palette.h"

#include <pango/pangocairo.h>

typedef enum { YK_ALIGN_CENTRE, YK_ALIGN_LEFT, YK_ALIGN_RIGHT } YkAlign;

typedef struct {
  double size; /* 16 is body text; nothing that a class must read is below 13 */
  YkInk ink;   /* YK_INK(TEXT) if left out */
  YkAlign align;
  gboolean bold;
  gboolean markup; /* Pango markup with relative sizes only; escape whatever a user typed */
  gboolean minor;  /* factors or other small print, which may be smaller than numerals */
} YkFont;

/* The width of `text` on one line. */
double yk_text_width(YkFont font, const char *text);

/* The height of `text`, wrapped to `width`. */
double yk_text_height(YkFont font, const char *text, double width);

/* The size at which yk_text_paint_line() paints it in a box of this `width`. */
double yk_text_line_size(YkFont font, const char *text, double width);

/* The size of its smallest part, such as an exponent in markup, as a share of the font's. */
double yk_text_smallest_share(YkFont font, const char *text);

/* One line, in the middle of `box` from top to bottom, and shrunk if it is too wide. */
void yk_text_paint_line(cairo_t *cr, YkFont font, const char *text, YkRect box);
void yk_text_paint_wrapped(cairo_t *cr, YkFont font, const char *text, YkRect box);

/* Pango would break a line between any two Korean syllables. Adds attributes that forbid it,
 * except in a word of more characters than a line has `room` for. */
void yk_text_keep_words_whole(PangoAttrList *attributes, const char *text, double room);

/* Whether any installed font has Korean. */
gboolean yk_text_has_korean_font(void);
