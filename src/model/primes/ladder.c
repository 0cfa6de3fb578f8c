#include "model/primes/ladder.h"

#include "base/arithmetic/digits.h"
#include "base/arithmetic/primes.h"
#include "base/language.h"

static guint multiples_in(const YkLadder *ladder, guint64 prime) {
  guint count = 0;
  for (guint i = 0; i < ladder->width; i++)
    count += yk_ladder_row(ladder, ladder->rungs)->numbers[i] % prime == 0;
  return count;
}

static void add_rung(YkLadder *ladder, guint64 prime) {
  YkLadderRow next = *yk_ladder_row(ladder, ladder->rungs);
  for (guint i = 0; i < ladder->width; i++)
    next.numbers[i] /= next.numbers[i] % prime == 0 ? prime : 1;
  g_array_index(ladder->rows, YkLadderRow, ladder->rungs++).prime = prime;
  g_array_append_val(ladder->rows, next);
}

/* By each of `primes` in turn, as long as it divides at least `least` of the numbers. */
static void divide(YkLadder *ladder, const YkCards *primes, guint least) {
  for (guint i = 0; i < primes->len; i++) {
    const guint64 prime = yk_cards_at(primes, i);
    while (multiples_in(ladder, prime) >= least &&
           (ladder->width > 1 || yk_ladder_row(ladder, ladder->rungs)->numbers[0] > prime))
      add_rung(ladder, prime);
  }
}

YkLadder *yk_ladder_new(const guint64 *numbers, guint count) {
  YkLadder *ladder = g_new0(YkLadder, 1);
  YkLadderRow first = {0};
  g_autoptr(YkCards) primes = yk_cards_new();
  for (guint i = 0; i < count; i++) {
    const YkFactors factors = yk_factorise(numbers[i]);
    first.numbers[i] = numbers[i];
    for (guint k = 0; k < factors.count; k++)
      yk_cards_add(primes, factors.at[k].prime);
  }
  yk_cards_sort(primes);
  ladder->width = count;
  ladder->rows = g_array_new(FALSE, FALSE, sizeof(YkLadderRow));
  g_array_append_val(ladder->rows, first);
  divide(ladder, primes, count);
  ladder->common = ladder->rungs;
  divide(ladder, primes, 2);
  return ladder;
}

void yk_ladder_free(YkLadder *ladder) {
  g_array_unref(ladder->rows);
  g_free(ladder);
}

static gboolean is_drawn(const YkLadder *ladder) {
  return ladder->rungs <= YK_MOST_RUNGS_DRAWN;
}

guint yk_ladder_reveal_count(const YkLadder *ladder) {
  return (is_drawn(ladder) ? ladder->rungs : 0) + (ladder->width > 1 ? 2 : 1);
}

YkLadderShown yk_ladder_shown(const YkLadder *ladder, guint revealed) {
  const gboolean gcd = ladder->width > 1 && revealed > (is_drawn(ladder) ? ladder->common : 0);
  return (YkLadderShown){is_drawn(ladder) ? MIN(revealed - (guint)gcd, ladder->rungs) : 0, gcd,
                         revealed >= yk_ladder_reveal_count(ladder)};
}

/* Of the first `rungs` primes, and the first `last` numbers of the last row. */
static char *product_text(const YkLadder *ladder, guint rungs, guint last) {
  GString *text = g_string_new(NULL);
  mpz_t product;
  mpz_init_set_ui(product, 1);
  for (guint i = 0; i < rungs + last; i++) {
    const guint64 factor = i < rungs ? yk_ladder_row(ladder, i)->prime
                                     : yk_ladder_row(ladder, ladder->rungs)->numbers[i - rungs];
    mpz_mul_ui(product, product, factor);
    if (is_drawn(ladder) && rungs + last > 1)
      g_string_append_printf(text, "%s %s ", yk_digits(factor).text,
                             i + 1 < rungs + last ? "×" : "=");
  }
  g_autofree char *value = yk_number_text_big(product);
  mpz_clear(product);
  return g_string_free(g_string_append(text, value), FALSE);
}

char *yk_ladder_gcd_text(const YkLadder *ladder) {
  return product_text(ladder, ladder->common, 0);
}

char *yk_ladder_product_text(const YkLadder *ladder) {
  return product_text(ladder, ladder->rungs, ladder->width);
}

const char *yk_ladder_advice(const YkLadder *ladder, YkLadderShown shown) {
  if (ladder->width == 1)
    return _("Divide by the smallest prime that you can, until a prime is left.");
  if (!shown.gcd)
    return _("Divide by a prime that divides them all, as long as there is one.");
  return ladder->width == 2
             ? _("Multiply the primes at the left and the numbers at the foot.")
             : _("Divide any two that you can, and copy the rest. Multiply the side and the foot.");
}
