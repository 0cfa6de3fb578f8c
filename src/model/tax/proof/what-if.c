#include "model/tax/proof/what-if.h"

#include "base/language.h"
#include "base/text/sentence.h"
#include "model/tax/proof/prover.h"
#include "model/tax/proof/words.h"
#include "model/tax/solver/peel.h"
#include "model/tax/solver/search.h"

#define MOST_LISTED 6

static YkCards *sorted(const YkCards *cards) {
  YkCards *set = yk_cards_copy(cards);
  yk_cards_sort(set);
  return set;
}

/* Solves the board with the card worth nothing, or worth more than any game. */
static void solve(YkWhatIf *what_if, const YkBoard *board, guint index, const YkBudget *budget) {
  g_autoptr(YkIndexList) all = yk_index_list_new();
  for (guint i = 0; i < yk_board_size(board); i++)
    yk_index_list_add(all, i);
  g_autoptr(YkProblem) problem = yk_problem_new(board, all);
  problem->value[index] =
      what_if->insists ? (gint64)yk_solution_upper_bound(what_if->solution) + 1 : 0;
  g_autoptr(YkSearch) search = yk_search_new(problem, 0, budget);
  while (yk_search_step(search))
    continue;
  what_if->proven = yk_search_best(search) == yk_search_upper_bound(search);
  g_autoptr(YkIndexList) order = yk_legal_order(problem, yk_search_picks(search));
  gboolean has_card = FALSE;
  for (guint i = 0; i < order->len; i++) {
    has_card |= yk_index_list_at(order, i) == index;
    if (what_if->insists || yk_index_list_at(order, i) != index)
      yk_cards_add(what_if->order, yk_board_card(board, yk_index_list_at(order, i)));
  }
  /* Only a search that was cut short can have missed it. */
  if (what_if->insists && !has_card)
    yk_cards_add(g_array_set_size(what_if->order, 0), what_if->card);
}

/* The best game's cards and one that is gained do not fit in some box together. */
static void find_box(YkWhatIf *what_if, const YkBoard *board, const YkCards *best,
                     const YkBudget *budget) {
  for (guint i = what_if->gained->len; i-- > 0 && what_if->boxes->len == 0;) {
    const guint64 newcomer = yk_cards_at(what_if->gained, i);
    if (what_if->insists && newcomer != what_if->card)
      continue;
    g_autoptr(YkCards) wanted = yk_cards_copy(best);
    yk_cards_add(wanted, newcomer);
    g_autoptr(YkBox) box = yk_box_against(board, wanted, budget);
    if (box && yk_cards_find(box->cards, what_if->card) >= 0)
      g_ptr_array_add(what_if->boxes, g_steal_pointer(&box));
  }
}

YkWhatIf *yk_what_if_new(const YkSolution *solution, guint64 card, const YkBudget *budget) {
  const YkBoard *board = yk_solution_position(solution)->board;
  const guint index = (guint)yk_cards_find(yk_board_cards(board), card);
  g_autoptr(YkCards) best = sorted(yk_solution_order(solution));
  YkWhatIf *what_if = g_new(YkWhatIf, 1);
  *what_if = (YkWhatIf){yk_solution_ref(solution),
                        card,
                        yk_cards_find(best, card) < 0,
                        yk_board_divisors(board, index).count == 0,
                        yk_cards_new(),
                        TRUE,
                        .boxes = yk_boxes_new()};
  if (!what_if->impossible)
    solve(what_if, board, index, budget);
  g_autoptr(YkCards) set = sorted(what_if->impossible ? best : what_if->order);
  what_if->gained = yk_cards_without(set, best);
  what_if->lost = yk_cards_without(best, set);
  find_box(what_if, board, best, budget);
  return what_if;
}

void yk_what_if_free(YkWhatIf *what_if) {
  yk_solution_unref(what_if->solution);
  g_array_unref(what_if->order);
  g_array_unref(what_if->gained);
  g_array_unref(what_if->lost);
  g_ptr_array_unref(what_if->boxes);
  g_free(what_if);
}

char *yk_what_if_question(const YkWhatIf *what_if) {
  if (!what_if)
    return g_strdup(_("Which cards does the best game take?"));
  g_autofree char *card = yk_card_numeral(what_if->card);
  return yk_sentence(what_if->insists ? _("What is the best total if you insist on %s?")
                                      : _("What is the best total if you give up %s?"),
                     card);
}

/* The box may explain only some of what is lost. */
static char *box_text(const YkWhatIf *what_if) {
  const YkBox *box = yk_boxes_at(what_if->boxes, 0);
  g_autoptr(YkCards) elsewhere = yk_cards_without(what_if->lost, box->cards);
  g_autoptr(YkCards) here = yk_cards_without(what_if->lost, elsewhere);
  g_autofree char *list = yk_cards_brief(here, ", ", MOST_LISTED);
  return yk_sentence(
      what_if->insists
          ? _("At most %1$u of the cards in this box can be yours, so there is no room for %2$s.")
          : _("At most %1$u of the cards in this box can be yours, so giving up %2$s makes room."),
      box->at_most, list);
}

char *yk_what_if_reason(const YkWhatIf *what_if) {
  if (what_if->impossible)
    return g_strdup(_("A card with no divisor on the board can never be picked."));
  g_autofree char *gained = yk_cards_brief(what_if->gained, ", ", MOST_LISTED);
  g_autofree char *lost = yk_cards_brief(what_if->lost, ", ", MOST_LISTED);
  if (!*gained)
    return yk_sentence(_("You lose %s, and no other card takes its place."), lost);
  g_autofree char *change = *lost ? yk_sentence(_("You gain %1$s, and lose %2$s."), gained, lost)
                                  : yk_sentence(_("You gain %s."), gained);
  g_autofree char *why = what_if->boxes->len ? box_text(what_if) : NULL;
  return g_strjoin(" ", change, why, NULL);
}

char *yk_what_if_answer(const YkSolution *solution, const YkWhatIf *what_if) {
  const guint64 best = yk_solution_best(solution),
                total = what_if ? yk_cards_sum(what_if->order) : best;
  g_autofree char *card = yk_card_numeral(what_if ? what_if->card : 0),
                  *then = yk_card_numeral(total);
  g_autofree char *loss = yk_card_numeral(best - MIN(best, total)), *before = yk_card_numeral(best);
  if (what_if && what_if->impossible)
    return yk_sentence(_("No game gives you %s."), card);
  if ((what_if && !what_if->proven) || !yk_solution_is_proven(solution))
    return yk_sentence(_("The best found in time is %s. It may not be the best."), then);
  if (!what_if)
    return yk_sentence(_("The best game scores %s."), then);
  if (total == best)
    return yk_sentence(_("The best total is still %s."), then);
  return yk_sentence(what_if->insists
                         ? _("With %1$s, the best total is %2$s: %3$s less than %4$s.")
                         : _("Without %1$s, the best total is %2$s: %3$s less than %4$s."),
                     card, then, loss, before);
}
