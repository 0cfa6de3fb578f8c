/* The orders of every part and every case, and their total. */
#pragma once

#include "model/tax/orders/lengths.h"
#include "model/tax/orders/order-space.h"

typedef struct {
  guint part_count, case_count;
  YkLengths *parts, *cases;
  mpz_t total;
} YkTotals;

/* From a count of orders for each set. NULL if the budget ends first. */
YkTotals *yk_totals_new(const YkOrderSpace *space, mpz_t *set_counts, const YkBudget *budget);
void yk_totals_free(YkTotals *totals);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkTotals, yk_totals_free)
