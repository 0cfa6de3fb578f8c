#include "figure/primes/figures.h"

const YkFigure *const yk_primes_figures[] = {
    &yk_tree_figure,        &yk_two_trees_figure,
    &yk_ladder_figure,      &yk_divisors_figure,
    &yk_compare_figure,     &yk_common_ladder_figure,
    &yk_sieve_figure,       &yk_trial_figure,
    &yk_prime_count_figure, NULL,
};
