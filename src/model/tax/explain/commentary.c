#include "model/tax/explain/commentary.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "base/text/sentence.h"

char *yk_total_text(guint64 total, gboolean proven) {
  g_autofree char *number = yk_number_text(total);
  return g_strconcat(proven ? "" : "≥ ", number, NULL);
}

const char *yk_no_pick_text(void) {
  return _("No card on this board can be picked, so the best total is 0.");
}

/* It asks even after a best game, or it would tell that this is one. */
char *yk_comment_on_score(const char *total) {
  return yk_sentence(_("You scored %s. Can you score more?"), total);
}

const char *yk_choose_text(void) {
  return _("Choose a card that has a proper divisor on the board.");
}

const char *yk_stuck_text(void) {
  return _("No card can be picked. The collector takes what is left.");
}

static char *comment_on_end(const YkPosition *position) {
  g_autofree char *total = yk_number_text(position->score);
  return position->score ? yk_comment_on_score(total) : g_strdup(yk_no_pick_text());
}

char *yk_comment_on_position(const YkPosition *position) {
  if (yk_board_size(position->board) == 0)
    return g_strdup(_("Put some cards on the board in Build."));
  if (yk_position_is_over(position))
    return comment_on_end(position);
  if (yk_position_is_stuck(position))
    return g_strdup(yk_stuck_text());
  return g_strdup(yk_choose_text());
}

char *yk_comment_on_cost(const char *card, const char *cost) {
  return yk_sentence(_("If you pick %s, the collector takes %s."), card, cost);
}

char *yk_comment_on_long_cost(const char *card, const char *count, const char *sum) {
  return yk_sentence(_("If you pick %s, the collector takes %s cards, %s in all."), card, count,
                     sum);
}

char *yk_comment_on_pick(const YkPosition *position, guint64 card, gboolean plain) {
  g_autofree char *name = yk_card_numeral(card);
  if (plain)
    return yk_sentence(_("If you pick %s, which cards will the collector take?"), name);
  g_autoptr(YkCards) tax = yk_position_tax(position, card);
  g_autofree char *sum = yk_number_text(yk_cards_sum(tax));
  g_autofree char *count = yk_number_text(tax->len);
  if (tax->len > YK_MOST_LISTED)
    return yk_comment_on_long_cost(name, count, sum);
  g_autofree char *terms = yk_cards_join(tax, " + ");
  g_autofree char *cost = tax->len > 1 ? g_strdup_printf("%s = %s", terms, sum) : g_strdup(sum);
  return yk_comment_on_cost(name, cost);
}

char *yk_comment_on_hint(const YkSolution *solution) {
  g_autofree char *best = yk_number_text(yk_solution_best(solution));
  if (yk_solution_has_sets(solution))
    return yk_sentence(_("The starred cards lead to the highest total from here, %s."), best);
  if (yk_solution_is_proven(solution))
    return yk_sentence(_("The starred card leads to the highest total from here, %s. Others "
                         "may do so too."),
                       best);
  return yk_sentence(_("The starred card leads to %s, the best found so far (not proven)."), best);
}

char *yk_comment_on_best(guint64 best, guint64 upper_bound) {
  g_autofree char *total = yk_number_text(best);
  return yk_sentence(best == upper_bound ? _("The best total is %s.") : _("Best found so far: %s"),
                     total);
}

char *yk_comment_on_first_cards(const YkFirstTable *table) {
  if (!table)
    return g_strdup(_("Which first card leads to the highest total?"));
  if (yk_first_table_size(table) == 0)
    return g_strdup(yk_no_pick_text());
  if (!yk_first_table_is_proven(table))
    return g_strdup(_("A total marked ≥ can be reached, but is not proven to be the best."));
  g_autoptr(YkCards) first = yk_cards_new();
  guint64 highest = 0;
  for (guint i = 0; i < yk_first_table_size(table); i++) {
    const YkFirstRow *row = yk_first_table_row(table, i);
    if (row->best > highest)
      g_array_set_size(first, 0);
    highest = MAX(highest, row->best);
    if (row->best == highest)
      yk_cards_add(first, row->card);
  }
  g_autofree char *best = yk_number_text(highest);
  if (first->len > YK_MOST_LISTED)
    return yk_sentence(_("The best total is %1$s, and %2$u first cards reach it."), best,
                       first->len);
  g_autofree char *list = yk_cards_join(first, ", ");
  return yk_sentence(
      first->len == 1 ? _("The best total is %1$s. Only a game that starts with %2$s reaches it.")
                      : _("The best total is %1$s. The first cards %2$s all reach it."),
      best, list);
}

char *yk_comment_on_lead(guint64 highest) {
  g_autofree char *total = yk_number_text(highest);
  return highest ? yk_sentence(_("Can anyone beat %s?"), total)
                 : g_strdup(_("How high can you score?"));
}

char *yk_comment_on_rules(const YkChains *chains, const YkChainAnswer *shared) {
  if (chains->len == 1)
    return g_strdup(_("With only one chain, the two rules are the same."));
  if (!shared->winner)
    return g_strdup(
        _("No chain has odd length, so no card 1 gains anything, and the two rules agree."));
  guint64 gain = 0;
  for (guint i = 0; i < chains->len; i++)
    if (yk_chains_at(chains, i).length % 2 && yk_chains_at(chains, i).prime != shared->winner)
      gain += yk_chains_at(chains, i).prime;
  if (gain == 0)
    return g_strdup(_(
        "Only one chain has odd length, so the totals agree. With a card 1 of its own, though, its prime need not go first."));
  g_autofree char *rise = yk_number_text(gain);
  return yk_sentence(
      _("With separate ones there is no contest: every chain of odd length gains its prime. The total rises by %s."),
      rise);
}

char *yk_comment_on_totals(const YkChainAnswer *shared, const YkChainAnswer *separate) {
  g_autofree char *one = yk_number_text_big(shared->best),
                  *other = yk_number_text_big(separate->best);
  return yk_sentence(_("The best total is %1$s with one shared 1, and %2$s with separate ones."),
                     one, other);
}
