/* Factors, sieves and comparisons against plain division, GMP and the reference table. */
#include "model/primes/comparison.h"
#include "model/primes/factor-forest.h"
#include "model/primes/segmented-sieve.h"
#include "model/primes/sieve.h"
#include "model/primes/trial.h"

#include <math.h>
#include <stdlib.h>

static guint64 smallest_divisor(guint64 n) {
  for (guint64 d = 2; d * d <= n; d++)
    if (n % d == 0)
      return d;
  return n;
}

static gboolean plainly_prime(guint64 n) {
  return n > 1 && smallest_divisor(n) == n;
}

static gboolean gmp_says_prime(guint64 n) {
  mpz_t big;
  mpz_init_set_ui(big, n);
  gboolean is_prime = mpz_probab_prime_p(big, 1) != 0;
  mpz_clear(big);
  return is_prime;
}

static guint64 random_bits(GRand *dice, int bits) {
  guint64 word = (guint64)g_rand_int(dice) << 32;
  word |= g_rand_int(dice);
  return (word | G_GUINT64_CONSTANT(1) << 63) >> (64 - bits);
}

static guint64 random_prime(GRand *dice, int bits) {
  guint64 n = random_bits(dice, bits);
  while (!gmp_says_prime(n))
    n--;
  return n;
}

static void check_factors(guint64 n) {
  YkFactors factors = yk_factorise(n);
  guint64 rest = n;
  for (guint i = 0; i < factors.count; i++) {
    g_assert_true(gmp_says_prime(factors.at[i].prime));
    g_assert_true(i == 0 || factors.at[i - 1].prime < factors.at[i].prime);
    for (guint k = 0; k < factors.at[i].exponent; k++, rest /= factors.at[i].prime)
      g_assert_cmpuint(rest % factors.at[i].prime, ==, 0);
  }
  g_assert_cmpuint(rest, ==, 1);
  g_assert_cmpint(yk_is_prime(n), ==, gmp_says_prime(n));
}

static void test_reference(void) {
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", "primes.tsv", NULL),
                                    &text, NULL, NULL));
  g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), >, 60);
  for (char **line = lines + 2; *line; line++) {
    g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
    guint64 n = strtoull(fields[0], NULL, 10);
    YkFactors factors = yk_factorise(n);
    g_autoptr(YkCards) primes = yk_cards_new();
    for (guint i = 0; i < factors.count; i++)
      for (guint k = 0; k < factors.at[i].exponent; k++)
        yk_cards_add(primes, factors.at[i].prime);
    g_autofree char *list = yk_cards_join(primes, " ");
    g_assert_cmpint(yk_is_prime(n), ==, fields[1][0] == '1');
    g_assert_cmpstr(*list ? list : "-", ==, fields[2]);
    YkTrial trial = yk_trial(n);
    g_assert_cmpint(n > 1 && trial.divisor == 0, ==, fields[1][0] == '1');
  }
}

static void test_factors(void) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(6);
  for (guint64 n = 1; n < 5000; n++) {
    check_factors(n);
    check_factors(random_bits(dice, 1 + (int)(n % 64)));
  }
  /* The shapes that trial division misses, and that rho or the curves may split all at once. */
  for (int round = 0; round < 600; round++) {
    guint64 p = random_prime(dice, 11 + round % 6), q = random_prime(dice, 11 + round % 11);
    guint64 large = random_prime(dice, 17 + round % 16);
    check_factors(p * q);
    check_factors(q * q * q);
    check_factors(p * p * large);
    check_factors(p * q * random_prime(dice, 12) * random_prime(dice, 15));
    check_factors(large * large);
    check_factors(large * random_prime(dice, 32));
  }
}

static void test_divisors_and_roots(void) {
  for (guint64 n = 0; n < 1500; n++) {
    g_autoptr(YkCards) expected = yk_cards_new();
    for (guint64 d = 1; d <= n; d++)
      if (n % d == 0)
        yk_cards_add(expected, d);
    g_autoptr(YkCards) divisors = yk_divisors(n);
    YkFactors factors = yk_factorise(n);
    g_assert_cmpint(yk_cards_compare(divisors, expected), ==, 0);
    g_assert_true(n == 0 || yk_factors_divisor_count(&factors) == expected->len);
  }
  for (guint64 root = G_MAXUINT32; root > 0; root = root * 99 / 100) {
    g_assert_cmpuint(yk_square_root(root * root - 1), ==, root - 1);
    g_assert_cmpuint(yk_square_root(root * root), ==, root);
    g_assert_cmpuint(yk_square_root(root * root + 2 * root), ==, root);
  }
}

static void test_trial_division(void) {
  for (guint64 n = 2; n < 2000; n++) {
    guint64 short_way = 0, long_way = 0;
    for (guint64 d = 2; d < n; d++) {
      long_way++;
      short_way += d * d <= n;
      if (n % d == 0)
        break;
    }
    YkTrial trial = yk_trial(n);
    g_assert_cmpuint(trial.short_way, ==, short_way);
    g_assert_cmpuint(trial.long_way, ==, long_way);
    g_assert_cmpuint(trial.divisor, ==, plainly_prime(n) ? 0 : smallest_divisor(n));
  }
}

static void check_chart(guint limit, gboolean odd_only) {
  g_autoptr(YkSieve) sieve = yk_sieve_new(limit, odd_only);
  guint primes = 0;
  for (guint n = 2; n <= limit; n++) {
    primes += (guint)plainly_prime(n);
    gboolean is_on_chart = !odd_only || n % 2;
    g_assert_cmpint(sieve->fates[n].step > 0, ==, is_on_chart);
    if (is_on_chart)
      g_assert_cmpuint(sieve->fates[n].crosser, ==, plainly_prime(n) ? 0 : smallest_divisor(n));
  }
  g_assert_cmpuint(sieve->primes, ==, primes);
  for (guint i = 0; i < yk_sieve_last_step(sieve); i++) {
    YkSieveStep step = yk_sieve_step(sieve, i);
    if (step.act == YK_SIEVE_CIRCLE) {
      g_assert_cmpuint(yk_sieve_step(sieve, i + 1).number, ==, (guint64)step.prime * step.prime);
      g_assert_cmpuint(yk_sieve_previous_stage(sieve, yk_sieve_next_stage(sieve, i)), ==, i);
    }
  }
}

static void test_sieve_chart(void) {
  for (guint limit = 2; limit <= YK_MAX_CHART; limit += limit < 200 ? 1 : 40) {
    check_chart(limit, FALSE);
    check_chart(limit, TRUE);
  }
}

static gboolean collect(const guint32 *primes, guint count, gpointer list) {
  for (guint i = 0; i < count; i++)
    yk_cards_add(list, primes[i]);
  return TRUE;
}

static void check_range(guint32 first, guint32 last) {
  g_autoptr(YkCards) expected = yk_cards_new();
  g_autoptr(YkCards) listed = yk_cards_new();
  for (guint32 n = first; n <= last; n++)
    if (yk_is_prime(n))
      yk_cards_add(expected, n);
  yk_primes_list(first, last, collect, listed);
  g_assert_cmpint(yk_cards_compare(listed, expected), ==, 0);
}

static void test_listing(void) {
  for (guint32 n = 0; n < 40; n++) {
    check_range(0, n);
    check_range(n, 300);
    check_range(60040 + n, 60100);
    check_range(60000, 60040 + n);
  }
  check_range(0, 400000);
  check_range(YK_MAX_SIEVED - 130000, YK_MAX_SIEVED);
}

static void test_counting(void) {
  YkBudget budget = yk_budget(INFINITY);
  g_autoptr(YkCards) primes = yk_cards_new();
  yk_primes_list(0, 250000, collect, primes);
  g_autoptr(YkPrimeCount) count = yk_prime_count_new(250000, &budget);
  g_assert_cmpuint(yk_prime_count_total(count), ==, primes->len);
  for (guint i = 0; i < primes->len; i += i < 20 ? 1 : 379) {
    guint32 prime = (guint32)yk_cards_at(primes, i);
    g_autoptr(YkPrimeCount) shorter = yk_prime_count_new(prime - i % 2, &budget);
    g_autoptr(YkCards) slice = yk_prime_count_slice(count, i, 400);
    g_assert_cmpuint(yk_prime_count_total(shorter), ==, i + 1 - i % 2);
    g_assert_cmpuint(yk_prime_count_up_to(count, prime - i % 2), ==, i + 1 - i % 2);
    g_assert_cmpmem(slice->data, slice->len * sizeof(guint64), &g_array_index(primes, guint64, i),
                    MIN(400, primes->len - i) * sizeof(guint64));
  }
  YkBudget spent = yk_budget(0);
  g_assert_null(yk_prime_count_new(YK_MAX_SIEVED, &spent));
}

static void test_comparison(void) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(6);
  mpz_t gcd, lcm;
  mpz_inits(gcd, lcm, NULL);
  for (int round = 0; round < 1000; round++) {
    g_autoptr(YkCards) numbers = yk_cards_new();
    guint64 shared = random_bits(dice, 1 + round % 20);
    mpz_set_ui(gcd, 0);
    mpz_set_ui(lcm, 1);
    for (int i = 0; i < 2 + round % 3; i++) {
      guint64 number = shared * random_bits(dice, g_rand_int_range(dice, 1, round % 2 ? 45 : 4));
      yk_cards_add(numbers, number);
      mpz_gcd_ui(gcd, gcd, number);
      mpz_lcm_ui(lcm, lcm, number);
    }
    g_autoptr(YkComparison) comparison = yk_comparison_new(numbers);
    g_assert_cmpuint(comparison->gcd, ==, mpz_get_ui(gcd));
    g_assert_cmpint(mpz_cmp(comparison->lcm, lcm), ==, 0);
    g_assert_cmpint(yk_factors_obstacle(&comparison->factors[0], &comparison->factors[1]) == 0, ==,
                    yk_cards_at(numbers, 1) % yk_cards_at(numbers, 0) == 0);
  }
  mpz_clears(gcd, lcm, NULL);
}

static YkFactorTree *finished(YkFactorTree *tree) {
  return yk_factor_forest_after(&(YkFactorForest){1, {tree}}, 1, G_MAXUINT).trees[0];
}

static void check_leaves(const YkFactorTree *tree, guint64 n) {
  guint64 product = 1;
  for (guint i = 0; i < tree->len; i++) {
    YkFactorBranch branch = yk_factor_tree_at(tree, i);
    g_assert_cmpint(branch.split == 0, ==, plainly_prime(branch.number));
    product *= branch.split ? 1 : branch.number;
  }
  g_assert_cmpuint(product, ==, n);
}

/* Every pair of factors is offered in turn, and each leads to the same primes. */
static void check_every_split(const YkFactorTree *start, guint index) {
  const guint64 number = yk_factor_tree_at(start, index).number;
  g_autoptr(YkFactorTree) tree = yk_factor_tree_split(start, index, 0);
  for (guint64 split = yk_square_root(number); split > 1; split--) {
    if (number % split != 0)
      continue;
    g_assert_cmpuint(yk_factor_tree_next_split(tree, index), ==, split);
    g_autoptr(YkFactorTree) before = tree;
    g_autoptr(YkFactorTree) other = yk_factor_tree_split(before, index, split);
    tree = finished(other);
    check_leaves(tree, yk_factor_tree_at(start, 0).number);
  }
}

static void test_factor_trees(void) {
  g_autoptr(YkCards) none = yk_cards_new();
  for (guint64 n = 2; n < 400; n++) {
    g_autoptr(YkFactorTree) root = yk_factor_tree_new(n, none);
    g_autoptr(YkFactorTree) tree = finished(root);
    check_leaves(tree, n);
    for (guint i = 0; i < tree->len; i++)
      check_every_split(tree, i);
    guint forks = 0;
    for (guint fork; (fork = yk_factor_tree_last_fork(tree)) != YK_NO_BRANCH; forks++) {
      g_autoptr(YkFactorTree) before = tree;
      tree = yk_factor_tree_split(before, fork, 0);
      g_assert_cmpuint(yk_factor_tree_next_leaf(tree), ==, fork);
    }
    g_assert_cmpint(forks == 0, ==, plainly_prime(n));
  }
  static const guint64 wrong[][4] = {{1}, {5}, {24}, {12}, {2, 2}, {0, 2}, {3, 0, 0, 2}};
  for (guint i = 0; i < G_N_ELEMENTS(wrong); i++) {
    g_autoptr(YkCards) splits = yk_cards_new_from(wrong[i], wrong[i][3] ? 4 : 2);
    g_assert_null(yk_factor_tree_new(12, splits));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/primes/reference", test_reference);
  g_test_add_func("/primes/factors", test_factors);
  g_test_add_func("/primes/divisors-and-roots", test_divisors_and_roots);
  g_test_add_func("/primes/trial-division", test_trial_division);
  g_test_add_func("/primes/sieve-chart", test_sieve_chart);
  g_test_add_func("/primes/listing", test_listing);
  g_test_add_func("/primes/counting", test_counting);
  g_test_add_func("/primes/comparison", test_comparison);
  g_test_add_func("/primes/factor-trees", test_factor_trees);
  return g_test_run();
}
