/* The results of a page's tasks, worked out on the spot and each only once: for paper, the command
 * line and tests. Use it from one thread. */
#pragma once

#include "figure/figure.h"

typedef struct YkResults YkResults;

/* Each task keeps to `budget`, which is copied, as well as to its own time limit. */
YkResults *yk_results_new(const YkPage *page, const YkBudget *budget);
void yk_results_free(YkResults *results);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkResults, yk_results_free)

/* A state for paper, which borrows `results`. */
YkFigureState yk_results_state(YkResults *results, guint revealed);
