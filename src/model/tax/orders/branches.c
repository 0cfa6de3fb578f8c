/* A *link* is a set of picks that belong in one group: a live claim, or a source with all that
 * follow it. The groups are found by a search through the links that touch. */
#include "model/tax/orders/branches.h"

#include "model/tax/orders/front.h"
#include "model/tax/orders/twins.h"

void yk_branches_clear(YkBranches *branches) {
  g_free(branches->at);
  g_free(branches->groups);
  g_free(branches->group_sizes);
}

static void grow_groups(YkBranches *branches, guint words) {
  branches->group_room = 2 * branches->group_room + 4;
  branches->groups = g_renew(guint64, branches->groups, branches->group_room * words);
  branches->group_sizes = g_renew(guint16, branches->group_sizes, branches->group_room);
}

static void begin_branches(YkBranches *branches, guint count) {
  if (count > branches->room) {
    branches->room = count;
    branches->at = g_renew(YkBranch, branches->at, count);
  }
  branches->count = 0;
  branches->group_count = 0;
}

gsize yk_branches_bytes(const YkBranches *branches, const YkPrecedence *precedence) {
  return branches->room * sizeof(YkBranch) +
         branches->group_room * (precedence->words * sizeof(guint64) + sizeof(guint16));
}

/* Takes out of the rest the sources that lead no pick and are in no live claim. */
YK_INLINE void drop_loose(const YkPrecedence *precedence, guint64 *front, YkWidths widths) {
  const guint64 *sources = yk_front_sources(front, widths), *live = yk_front_live(front, widths);
  YK_FOR_BITS(pick, w, widths.picks, sources[w] & ~precedence->leaders[w]) {
    gboolean claimed =
        yk_bits_meet(precedence->ended_by + pick * widths.claims, live, widths.claims);
    front[w] &= ~((guint64)!claimed << pick % 64);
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

/* Uses up `front`, which has `size` picks. `spare` is as large as two fronts. */
YK_INLINE void add_branch(YkBranches *branches, const YkPrecedence *precedence, guint64 *front,
                          guint size, guint copies, guint64 *spare, YkWidths widths) {
  YkBranch branch = {.copies = copies, .loose = size, .first_group = branches->group_count};
  guint64 *links = yk_front_sources(front, widths), *group = spare;
  drop_loose(precedence, front, widths);
  for (guint w = 0; w < widths.picks; w++)
    links[w] &= precedence->leaders[w];
  while (yk_bits_meet(front, front, widths.picks)) {
    find_group(precedence, front, links, group, group + widths.picks,
               spare + yk_front_words(widths), widths);
    for (guint w = 0; w < widths.picks; w++)
      front[w] &= ~group[w];
    if (branches->group_count == branches->group_room)
      grow_groups(branches, widths.picks);
    guint group_size = yk_picks_size(group, widths.picks);
    yk_picks_copy(branches->groups + branches->group_count * widths.picks, group, widths.picks);
    branches->group_sizes[branches->group_count++] = group_size;
    branch.loose -= group_size;
  }
  branch.end_group = branches->group_count;
  branches->at[branches->count++] = branch;
}

/* `front`, `after` and `spare` are working space: one front, one front and two. */
YK_INLINE gboolean find(YkBranches *branches, const YkPrecedence *precedence, const guint64 *rest,
                        const YkBudget *budget, guint64 *front, guint64 *after, guint64 *spare,
                        YkWidths widths) {
  guint size = yk_picks_size(rest, widths.picks);
  yk_front_set(precedence, front, rest, widths);
  const guint64 *sources = yk_front_sources(front, widths);
  begin_branches(branches, yk_picks_size(sources, widths.picks));
  guint16 copies[YK_MAX_CARDS / 2];
  YK_FOR_BITS(pick, w, widths.picks, sources[w]) {
    copies[pick] = 1;
  }
  yk_twins_count_copies(precedence->twins, rest, copies);
  YK_FOR_BITS(pick, w, widths.picks, sources[w]) {
    if (yk_front_is_late(widths, budget))
      return FALSE;
    if (copies[pick] == 0 || !yk_front_allows(precedence, front, pick, widths))
      continue;
    yk_picks_copy(after, front, yk_front_words(widths));
    yk_front_play(precedence, after, pick, widths);
    add_branch(branches, precedence, after, size - 1, copies[pick], spare, widths);
  }
  return TRUE;
}

gboolean yk_branches_find(YkBranches *branches, const YkPrecedence *precedence, const guint64 *rest,
                          const YkBudget *budget) {
  YkWidths widths = yk_front_widths(precedence);
  if (widths.picks <= 2 && widths.claims == 1) {
    guint64 front[5], after[5], spare[10];
    if (widths.picks == 1)
      return find(branches, precedence, rest, budget, front, after, spare, (YkWidths){1, 1});
    return find(branches, precedence, rest, budget, front, after, spare, (YkWidths){2, 1});
  }
  guint words = yk_front_words(widths);
  guint64 *space = g_newa(guint64, 4 * words);
  return find(branches, precedence, rest, budget, space, space + words, space + 2 * words, widths);
}

void yk_branches_split(YkBranches *branches, const YkPrecedence *precedence, const guint64 *rest) {
  YkWidths widths = yk_front_widths(precedence);
  guint words = yk_front_words(widths);
  guint64 *space = g_newa0(guint64, 3 * words);
  yk_front_set(precedence, space, rest, widths);
  begin_branches(branches, 1);
  add_branch(branches, precedence, space, yk_picks_size(rest, widths.picks), 1, space + words,
             widths);
}
