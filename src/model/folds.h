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

/* Adds `id` to rising `ids`, or takes it out. */
static inline void yk_ids_toggle(YkCards *ids, guint64 id) {
  const int place = yk_cards_find(ids, id);
  if (place >= 0)
    g_array_remove_index(ids, (guint)place);
  else
    yk_cards_add(ids, id);
  yk_cards_sort(ids);
}
