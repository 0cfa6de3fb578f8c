/* A *link* is a set of picks that belong in one group: a live claim, or a source with all that
 * follow it. The groups are found by a search through the links that touch. */
#include "model/tax/orders/groups.h"

#include "model/tax/orders/game-state.h"

void yk_groups_clear(YkGroups *groups) {
  g_free(groups->picks);
  g_free(groups->sizes);
}

static void grow(YkGroups *groups, guint words) {
  groups->room = 2 * groups->room + 2;
  groups->picks = g_renew(guint64, groups->picks, groups->room * words);
  groups->sizes = g_renew(guint16, groups->sizes, groups->room);
}

/* Takes out of the rest the sources that lead no pick and are in no live claim. */
YK_INLINE void drop_loose(const YkPrecedence *precedence, guint64 *state, YkWidths widths) {
  const guint64 *sources = yk_state_sources(state, widths), *live = yk_state_live(state, widths);
  YK_FOR_BITS (pick, w, widths.picks, sources[w] & ~precedence->leaders[w]) {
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
  yk_bits_fill(group, 0, widths.picks);
  do {
    YK_FOR_BITS (bit, w, link_words, wave[w]) {
      guint row = w < widths.picks ? bit : bit - 64 * widths.picks + precedence->size;
      yk_bits_join(touched, precedence->touching + row * link_words, link_words);
      yk_bits_join(group, precedence->onward + row * widths.picks, widths.picks);
    }
    for (guint w = 0; w < link_words; w++) {
      wave[w] = links[w] & touched[w];
      links[w] &= ~touched[w];
    }
    if (!yk_bits_meet(links, links, link_words)) {
      yk_bits_copy(group, rest, widths.picks);
      return;
    }
  } while (yk_bits_meet(wave, wave, link_words));
}

/* Uses up `state`, which has `size` picks, and the room for two more states that follows it. */
YK_INLINE void split(YkGroups *groups, const YkPrecedence *precedence, guint64 *state, guint size,
                     YkWidths widths) {
  guint64 *links = yk_state_sources(state, widths), *group = state + yk_state_words(widths);
  groups->count = 0;
  groups->loose = size;
  drop_loose(precedence, state, widths);
  for (guint w = 0; w < widths.picks; w++)
    links[w] &= precedence->leaders[w];
  while (yk_bits_meet(state, state, widths.picks)) {
    find_group(precedence, state, links, group, group + widths.picks,
               group + yk_state_words(widths), widths);
    for (guint w = 0; w < widths.picks; w++)
      state[w] &= ~group[w];
    if (groups->count == groups->room)
      grow(groups, widths.picks);
    yk_bits_copy(groups->picks + groups->count * widths.picks, group, widths.picks);
    groups->sizes[groups->count] = yk_bits_size(group, widths.picks);
    groups->loose -= groups->sizes[groups->count++];
  }
}

void yk_groups_split(YkGroups *groups, const YkPrecedence *precedence, const guint64 *rest) {
  YkWidths widths = yk_state_widths(precedence);
  guint64 *state = g_newa0(guint64, 3 * yk_state_words(widths));
  yk_state_init(precedence, state, rest, widths);
  split(groups, precedence, state, yk_bits_size(rest, widths.picks), widths);
}

YK_INLINE gboolean split_after(YkGroups *groups, const YkPrecedence *precedence,
                               const guint64 *state, guint size, guint source, guint64 *after,
                               YkWidths widths) {
  yk_bits_copy(after, state, yk_state_words(widths));
  if (!yk_state_allows(precedence, after, source, widths))
    return FALSE;
  yk_state_play(precedence, after, source, widths);
  split(groups, precedence, after, size - 1, widths);
  return TRUE;
}

gboolean yk_groups_split_after(YkGroups *groups, const YkPrecedence *precedence,
                               const guint64 *state, guint size, guint source) {
  YkWidths widths = yk_state_widths(precedence);
  guint64 *after = g_newa0(guint64, 3 * yk_state_words(widths));
  return YK_WITH_WIDTHS(widths, split_after, groups, precedence, state, size, source, after);
}
