/* A board's cards, with some of them gathered into boxes. A card's item has its index + 1 as id. */
#pragma once

#include "draw/scene.h"
#include "model/tax/proof/checker.h"

/* Add a box's index for the id of the button that removes it. */
#define YK_REMOVE_BOX_ID 100000

typedef struct {
  const YkBoard *board;
  const guint8 *marks;
  const YkBoxes *boxes;
  guint gathered, limited; /* how many of them show, and how many with their limit */
  const YkBox *focus;      /* its keys are marked; if it has not gathered, its cards are lit */
  gboolean adds_up;        /* all standing cards are lit */
  gboolean plain;          /* no factors */
  gboolean printed;        /* every box shows its cards' keys */
  gboolean editable;       /* cards are buttons, and boxes can be removed */
  gboolean last_only;    /* all but the last box is left out, as it is if a focus leaves no room */
  double largest, least; /* the height of a card; a usual one if left out */
} YkBoxesLook;

/* Returns where they went: in `area`, or running on below it. */
YkRect yk_boxes_draw(YkScene *scene, YkRect area, const YkBoxesLook *look);

/* A box for a pupil to fill in. */
void yk_empty_box_draw(YkScene *scene, YkRect frame, guint index, double type_size);
