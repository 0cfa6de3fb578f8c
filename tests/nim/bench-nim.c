/* Times a whole Nim answer (terms and winning takes) for piles near 10^18. */
#include "model/nim/fibonacci.h"
#include "model/nim/strategy.h"

#include <stdio.h>

enum { PILES = 100000, TARGET_MICROSECONDS = 1000 };

static gboolean answer(guint64 pile) {
  YkNimPosition position = yk_nim_opening(pile);
  g_autoptr(YkCards) terms = yk_zeckendorf(pile);
  g_autoptr(YkCards) takes = yk_nim_winning_takes(position);
  return yk_cards_sum(terms) == pile && takes->len > 0 &&
         !yk_nim_wins(yk_nim_after(position, yk_cards_at(takes, 0)));
}

int main(void) {
  gint64 start = g_get_monotonic_time();
  gboolean right = answer(YK_NIM_MAX_PILE);
  gint64 first = g_get_monotonic_time() - start;
  for (guint64 i = 1; i < PILES; i++)
    right = answer(YK_NIM_MAX_PILE - i * 1000000007) && right;
  double mean = (double)(g_get_monotonic_time() - start) / PILES;
  printf("Nim at 10^18: the first answer in %d µs, the mean of %d in %.1f µs (target %d µs)%s\n",
         (int)first, PILES, mean, TARGET_MICROSECONDS, right ? "" : ": WRONG ANSWER");
  return right && first < TARGET_MICROSECONDS ? 0 : 1;
}
