/* Choosing the cards of a class's boxes, and hints. */
#include "model/tax/proof/own-proof.h"

#include "model/tax/proof/checker.h"

#define MOST_KEYS_TAKEN 4
#define MOST_CARDS_WEIGHED 60
#define MOST_CARDS_TO_REFILL 100
#define MOST_CASES_FOR_HINTS 20

guint64 yk_own_ceiling(const YkBoard *board, const YkBoxes *boxes) {
  g_autofree guint8 *marks = yk_marks_new(board);
  return yk_boxes_ceiling(board, boxes, marks);
}

static YkBox *box_new(const YkBoard *board, YkCards *cards, const YkCards *keys) {
  return yk_box_new(cards, keys ? yk_cards_copy(keys) : NULL, yk_box_limit(board, cards, keys));
}

static gboolean cuts_across(const YkBox *box, const YkBox *other) {
  const guint shared = yk_box_shared(box, other);
  return shared > 0 && shared < MIN(box->cards->len, other->cards->len);
}

/* The boxes that are left keep their order, and so their names, where nesting allows. */
static void insert(YkBoxes *boxes, YkBox *box) {
  guint place = 0;
  while (place < boxes->len && (yk_box_shared(box, yk_boxes_at(boxes, place)) == 0 ||
                                yk_boxes_at(boxes, place)->cards->len <= box->cards->len))
    place++;
  g_ptr_array_insert(boxes, (int)place, box);
}

static int compare_sizes(gconstpointer a, gconstpointer b) {
  return (int)(*(YkBox *const *)a)->cards->len - (int)(*(YkBox *const *)b)->cards->len;
}

/* `box` takes its cards from any box that it would cut across. */
static YkBoxes *boxes_with(const YkBoard *board, const YkBoxes *boxes, const YkBox *box) {
  YkBoxes *all = yk_boxes_new();
  for (guint i = 0; i < boxes->len; i++) {
    const YkBox *old = yk_boxes_at(boxes, i);
    g_autoptr(YkBox) kept =
        cuts_across(box, old) ? box_new(board, yk_cards_without(old->cards, box->cards), old->keys)
                              : yk_box_copy(old);
    const gboolean replaced = old->cards->len == box->cards->len &&
                              yk_box_shared(box, old) == box->cards->len &&
                              old->at_most >= box->at_most;
    if (kept->at_most < kept->cards->len && !replaced)
      g_ptr_array_add(all, g_steal_pointer(&kept));
  }
  insert(all, yk_box_copy(box));
  if (!yk_boxes_hold(board, all))
    g_ptr_array_sort(all, compare_sizes);
  return all;
}

static guint64 ceiling_with(const YkBoard *board, const YkBoxes *boxes, const YkBox *box) {
  g_autoptr(YkBoxes) all = boxes_with(board, boxes, box);
  return yk_own_ceiling(board, all);
}

typedef struct {
  const YkBoard *board;
  const YkBoxes *boxes;
  const YkCards *keys;
  guint64 old_ceiling;
  YkBox *best;
  guint64 ceiling;
  guint count; /* of boxes, with the best one */
} BoxChoice;

/* Takes `cards`. A box that lowers the ceiling and undoes no earlier box beats any that does undo
 * one. Of equally good boxes, the first stays. */
static void consider(BoxChoice *choice, YkCards *cards) {
  g_autoptr(YkBox) box = box_new(choice->board, cards, choice->keys);
  g_autoptr(YkBoxes) all = boxes_with(choice->board, choice->boxes, box);
  const guint64 ceiling = yk_own_ceiling(choice->board, all);
  if (ceiling >= choice->old_ceiling || all->len < choice->count ||
      (all->len == choice->count && ceiling >= choice->ceiling))
    return;
  g_clear_pointer(&choice->best, yk_box_free);
  choice->best = g_steal_pointer(&box);
  choice->ceiling = ceiling;
  choice->count = all->len;
}

/* Only multiples of `chain`, since under separate ones no box spans chains. */
static YkCards *boxed_in(const YkBoard *board, const YkCards *keys, guint64 chain, guint taken) {
  YkCards *cards = yk_cards_new();
  for (guint i = 0; i < yk_board_size(board); i++)
    if (yk_board_divisors(board, i).count > 0 && yk_board_card(board, i) % chain == 0 &&
        yk_keys_taken(board, keys, i) >= taken)
      yk_cards_add(cards, yk_board_card(board, i));
  return cards;
}

/* A card that an earlier box has may be of more use there. */
static void consider_sharing(BoxChoice *choice, const YkCards *all) {
  const YkBox whole = {(YkCards *)all};
  g_autoptr(YkCards) uncontested = yk_cards_copy(all);
  for (guint i = 0; i < choice->boxes->len; i++)
    if (cuts_across(&whole, yk_boxes_at(choice->boxes, i))) {
      g_autoptr(YkCards) before = uncontested;
      uncontested = yk_cards_without(before, yk_boxes_at(choice->boxes, i)->cards);
    }
  g_autoptr(YkCards) contested = yk_cards_without(all, uncontested);
  consider(choice, yk_cards_copy(uncontested));
  consider(choice, yk_cards_copy(all));
  for (guint i = 0; i < MIN(contested->len, MOST_CARDS_WEIGHED); i++) {
    g_autoptr(YkCards) one = yk_cards_new_from(&g_array_index(contested, guint64, i), 1);
    YkCards *more = yk_cards_copy(uncontested);
    yk_cards_put(more, yk_cards_at(contested, i), TRUE);
    consider(choice, more);
    consider(choice, yk_cards_without(all, one));
  }
}

YkBox *yk_own_box_for_keys(const YkBoard *board, const YkBoxes *boxes, const YkCards *keys) {
  BoxChoice choice = {board, boxes, keys, yk_own_ceiling(board, boxes)};
  guint64 chain = 1;
  for (guint one = 0; yk_board_chain_of_one(board, one) && chain == 1; one++)
    if (yk_cards_at(keys, keys->len - 1) % yk_board_chain_of_one(board, one) == 0)
      chain = yk_board_chain_of_one(board, one);
  for (guint taken = 1; taken <= MIN(keys->len, MOST_KEYS_TAKEN); taken++) {
    g_autoptr(YkCards) cards = boxed_in(board, keys, chain, taken);
    consider_sharing(&choice, cards);
  }
  return choice.best ? choice.best : box_new(board, boxed_in(board, keys, chain, 1), keys);
}

static int compare_key_counts(gconstpointer a, gconstpointer b) {
  const YkCards *first = (*(YkBox *const *)a)->keys, *second = (*(YkBox *const *)b)->keys;
  return (int)(first ? first->len : 0) - (int)(second ? second->len : 0);
}

/* The same keys, but with their cards chosen afresh, for the fewest keys first. */
static YkBoxes *refilled(const YkBoard *board, const YkBoxes *boxes, const YkBox *newest) {
  g_autoptr(GPtrArray) in_order = g_ptr_array_new();
  g_ptr_array_extend(in_order, (YkBoxes *)boxes, NULL, NULL);
  g_ptr_array_add(in_order, (YkBox *)newest);
  g_ptr_array_sort(in_order, compare_key_counts);
  YkBoxes *all = yk_boxes_new();
  for (guint i = 0; i < in_order->len; i++) {
    const YkBox *old = yk_boxes_at(in_order, i);
    g_autoptr(YkBox) box =
        old->keys ? yk_own_box_for_keys(board, all, old->keys) : yk_box_copy(old);
    if (box->at_most >= box->cards->len)
      continue;
    g_autoptr(YkBoxes) before = all;
    all = boxes_with(board, before, box);
  }
  return all;
}

YkBoxes *yk_own_boxes_with(const YkBoard *board, const YkBoxes *boxes, const YkBox *box) {
  g_autoptr(YkBoxes) all = boxes_with(board, boxes, box);
  g_autoptr(YkBoxes) fresh =
      yk_board_size(board) <= MOST_CARDS_TO_REFILL ? refilled(board, boxes, box) : NULL;
  const guint64 to_beat = MIN(yk_own_ceiling(board, boxes), yk_own_ceiling(board, all));
  return g_ptr_array_ref(fresh && yk_own_ceiling(board, fresh) < to_beat ? fresh : all);
}

static gboolean has_box(const YkBoxes *boxes, const YkBox *box) {
  for (guint i = 0; i < boxes->len; i++)
    if (yk_cards_compare(yk_boxes_at(boxes, i)->cards, box->cards) == 0 &&
        yk_boxes_at(boxes, i)->at_most <= box->at_most)
      return TRUE;
  return FALSE;
}

static const YkBox *first_that_helps(const YkBoard *board, const YkBoxes *boxes,
                                     const YkProof *proof, guint *cases_left) {
  if (*cases_left == 0)
    return NULL;
  if (!proof->boxes) {
    const YkBox *box = first_that_helps(board, boxes, proof->not_yours, cases_left);
    return box ? box : first_that_helps(board, boxes, proof->yours, cases_left);
  }
  --*cases_left;
  const guint64 ceiling = yk_own_ceiling(board, boxes);
  for (guint i = 0; i < proof->boxes->len; i++)
    if (ceiling_with(board, boxes, yk_boxes_at(proof->boxes, i)) < ceiling)
      return yk_boxes_at(proof->boxes, i);
  return NULL;
}

/* The boxes of a proof without cases take no cards from each other, so adding all of them always
 * reaches its ceiling, though one alone may not lower the class's. */
const YkBox *yk_own_boxes_hint(const YkBoard *board, const YkBoxes *boxes, const YkProof *proof) {
  guint cases_left = MOST_CASES_FOR_HINTS;
  const YkBox *box = first_that_helps(board, boxes, proof, &cases_left);
  if (box || !proof->boxes || yk_own_ceiling(board, boxes) <= yk_own_ceiling(board, proof->boxes))
    return box;
  for (guint i = 0; i < proof->boxes->len; i++)
    if (!has_box(boxes, yk_boxes_at(proof->boxes, i)))
      return yk_boxes_at(proof->boxes, i);
  return NULL;
}
