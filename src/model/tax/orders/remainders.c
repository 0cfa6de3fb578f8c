/* A *link* is a set of picks that belong in one group: a live claim, or a source with all that
 * follow it. The groups are found by a search through the links that touch. */
#include "model/tax/orders/remainders.h"

#include "model/tax/orders/set-game.h"
#include "model/tax/orders/twins.h"

void yk_remainders_clear(YkRemainders *remainders) {
  g_free(remainders->at);
  g_free(remainders->groups);
  g_free(remainders->group_sizes);
}

static void grow_groups(YkRemainders *remainders, guint words) {
  remainders->group_room = 2 * remainders->group_room + 4;
  remainders->groups = g_renew(guint64, remainders->groups, remainders->group_room * words);
  remainders->group_sizes = g_renew(guint16, remainders->group_sizes, remainders->group_room);
}

static void begin_remainders(YkRemainders *remainders, guint count) {
  if (count > remainders->room) {
    remainders->room = count;
    remainders->at = g_renew(YkRemainder, remainders->at, count);
  }
  remainders->count = 0;
  remainders->group_count = 0;
}

gsize yk_remainders_bytes(const YkRemainders *remainders, const YkPrecedence *precedence) {
  return remainders->room * sizeof(YkRemainder) +
         remainders->group_room * (precedence->words * sizeof(guint64) + sizeof(guint16));
}

/* Takes out of the rest the sources that lead no pick and are in no live claim. */
YK_INLINE void drop_loose(const YkPrecedence *precedence, guint64 *state, YkWidths widths) {
  const guint64 *sources = yk_set_game_sources(state, widths),
                *live = yk_set_game_live(state, widths);
  YK_FOR_BITS(pick, w, widths.picks, sources[w] & ~precedence->leaders[w]) {
    gboolean claimed =
        yk_bits_meet(precedence->ended_by + pick * widths.claims, live, widths.claims);
    state[w] &= ~((guint64)!claimed << pick % 64);
  }
}

/* Takes one group's links out of `links`, and sets `group` to its picks. The search goes in waves,
 * and stops as soon as it has reached every link, since the group is then all of `rest`. */
YK_INLINE void find_group(const YkPrecedence *precedence, const guint64 *rest, guint64 *links,
                          guint64 *group, guint64 *wave, guint64 *touched, YkWidths widths) {
  guint link_words = widths.picks + widths.claims;
  guint64 seeded = 0;
  for (guint w = 0; w < link_words; w++) {
    wave[w] = seeded ? 0 : links[w] & -links[w];
    seeded |= links[w];
    touched[w] = 0;
  }
  yk_picks_fill(group, 0, widths.picks);
  do {
    YK_FOR_BITS(bit, w, link_words, wave[w]) {
      guint row = w < widths.picks ? bit : bit - 64 * widths.picks + precedence->size;
      yk_picks_join(touched, precedence->touching + row * link_words, link_words);
      yk_picks_join(group, precedence->onward + row * widths.picks, widths.picks);
    }
    for (guint w = 0; w < link_words; w++) {
      wave[w] = links[w] & touched[w];
      links[w] &= ~touched[w];
    }
    if (!yk_bits_meet(links, links, link_words)) {
      yk_picks_copy(group, rest, widths.picks);
      return;
    }
  } while (yk_bits_meet(wave, wave, link_words));
}

/* Uses up `state`, which has `size` picks. `spare` is as large as two states. */
YK_INLINE void add_remainder(YkRemainders *remainders, const YkPrecedence *precedence,
                             guint64 *state, guint size, guint copies, guint64 *spare,
                             YkWidths widths) {
  YkRemainder remainder = {.copies = copies, .loose = size, .first_group = remainders->group_count};
  guint64 *links = yk_set_game_sources(state, widths), *group = spare;
  drop_loose(precedence, state, widths);
  for (guint w = 0; w < widths.picks; w++)
    links[w] &= precedence->leaders[w];
  while (yk_bits_meet(state, state, widths.picks)) {
    find_group(precedence, state, links, group, group + widths.picks,
               spare + yk_set_game_words(widths), widths);
    for (guint w = 0; w < widths.picks; w++)
      state[w] &= ~group[w];
    if (remainders->group_count == remainders->group_room)
      grow_groups(remainders, widths.picks);
    guint group_size = yk_picks_size(group, widths.picks);
    yk_picks_copy(remainders->groups + remainders->group_count * widths.picks, group, widths.picks);
    remainders->group_sizes[remainders->group_count++] = group_size;
    remainder.loose -= group_size;
  }
  remainder.end_group = remainders->group_count;
  remainders->at[remainders->count++] = remainder;
}

/* `state`, `after` and `spare` are working space: one state, one state and two. */
YK_INLINE gboolean find(YkRemainders *remainders, const YkPrecedence *precedence,
                        const guint64 *rest, const YkBudget *budget, guint64 *state, guint64 *after,
                        guint64 *spare, YkWidths widths) {
  guint size = yk_picks_size(rest, widths.picks);
  yk_set_game_set(precedence, state, rest, widths);
  const guint64 *sources = yk_set_game_sources(state, widths);
  begin_remainders(remainders, yk_picks_size(sources, widths.picks));
  guint16 copies[YK_MAX_CARDS / 2];
  YK_FOR_BITS(pick, w, widths.picks, sources[w]) {
    copies[pick] = 1;
  }
  yk_twins_count_copies(precedence->twins, rest, copies);
  YK_FOR_BITS(pick, w, widths.picks, sources[w]) {
    if (yk_set_game_is_late(widths, budget))
      return FALSE;
    if (copies[pick] == 0 || !yk_set_game_allows(precedence, state, pick, widths))
      continue;
    yk_picks_copy(after, state, yk_set_game_words(widths));
    yk_set_game_play(precedence, after, pick, widths);
    add_remainder(remainders, precedence, after, size - 1, copies[pick], spare, widths);
  }
  return TRUE;
}

gboolean yk_remainders_find(YkRemainders *remainders, const YkPrecedence *precedence,
                            const guint64 *rest, const YkBudget *budget) {
  YkWidths widths = yk_set_game_widths(precedence);
  if (widths.picks <= 2 && widths.claims == 1) {
    guint64 state[5], after[5], spare[10];
    if (widths.picks == 1)
      return find(remainders, precedence, rest, budget, state, after, spare, (YkWidths){1, 1});
    return find(remainders, precedence, rest, budget, state, after, spare, (YkWidths){2, 1});
  }
  guint words = yk_set_game_words(widths);
  guint64 *space = g_newa(guint64, 4 * words);
  return find(remainders, precedence, rest, budget, space, space + words, space + 2 * words,
              widths);
}

void yk_remainders_split(YkRemainders *remainders, const YkPrecedence *precedence,
                         const guint64 *rest) {
  YkWidths widths = yk_set_game_widths(precedence);
  guint words = yk_set_game_words(widths);
  guint64 *space = g_newa0(guint64, 3 * words);
  yk_set_game_set(precedence, space, rest, widths);
  begin_remainders(remainders, 1);
  add_remainder(remainders, precedence, space, yk_picks_size(rest, widths.picks), 1, space + words,
                widths);
}
