/* How far a settled bound falls if one item is decided the other way.
 *
 * Flipping an element sets off a cycle of exchanges, on the two sides in turn. Nearly all the cheap
 * cycles pass through the hub, where an element joins or leaves a basis with no partner. So two
 * runs of Dijkstra's algorithm, from the hub and to it, price every item at once. */
#pragma once

#include "model/tax/solver/bound.h"

/* Scratch space for one thread. */
typedef struct {
  gint64 *from_hub, *to_hub;
} YkLosses;

YkLosses *yk_losses_new(guint elements);
void yk_losses_free(YkLosses *losses);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkLosses, yk_losses_free)

/* Prices the free items of `bound`. Losses beyond `gap` are not told apart. */
void yk_losses_measure(YkLosses *losses, const YkBound *bound, YkPaths *paths, gint64 gap);

/* The loss by way of the hub. That is usually the true loss, but can be more. */
static inline gint64 yk_losses_estimate(const YkLosses *losses, const YkBound *bound, guint item) {
  gint64 loss = 0;
  for (guint e = item * bound->copies; e < (item + 1) * bound->copies; e++)
    loss += losses->from_hub[e] + losses->to_hub[e];
  return loss;
}

/* A loss that flipping the item, which is no half, is sure to cause; at most `gap` + 1. */
gint64 yk_losses_prove(const YkLosses *losses, const YkBound *bound, YkPaths *paths, guint item,
                       gint64 gap);
