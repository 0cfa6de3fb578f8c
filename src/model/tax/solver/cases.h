/* All the optimal games of a position, as the cases and parts that solution.h describes. Immutable
 * and thread-safe. Sets, paths and orders are of the picks still to come. */
#pragma once

#include "model/tax/solver/decomposition.h"
#include "model/tax/solver/solution.h"

/* Every YkPart of a case is the start of one of these. */
typedef struct {
  YkPart shown;
  YkProblem *problem; /* the part's cards */
  GPtrArray *sets;    /* of YkIndexList, in the order of `shown.sets` */
  YkCards *first_order;
} YkSolvedPart;

typedef struct {
  GPtrArray *parts; /* of YkSolvedPart */
  GArray *cases;    /* of YkCase */
} YkCases;

/* NULL if the decomposition has not found all the sets, or its budget runs out. */
YkCases *yk_cases_new(const YkDecomposition *decomposition);
void yk_cases_free(YkCases *cases);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkCases, yk_cases_free)

void yk_cases_count_sets(const YkCases *cases, mpz_ptr count);

/* The caller frees what these return. `index` is below the count; `path` is legal. */
YkCards *yk_cases_set(const YkCases *cases, guint64 index);
YkCards *yk_cases_first_order(const YkCases *cases);
YkCards *yk_cases_next_picks(const YkCases *cases, const YkCards *path);
