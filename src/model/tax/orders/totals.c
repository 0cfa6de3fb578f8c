#include "model/tax/orders/totals.h"

YkTotals *yk_totals_new(const YkOrderSpace *space, mpz_t *set_counts, const YkBudget *budget) {
  g_autoptr(YkTotals) totals = g_new(YkTotals, 1);
  *totals = (YkTotals){space->part_count, space->case_count, g_new0(YkLengths, space->part_count),
                       g_new0(YkLengths, space->case_count)};
  mpz_init(totals->total);
  for (guint set = 0; set < space->set_count; set++)
    yk_lengths_add(&totals->parts[space->sets[set].part], space->sets[set].precedence->size,
                   set_counts[set]);
  for (guint c = 0; c < space->case_count; c++) {
    totals->cases[c] = yk_lengths_of_nothing();
    for (guint i = 0; i < space->cases[c].part_count; i++) {
      if (i % 8 == 7 && yk_budget_spent(budget))
        return NULL;
      yk_lengths_interleave(&totals->cases[c], &totals->parts[space->cases[c].parts[i]]);
    }
    yk_lengths_sum(&totals->cases[c], totals->total);
  }
  return g_steal_pointer(&totals);
}

void yk_totals_free(YkTotals *totals) {
  for (guint part = 0; part < totals->part_count; part++)
    yk_lengths_clear(&totals->parts[part]);
  for (guint c = 0; c < totals->case_count; c++)
    yk_lengths_clear(&totals->cases[c]);
  g_free(totals->parts);
  g_free(totals->cases);
  mpz_clear(totals->total);
  g_free(totals);
}
