#include "model/tax/pictures/words.h"

#include "base/language.h"
#include "base/text/card-text.h"
#include "base/text/number-text.h"
#include "base/text/sentence.h"

#define LONGEST_BOARD_TEXT 40

char *yk_orders_text(mpz_srcptr count) {
  g_autofree char *number = yk_count_text(count);
  return g_strdup_printf(ngettext("%s order", "%s orders", mpz_cmp_ui(count, 1) == 0 ? 1 : 2),
                         number);
}

static char *board_name(const YkBoard *board) {
  g_autoptr(YkCards) cards = yk_cards_copy(yk_board_cards(board));
  yk_cards_sort(cards);
  g_autofree char *typed = yk_card_text_write(cards);
  if (cards->len > 0 && strlen(typed) <= LONGEST_BOARD_TEXT) {
    g_autofree char *shown = yk_card_text_show(cards);
    GString *text = g_string_new(shown);
    g_string_replace(text, "-", "–", 0);
    return g_string_free(text, FALSE);
  }
  g_autofree char *count = yk_number_text(yk_board_size(board));
  return g_strdup_printf(ngettext("%s card", "%s cards", yk_board_size(board)), count);
}

char *yk_orders_board_title(const char *kind, const YkBoard *board) {
  g_autofree char *name = board_name(board);
  /* Translators: a kind of picture, and the cards of a board. */
  g_autofree char *title = g_strdup_printf(_("%s · board: %s"), kind, name);
  return g_strjoin(" · ", title,
                   yk_board_rule(board) == YK_RULE_SHARED_ONE ? NULL : _("Separate ones"), NULL);
}

char *yk_orders_picture_title(const char *kind, const YkSolution *solution) {
  g_autofree char *title = yk_orders_board_title(kind, yk_solution_position(solution)->board);
  g_autofree char *best = yk_number_text(yk_solution_best(solution));
  return g_strdup_printf(_("%s · best total %s"), title, best);
}

static const YkEstimate *estimate_of(const YkOrders *orders) {
  return orders ? yk_orders_estimate(orders) : NULL;
}

char *yk_orders_figure(const YkOrders *orders) {
  const YkEstimate *estimate = estimate_of(orders);
  if (!estimate && !(orders && yk_orders_is_exact(orders)))
    return NULL;
  g_autofree char *number =
      estimate ? yk_magnitude_text(estimate->log10) : yk_count_text(yk_orders_total(orders));
  /* Translators: a number under the caption "Optimal orders"; add a counting word if needed. */
  return g_strdup_printf(C_("number of orders", "%s"), number);
}

const char *yk_orders_caption(const YkOrders *orders) {
  const YkEstimate *estimate = estimate_of(orders);
  if (!estimate)
    return _("Optimal orders");
  return estimate->likely_low ? _("Orders (estimate, likely low)") : _("Orders (estimate)");
}

char *yk_orders_in_full(const YkOrders *orders) {
  if (orders && yk_orders_is_exact(orders))
    return yk_number_text_big(yk_orders_total(orders));
  const YkEstimate *estimate = estimate_of(orders);
  if (!estimate)
    return g_strdup(_("The orders have not been counted."));
  g_autofree char *low = yk_magnitude_text(MAX(0, estimate->log10 - estimate->error));
  g_autofree char *high = yk_magnitude_text(estimate->log10 + estimate->error);
  return g_strdup_printf(
      estimate->likely_low
          ? _("This is an estimate, and likely too low. Its 95%% interval is %s to %s.")
          : _("This is an estimate. Its 95%% interval is %s to %s."),
      low, high);
}

char *yk_optimal_set_caption(const YkSolution *solution, guint64 index) {
  if (mpz_cmp_ui(yk_solution_set_count(solution), 1) == 0)
    return g_strdup(_("The only optimal set"));
  g_autofree char *number = yk_number_text(index + 1);
  g_autofree char *count = yk_count_text(yk_solution_set_count(solution));
  return g_strdup_printf(_("Optimal set %s of %s"), number, count);
}

char *yk_orders_answer(const YkSolution *solution, const YkOrders *orders) {
  g_autofree char *best = yk_number_text(yk_solution_best(solution));
  if (!yk_solution_is_proven(solution)) {
    g_autofree char *bound = yk_number_text(yk_solution_upper_bound(solution));
    return yk_sentence(_("The best game found scores %s. No game scores more than %s."), best,
                       bound);
  }
  if (!yk_solution_has_sets(solution))
    return yk_sentence(_("The best total is %s, but not all the optimal sets are known."), best);
  if (!orders || !yk_orders_is_exact(orders))
    return yk_sentence(_("The best total is %s. Its orders have not been counted exactly."), best);
  g_autofree char *count = yk_orders_text(yk_orders_total(orders));
  return yk_sentence(_("The best total is %s, reached in %s."), best, count);
}

static char *cards_text(const YkBefore *before, const GArray *picks) {
  g_autoptr(YkCards) cards = yk_cards_new();
  for (guint i = 0; i < picks->len; i++)
    yk_cards_add(cards, yk_cards_at(before->picks, g_array_index(picks, guint, i)));
  return yk_cards_join(cards, ", ");
}

char *yk_before_choice_sentence(const YkBefore *before, const YkBeforeChoice *choice) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  gboolean single = TRUE;
  for (guint i = 0; i < choice->options->len; i++) {
    const GArray *option = choice->options->pdata[i];
    g_autofree char *cards = cards_text(before, option);
    g_autofree char *all = g_strdup_printf(option->len == 2 ? _("both %s") : _("all of %s"), cards);
    g_strv_builder_add(builder, option->len == 1 ? cards : all);
    single = single && option->len == 1;
  }
  g_auto(GStrv) options = g_strv_builder_end(builder);
  /* Translators: it stands between the groups of cards that a pick may come before. */
  g_autofree char *others = g_strjoinv(single ? ", " : _(", or before "), options);
  g_autofree char *pick = yk_card_numeral(yk_cards_at(before->picks, choice->pick));
  return yk_sentence(single ? _("%s comes before at least one of %s") : _("%s comes before %s"),
                     pick, others);
}
