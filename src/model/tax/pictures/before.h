/* Which picks of one set must come before which. An order of the set is legal exactly when it
 * follows every arrow and meets every choice. Ref-counted and immutable. */
#pragma once

#include "model/tax/orders/precedence.h"
#include "model/tax/solver/solution.h"

/* Picks are named by their index in YkBefore.picks. */
typedef struct {
  guint from, to;
} YkArrow;

/* `pick` comes before every pick of at least one of the options. */
typedef struct {
  guint pick;
  GPtrArray *options; /* two or more, each a rising GArray of guint */
} YkBeforeChoice;

typedef struct {
  guint64 set;    /* its index among the optimal sets */
  YkCards *picks; /* rising */
  /* Of YkArrow, sorted. One pick comes before another in every order exactly when arrows lead from
   * it to the other, and no arrow is implied by others. */
  GArray *arrows;
  GArray *choices; /* of YkBeforeChoice, by rising pick; only what the arrows leave unsaid */
  YkPrecedence *precedence; /* NULL if there are no picks */
} YkBefore;

/* `solution` is of a fresh board, and has an optimal set with the index `set`. NULL once `budget`,
 * which may be NULL, is spent. */
YkBefore *yk_before_new(const YkSolution *solution, guint64 set, const YkBudget *budget);
YkBefore *yk_before_ref(const YkBefore *before);
void yk_before_unref(YkBefore *before);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkBefore, yk_before_unref)

/* The picks that may come after `path`, which begins a legal order of the set; rising. The caller
 * frees them. */
YkCards *yk_before_next_picks(const YkBefore *before, const YkCards *path);

/* As much of the start of `path`, which may be any cards, as begins a legal order of the set. The
 * caller frees it. */
YkCards *yk_before_follow(const YkBefore *before, const YkCards *path);

/* The first legal order of the set that begins with `path`. The caller frees it. */
YkCards *yk_before_complete(const YkBefore *before, const YkCards *path);
