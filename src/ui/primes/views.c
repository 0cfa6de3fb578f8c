#include "ui/primes/views.h"

#include "base/language.h"

const YkActivityViews yk_primes_views = {
    .kinds =
        (const YkViewKind[]){
            {"factors", NULL, yk_trees_view_get_type, N_("Factorise")},
            {"two-trees", NULL, yk_trees_view_get_type, N_("Factorise")},
            {"ladder", NULL, yk_number_view_get_type, N_("Factorise")},
            {"divisors", NULL, yk_number_view_get_type, N_("Factorise")},
            {"compare", NULL, yk_compare_view_get_type, N_("GCD, LCM")},
            {"common-ladder", NULL, yk_compare_view_get_type, N_("GCD, LCM")},
            {"sieve", NULL, yk_sieve_view_get_type, N_("Find Primes")},
            {"trial", NULL, yk_trial_view_get_type, N_("Find Primes")},
            {"count", NULL, yk_prime_count_view_get_type, N_("Find Primes")},
            {NULL},
        },
};
