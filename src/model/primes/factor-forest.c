#include "model/primes/factor-forest.h"

#include "base/arithmetic/digits.h"
#include "base/arithmetic/primes.h"
#include "base/error.h"
#include "base/language.h"
#include "base/text/typed-text.h"

/* ㅌ is what the X key gives in Hangul mode. */
#define TIMES "[×✕xX*·ㅌ]"

void yk_factor_forest_clear(YkFactorForest *forest) {
  for (guint i = 0; i < YK_MAX_TREES; i++)
    g_clear_pointer(&forest->trees[i], g_array_unref);
}

guint yk_factor_forest_split_count(const YkFactorForest *forest) {
  guint splits = 0;
  for (guint i = 0; i < forest->count; i++)
    splits += forest->trees[i]->len / 2;
  return splits;
}

void yk_factor_forest_split(YkFactorForest *forest, guint tree, guint branch, guint64 split) {
  g_autoptr(YkFactorTree) before = forest->trees[tree];
  forest->trees[tree] = yk_factor_tree_split(before, branch, split);
}

/* A pair from the middle of the list looks unlike the even one, and keeps the tree low. */
static guint64 other_first_split(const YkFactorTree *first) {
  const YkFactorBranch root = yk_factor_tree_at(first, 0);
  g_autoptr(YkCards) divisors = yk_divisors(root.number);
  const guint64 middle = yk_cards_at(divisors, ((divisors->len - 1) / 2 + 1) / 2);
  return middle != yk_smaller_factor(root) ? middle : yk_factor_tree_next_split(first, 0);
}

YkFactorForest yk_factor_forest_after(const YkFactorForest *kept, guint count, guint splits) {
  YkFactorForest forest = {count};
  for (guint i = 0; i < count; i++)
    forest.trees[i] = g_array_copy(kept->trees[i]);
  for (guint i = count; i-- > 0;)
    while (forest.trees[i]->len > 1 && yk_factor_forest_split_count(&forest) > splits)
      yk_factor_forest_split(&forest, i, yk_factor_tree_last_fork(forest.trees[i]), 0);
  for (guint i = 0; i < count; i++)
    for (guint leaf; yk_factor_forest_split_count(&forest) < splits &&
                     (leaf = yk_factor_tree_next_leaf(forest.trees[i])) != YK_NO_BRANCH;)
      yk_factor_forest_split(&forest, i, leaf,
                             i > 0 && leaf == 0 ? other_first_split(forest.trees[0])
                                                : yk_factor_tree_next_split(forest.trees[i], leaf));
  return forest;
}

/* `whole` stays 0 unless the text names it, on either side of an equals sign. */
static gboolean read_split(const char *text, guint64 *whole, guint64 pair[2], GError **error) {
  g_autofree char *folded = yk_text_fold(text);
  g_auto(GStrv) sides = g_strsplit(folded, "=", 0);
  const guint count = g_strv_length(sides);
  const guint side = count == 2 && !g_regex_match_simple(TIMES, sides[0], 0, 0);
  const char *product = count ? g_strstrip(sides[side]) : "";
  g_autoptr(GRegex) between =
      g_regex_new(g_regex_match_simple(TIMES, product, 0, 0) ? TIMES : ",? +", 0, 0, NULL);
  g_auto(GStrv) factors = g_regex_split_full(between, product, -1, 0, 0, 3, NULL);
  if (count > 2 || g_strv_length(factors) != 2)
    return yk_refuse(error, _("Type a split as two numbers, such as 4 × 6."));
  return yk_number_read(factors[0], 0, G_MAXUINT64, &pair[0], error) &&
         yk_number_read(factors[1], 0, G_MAXUINT64, &pair[1], error) &&
         (count == 1 || yk_number_read(sides[!side], 1, G_MAXUINT64, whole, error));
}

/* The one number that is waiting to be split, or 0 if there are more or none. */
static guint64 only_open_number(const YkFactorForest *forest) {
  guint64 open = 0;
  for (guint t = 0; t < forest->count; t++)
    for (guint i = 0; i < forest->trees[t]->len; i++) {
      const YkFactorBranch branch = yk_factor_tree_at(forest->trees[t], i);
      if (branch.split || branch.number == open || (i > 0 && yk_is_prime(branch.number)))
        continue;
      if (open)
        return 0;
      open = branch.number;
    }
  return open;
}

static gboolean refuse_product(const guint64 pair[2], guint64 wanted, GError **error) {
  mpz_t value;
  mpz_init_set_ui(value, pair[0]);
  mpz_mul_ui(value, value, pair[1]);
  g_autofree char *product = yk_number_text_big(value);
  mpz_clear(value);
  g_autofree char *sum =
      g_strdup_printf("%s × %s = %s", yk_digits(pair[0]).text, yk_digits(pair[1]).text, product);
  return wanted ? yk_refuse(error, _("%1$s, not %2$s."), sum, yk_digits(wanted).text)
                : yk_refuse(error, _("%1$s, and %2$s is not in the tree."), sum, product);
}

gboolean yk_factor_forest_split_as_typed(YkFactorForest *forest, const char *text, GError **error) {
  guint64 whole = 0, pair[2] = {0}, product = 0;
  if (!read_split(text, &whole, pair, error))
    return FALSE;
  if (!g_uint64_checked_mul(&product, pair[0], pair[1]) || product == 0 ||
      (whole && whole != product))
    return refuse_product(pair, whole ? whole : only_open_number(forest), error);
  const guint64 smaller = MIN(pair[0], pair[1]);
  if (smaller == 1)
    return yk_refuse(error, _("Splitting off 1 gets no further. Use two numbers above 1."));
  for (guint anew = 0; anew < 2; anew++)
    for (guint t = 0; t < forest->count; t++)
      for (guint i = 0; i < forest->trees[t]->len; i++) {
        const YkFactorBranch branch = yk_factor_tree_at(forest->trees[t], i);
        if (branch.number != product || (branch.split && !anew))
          continue;
        if (yk_smaller_factor(branch) != smaller)
          yk_factor_forest_split(forest, t, i, pair[0]);
        return TRUE;
      }
  return refuse_product(pair, whole ? 0 : only_open_number(forest), error);
}
