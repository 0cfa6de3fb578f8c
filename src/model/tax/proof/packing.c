#include "model/tax/proof/packing.h"

#include "model/tax/proof/box-search.h"

#define TURNS_BETWEEN_CLOCKS 64

YkPacking *yk_packing_new(const YkBoard *board, const YkBudget *budget) {
  YkPacking *packing = g_new0(YkPacking, 1);
  const guint size = packing->size = yk_board_size(board);
  packing->board = board;
  packing->budget = budget;
  packing->covers = g_new(YkIndexes, size);
  packing->divisors = g_new(YkIndexes, size);
  for (guint card = 0; card < size; card++) {
    packing->covers[card] = yk_board_covers(board, card);
    packing->divisors[card] = yk_board_divisors(board, card);
  }
  packing->turn = g_new(guint16, size);
  packing->stands = g_new(guint8, size);
  packing->partner = g_new(guint16, size);
  packing->takers = g_new(guint16, size);
  packing->box_of = g_new(guint16, size);
  packing->made_box = g_new(guint8, size);
  packing->visited = g_new0(guint, size);
  packing->boxes = g_array_new(FALSE, FALSE, sizeof(YkPackedBox));
  packing->lists = g_array_new(FALSE, FALSE, sizeof(guint16));
  packing->search = yk_box_search_new(packing);
  return packing;
}

void yk_packing_free(YkPacking *packing) {
  yk_box_search_free(packing->search);
  g_array_unref(packing->boxes);
  g_array_unref(packing->lists);
  g_free(packing->covers);
  g_free(packing->divisors);
  g_free(packing->turn);
  g_free(packing->stands);
  g_free(packing->partner);
  g_free(packing->takers);
  g_free(packing->box_of);
  g_free(packing->made_box);
  g_free(packing->visited);
  g_free(packing);
}

/* An augmenting path. */
static gboolean find_partner(YkPacking *packing, guint card) {
  const YkIndexes covers = packing->covers[card];
  packing->steps++;
  for (guint i = covers.count; i-- > 0;) {
    const guint16 cover = covers.at[i];
    if (packing->stands[cover] || packing->visited[cover] == packing->visit)
      continue;
    packing->visited[cover] = packing->visit;
    if (packing->partner[cover] == YK_NO_CARD || find_partner(packing, packing->partner[cover])) {
      packing->partner[cover] = (guint16)card;
      return TRUE;
    }
  }
  return FALSE;
}

static void let_stand(YkPacking *packing, guint card) {
  packing->stands[card] = TRUE;
  packing->ceiling += yk_board_card(packing->board, card);
  for (guint d = 0; d < packing->divisors[card].count; d++)
    packing->takers[packing->divisors[card].at[d]]++;
  packing->visit++;
  if (packing->partner[card] != YK_NO_CARD)
    find_partner(packing, packing->partner[card]);
  packing->visit++;
  find_partner(packing, card);
}

/* An earlier box that the new one holds is needed only for cards that the new one would keep. */
static void add_box(YkPacking *packing, guint card, const YkFoundBox *found) {
  YkPackedBox box = {.start = packing->lists->len,
                     .cards = found->cards.count,
                     .keys = found->keys.count,
                     .first_crossed = packing->turn[card],
                     .needed = TRUE};
  guint last_standing = 0;
  for (guint i = 0; i < box.cards; i++)
    if (packing->stands[found->cards.at[i]]) {
      box.standing++;
      last_standing = MAX(last_standing, packing->turn[found->cards.at[i]]);
    }
  packing->made_box[card] = TRUE;
  for (guint i = 0; i < box.cards; i++) {
    guint16 *box_of = &packing->box_of[found->cards.at[i]];
    if (*box_of != YK_NO_CARD) {
      YkPackedBox *earlier = &g_array_index(packing->boxes, YkPackedBox, *box_of);
      earlier->inner = TRUE;
      earlier->needed = earlier->first_crossed < last_standing;
      if (!earlier->needed)
        box.first_crossed = MIN(box.first_crossed, earlier->first_crossed);
      if (earlier->keys == box.keys && earlier->standing == box.standing)
        packing->made_box[card] = FALSE;
    }
    *box_of = (guint16)packing->boxes->len;
  }
  g_array_append_vals(packing->lists, found->cards.at, box.cards);
  g_array_append_vals(packing->lists, found->keys.at, box.keys);
  g_array_append_val(packing->boxes, box);
}

void yk_packing_run(YkPacking *packing, const guint8 *marks, const guint8 *choices) {
  for (guint card = 0; card < packing->size; card++) {
    packing->stands[card] = packing->made_box[card] = FALSE;
    packing->partner[card] = packing->box_of[card] = YK_NO_CARD;
    packing->takers[card] = 0;
  }
  g_array_set_size(packing->boxes, 0);
  g_array_set_size(packing->lists, 0);
  packing->ceiling = 0;
  packing->steps += packing->size;
  guint16 turn = 0;
  for (int mark = YK_MARK_YOURS; mark >= YK_MARK_STANDING; mark--)
    for (guint card = packing->size; card-- > 0;) {
      if (marks[card] != mark)
        continue;
      packing->turn[card] = turn++;
      packing->stopped |= turn % TURNS_BETWEEN_CLOCKS == 0 && yk_budget_spent(packing->budget);
      if (packing->stopped)
        return;
      YkFoundBox found;
      if (!yk_box_search_find(packing->search, card, mark == YK_MARK_YOURS ? 0 : choices[card],
                              &found)) {
        let_stand(packing, card);
        continue;
      }
      add_box(packing, card, &found);
      if (mark == YK_MARK_YOURS) {
        packing->ceiling = 0;
        return;
      }
    }
}

static YkCards *values(const YkPacking *packing, guint start, guint count) {
  YkCards *cards = yk_cards_new();
  for (guint i = start; i < start + count; i++)
    yk_cards_add(cards, yk_board_card(packing->board, g_array_index(packing->lists, guint16, i)));
  yk_cards_sort(cards);
  return cards;
}

YkBoxes *yk_packing_boxes(const YkPacking *packing) {
  YkBoxes *boxes = yk_boxes_new();
  for (guint i = 0; i < packing->boxes->len; i++) {
    const YkPackedBox *box = &g_array_index(packing->boxes, YkPackedBox, i);
    if (!box->needed)
      continue;
    YkCards *cards = values(packing, box->start, box->cards);
    YkCards *keys = box->keys ? values(packing, box->start + box->cards, box->keys) : NULL;
    g_ptr_array_add(boxes, yk_box_new(cards, keys, yk_box_limit(packing->board, cards, keys)));
  }
  return boxes;
}

guint64 yk_packing_difficulty(const YkPacking *packing) {
  guint64 difficulty = 0;
  for (guint i = 0; i < packing->boxes->len; i++) {
    const YkPackedBox *box = &g_array_index(packing->boxes, YkPackedBox, i);
    if (box->needed)
      difficulty += ((guint64)box->inner << 48) + ((guint64)(box->keys != box->standing) << 36) +
                    ((guint64)1 << 24) + box->cards;
  }
  return difficulty;
}
