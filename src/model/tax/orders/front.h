/* A game of one set in progress, as three bitsets end to end: the rest, its *sources* (the picks
 * that no fixed condition holds back), and the live claims. */
#pragma once

#include "base/budget.h"
#include "model/tax/orders/precedence.h"

/* In words. Passed by value so that a caller can make them constants. */
typedef struct {
  guint picks, claims;
} YkWidths;

static inline YkWidths yk_front_widths(const YkPrecedence *precedence) {
  return (YkWidths){precedence->words, precedence->claim_words};
}

static inline guint yk_front_words(YkWidths widths) {
  return 2 * widths.picks + widths.claims;
}

static inline guint64 *yk_front_sources(guint64 *front, YkWidths widths) {
  return front + widths.picks;
}

static inline guint64 *yk_front_live(guint64 *front, YkWidths widths) {
  return front + 2 * widths.picks;
}

YK_INLINE void yk_front_set(const YkPrecedence *precedence, guint64 *front, const guint64 *rest,
                            YkWidths widths) {
  guint64 *sources = yk_front_sources(front, widths), *live = yk_front_live(front, widths);
  yk_picks_copy(front, rest, widths.picks);
  yk_picks_copy(sources, rest, widths.picks);
  YK_FOR_BITS(pick, w, widths.picks, rest[w] & precedence->leaders[w]) {
    for (guint v = 0; v < widths.picks; v++)
      sources[v] &= ~precedence->next[pick * widths.picks + v];
  }
  for (guint w = 0; w < widths.claims; w++) {
    live[w] = 0;
    for (guint i = 64 * w, end = MIN(i + 64, precedence->claim_count); i < end; i++)
      live[w] |= (guint64)yk_picks_within(precedence->claims + i * widths.picks, rest, widths.picks)
                 << i % 64;
  }
}

/* Whether some legal order goes on with `source`. */
YK_INLINE gboolean yk_front_allows(const YkPrecedence *precedence, guint64 *front, guint source,
                                   YkWidths widths) {
  const guint64 *live = yk_front_live(front, widths);
  return !yk_bits_meet(precedence->ended_by + source * widths.claims, live, widths.claims) ||
         yk_precedence_spares(precedence, live, source);
}

YK_INLINE void yk_front_play(const YkPrecedence *precedence, guint64 *front, guint pick,
                             YkWidths widths) {
  guint64 *sources = yk_front_sources(front, widths), *live = yk_front_live(front, widths);
  for (guint w = 0; w < widths.picks; w++) {
    front[w] &= ~yk_picks_word_of(pick, w);
    sources[w] &= front[w];
  }
  for (guint w = 0; w < widths.claims; w++)
    live[w] &= ~precedence->ended_by[pick * widths.claims + w];
  YK_FOR_BITS(next, w, widths.picks, precedence->next[pick * widths.picks + w]) {
    gboolean waits = yk_bits_meet(precedence->before + next * widths.picks, front, widths.picks);
    sources[w] |= (guint64)!waits << next % 64;
  }
}

/* For a set so large that one pick can take longer than a look at the clock, whether to give up. */
YK_INLINE gboolean yk_front_is_late(YkWidths widths, const YkBudget *budget) {
  return widths.picks + widths.claims > 16 && yk_budget_spent(budget);
}

/* Lists the picks that may go next, rising. FALSE if yk_front_is_late(). */
static inline gboolean yk_front_list_open(const YkPrecedence *precedence, guint64 *front,
                                          guint16 *open, guint *count, const YkBudget *budget) {
  YkWidths widths = yk_front_widths(precedence);
  guint found = 0;
  YK_FOR_BITS(pick, w, widths.picks, yk_front_sources(front, widths)[w]) {
    if (pick % 16 == 0 && yk_front_is_late(widths, budget))
      return FALSE;
    open[found] = pick;
    found += yk_front_allows(precedence, front, pick, widths);
  }
  *count = found;
  return TRUE;
}
