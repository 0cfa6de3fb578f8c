#include "base/text/sentence.h"

static void check(const char *before, const char *object, const char *means) {
  g_autofree char *got = yk_sentence("%1$s{을} %1$s{으로}", before);
  g_autofree char *wanted = g_strdup_printf("%1$s%2$s %1$s%3$s", before, object, means);
  g_assert_cmpstr(got, ==, wanted);
}

/* A number takes the particle of the word that it is read as. */
static void test_numbers_sound_as_they_are_read(void) {
  static const char *const read[][2] = {
      {"0", "영"},
      {"1", "일"},
      {"2", "이"},
      {"3", "삼"},
      {"4", "사"},
      {"5", "오"},
      {"6", "육"},
      {"7", "칠"},
      {"8", "팔"},
      {"9", "구"},
      {"20", "이십"},
      {"25", "이십오"},
      {"1,000", "천"},
      {"2²", "이의 제곱"},
      {"2/3", "삼분의 이"},
      {"3/1,002", "천이분의 삼"},
      {"0.5", "영점오"},
      {"70%", "칠십퍼센트"},
      {"“12”", "십이"},
      {"P(A)", "피에이"},
      {"n", "엔"},
      {"<b>7</b>", "칠"},
      {"2<sup>5</sup>", "제곱"},
      {"1,000,000,000,000", "일조"},
      {"20000000000000", "이십조"},
      {"10000000000000000", "일경"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(read); i++) {
    g_autofree char *digits = yk_sentence("%s{으로}", read[i][0]);
    g_autofree char *spoken = yk_sentence("%s{으로}", read[i][1]);
    g_assert_cmpstr(digits + strlen(read[i][0]), ==, spoken + strlen(read[i][1]));
    g_autofree char *digits_object = yk_sentence("%s{을}", read[i][0]);
    g_autofree char *spoken_object = yk_sentence("%s{을}", read[i][1]);
    g_assert_cmpstr(digits_object + strlen(read[i][0]), ==, spoken_object + strlen(read[i][1]));
  }
}

static void test_each_ending(void) {
  check("철수", "를", "로");
  check("을", "을", "로");
  check("갑", "을", "으로");
  check("", "를", "로");
  g_autofree char *all =
      yk_sentence("2{이} 2{은} 2{과} 2{이에요} 3{이에요} 2{이라}서 2{이나} 2{이면}");
  g_assert_cmpstr(all, ==, "2가 2는 2와 2예요 3이에요 2라서 2나 2면");
}

static void test_only_the_first_is_spelt_out(void) {
  g_autofree char *text =
      yk_sentence("%d{번째}, %d{번째}, %d{번째}, %s{번째}, {번째}", 1, 2, 11, "1,001");
  g_assert_cmpstr(text, ==, "첫 번째, 2번째, 11번째, 1,001번째, 번째");
}

static void test_other_braces_stay(void) {
  g_autofree char *text = yk_sentence("{%s} %d{을}", "2{을}", 4);
  g_assert_cmpstr(text, ==, "{2{을}} 4를");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sentence/numbers", test_numbers_sound_as_they_are_read);
  g_test_add_func("/sentence/endings", test_each_ending);
  g_test_add_func("/sentence/first", test_only_the_first_is_spelt_out);
  g_test_add_func("/sentence/braces", test_other_braces_stay);
  return g_test_run();
}
