#include "model/nim/strategy.h"

#include "model/nim/fibonacci.h"

YkCards *yk_nim_winning_takes(YkNimPosition position) {
  g_autoptr(YkCards) terms = yk_zeckendorf(position.pile);
  YkCards *takes = yk_cards_new();
  guint64 take = 0;
  for (guint left = terms->len; left-- > 0;) {
    take += yk_cards_at(terms, left);
    if (take <= position.limit && (left == 0 || 2 * take < yk_cards_at(terms, left - 1)))
      yk_cards_add(takes, take);
  }
  return takes;
}

guint64 yk_nim_best_take(YkNimPosition position) {
  g_autoptr(YkCards) takes = yk_nim_winning_takes(position);
  return takes->len ? yk_cards_at(takes, takes->len - 1) : 0;
}

gboolean yk_nim_wins(YkNimPosition position) {
  return yk_nim_best_take(position) != 0;
}

guint64 yk_nim_largest_safe_take(YkNimPosition position) {
  return position.pile == 0 ? 0 : MIN(position.limit, (position.pile - 1) / 3);
}

guint64 yk_nim_trap(YkNimPosition position) {
  g_autoptr(YkCards) terms = yk_zeckendorf(position.pile);
  if (terms->len < 2)
    return 0;
  guint64 take = position.pile - yk_cards_at(terms, 0);
  return take <= position.limit && yk_nim_wins(yk_nim_after(position, take)) ? take : 0;
}

guint64 yk_nim_computer_take(YkNimPosition position, YkNimSkill skill, guint32 seed) {
  guint64 best = yk_nim_best_take(position);
  /* With no win, one stone leaves the most turns in which the other player can go wrong. */
  if (skill == YK_NIM_PERFECT || best == position.pile)
    return MAX(best, 1);
  const guint32 seeds[] = {seed, (guint32)position.pile, (guint32)position.limit};
  g_autoptr(GRand) dice = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
  if (best && g_rand_int_range(dice, 0, 3) == 0)
    return best;
  guint64 roll = (guint64)g_rand_int(dice) << 32;
  roll |= g_rand_int(dice);
  guint64 safe = yk_nim_largest_safe_take(position);
  return 1 + roll % MAX(safe, 1);
}

YkNimVerdict yk_nim_judge(YkNimPosition position, guint64 take) {
  if (!yk_nim_wins(position))
    return YK_NIM_HAD_NO_WIN;
  return yk_nim_wins(yk_nim_after(position, take)) ? YK_NIM_LOST_WIN : YK_NIM_KEPT_WIN;
}
