#include "model/tax/position.h"

#include "base/error.h"
#include "base/language.h"

YkPosition *yk_position_new(const YkBoard *board) {
  YkPosition *position = g_new0(YkPosition, 1);
  position->board = yk_board_ref(board);
  position->holder = g_new0(guint8, yk_board_size(board));
  position->turn = g_new0(guint16, yk_board_size(board));
  position->picks = yk_cards_new();
  return position;
}

YkPosition *yk_position_new_after(const YkBoard *board, const YkCards *picks, GError **error) {
  g_autoptr(YkPosition) position = yk_position_new(board);
  for (guint i = 0; i < picks->len; i++)
    if (!yk_position_pick(position, yk_cards_at(picks, i), error))
      return NULL;
  return g_steal_pointer(&position);
}

YkPosition *yk_position_copy(const YkPosition *position) {
  const gsize size = yk_board_size(position->board);
  YkPosition *copy = g_memdup2(position, sizeof *position);
  copy->board = yk_board_ref(position->board);
  copy->holder = g_memdup2(position->holder, size * sizeof *position->holder);
  copy->turn = g_memdup2(position->turn, size * sizeof *position->turn);
  copy->picks = yk_cards_copy(position->picks);
  return copy;
}

void yk_position_free(YkPosition *position) {
  yk_board_unref(position->board);
  g_free(position->holder);
  g_free(position->turn);
  g_array_unref(position->picks);
  g_free(position);
}

gboolean yk_position_can_pick(const YkPosition *position, guint index) {
  if (position->holder[index] != YK_HOLDER_BOARD)
    return FALSE;
  YkIndexes divisors = yk_board_divisors(position->board, index);
  for (guint i = 0; i < divisors.count; i++)
    if (position->holder[divisors.at[i]] == YK_HOLDER_BOARD)
      return TRUE;
  return FALSE;
}

gboolean yk_position_check(const YkPosition *position, guint64 card, GError **error) {
  int index = yk_cards_find(yk_board_cards(position->board), card);
  if (index >= 0 && yk_position_can_pick(position, (guint)index))
    return TRUE;
  g_autofree char *name = yk_card_numeral(card);
  if (index < 0)
    return yk_refuse(error, _("There is no card %s on this board."), name);
  if (card == 1)
    return yk_refuse(error, _("Card 1 cannot be picked: it has no proper divisor."));
  if (position->holder[index] == YK_HOLDER_PLAYER)
    return yk_refuse(error, _("Card %s has already been picked."), name);
  if (position->holder[index] == YK_HOLDER_COLLECTOR)
    return yk_refuse(error, _("Card %s has already gone to the collector."), name);
  return yk_refuse(
      error, _("Card %s cannot be picked: none of its proper divisors is on the board."), name);
}

static void collect(YkPosition *position, guint index) {
  if (position->holder[index] != YK_HOLDER_BOARD)
    return;
  position->holder[index] = YK_HOLDER_COLLECTOR;
  position->turn[index] = (guint16)position->picks->len;
  position->collected += yk_board_card(position->board, index);
}

gboolean yk_position_pick(YkPosition *position, guint64 card, GError **error) {
  if (!yk_position_check(position, card, error))
    return FALSE;
  guint index = (guint)yk_cards_find(yk_board_cards(position->board), card);
  YkIndexes divisors = yk_board_divisors(position->board, index);
  for (guint i = 0; i < divisors.count; i++)
    collect(position, divisors.at[i]);
  position->holder[index] = YK_HOLDER_PLAYER;
  position->turn[index] = (guint16)position->picks->len;
  position->score += card;
  yk_cards_add(position->picks, card);
  return TRUE;
}

gboolean yk_position_sweep(YkPosition *position, GError **error) {
  if (position->swept)
    return yk_refuse(error, _("The game is already over."));
  if (!yk_position_is_stuck(position))
    return yk_refuse(error,
                     _("The collector takes the leftovers only when no card can be picked."));
  for (guint i = 0; i < yk_board_size(position->board); i++)
    collect(position, i);
  position->swept = TRUE;
  return TRUE;
}

gboolean yk_position_is_stuck(const YkPosition *position) {
  for (guint i = 0; i < yk_board_size(position->board); i++)
    if (yk_position_can_pick(position, i))
      return FALSE;
  return TRUE;
}

gboolean yk_position_is_over(const YkPosition *position) {
  return position->score + position->collected == yk_cards_sum(yk_board_cards(position->board));
}

YkCards *yk_position_legal_picks(const YkPosition *position) {
  YkCards *picks = yk_cards_new();
  for (guint i = 0; i < yk_board_size(position->board); i++)
    if (yk_position_can_pick(position, i))
      yk_cards_add(picks, yk_board_card(position->board, i));
  return picks;
}

YkCards *yk_position_tax(const YkPosition *position, guint64 card) {
  guint index = (guint)yk_cards_find(yk_board_cards(position->board), card);
  YkIndexes divisors = yk_board_divisors(position->board, index);
  YkCards *tax = yk_cards_new();
  for (guint i = 0; i < divisors.count; i++)
    if (position->holder[divisors.at[i]] == YK_HOLDER_BOARD)
      yk_cards_add(tax, yk_board_card(position->board, divisors.at[i]));
  return tax;
}
