#include "model/tax/proof/checker.h"

static int index_of(const YkBoard *board, guint64 card) {
  return yk_cards_find(yk_board_cards(board), card);
}

static guint count_among(const YkBoard *board, YkIndexes some, const YkCards *cards) {
  guint count = 0;
  for (guint i = 0; i < some.count; i++)
    count += yk_cards_find(cards, yk_board_card(board, some.at[i])) >= 0;
  return count;
}

guint8 *yk_marks_new(const YkBoard *board) {
  guint8 *marks = g_new0(guint8, yk_board_size(board) + 1);
  for (guint i = 0; i < yk_board_size(board); i++)
    marks[i] = yk_board_divisors(board, i).count ? YK_MARK_STANDING : YK_MARK_CROSSED;
  return marks;
}

void yk_marks_set(const YkBoard *board, guint8 *marks, const YkCards *cards, YkMark mark) {
  for (guint i = 0; i < cards->len; i++)
    marks[index_of(board, yk_cards_at(cards, i))] = (guint8)mark;
}

guint yk_keys_taken(const YkBoard *board, const YkCards *keys, guint index) {
  const gboolean is_key = yk_cards_find(keys, yk_board_card(board, index)) >= 0;
  const YkIndexes covers = yk_board_covers(board, index);
  if (!is_key && count_among(board, covers, keys) < covers.count)
    return 0;
  return is_key + count_among(board, yk_board_divisors(board, index), keys);
}

/* The first pick leaves only so many keys, and each later pick takes one of those. */
static guint keys_limit(const YkBoard *board, const YkCards *cards, const YkCards *keys) {
  guint fewest = keys->len;
  for (guint i = 0; i < cards->len; i++) {
    const guint taken = yk_keys_taken(board, keys, (guint)index_of(board, yk_cards_at(cards, i)));
    fewest = MIN(fewest, taken);
  }
  return fewest ? keys->len - fewest + 1 : cards->len;
}

/* Whichever card went last would find all its divisors gone with the others. */
static guint jam_limit(const YkBoard *board, const YkCards *cards) {
  g_autofree guint *takers = g_new0(guint, yk_board_size(board));
  for (guint i = 0; i < cards->len; i++) {
    const guint card = (guint)index_of(board, yk_cards_at(cards, i));
    const YkIndexes divisors = yk_board_divisors(board, card);
    takers[card] += 2;
    for (guint d = 0; d < divisors.count; d++)
      takers[divisors.at[d]]++;
  }
  for (guint i = 0; i < yk_board_size(board); i++)
    if (takers[i] == 1)
      return cards->len;
  return cards->len - 1;
}

/* Under separate ones, the key 1 is a different card in each chain. */
static gboolean spans_chains(const YkBoard *board, const YkCards *cards) {
  for (guint one = 0; yk_board_chain_of_one(board, one); one++)
    for (guint i = 1; i < cards->len; i++)
      if ((yk_cards_at(cards, i) % yk_board_chain_of_one(board, one) == 0) !=
          (yk_cards_at(cards, 0) % yk_board_chain_of_one(board, one) == 0))
        return TRUE;
  return FALSE;
}

guint yk_box_limit(const YkBoard *board, const YkCards *cards, const YkCards *keys) {
  if (cards->len == 0 || spans_chains(board, cards))
    return cards->len;
  return keys ? keys_limit(board, cards, keys) : jam_limit(board, cards);
}

gboolean yk_box_cross_out(const YkBoard *board, const YkBox *box, guint8 *marks) {
  guint kept = 0;
  for (guint i = 0; i < box->cards->len; i++)
    kept += marks[index_of(board, yk_cards_at(box->cards, i))] == YK_MARK_YOURS;
  if (kept > box->at_most)
    return FALSE;
  for (guint i = box->cards->len; i-- > 0;) {
    guint8 *mark = &marks[index_of(board, yk_cards_at(box->cards, i))];
    if (*mark == YK_MARK_STANDING && ++kept > box->at_most)
      *mark = YK_MARK_CROSSED;
  }
  return TRUE;
}

guint64 yk_boxes_ceiling(const YkBoard *board, const YkBoxes *boxes, const guint8 *marks) {
  g_autofree guint8 *after = g_memdup2(marks, yk_board_size(board) + 1);
  for (guint i = 0; boxes && i < boxes->len; i++)
    if (!yk_box_cross_out(board, yk_boxes_at(boxes, i), after))
      return 0;
  guint64 sum = 0;
  for (guint i = 0; i < yk_board_size(board); i++)
    sum += after[i] == YK_MARK_CROSSED ? 0 : yk_board_card(board, i);
  return sum;
}

static gboolean rise_on_board(const YkBoard *board, const YkCards *cards) {
  for (guint i = 0; cards && i < cards->len; i++)
    if (index_of(board, yk_cards_at(cards, i)) < 0 ||
        (i > 0 && yk_cards_at(cards, i - 1) >= yk_cards_at(cards, i)))
      return FALSE;
  return TRUE;
}

gboolean yk_boxes_hold(const YkBoard *board, const YkBoxes *boxes) {
  for (guint i = 0; i < boxes->len; i++) {
    const YkBox *box = yk_boxes_at(boxes, i);
    if (!rise_on_board(board, box->cards) || !rise_on_board(board, box->keys) ||
        box->at_most < yk_box_limit(board, box->cards, box->keys))
      return FALSE;
    for (guint later = i + 1; later < boxes->len; later++) {
      const guint shared = yk_box_shared(box, yk_boxes_at(boxes, later));
      if (shared > 0 && shared < box->cards->len)
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean check_case(const YkProof *proof, const YkBoard *board, guint64 total,
                           guint8 *marks) {
  if (proof->boxes)
    return yk_boxes_hold(board, proof->boxes) &&
           yk_boxes_ceiling(board, proof->boxes, marks) <= total;
  const int card = index_of(board, proof->card);
  if (card < 0 || marks[card] != YK_MARK_STANDING)
    return FALSE;
  marks[card] = YK_MARK_YOURS;
  gboolean holds = check_case(proof->yours, board, total, marks);
  marks[card] = YK_MARK_CROSSED;
  holds = holds && check_case(proof->not_yours, board, total, marks);
  marks[card] = YK_MARK_STANDING;
  return holds;
}

gboolean yk_proof_check(const YkProof *proof, const YkBoard *board, guint64 total) {
  g_autofree guint8 *marks = yk_marks_new(board);
  return check_case(proof, board, total, marks);
}
