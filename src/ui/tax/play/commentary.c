#include "ui/tax/play/commentary.h"

#include "base/language.h"
#include "base/text/number-text.h"

#define MOST_LISTED 8

static char *comment_on_end(const YkPosition *position) {
  g_autofree char *mine = yk_number_text(position->score);
  g_autofree char *theirs = yk_number_text(position->collected);
  if (position->score > position->collected)
    return g_strdup_printf(_("Game over. You beat the collector, %s to %s."), mine, theirs);
  if (position->score == position->collected)
    return g_strdup_printf(_("Game over. You and the collector each have %s."), mine);
  return g_strdup_printf(_("Game over. You have %s, and the collector has %s."), mine, theirs);
}

char *yk_comment_on_position(const YkPosition *position) {
  if (yk_board_size(position->board) == 0)
    return g_strdup(_("Put some cards on the board in Build."));
  if (yk_position_is_over(position))
    return comment_on_end(position);
  if (yk_position_is_stuck(position))
    return g_strdup(_("No card can be picked. The collector takes what is left."));
  return g_strdup(_("Choose a card that has a proper divisor on the board."));
}

char *yk_comment_on_pick(const YkPosition *position, guint64 card, gboolean plain) {
  g_autofree char *name = g_strdup_printf("%" G_GUINT64_FORMAT, card);
  if (plain)
    return g_strdup_printf(_("If you pick %s, which cards will the collector take?"), name);
  g_autoptr(YkCards) tax = yk_position_tax(position, card);
  g_autofree char *sum = yk_number_text(yk_cards_sum(tax));
  if (tax->len > MOST_LISTED)
    return g_strdup_printf(_("If you pick %s, the collector takes %u cards, %s in all."), name,
                           tax->len, sum);
  g_autofree char *terms = yk_cards_join(tax, " + ");
  g_autofree char *cost = tax->len > 1 ? g_strdup_printf("%s = %s", terms, sum) : g_strdup(sum);
  return g_strdup_printf(_("If you pick %s, the collector takes %s."), name, cost);
}

char *yk_comment_on_hint(const YkSolution *solution) {
  g_autofree char *best = yk_number_text(yk_solution_best(solution));
  if (yk_solution_has_sets(solution))
    return g_strdup_printf(_("The starred cards lead to the highest total from here, %s."), best);
  if (yk_solution_is_proven(solution))
    return g_strdup_printf(_("The starred card leads to the highest total from here, %s. Others "
                             "may do so too."),
                           best);
  return g_strdup_printf(_("The starred card leads to %s, the best found so far (not proven)."),
                         best);
}
