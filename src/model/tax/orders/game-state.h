/* The state of a game of one set, as three bitsets end to end: the rest, its *sources* (the picks
 * that no fixed condition holds back), and the live claims. */
#pragma once

#include "base/budget.h"
#include "model/tax/orders/precedence.h"

/* In words. Passed by value so that a caller can make them constants. */
typedef struct {
  guint picks, claims;
} YkWidths;

/* Calls a YK_INLINE `function` with `widths` last, as a constant for every set that is small enough
 * to be counted in general. */
#define YK_WITH_WIDTHS(widths, function, ...)                                                      \
  ((widths).claims > 1 || (widths).picks > 3 ? function(__VA_ARGS__, widths)                       \
   : (widths).picks == 1                     ? function(__VA_ARGS__, (YkWidths){1, 1})             \
   : (widths).picks == 2                     ? function(__VA_ARGS__, (YkWidths){2, 1})             \
                                             : function(__VA_ARGS__, (YkWidths){3, 1}))

static inline YkWidths yk_state_widths(const YkPrecedence *precedence) {
  return (YkWidths){precedence->words, precedence->claim_words};
}

static inline guint yk_state_words(YkWidths widths) {
  return 2 * widths.picks + widths.claims;
}

static inline guint64 *yk_state_sources(guint64 *state, YkWidths widths) {
  return state + widths.picks;
}

static inline guint64 *yk_state_live(guint64 *state, YkWidths widths) {
  return state + 2 * widths.picks;
}

YK_INLINE void yk_state_init(const YkPrecedence *precedence, guint64 *state, const guint64 *rest,
                             YkWidths widths) {
  guint64 *sources = yk_state_sources(state, widths), *live = yk_state_live(state, widths);
  yk_bits_copy(state, rest, widths.picks);
  yk_bits_copy(sources, rest, widths.picks);
  YK_FOR_BITS (pick, w, widths.picks, rest[w] & precedence->leaders[w]) {
    for (guint v = 0; v < widths.picks; v++)
      sources[v] &= ~precedence->next[pick * widths.picks + v];
  }
  yk_precedence_find_live(precedence, rest, live, widths.picks, widths.claims);
}

/* Whether some legal order goes on with `source`. */
YK_INLINE gboolean yk_state_allows(const YkPrecedence *precedence, guint64 *state, guint source,
                                   YkWidths widths) {
  const guint64 *live = yk_state_live(state, widths);
  return !yk_bits_meet(precedence->ended_by + source * widths.claims, live, widths.claims) ||
         yk_precedence_others_payable(precedence, live, source);
}

YK_INLINE void yk_state_play(const YkPrecedence *precedence, guint64 *state, guint pick,
                             YkWidths widths) {
  guint64 *sources = yk_state_sources(state, widths), *live = yk_state_live(state, widths);
  for (guint w = 0; w < widths.picks; w++) {
    state[w] &= ~yk_bits_word_of(pick, w);
    sources[w] &= state[w];
  }
  for (guint w = 0; w < widths.claims; w++)
    live[w] &= ~precedence->ended_by[pick * widths.claims + w];
  YK_FOR_BITS (next, w, widths.picks, precedence->next[pick * widths.picks + w]) {
    gboolean waits = yk_bits_meet(precedence->before + next * widths.picks, state, widths.picks);
    sources[w] |= (guint64)!waits << next % 64;
  }
}

/* For a set so large that one pick can take longer than a look at the clock, whether to give up. */
YK_INLINE gboolean yk_state_must_stop(YkWidths widths, const YkBudget *budget) {
  return widths.picks + widths.claims > 16 && yk_budget_spent(budget);
}

/* Lists the picks that may go next, rising. FALSE if yk_state_must_stop(). */
static inline gboolean yk_state_list_open(const YkPrecedence *precedence, guint64 *state,
                                          guint16 *open, guint *count, const YkBudget *budget) {
  YkWidths widths = yk_state_widths(precedence);
  guint found = 0;
  YK_FOR_BITS (pick, w, widths.picks, yk_state_sources(state, widths)[w]) {
    if (pick % 16 == 0 && yk_state_must_stop(widths, budget))
      return FALSE;
    open[found] = pick;
    found += yk_state_allows(precedence, state, pick, widths);
  }
  *count = found;
  return TRUE;
}
