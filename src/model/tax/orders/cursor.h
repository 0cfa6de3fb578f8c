/* A place in the tree of optimal orders, which moves up and down. For one thread.
 * Cards are named by their index in the space's `cards`. */
#pragma once

#include "model/tax/orders/order-space.h"

#define YK_NO_PART G_MAXUINT

typedef struct {
  guint card;
  guint part; /* YK_NO_PART for an opening */
} YkCursorPick;

/* Read the fields freely; only the functions below change them. */
typedef struct {
  const YkOrderSpace *space;
  YkCards *path; /* the whole game so far */
  guint depth;   /* how many of its picks the cursor made */
  YkCursorPick *steps;
  guint in_case; /* settled by the first step */

  guint8 *part_in_case;
  guint *part_depth; /* how many steps each part has had */
  guint *set_depth;  /* how many of those each set could follow */
  guint64 *rests;    /* each set's picks still to play */
  guint64 *lives;    /* each set's live claims, at each of its depths */
  guint64 *unplayed; /* cards */
} YkCursor;

/* Begins at the solution's position. Borrows `space`. */
YkCursor *yk_cursor_new(const YkOrderSpace *space);
void yk_cursor_free(YkCursor *cursor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkCursor, yk_cursor_free)

/* Steps to the first card, from `least` up, that continues an optimal order. FALSE if none does. */
gboolean yk_cursor_advance(YkCursor *cursor, guint least);

/* Takes the last step back, and returns its card. */
guint yk_cursor_undo(YkCursor *cursor);

/* Takes a new cursor along `path`. FALSE if no optimal order begins with that. */
gboolean yk_cursor_follow(YkCursor *cursor, const YkCards *path);

/* The picks of a set that are still to play, or NULL if the cursor has left that set. */
const guint64 *yk_cursor_rest(const YkCursor *cursor, guint set);
