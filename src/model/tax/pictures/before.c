#include "model/tax/pictures/before.h"

typedef struct {
  guint64 at[YK_MAX_PICK_WORDS];
} Picks;

static const guint64 *row_of(const YkPrecedence *precedence, const guint64 *table, guint row) {
  return table + (gsize)row * precedence->words;
}

static void add_arrows(YkBefore *before, guint pick) {
  const guint64 *next = row_of(before->precedence, before->precedence->next, pick);
  YK_FOR_BITS (to, w, before->precedence->words, next[w]) {
    YkArrow arrow = {pick, to};
    g_array_append_val(before->arrows, arrow);
  }
}

/* What a claim asks beyond the arrows of its pick, less what follows from the rest of it. */
static GArray *option_of(const YkPrecedence *precedence, guint claim) {
  const guint64 *claimed = row_of(precedence, precedence->claims, claim);
  const guint64 *onward = row_of(precedence, precedence->onward, precedence->claimant[claim]);
  Picks extra = {0};
  for (guint w = 0; w < precedence->words; w++)
    extra.at[w] = claimed[w] & ~onward[w];
  GArray *option = g_array_new(FALSE, FALSE, sizeof(guint));
  YK_FOR_BITS (pick, w, precedence->words, extra.at[w])
    if (!yk_bits_meet(row_of(precedence, precedence->before, pick), extra.at, precedence->words))
      g_array_append_val(option, pick);
  return option;
}

/* A claim that asks for all that another does adds no order. Of equals, the first stays. */
static gboolean is_needless(const YkPrecedence *precedence, guint claim, guint first, guint end) {
  const guint64 *claimed = row_of(precedence, precedence->claims, claim);
  for (guint other = first; other < end; other++) {
    const guint64 *rival = row_of(precedence, precedence->claims, other);
    if (yk_bits_within(rival, claimed, precedence->words) &&
        (other < claim || !yk_bits_equal(rival, claimed, precedence->words)))
      return TRUE;
  }
  return FALSE;
}

static int compare_options(gconstpointer a, gconstpointer b) {
  const GArray *first = *(GArray *const *)a, *second = *(GArray *const *)b;
  if (first->len != second->len)
    return (int)first->len - (int)second->len;
  return (int)g_array_index(first, guint, 0) - (int)g_array_index(second, guint, 0);
}

/* Makes a choice of the claims of one pick, from `first` on. Returns where they end. */
static guint add_choice(YkBefore *before, guint first) {
  const YkPrecedence *precedence = before->precedence;
  YkBeforeChoice choice = {precedence->claimant[first],
                           g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
  guint end = first;
  while (end < precedence->claim_count && precedence->claimant[end] == choice.pick)
    end++;
  for (guint claim = first; claim < end; claim++)
    if (!is_needless(precedence, claim, first, end))
      g_ptr_array_add(choice.options, option_of(precedence, claim));
  g_ptr_array_sort(choice.options, compare_options);
  g_array_append_val(before->choices, choice);
  return end;
}

static void clear_choice(gpointer choice) {
  g_ptr_array_unref(((YkBeforeChoice *)choice)->options);
}

static void clear_before(gpointer data) {
  YkBefore *before = data;
  g_array_unref(before->picks);
  g_array_unref(before->arrows);
  g_array_unref(before->choices);
  g_clear_pointer(&before->precedence, yk_precedence_free);
}

YkBefore *yk_before_new(const YkSolution *solution, guint64 set, const YkBudget *budget) {
  YkBefore *before = g_atomic_rc_box_new0(YkBefore);
  before->set = set;
  before->picks = yk_solution_set(solution, set);
  before->arrows = g_array_new(FALSE, FALSE, sizeof(YkArrow));
  before->choices = g_array_new(FALSE, FALSE, sizeof(YkBeforeChoice));
  g_array_set_clear_func(before->choices, clear_choice);
  if (before->picks->len == 0)
    return before;
  before->precedence =
      yk_precedence_new(yk_solution_position(solution)->board, before->picks, budget);
  if (!before->precedence) {
    yk_before_unref(before);
    return NULL;
  }
  for (guint pick = 0; pick < before->picks->len; pick++)
    add_arrows(before, pick);
  for (guint claim = 0; claim < before->precedence->claim_count;)
    claim = add_choice(before, claim);
  return before;
}

YkBefore *yk_before_ref(const YkBefore *before) {
  return g_atomic_rc_box_acquire((YkBefore *)before);
}

void yk_before_unref(YkBefore *before) {
  g_atomic_rc_box_release_full(before, clear_before);
}

static gboolean may_come_next(const YkBefore *before, const Picks *rest, guint pick) {
  return yk_bits_has(rest->at, pick) && yk_precedence_allows(before->precedence, rest->at, pick);
}

/* Plays `path` for as long as it is legal. Sets the picks left, and returns how many were made. */
static guint play(const YkBefore *before, const YkCards *path, Picks *rest) {
  yk_bits_fill(rest->at, before->picks->len, YK_MAX_PICK_WORDS);
  for (guint made = 0; made < path->len; made++) {
    int pick = yk_cards_find(before->picks, yk_cards_at(path, made));
    if (pick < 0 || !may_come_next(before, rest, (guint)pick))
      return made;
    yk_bits_remove(rest->at, (guint)pick);
  }
  return path->len;
}

YkCards *yk_before_follow(const YkBefore *before, const YkCards *path) {
  Picks rest;
  return yk_cards_head(path, play(before, path, &rest));
}

YkCards *yk_before_next_picks(const YkBefore *before, const YkCards *path) {
  Picks rest;
  play(before, path, &rest);
  YkCards *next = yk_cards_new();
  for (guint pick = 0; pick < before->picks->len; pick++)
    if (may_come_next(before, &rest, pick))
      yk_cards_add(next, yk_cards_at(before->picks, pick));
  return next;
}

YkCards *yk_before_complete(const YkBefore *before, const YkCards *path) {
  Picks rest;
  play(before, path, &rest);
  YkCards *order = yk_cards_copy(path);
  while (order->len < before->picks->len) {
    guint pick = 0;
    while (!may_come_next(before, &rest, pick))
      pick++;
    yk_bits_remove(rest.at, pick);
    yk_cards_add(order, yk_cards_at(before->picks, pick));
  }
  return order;
}
