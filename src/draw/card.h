/* The number card that every activity draws. Each state differs in outline or weight as well as in
 * colour, so that it reads in greyscale. */
#pragma once

#include "draw/scene.h"

typedef enum {
  YK_CARD_NORMAL,
  YK_CARD_SELECTED, /* a heavy outline */
  YK_CARD_DUE,      /* about to go to the other side: a dashed outline */
  YK_CARD_KEPT,     /* the player's: solid */
  YK_CARD_TAKEN,    /* the other side's: tinted */
  YK_CARD_IDLE,     /* present, but of no use now: flat and grey */
  YK_CARD_ABSENT,   /* only a place for it */
} YkCardState;

typedef struct {
  YkCardState state;
  gboolean plain;   /* no prime factors; a card lower than 44 units never has them */
  gboolean starred; /* a hint's badge on its corner */
  gboolean large;   /* a number that fills the card, for a picture that is shown small */
} YkCardLook;

/* Adds only shapes; put it between yk_scene_begin() and yk_scene_end() to make it an item. It is
 * cheap: the face is worked out when it comes into view. */
void yk_card_draw(YkScene *scene, YkRect box, guint64 number, YkCardLook look);

/* The width at which cards of this height show numbers up to `largest` well. */
double yk_card_width(guint64 largest, double height);

/* The same for the look `large`. */
double yk_large_card_width(guint64 largest, double height);

/* A five-pointed star, the mark of a hint or a best choice. */
void yk_star_draw(YkScene *scene, YkPoint centre, double radius, YkPen pen);
