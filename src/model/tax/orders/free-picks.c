#include "model/tax/orders/free-picks.h"

/* Each pick keeps to one card of its tax as its payer, and must only come before the picks that
 * would take that card. Picks that are as deep in this order as each other never wait for one
 * another. */
guint yk_most_free_picks(const YkSolution *solution) {
  const YkCards *order = yk_solution_order(solution);
  const YkBoard *board = yk_solution_position(solution)->board;
  g_autoptr(YkPosition) position = yk_position_new(board);
  g_autofree guint *depth_of_payer = g_new0(guint, yk_board_size(board));
  g_autofree guint *widths = g_new0(guint, order->len + 1);
  guint widest = 0;
  for (guint i = 0; i < order->len; i++) {
    const guint64 card = yk_cards_at(order, i);
    YkIndexes divisors =
        yk_board_divisors(board, (guint)yk_cards_find(yk_board_cards(board), card));
    guint depth = 1, payer = 0;
    for (guint j = 0; j < divisors.count; j++) {
      depth = MAX(depth, depth_of_payer[divisors.at[j]] + 1);
      if (position->holder[divisors.at[j]] == YK_HOLDER_BOARD)
        payer = divisors.at[j];
    }
    depth_of_payer[payer] = depth;
    widths[depth]++;
    widest = MAX(widest, widths[depth]);
    yk_position_pick(position, card, NULL);
  }
  return widest;
}
