/* This is the counter's inner loop. Its functions take `words` as a parameter and are always
 * inlined, so that the compiler makes a copy in registers for each of the common widths. */
#include "model/tax/orders/branches.h"

#define INLINE static inline __attribute__((always_inline))

/* A *link* is a set of picks that belong in one group: a live claim, or a pick with all that follow
 * it. Every pick that is not free follows a *source*, which no fixed condition holds back. */
struct YkSplitter {
  const YkPrecedence *precedence;
  guint64 leaders[YK_MAX_PICK_WORDS]; /* the picks that some pick must follow */
  guint source_links, link_count;     /* the sources' links stand first, and the claims after */
  const guint64 **links;
  guint16 *owners;
  const guint64 **unmerged;
};

YkSplitter *yk_splitter_new(const YkPrecedence *precedence) {
  YkSplitter *splitter = g_new0(YkSplitter, 1);
  guint most = precedence->size + precedence->claim_count + 1, words = precedence->words;
  splitter->precedence = precedence;
  splitter->links = g_new(const guint64 *, most);
  splitter->owners = g_new(guint16, most);
  splitter->unmerged = g_new(const guint64 *, most);
  for (guint pick = 0; pick < precedence->size; pick++)
    if (yk_bits_meet(precedence->next + pick * words, precedence->all, words))
      yk_bits_add(splitter->leaders, pick);
  return splitter;
}

void yk_splitter_free(YkSplitter *splitter) {
  g_free(splitter->links);
  g_free(splitter->owners);
  g_free(splitter->unmerged);
  g_free(splitter);
}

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

/* Lists the links of `rest`, and sets `sources`. */
INLINE void find_links(YkSplitter *splitter, const guint64 *rest, guint64 *sources, guint words) {
  const YkPrecedence *precedence = splitter->precedence;
  yk_picks_copy(sources, rest, words);
  YK_FOR_BITS(pick, w, words, rest[w] & splitter->leaders[w]) {
    for (guint v = 0; v < words; v++)
      sources[v] &= ~precedence->next[pick * words + v];
  }
  guint count = 0;
  YK_FOR_BITS(pick, w, words, sources[w] & splitter->leaders[w]) {
    splitter->links[count] = precedence->onward + pick * words;
    splitter->owners[count++] = pick;
  }
  splitter->source_links = count;
  for (guint i = 0; i < precedence->claim_count; i++) {
    splitter->links[count] = precedence->claims + i * words;
    splitter->owners[count] = precedence->claimant[i];
    count += yk_picks_within(splitter->links[count], rest, words);
  }
  splitter->link_count = count;
}

/* A pick that is in every live claim of another must wait for it. */
INLINE void drop_claimed(const YkSplitter *splitter, guint64 *sources, guint words) {
  for (guint i = splitter->source_links; i < splitter->link_count;) {
    guint claimant = splitter->owners[i];
    guint64 claimed[YK_MAX_PICK_WORDS];
    yk_picks_copy(claimed, splitter->links[i], words);
    while (++i < splitter->link_count && splitter->owners[i] == claimant)
      for (guint w = 0; w < words; w++)
        claimed[w] &= splitter->links[i][w];
    yk_bits_remove(claimed, claimant);
    for (guint w = 0; w < words; w++)
      sources[w] &= ~claimed[w];
  }
}

/* Joins to `group` every link that it reaches, and returns how many links are left. */
INLINE guint absorb(guint64 *group, const guint64 **links, guint count, guint words) {
  for (guint before = G_MAXUINT; count > 0 && count < before;) {
    before = count;
    count = 0;
    for (guint i = 0; i < before; i++) {
      if (yk_bits_meet(group, links[i], words))
        yk_picks_join(group, links[i], words);
      else
        links[count++] = links[i];
    }
  }
  return count;
}

INLINE void add_branch(YkBranches *branches, YkBranch branch, const guint64 **links, guint count,
                       guint words) {
  branch.first_group = branches->group_count;
  while (count > 0) {
    guint64 group[YK_MAX_PICK_WORDS];
    yk_picks_copy(group, links[count - 1], words);
    count = absorb(group, links, count - 1, words);
    if (branches->group_count == branches->group_room)
      grow_groups(branches, words);
    guint size = yk_picks_size(group, words);
    yk_picks_copy(branches->groups + branches->group_count * words, group, words);
    branches->group_sizes[branches->group_count++] = size;
    branch.loose -= size;
  }
  branch.end_group = branches->group_count;
  branches->at[branches->count++] = branch;
}

INLINE void branch_on(YkSplitter *splitter, guint pick, guint size, YkBranches *branches,
                      guint words) {
  const YkPrecedence *precedence = splitter->precedence;
  const guint64 **links = splitter->unmerged;
  YkBranch branch = {.pick = pick, .loose = size - 1};
  guint count = 0;
  YK_FOR_BITS(next, w, words, precedence->next[pick * words + w] & splitter->leaders[w]) {
    links[count++] = precedence->onward + next * words;
  }
  for (guint i = 0; i < splitter->link_count; i++) {
    gboolean ended = yk_bits_has(splitter->links[i], pick);
    branch.doubted |= ended & (splitter->owners[i] != pick);
    links[count] = splitter->links[i];
    count += !ended;
  }
  add_branch(branches, branch, links, count, words);
}

INLINE void branch_on_each(YkSplitter *splitter, const guint64 *rest, YkBranches *branches,
                           guint words) {
  guint64 open[YK_MAX_PICK_WORDS];
  guint size = yk_picks_size(rest, words);
  find_links(splitter, rest, open, words);
  drop_claimed(splitter, open, words);
  begin_branches(branches, yk_picks_size(open, words));
  YK_FOR_BITS(pick, w, words, open[w]) {
    branch_on(splitter, pick, size, branches, words);
  }
}

void yk_splitter_branch(YkSplitter *splitter, const guint64 *rest, YkBranches *branches) {
  guint words = splitter->precedence->words;
  if (words == 1)
    branch_on_each(splitter, rest, branches, 1);
  else if (words == 2)
    branch_on_each(splitter, rest, branches, 2);
  else
    branch_on_each(splitter, rest, branches, words);
}

void yk_splitter_split(YkSplitter *splitter, const guint64 *rest, YkBranches *branches) {
  guint words = splitter->precedence->words;
  guint64 sources[YK_MAX_PICK_WORDS];
  find_links(splitter, rest, sources, words);
  begin_branches(branches, 1);
  YkBranch branch = {.loose = yk_picks_size(rest, words)};
  add_branch(branches, branch, splitter->links, splitter->link_count, words);
}
