#include "model/tax/proof/simplify.h"

/* Each try reads every box, so this keeps the time for a case small. */
#define MOST_BOXES 24
#define FEW_BOXES 4

typedef struct {
  const YkBoard *board;
  const guint8 *marks;
  guint64 total;
} Target;

static gboolean reaches(const Target *target, const YkBoxes *boxes) {
  return yk_boxes_ceiling(target->board, boxes, target->marks) <= target->total;
}

/* A box inside another allows fewer cards than that one, or it would be needless. */
static int compare_boxes(gconstpointer a, gconstpointer b) {
  const YkBox *first = *(YkBox *const *)a, *second = *(YkBox *const *)b;
  const int by_size = (int)first->cards->len - (int)second->cards->len;
  const int by_limit = (int)first->at_most - (int)second->at_most;
  return by_limit ? by_limit : by_size ? by_size : yk_cards_compare(first->cards, second->cards);
}

static void drop_needless(const Target *target, YkBoxes *boxes) {
  for (guint i = boxes->len; i-- > 0;) {
    YkBox *box = g_ptr_array_steal_index(boxes, i);
    if (reaches(target, boxes))
      yk_box_free(box);
    else
      g_ptr_array_insert(boxes, (int)i, box);
  }
}

static YkCards *joined(const YkCards *a, const YkCards *b) {
  YkCards *both = g_array_append_vals(yk_cards_copy(a), b->data, b->len);
  yk_cards_sort(both);
  return both;
}

static gboolean is_plain(const YkBox *box) {
  return box->keys && box->keys->len == box->at_most;
}

/* Boxes that share no key are two ideas, and are told apart unless there are many. */
static gboolean merge(const Target *target, YkBoxes *boxes, guint i, guint j) {
  const YkBox *a = yk_boxes_at(boxes, i), *b = yk_boxes_at(boxes, j);
  if (!is_plain(a) || !is_plain(b) || yk_box_shared(a, b) > 0)
    return FALSE;
  YkCards *keys = joined(a->keys, b->keys);
  g_autoptr(YkBox) both = yk_box_new(joined(a->cards, b->cards), keys, keys->len);
  if (keys->len == a->keys->len + b->keys->len && boxes->len <= FEW_BOXES)
    return FALSE;
  g_autoptr(GPtrArray) trial = g_ptr_array_new();
  for (guint other = 0; other < boxes->len; other++)
    if (other != i)
      g_ptr_array_add(trial, other == j ? both : boxes->pdata[other]);
  if (!reaches(target, trial) || !yk_boxes_hold(target->board, trial))
    return FALSE;
  yk_box_free(boxes->pdata[j]);
  boxes->pdata[j] = g_steal_pointer(&both);
  g_ptr_array_remove_index(boxes, i);
  return TRUE;
}

static gboolean merge_two(const Target *target, YkBoxes *boxes) {
  for (guint j = boxes->len; j-- > 0;)
    for (guint i = j; i-- > 0;)
      if (merge(target, boxes, i, j))
        return TRUE;
  return FALSE;
}

void yk_boxes_simplify(YkBoxes *boxes, const YkBoard *board, const guint8 *marks, guint64 total) {
  const Target target = {board, marks, total};
  if (boxes->len > MOST_BOXES)
    return;
  do
    drop_needless(&target, boxes);
  while (merge_two(&target, boxes));
  g_ptr_array_sort(boxes, compare_boxes);
}
