/* Short cuts from a board to its orders, for tests and benchmarks. The caller frees what they
 * return. */
#pragma once

#include "model/tax/orders/orders.h"

/* Copies of a board with optimal sets of 6 and of 7 picks, each scaled by a prime of its own. */
YkCards *cards_with_unlike_sets(guint copies);

/* Takes `cards`. */
YkSolution *solve_cards(YkCards *cards);
YkSolution *solve_text(const char *text);

/* These must come out exact. */
YkOrders *count_solution(const YkSolution *solution);
YkOrders *count_position(const YkPosition *position);
YkOrders *count_text(const char *text);

/* Guesses at every set, with a population of this size. */
YkEstimate estimate_solution(const YkSolution *solution, guint population, guint32 seed);

double log10_of(mpz_srcptr number);
