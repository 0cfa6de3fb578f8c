/* The results of a page's tasks, worked out on the spot and each only once: for paper, the command
 * line and tests. Use it from one thread. */
#pragma once

#include "figure/figure.h"

typedef struct YkTaskCache YkTaskCache;

/* Each task keeps to `budget`, which is copied, as well as to its own time limit. */
YkTaskCache *yk_task_cache_new(const YkPage *page, const YkBudget *budget);
void yk_task_cache_free(YkTaskCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkTaskCache, yk_task_cache_free)

/* A state for paper, which borrows `cache`. */
YkFigureState yk_task_cache_state(YkTaskCache *cache, guint revealed);
