/* The best that can be made of a position. Immutable, ref-counted and thread-safe.
 *
 * Totals, sets, orders and paths are of whole games: they include the picks already made. Only the
 * cases and parts at the end of this file speak of just the picks still to come. */
#pragma once

#include "base/budget.h"
#include "model/tax/position.h"

#include <gmp.h>

typedef struct YkSolution YkSolution;

/* Never NULL: when the budget runs out, the solution is unproven. While it works it hands better
 * and better unproven solutions to `budget->publish`, if set, which takes each. */
YkSolution *yk_solve(const YkPosition *position, const YkBudget *budget);

YkSolution *yk_solution_ref(const YkSolution *solution);
void yk_solution_unref(YkSolution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkSolution, yk_solution_unref)

/* The solution's own copy of the position. */
const YkPosition *yk_solution_position(const YkSolution *solution);

guint64 yk_solution_best(const YkSolution *solution);

/* No game scores more. Equal to the best total once that is proven. */
guint64 yk_solution_upper_bound(const YkSolution *solution);
gboolean yk_solution_is_proven(const YkSolution *solution);

/* A legal game, played to its end, that is worth the best total. With all the sets known it is the
 * lexicographically first. The solution owns it. */
const YkCards *yk_solution_order(const YkSolution *solution);

/* Whether every optimal set is known. A proven solution lacks them only if listing them passed the
 * budget. Everything below needs them. */
gboolean yk_solution_has_sets(const YkSolution *solution);

/* Owned by the solution. */
mpz_srcptr yk_solution_set_count(const YkSolution *solution);

/* Optimal set `index` in lexicographic order, from 0; rising. NULL past the last. The caller frees
 * it. */
YkCards *yk_solution_set(const YkSolution *solution, guint64 index);

/* The picks that continue an optimal order after `path`, rising. `path` begins with the picks of
 * the position. Empty if the path is complete, or begins no optimal order. The caller frees it. */
YkCards *yk_solution_next_picks(const YkSolution *solution, const YkCards *path);

/* Cards whose picks neither help nor hinder those of any other part in the same case. */
typedef struct {
  YkBoard *board;  /* the part alone, as a fresh board */
  GPtrArray *sets; /* of rising YkCards: its optimal sets, sorted; one at least, and none empty */
} YkPart;

/* One family of optimal games: the opening, if any, and then one set of each part, each played in
 * an order that is legal on its part's board, interleaved in any way. */
typedef struct {
  guint64 opening;  /* the next pick, which only a card that divides all others pays for; or 0 */
  GPtrArray *parts; /* of YkPart; may be empty. Cases share parts, by pointer. */
} YkCase;

/* There is at least one case, and nearly always just one. No set or order is in two of them, and
 * their openings rise. The solution owns them. */
guint yk_solution_case_count(const YkSolution *solution);
const YkCase *yk_solution_case(const YkSolution *solution, guint index);
