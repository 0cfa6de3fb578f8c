#include "model/nim/fibonacci.h"

#include "base/language.h"
#include "base/text/number-text.h"

#include <math.h>

guint64 yk_fibonacci(guint index) {
  guint64 before = 1, number = 0;
  for (guint i = 0; i < index; i++) {
    guint64 next = before + number;
    before = number;
    number = next;
  }
  return number;
}

YkCards *yk_zeckendorf(guint64 n) {
  guint64 before = 1, term = 1;
  while (term <= n && before <= n - term) {
    term += before;
    before = term - before;
  }
  YkCards *terms = yk_cards_new();
  while (n > 0) {
    if (term <= n) {
      yk_cards_add(terms, term);
      n -= term;
    }
    before = term - before;
    term -= before;
  }
  return terms;
}

static void check_square(YkSquareCheck *check, const mpz_t number, long offset) {
  mpz_init_set_si(check->value, offset);
  mpz_init(check->root);
  mpz_mul(check->root, number, number);
  mpz_addmul_ui(check->value, check->root, 5);
  mpz_set_ui(check->root, 0);
  check->is_square = mpz_sgn(check->value) >= 0 && mpz_root(check->root, check->value, 2) != 0;
}

/* F(k) is about φ^k / √5, so the bit length gives a place just short of the right one. */
static void find_neighbours(YkFibonacciTest *test) {
  const double bits_a_place = log2((1 + sqrt(5)) / 2);
  guint index = (guint)((double)(mpz_sizeinbase(test->number, 2) - 1) / bits_a_place);
  mpz_fib2_ui(test->above, test->below, index + 1);
  for (; mpz_cmp(test->above, test->number) <= 0; index++) {
    mpz_add(test->below, test->below, test->above);
    mpz_swap(test->below, test->above);
  }
  test->index = index == 2 ? 1 : index;
}

YkFibonacciTest *yk_fibonacci_test_new(const char *text, GError **error) {
  g_autoptr(YkFibonacciTest) test = g_new0(YkFibonacciTest, 1);
  mpz_inits(test->number, test->below, test->above, NULL);
  gboolean is_number = yk_number_read_big(text, YK_FIBONACCI_MAX_DIGITS, test->number, error);
  check_square(&test->plus, test->number, 4);
  check_square(&test->minus, test->number, -4);
  test->is_fibonacci = test->plus.is_square || test->minus.is_square;
  find_neighbours(test);
  return is_number ? g_steal_pointer(&test) : NULL;
}

void yk_fibonacci_test_free(YkFibonacciTest *test) {
  mpz_clears(test->number, test->plus.value, test->plus.root, test->minus.value, test->minus.root,
             test->below, test->above, NULL);
  g_free(test);
}

char *yk_fibonacci_test_verdict(const YkFibonacciTest *test) {
  if (test->is_fibonacci)
    return g_strdup_printf(_("N is a Fibonacci number: it is F(%u)."), test->index);
  return g_strdup_printf(_("N is not a Fibonacci number: it lies between F(%1$u) and F(%2$u)."),
                         test->index, test->index + 1);
}

static char *digits_of(const mpz_t number) {
  return mpz_get_str(g_malloc(mpz_sizeinbase(number, 10) + 2), 10, number);
}

static char *check_working(const char *sign, const YkSquareCheck *check) {
  g_autofree char *value = digits_of(check->value), *root = digits_of(check->root);
  if (check->is_square)
    return g_strdup_printf("5N² %s 4 = %s = %s²", sign, value, root);
  return g_strdup_printf("5N² %s 4 = %s (%s)", sign, value, _("not a square"));
}

char *yk_fibonacci_test_working(const YkFibonacciTest *test) {
  g_autofree char *number = digits_of(test->number), *verdict = yk_fibonacci_test_verdict(test);
  g_autofree char *plus = check_working("+", &test->plus);
  g_autofree char *minus = check_working("−", &test->minus);
  return g_strdup_printf("N = %s\n%s\n%s\n%s", number, plus, minus, verdict);
}
