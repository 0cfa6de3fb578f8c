/* The pictures of the primes lab. Each fills `room`, and belongs to the caller. */
#pragma once

#include "draw/stage.h"
#include "model/primes/comparison.h"
#include "model/primes/lab.h"
#include "model/primes/segments.h"

/* The tree, and beside it the primes that it has reached. A button's id is yk_branch_id(). */
YkScene *yk_factor_scene(YkRect room, const YkFactorTree *tree);

/* The same for a place in the tree however the rest of it grows. */
guint64 yk_branch_id(const YkFactorTree *tree, guint index);

/* The answers of a comparison, which are also the ids of the buttons that show and hide them. */
typedef enum {
  YK_COMPARE_DIVIDES = 1,
  YK_COMPARE_GCD = 2,
  YK_COMPARE_LCM = 4,
  YK_COMPARE_FIRST_ROW = 8, /* only an id: the row of each number follows on from it */
} YkCompareAnswer;

/* `divisor` is the index of the number that the others are divided by. */
YkScene *yk_compare_scene(YkRect room, const YkComparison *comparison, guint shown, guint divisor);

/* A button's id is the divisor that it tries. */
YkScene *yk_trial_scene(YkRect room, const YkTrial *trial, guint64 divisions);

/* A button's id is its number. */
YkScene *yk_sieve_scene(YkRect room, const YkSieve *sieve, guint step);

/* How many primes a page of the list holds. */
guint yk_count_page_size(const YkPrimeCount *count);

/* The count up to `limit`, and the page of the list after the first `skip` primes; or only the
 * question while `count` is NULL. A button's id is a limit to count to, plus 1. */
YkScene *yk_count_scene(YkRect room, guint32 limit, const YkPrimeCount *count, guint32 skip);
