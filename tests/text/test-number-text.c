#include "base/language.h"
#include "base/text/number-text.h"

#include <string.h>

static void assert_text(char *found, const char *expected) {
  g_assert_cmpstr(found, ==, expected);
  g_free(found);
}

static void test_read(void) {
  static const char *const same[] = {"1024",   " 1,024\n", "１，０２４", "01024",
                                     "1024.0", "2^10",     "2¹⁰"};
  for (gsize i = 0; i < G_N_ELEMENTS(same); i++) {
    guint64 number = 0;
    g_assert_true(yk_number_read(same[i], 1024, 1024, &number, NULL));
    g_assert_cmpuint(number, ==, 1024);
  }
  guint64 number = 0;
  g_assert_true(yk_number_read("18446744073709551615", 0, G_MAXUINT64, &number, NULL));
  g_assert_cmpuint(number, ==, G_MAXUINT64);
  g_assert_false(yk_number_read("18446744073709551616", 0, G_MAXUINT64, &number, NULL));
}

static void test_refusals(void) {
  static const char *const cases[][2] = {
      {"", "Type a number"},
      {"2S", "“2S” is not a number"},
      {"1 2", "not a number"},
      {"1,24", "not a number"},
      {"2.5", "whole"},
      {"2.000", "thousands or decimals"},
      {"-3", "smallest allowed is 2"},
      {"1", "too small"},
      {"5001", "allowed is 5,000"},
      {"2^999999999", "too large"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    guint64 number = 7;
    g_assert_false(yk_number_read(cases[i][0], 2, 5000, &number, &error));
    g_assert_nonnull(strstr(error->message, cases[i][1]));
    g_assert_cmpuint(number, ==, 7);
  }
}

static void test_big(void) {
  mpz_t number;
  mpz_init(number);
  g_assert_true(yk_number_read_big("999,999", 6, number, NULL));
  g_assert_true(yk_number_read_big("2^70", 22, number, NULL));
  static const char *const refused[] = {"10^22", "2^99999999999", "-1", "x"};
  for (gsize i = 0; i < G_N_ELEMENTS(refused); i++)
    g_assert_false(yk_number_read_big(refused[i], 22, number, NULL));
  assert_text(yk_number_text_big(number), "1,180,591,620,717,411,303,424");
  mpz_clear(number);
}

static void assert_count(const char *digits, const char *expected) {
  mpz_t count;
  mpz_init_set_str(count, digits, 10);
  assert_text(yk_count_text(count), expected);
  mpz_clear(count);
}

static void test_write(void) {
  assert_count("0", "0");
  assert_count("9999999999999999", "9,999,999,999,999,999");
  assert_count("10000000000000000", "about 1.0×10¹⁶");
  assert_count("71600000000000000000000000000", "about 7.2×10²⁸");
  assert_count("99700000000000000000", "about 1.0×10²⁰");
  assert_text(yk_magnitude_text(3.376), "2,400");
  assert_text(yk_power_text(2, 1), "2");
  assert_text(yk_power_text(2, 109), "2¹⁰⁹");
}

static void test_korean_counts(void) {
  yk_language_init("ko");
  assert_count("2376", "2,376");
  assert_count("123456789", "1억 2345만 6789");
  assert_count("5000000000020", "5조 20");
  assert_text(yk_magnitude_text(8.38), "2억 4000만");
  yk_language_init("en");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/number-text/read", test_read);
  g_test_add_func("/number-text/refusals", test_refusals);
  g_test_add_func("/number-text/big", test_big);
  g_test_add_func("/number-text/write", test_write);
  g_test_add_func("/number-text/korean-counts", test_korean_counts);
  return g_test_run();
}
