#include "base/arithmetic/fraction.h"

static void test_reads(void) {
  static const char *const cases[][2] = {
      {"3", "3"},
      {"6/8", "3/4"},
      {" 3 / 4 ", "3/4"},
      {"0.75", "3/4"},
      {".75", "3/4"},
      {"75%", "3/4"},
      {"12.5 %", "1/8"},
      {"３／４", "3/4"},
      {"０．７５", "3/4"},
      {"７５％", "3/4"},
      {"1 1/2", "3/2"},
      {"1½", "3/2"},
      {"¾", "3/4"},
      {"4분의 3", "3/4"},
      {"33 1/3%", "1/3"},
      {"0.05", "1/20"},
      {"0", "0"},
      {"1,000.5", "2001/2"},
      {"1/1,000", "1/1000"},
      {"60.", "60"},
      {"0.00000000000000000001", "1/100000000000000000000"},
  };
  mpq_t value;
  mpq_init(value);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    yk_fraction_read(cases[i][0], value, &error);
    g_assert_no_error(error);
    g_autofree char *text = yk_fraction_text(value);
    g_assert_cmpstr(text, ==, cases[i][1]);
  }
  mpq_clear(value);
}

static void test_refusals(void) {
  static const char *const cases[][2] = {
      {"", "Type a number"},
      {"1/0", "divides by 0"},
      {"-1/2", "negative"},
      {"0,75", "not a number"},
      {"0,750", "not a number"},
      {"1/2/3", "not a number"},
      {"1 2", "not a number"},
      {"2³", "not a number"},
      {"half", "“half”"},
      {".", "not a number"},
      {"\xff", "not a number"},
      {"0.000000000000000000001", "digits"},
      {"1/123456789012345678901", "digits"},
  };
  mpq_t value;
  mpq_init(value);
  mpq_set_ui(value, 7, 9);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(yk_fraction_read(cases[i][0], value, &error));
    g_assert_nonnull(strstr(error->message, cases[i][1]));
    g_assert_cmpint(mpq_cmp_ui(value, 7, 9), ==, 0);
  }
  mpq_clear(value);
}

static void test_decimals(void) {
  static const struct {
    const char *fraction, *decimal;
    gboolean exact;
  } cases[] = {
      {"3/4", "0.75", TRUE},      {"2/3", "0.667", FALSE},        {"0", "0", TRUE},
      {"100", "100", TRUE},       {"9999/10000", "1.000", FALSE}, {"1/2000", "0.001", FALSE},
      {"1/3000", "0.000", FALSE}, {"45/2", "22.5", TRUE},
  };
  mpq_t value;
  mpq_init(value);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    gboolean exact = FALSE;
    mpq_set_str(value, cases[i].fraction, 10);
    g_autofree char *text = yk_fraction_decimal(value, 3, &exact);
    g_assert_cmpstr(text, ==, cases[i].decimal);
    g_assert_cmpint(exact, ==, cases[i].exact);
  }
  mpq_clear(value);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fraction/reads", test_reads);
  g_test_add_func("/fraction/refusals", test_refusals);
  g_test_add_func("/fraction/decimals", test_decimals);
  return g_test_run();
}
