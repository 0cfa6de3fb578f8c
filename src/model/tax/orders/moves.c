#include "model/tax/orders/moves.h"

#include "model/tax/orders/game-state.h"
#include "model/tax/orders/twins.h"

void yk_moves_clear(YkMoves *moves) {
  g_free(moves->at);
  g_free(moves->rests);
  g_free(moves->state);
}

gsize yk_moves_bytes(const YkMoves *moves, const YkPrecedence *precedence) {
  return moves->room * (sizeof(YkMove) + precedence->words * sizeof(guint64));
}

static void grow(YkMoves *moves, guint words) {
  moves->room = moves->room * 3 / 2 + 8;
  moves->at = g_renew(YkMove, moves->at, moves->room);
  moves->rests = g_renew(guint64, moves->rests, moves->room * words);
}

/* The sources, less those that would end another pick's only live claim. */
YK_INLINE void find_open(const YkPrecedence *precedence, guint64 *state, guint64 *open,
                         YkWidths widths) {
  const guint64 *live = yk_state_live(state, widths);
  yk_bits_copy(open, yk_state_sources(state, widths), widths.picks);
  YK_FOR_BITS (claim, w, widths.claims, live[w]) {
    if (yk_bits_meet_beyond(precedence->siblings + claim * widths.claims, live, claim,
                            widths.claims))
      continue;
    for (guint v = 0; v < widths.picks; v++)
      open[v] &= ~precedence->claims[claim * widths.picks + v] |
                 yk_bits_word_of(precedence->claimant[claim], v);
  }
}

/* Sets `gone` to `pick` and the leaves that it sets loose, and returns the number of those. */
YK_INLINE guint find_loose(const YkPrecedence *precedence, guint64 *state, guint pick,
                           guint64 *gone, YkWidths widths) {
  const guint64 *sources = yk_state_sources(state, widths), *live = yk_state_live(state, widths);
  const guint64 *next = precedence->next + pick * widths.picks;
  const guint64 *ended = precedence->ended_by + pick * widths.claims;
  const guint64 if_claims_end = yk_bits_meet(ended, live, widths.claims) ? G_MAXUINT64 : 0;
  guint count = 0;
  for (guint w = 0; w < widths.picks; w++)
    gone[w] = yk_bits_word_of(pick, w);
  YK_FOR_BITS (leaf, w, widths.picks,
               (next[w] | (sources[w] & if_claims_end)) & precedence->leaves[w] & ~gone[w]) {
    guint64 held =
        yk_bits_meet_beyond(precedence->before + leaf * widths.picks, state, pick, widths.picks);
    for (guint v = 0; v < widths.claims; v++)
      held |= precedence->ended_by[leaf * widths.claims + v] & live[v] & ~ended[v];
    gone[w] |= (guint64)!held << leaf % 64;
    count += !held;
  }
  return count;
}

YK_INLINE void list(YkMoves *moves, const YkPrecedence *precedence, const guint64 *group,
                    YkWidths widths) {
  guint64 open[YK_MAX_PICK_WORDS], gone[YK_MAX_PICK_WORDS];
  guint16 others[64 * YK_MAX_PICK_WORDS];
  yk_state_init(precedence, moves->state, group, widths);
  find_open(precedence, moves->state, open, widths);
  memset(others, 0, 64 * widths.picks * sizeof *others);
  yk_twins_merge_moves(precedence->twins, group, open, others);
  moves->count = 0;
  YK_FOR_BITS (pick, w, widths.picks, open[w]) {
    if (moves->count == moves->room)
      grow(moves, widths.picks);
    guint loose = find_loose(precedence, moves->state, pick, gone, widths);
    guint64 *rest = moves->rests + moves->count * widths.picks;
    for (guint v = 0; v < widths.picks; v++)
      rest[v] = group[v] & ~gone[v];
    yk_twins_sort(precedence->twins, rest, group, widths.picks);
    moves->at[moves->count++] = (YkMove){pick, 1 + others[pick], loose};
  }
}

void yk_moves_list(YkMoves *moves, const YkPrecedence *precedence, const guint64 *group) {
  YkWidths widths = yk_state_widths(precedence);
  if (!moves->state)
    moves->state = g_new(guint64, yk_state_words(widths));
  YK_WITH_WIDTHS(widths, list, moves, precedence, group);
}
