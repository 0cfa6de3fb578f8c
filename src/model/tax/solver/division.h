/* What is left of a position, divided into parts that are searched apart.
 *
 * A card that divides all others, such as 1, is the base. It links the parts, but goes with the
 * first pick, so it can help just one of them, by paying for an atom: a card with no other divisor.
 * Each part is searched without the base, and with it too if it could gain the most. */
#pragma once

#include "model/tax/position.h"
#include "model/tax/solver/search.h"

typedef struct {
  YkPicks *cards;   /* indexes on the board */
  YkSearch *plain;  /* NULL for a lone card */
  YkSearch *opened; /* with the base, which is its card 0; NULL if it was not needed, or not yet */
  gint64 largest_atom; /* 0 if there is no base */
} YkShare;

typedef struct {
  YkPosition *position;
  const YkBudget *budget;
  gsize room;
  int base; /* its index, or -1 */
  YkShare *shares;
  guint count;
} YkDivision;

/* `room` is as for yk_search_new(). Borrows `budget`. */
YkDivision *yk_division_new(const YkPosition *position, gsize room, const YkBudget *budget);
void yk_division_free(YkDivision *division);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkDivision, yk_division_free)

/* Gives each search that still matters one step. FALSE once none has more to do. */
gboolean yk_division_step(YkDivision *division);

/* Of whole games. */
guint64 yk_division_best(const YkDivision *division);
guint64 yk_division_upper_bound(const YkDivision *division);

/* What the base is worth to a share, by the best totals so far; negative if that is not known. */
gint64 yk_share_gain(const YkShare *share);

/* The share that gains the most, or NULL if none gains. */
const YkShare *yk_division_opener(const YkDivision *division);
