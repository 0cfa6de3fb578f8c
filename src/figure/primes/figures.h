/* The figures of a Primes page. */
#pragma once

#include "draw/primes/scenes.h"
#include "figure/figure.h"

/* factorising.c */
extern const YkFigure yk_tree_figure, yk_two_trees_figure, yk_ladder_figure, yk_divisors_figure,
    yk_compare_figure, yk_common_ladder_figure;

/* finding-primes.c */
extern const YkFigure yk_sieve_figure, yk_trial_figure, yk_prime_count_figure;

/* Its result is a YkPrimeCount. */
extern const YkTask yk_prime_count_task;

static inline const YkPrimesPage *yk_state_primes(const YkFigureState *state) {
  return yk_primes_page(state->page);
}
