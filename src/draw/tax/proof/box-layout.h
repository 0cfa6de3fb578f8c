/* Gathers a board's cards into frames: one for each box, and a last one for the cards outside. */
#pragma once

#include "draw/geometry.h"
#include "model/tax/proof/proof.h"

/* A frame's head has its name, its keys as small cards, and its limit. */
#define YK_FRAME_PADDING 8.0
#define YK_FRAME_LINE 28.0
#define YK_FRAME_NAME 26.0
#define YK_FRAME_KEY_SIGN 34.0
#define YK_FRAME_KEYS_IN_A_LINE 9

typedef struct {
  const YkBoard *board;
  const YkBoxes *boxes;
  guint count;           /* how many of them gather */
  const double *heads;   /* the width of the head of each frame */
  const double *tags;    /* for each frame, the width of the widest tag under a card of its own */
  double largest, least; /* the height of a card; frames that then outgrow the area run on down */
  gboolean last_only;    /* only the last box, with those inside it, gets a place */
} YkBoxPlan;

typedef struct {
  YkRect bounds;
  YkRect *frames; /* one more than there are boxes; the last is empty if no card is outside */
  YkRect *cards;
  guint *frame_of; /* each card's innermost frame */
} YkBoxLayout;

/* The innermost of the first `count` boxes for each card, or else `count`. The caller frees it. */
guint *yk_innermost_boxes(const YkBoard *board, const YkBoxes *boxes, guint count);

/* With cards as large as fit, in the middle of `area`. */
YkBoxLayout *yk_box_layout_new(const YkBoxPlan *plan, YkRect area);
void yk_box_layout_free(YkBoxLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkBoxLayout, yk_box_layout_free)
