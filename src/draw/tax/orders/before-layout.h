/* Where the cards and arrows of a Before picture stand.
 *
 * Picks with the same arrows in and out share a tray, and one arrow serves them all. Pieces that no
 * arrow joins are laid out apart, and packed in rows. */
#pragma once

#include "draw/geometry.h"
#include "draw/tree/tree-layout.h"
#include "model/tax/pictures/before.h"

#define YK_BEFORE_CARD_HEIGHT 36

typedef struct {
  YkArrow arrow;  /* one of those that it stands for */
  GArray *points; /* of YkPoint */
} YkRoute;

typedef struct {
  YkTreeDirection direction;
  YkRect *cards;  /* for each pick */
  guint *groups;  /* for each pick, the first pick of its tray; itself if it has none */
  GArray *trays;  /* of YkRect */
  GArray *routes; /* of YkRoute */
  YkRect bounds;
} YkBeforeLayout;

/* `before` has at least one pick. */
YkBeforeLayout *yk_before_layout_new(const YkBefore *before, YkTreeDirection direction,
                                     YkPoint room);
void yk_before_layout_free(YkBeforeLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkBeforeLayout, yk_before_layout_free)

/* How far down anything reaches to the left of `right`. */
double yk_before_layout_floor(const YkBeforeLayout *layout, guint picks, double right);
