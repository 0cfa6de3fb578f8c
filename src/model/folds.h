/* Which branches of a tree are open: all above a depth, but for those flipped one by one. */
#pragma once

#include "base/cards.h"

typedef struct {
  guint depth;
  YkCards *flipped; /* ids, rising; may be NULL */
} YkFolds;

static inline gboolean yk_folds_is_flipped(const YkFolds *folds, guint64 id) {
  return folds->flipped && yk_cards_find(folds->flipped, id) >= 0;
}

/* The root has depth 0. */
static inline gboolean yk_folds_is_open(const YkFolds *folds, guint64 id, guint depth) {
  return (depth < folds->depth) != yk_folds_is_flipped(folds, id);
}
