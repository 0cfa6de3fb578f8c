#include "base/language.h"
#include "base/text/number-text.h"
#include "cli/output.h"
#include "cli/tax/solve/answer.h"

#include <math.h>
#include <stdio.h>

#define SETS_SHOWN 10

/* `format` has one %s. Takes `text`. */
#define PRINT_LINE(format, text)                                                                   \
  G_STMT_START {                                                                                   \
    g_autofree char *filling = (text);                                                             \
    yk_output_line(format, filling);                                                               \
  }                                                                                                \
  G_STMT_END

static void print_total(const YkSolution *solution) {
  const YkCards *made = yk_solution_position(solution)->picks, *order = yk_solution_order(solution);
  if (made->len > 0)
    PRINT_LINE(_("Games that begin with %s"), yk_cards_join(made, " → "));
  if (yk_solution_is_proven(solution)) {
    PRINT_LINE(_("Best total: %s"), yk_number_text(yk_solution_best(solution)));
  } else {
    PRINT_LINE(_("Best found so far: %s"), yk_number_text(yk_solution_best(solution)));
    PRINT_LINE(_("Time ran out before a proof. No game scores more than %s."),
               yk_number_text(yk_solution_upper_bound(solution)));
  }
  if (order->len > 0)
    PRINT_LINE(_("An order that scores it: %s"), yk_cards_join(order, " → "));
  else
    puts(_("No card can be picked on this board."));
}

static void print_sets(const YkSolution *solution) {
  if (!yk_solution_has_sets(solution)) {
    puts(_("The optimal sets could not all be listed in the time and memory allowed."));
    return;
  }
  mpz_srcptr count = yk_solution_set_count(solution);
  PRINT_LINE(_("Optimal sets: %s"), yk_number_text_big(count));
  for (guint i = 0; i < SETS_SHOWN && mpz_cmp_ui(count, i) > 0; i++) {
    g_autoptr(YkCards) set = yk_solution_set(solution, i);
    PRINT_LINE("  {%s}", yk_cards_join(set, ", "));
  }
  if (mpz_cmp_ui(count, SETS_SHOWN) > 0)
    puts("  …");
}

static void print_orders(const YkOrders *orders) {
  mpz_srcptr total = yk_orders_total(orders);
  const YkEstimate *estimate = yk_orders_estimate(orders);
  if (total) {
    PRINT_LINE(_("Optimal orders: %s"), yk_count_text(total));
    if (yk_count_is_rounded(total)) {
      printf("  ");
      PRINT_LINE(_("exactly %s"), yk_number_text_big(total));
    }
  } else if (estimate) {
    g_autofree char *middle = yk_magnitude_text(estimate->log10);
    g_autofree char *low = yk_magnitude_text(fmax(0, estimate->log10 - estimate->error));
    g_autofree char *high = yk_magnitude_text(estimate->log10 + estimate->error);
    yk_output_line(_("Optimal orders, estimated: about %s (95%% interval: %s to %s)"), middle, low,
                   high);
    if (estimate->likely_low)
      puts(_("So loose an estimate is likely too low."));
  } else {
    puts(_("Time ran out before the optimal orders were counted."));
  }
}

static void print_table(const YkFirstTable *table, const YkSolution *solution) {
  const guint size = yk_first_table_size(table);
  g_autofree char *widest_total = yk_number_text(yk_solution_upper_bound(solution));
  g_autofree char *widest_card = yk_card_numeral(yk_first_table_row(table, size - 1)->card);
  printf("\n%s\n", yk_solution_position(solution)->picks->len > 0
                       ? _("The best total after each next card (★ optimal)")
                       : _("The best total after each first card (★ optimal)"));
  for (guint i = 0; i < size; i++) {
    const YkFirstRow *row = yk_first_table_row(table, i);
    g_autofree char *best = yk_number_text(row->best);
    g_autofree char *aligned = g_strdup_printf("%*s", (int)strlen(widest_total), best);
    g_autofree char *most = yk_number_text(row->upper_bound);
    printf("  %*" G_GUINT64_FORMAT "  ", (int)strlen(widest_card), row->card);
    if (row->proven)
      printf("%s%s", aligned, row->best == yk_solution_upper_bound(solution) ? " ★" : "");
    else
      printf(_("%s to %s (not proven)"), aligned, most);
    putchar('\n');
  }
}

void yk_solve_answer_print_text(const YkSolveAnswer *answer) {
  const YkSolution *solution = answer->solution;
  print_total(solution);
  if (yk_solution_is_proven(solution) && yk_solution_best(solution) > 0) {
    print_sets(solution);
    if (answer->orders && yk_solution_has_sets(solution))
      print_orders(answer->orders);
  }
  if (answer->table && yk_first_table_size(answer->table) > 0)
    print_table(answer->table, solution);
}
