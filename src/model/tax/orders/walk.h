/* A place in the tree of optimal orders, which moves up and down. For one thread.
 * Cards are named by their index in the space's `cards`. */
#pragma once

#include "model/tax/orders/order-space.h"

#define YK_NO_PART G_MAXUINT

typedef struct {
  guint card;
  guint part; /* YK_NO_PART for an opening */
} YkWalkPick;

/* Read the fields freely; only the functions below change them. */
typedef struct {
  const YkOrderSpace *space;
  YkCards *path; /* the whole game so far */
  guint depth;   /* how many of its picks the walk made */
  YkWalkPick *steps;
  guint in_case; /* settled by the first step */

  guint8 *part_in_case;
  guint *part_depth; /* how many steps each part has had */
  guint *set_depth;  /* how many of those each set could follow */
  guint64 *rests;    /* each set's picks still to play */
  guint64 *lives;    /* each set's live claims, at each of its depths */
  guint64 *unplayed; /* cards */
} YkWalk;

/* Begins at the solution's position. Borrows `space`. */
YkWalk *yk_walk_new(const YkOrderSpace *space);
void yk_walk_free(YkWalk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkWalk, yk_walk_free)

/* Steps to the first card, from `least` up, that continues an optimal order. FALSE if none does. */
gboolean yk_walk_advance(YkWalk *walk, guint least);

/* Takes the last step back, and returns its card. */
guint yk_walk_undo(YkWalk *walk);

/* Takes a new walk along `path`. FALSE if no optimal order begins with that. */
gboolean yk_walk_follow(YkWalk *walk, const YkCards *path);

/* The picks of a set that are still to play, or NULL if the walk has left that set. */
const guint64 *yk_walk_rest(const YkWalk *walk, guint set);
