/* The pictures of a Primes page. Each fills `room`, and belongs to the caller. On `paper`, what is
 * still to be found is a blank to fill in. One that is `asked` has no question of its own. */
#pragma once

#include "draw/stage.h"
#include "model/primes/comparison.h"
#include "model/primes/divisor-table.h"
#include "model/primes/primes-page.h"
#include "model/primes/segmented-sieve.h"

/* The trees and the primes that they have reached, with the factorisation once `concluded`. A
 * button's id is yk_branch_id(). */
YkScene *yk_factor_scene(YkRect room, const YkFactorForest *forest, gboolean concluded,
                         gboolean paper);

/* The same for a place in a tree however the rest of it grows. */
guint64 yk_branch_id(const YkFactorForest *forest, guint tree, guint index);

YkScene *yk_ladder_scene(YkRect room, const YkLadder *ladder, guint revealed, gboolean paper);
YkScene *yk_divisors_scene(YkRect room, const YkDivisorTable *table, guint revealed,
                           gboolean paper);

/* A button's id is its row, from 1. Unless `chosen` is 0, the other rows say whether they are
 * multiples of that one. */
YkScene *yk_compare_scene(YkRect room, const YkComparison *comparison, guint revealed, guint chosen,
                          gboolean paper);

/* It reveals each division of the short way, then the verdict. A button's id is its divisor. */
YkScene *yk_trial_scene(YkRect room, const YkTrial *trial, guint64 revealed, gboolean asked,
                        gboolean paper);

/* A button's id is its number. */
YkScene *yk_sieve_scene(YkRect room, const YkSieve *sieve, guint step, gboolean paper);

/* The rows that a count reveals: each power of ten below `limit`, then `limit`. */
guint yk_count_row_count(guint32 limit);

/* How many primes a page of the list holds. */
guint yk_count_page_size(guint32 limit);

/* Beside the rows are the primes found so far: the page of their list after the first `skip`.
 * `count` is NULL until it is known. A button's id is a larger limit to count to. */
YkScene *yk_count_scene(YkRect room, guint32 limit, const YkPrimeCount *count, guint revealed,
                        guint32 skip, gboolean asked, gboolean paper);
