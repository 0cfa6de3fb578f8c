#include "base/error.h"
#include "base/text/card-text.h"

#include <json-glib/json-glib.h>
#include <string.h>

typedef YkCards *(*Read)(const char *, GError **);

static void assert_reads(Read read, const char *text, const char *expected) {
  g_autoptr(GError) error = NULL;
  g_autoptr(YkCards) cards = read(text, &error);
  g_autofree char *found = cards ? yk_cards_join(cards, " ") : g_strdup(error->message);
  if (!g_str_equal(found, expected))
    g_test_fail_printf("[%.80s] gave [%.200s], not [%.80s]", text, found, expected);
}

static void assert_refuses(Read read, const char *text, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_autoptr(YkCards) cards = read(text, &error);
  if (!g_error_matches(error, YK_ERROR, YK_ERROR_INPUT) || cards || !strstr(error->message, cause))
    g_test_fail_printf("[%.80s] gave [%s], not [%s]", text, error ? error->message : "", cause);
}

static const char *cause_in_message(const char *reason) {
  static const char *const causes[][2] = {
      {"?", "one card or several"}, {"2S", "“2S”"},
      {"start at 1", "start at 1"}, {"whole", "not a whole"},
      {"backwards", "backwards"},   {"dots", "consecutive"},
      {"5,000", "more than 5,000"}, {"largest", "above the largest"},
      {"no cards", "no cards"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(causes); i++)
    if (strstr(reason, causes[i][0]))
      return causes[i][1];
  g_error("unknown reason: %s", reason);
}

static void test_reference(void) {
  g_autofree char *contents = NULL;
  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data/board-text.jsonl", NULL),
                                    &contents, NULL, NULL));
  g_auto(GStrv) lines = g_strsplit(g_strchomp(contents), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), >, 40);
  for (char **line = lines; *line; line++) {
    g_autoptr(JsonNode) node = json_from_string(*line, NULL);
    JsonObject *example = json_node_get_object(node);
    const char *text = json_object_get_string_member(example, "text");
    if (json_object_has_member(example, "refused")) {
      assert_refuses(yk_card_text_read, text,
                     cause_in_message(json_object_get_string_member(example, "refused")));
      continue;
    }
    JsonArray *values = json_object_get_array_member(example, "cards");
    g_autoptr(YkCards) cards = yk_cards_new();
    for (guint i = 0; i < json_array_get_length(values); i++)
      yk_cards_add(cards, (guint64)json_array_get_int_element(values, i));
    g_autofree char *expected = yk_cards_join(cards, " ");
    assert_reads(yk_card_text_read, text, expected);
  }
}

static void test_spellings(void) {
  static const char *const cases[][2] = {
      {"[1; 2] (4) 「8」 ‘5’ “25”", "1 2 4 5 8 25"},
      {"| card |\n|---|\n| 1 |\n| 2 |", "1 2"},
      {"1\r2\r4", "1 2 4"},
      {"1, 2, 4.", "1 2 4"},
      {"1 - 3, 5- 6, 8 .. 9, 11〜12, 14—15, 17−18", "1 2 3 5 6 8 9 11 12 14 15 17 18"},
      {"２＾３ 2 ^ 4 10¹² 7^0 1^99999999999999999999", "1 8 16 1000000000000"},
      {"2^2-2^3", "4 5 6 7 8"},
      {"1,2,...,4", "1 2 3 4"},
      {"1 2…4 9", "1 2 3 4 9"},
      {"3, 4, ⋯, 6", "3 4 5 6"},
      {"3, 4, ···, 6", "3 4 5 6"},
      {"1-2, ……, 4", "1 2 3 4"},
      {"1.00 2.0,3.0", "1 2 3"},
      {"12.00 1000.000 1,024.000 012.000 5.0000", "5 12 1000 1024"},
      {"5;1 000;3 125", "5 1000 3125"},
      {"카드,비고\n1,소수가 아닌 수\n2,\n4,2의 제곱", "1 2 4"},
      {"Name\tCard\nKim Mina\t12\nLee\t5", "5 12"},
      {"No.,Card,Note\n1,5,\"odd, prime\"\n2,25,", "5 25"},
      {"Card,Note\n,none yet\n5,odd\n25,square", "5 25"},
      {"Class 3, cards\n1 2\n4", "1 2 4"},
      {"Cards, easy\n1,2,4", "1 2 4"},
      {"1 1.000.000", "1 1000000"},
      {"001,002,024", "1 2 24"},
      {"1,024", "1024"},
      {"999-1,001", "999 1000 1001"},
      {"1,000,000,000,000", "1000000000000"},
      {"5 1,024.00", "5 1024"},
      {"1,5,\"3,125\",\"15,625\"", "1 5 3125 15625"},
      {"\"3,125\",5", "5 3125"},
      {"\"1\",\"5\",\"3,125\"", "1 5 3125"},
      {"\"1,5,25\"\n\"3,125\"", "1 3 5 25 125"},
      {"5,125,\n1,,\n", "1 5 125"},
      {"1,5\n25,125", "1 5 25 125"},
      {"1;5;3,125", "1 5 3125"},
      {"{\"1\", \"2\"}", "1 2"},
      {"Class 3\n1 2", "1 2"},
      {"7th grade\nSheet1\n=====\n1 2", "1 2"},
      {"1 125", "1 125"},
      {"\"1,125\"", "1125"},
      {"5,125,625,125,625", "5 125 625"},
      {"1) 1\n2) 5\n4) 25", "1 5 25"},
      {"1) 1, 2) 5, 3) 25", "1 5 25"},
      {"1 2) 4", "1 2 4"},
      {"1. 5\n2. 25", "5 25"},
      {"No.\tCard\n1\t5\n3\t3,125\n4\t", "5 3125"},
      {"| # | card |\n|---|---|\n| 1 | 5 |\n| 2 | 25 |", "5 25"},
      {"\"id\",\"card\"\n\"1\",\"5\"\n\"2\",\"3,125\"", "5 3125"},
      {"카드,번호\n125,1\n\"1,250\",2", "125 1250"},
      {"번호,카드\n1.0,125.0\n2.0,250.0", "125 250"},
      {"번호,\n4,\n8,", "4 8"},
      {"1,1\n2,2\n3,3", "1 2 3"},
      {"1,024\n2,048\n3,072", "1024 2048 3072"},
      {"1 5 25\n2 4 8\n3 9 27", "1 2 3 4 5 8 9 25 27"},
      {"1부터 3까지, 5에서 6까지", "1 2 3 5 6"},
      {"from 1 to 3", "1 2 3"},
      {"\xc4\xab\xb5\xe5,1,2", "1 2"},
      {"1\n2 4\n5 125", "1 2 4 5 125"},
      {"```\n1 2\n```", "1 2"},
      {"# Exported: 2027-03-02\n2027. 3. 2.\n1 2", "1 2"},
      {"sep=;\n1;2", "1 2"},
      {"3반\n1 2", "1 2"},
      {"약수 게임 (2027-03-02)\n1 2", "1 2"},
      {"Maths lesson, March 3, 2027\n1 2", "1 2"},
      {"1\uFFFD\uFFFDг\uFFFD 3\uFFFD\uFFFD\r\nī\uFFFD\uFFFD\r\n1\r\n2", "1 2"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_reads(yk_card_text_read, cases[i][0], cases[i][1]);
}

static void test_refusals(void) {
  static const char *const cases[][2] = {
      {"l2\n1\n2", "“l2”"},
      {"2ㅇ\n1\n2", "“2ㅇ”"},
      {"2S 3S\n1", "“2S”"},
      {"1 2S\n4", "“2S”"},
      {"1\n2\ntotal\n3", "“total”"},
      {"Class: 3", "“Class:”"},
      {"1 2 4 cards 8 16", "“cards”"},
      {"카드: 1 2S 4", "“2S”"},
      {"카드,NaN,2,4,8", "“NaN”"},
      {"Cards: l 2 4", "“l”"},
      {"카드: -3 6", "start at 1"},
      {"카드: 1,125", "one card or several"},
      {"카드 1\n카드 2\n카드 4", "“카드”"},
      {"1장\n2장", "“1장”"},
      {"hello", "“hello”"},
      {"1/2\n3", "“1/2”"},
      {"1 2 1.23457E+11", "“1.23457E+11” may have been rounded"},
      {"1;5\n8;3 125", "“3 125” could"},
      {"1\n15\u202F625", "“15 625” could"},
      {"card\n#DIV/0!\n2", "“#DIV/0!”"},
      {"card\nNaN\n2", "“NaN”"},
      {"card\nabout 1\n2", "“about”"},
      {"1'024", "“1'024”"},
      {"1. 2\n5. 4", "“1.”"},
      {"1 2³5", "“2³5”"},
      {"1 2^", "“2^”"},
      {"2^3^2", "“2^3^2”"},
      {"2·3", "“2·3”"},
      {"1-3-5", "“1-3-5”"},
      {"1 5-", "“5-”"},
      {"1\t-\t5", "“-”"},
      {"1→5", "“1→5”"},
      {"1 -12", "start at 1"},
      {"0^0", "start at 1"},
      {"0-5", "start at 1"},
      {"1.5-3", "whole"},
      {"Card,Note\nNaN,not a prime\n5,odd\n25,odd", "“NaN”"},
      {"1-10.000", "more than 5,000"},
      {"1 1.000 1.024", "“1.024” is not a whole"},
      {"1.000", "The point in “1.000”"},
      {"1부터 12까지의 수\n20", "could be a title"},
      {"1...12", "consecutive"},
      {"1, 2, ..., 2^6", "consecutive"},
      {"5, 6, ..., 3", "consecutive"},
      {"1, 2, 3, ...", "last card"},
      {"1,2,512,1,024", "“1,024” could"},
      {"1-3,125", "one card or several"},
      {"1,125\n5,", "one card or several"},
      {"01월 12일\n20", "“01월 12일” may be a range"},
      {"01\xbf\xf9 12\xc0\xcf\n20", "into a date"},
      {"카드,12-Jan,20", "“12-Jan”"},
      {"Jan-30\n40", "“Jan-30”"},
      {"번호,카드\n1,\n2,", "no cards"},
      {"1 2 four", "“four”"},
      {"1-5000 5002", "more than 5,000"},
      {"18446744073709551617", "largest"},
      {"2^64", "largest"},
      {" ,;\n", "no cards"},
      {"1 2 \uFFFD", "UTF-8"},
      {"\uFEFF {\n \"format\": 1, \"cards\": [1, 2]}", "saved lesson"},
      {"{\"pag", "saved lesson"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_refuses(yk_card_text_read, cases[i][0], cases[i][1]);
}

static void test_readings(void) {
  static const char *const cases[][2] = {
      {"12, 120,240", "12 120 240|12 120240"},
      {"1 5 3,125", "1 3 5 125|1 5 3125"},
      {"{1,125}", "1 125|1125"},
      {"\"1,024\"\n1,125", "1 125 1024|1024 1125"},
      {"1;5\n8;3 125", "1 3 5 8 125|1 5 8 3125"},
      {"1,5\n2,25\n3,8", "1-3 5 8 25|5 8 25"},
      {"(1) 5\n(2) 25\n(3) 8", "1-3 5 8 25|5 8 25"},
      {"1,125\n2,250\n3,500", "1-3 125 250 500|125 250 500|1125 2250 3500"},
      {"1 024\n2 048", "1 2 24 48|1024 2048"},
      {"1;500;1.000", "1 500 1000|1 500"},
      {"1.000,2.000,4.000", "1000 2000 4000|1 2 4"},
      {"Card,Divisors\n12,6\n5,2", "5 12|2 5 6 12"},
      {"1,not a prime\n2,\n4,", "1 2 4|2 4"},
      {"1-1.000", "1-1000|1"},
      {"Class 1-3\n8", "1-3 8|8"},
      {"1-3 약수 게임\n8", "1-3 8|8"},
      {"오늘 쓸 수는 모두 1 2\n8", "1 2 8|8"},
      {"카드1~3\n8", "1-3 8|8"},
      {"\xc4\xab\xb5\xe5 6\n8", "6 8|8"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(YkCards) cards = yk_card_text_read(cases[i][0], &error);
    char **readings = yk_error_readings(error);
    g_autofree char *found = readings ? g_strjoinv("|", readings) : g_strdup("");
    if (cards || !g_str_equal(found, cases[i][1]))
      g_test_fail_printf("[%s] gave [%s], not [%s]", cases[i][0], found, cases[i][1]);
    for (; readings && *readings; readings++)
      g_assert_nonnull(strstr(error->message, *readings));
  }
  assert_refuses(yk_card_text_read, "2 4 6 8 10 12 14 16 18 20 22 24 26 28 100,200",
                 "“… 100 200” / “… 100200”");
  assert_refuses(yk_card_text_read_order, "8 3,125", "“8 3 125” / “8 3125”");
  assert_refuses(yk_card_text_read_order, "8 → 1.000", "“8 1000” / “8 1”");
  assert_reads(yk_card_text_read_with_repeats, "2 1-3 2", "1 2 2 2 3");
  assert_refuses(yk_card_text_read_with_repeats, "Cards: 1\n1 2", "“1 1 2” / “1 2”");
}

static void test_labels(void) {
  static const char *const lists[] = {"카드: 1 2 4 8",
                                      "카드：1,2,4,8",
                                      "카드 1 2\n4 8",
                                      "Cards = {1, 2, 4, 8}",
                                      "A = {1, 2, 4, 8}",
                                      "8의 약수: 1, 2, 4, 8",
                                      "Class 3: 1 2 4 8",
                                      "카드,1,2,4,8",
                                      "\"card\",\"1\",\"2\"\n4,8",
                                      "오늘의 카드 - 1 2 4 8",
                                      "3학년 2반\n숫자: 1 2 4 8",
                                      "our first board: 1 2\n4 8",
                                      "우리 반 숫자카드는 1, 2\n4, 8"};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
    assert_reads(yk_card_text_read, lists[i], "1 2 4 8");
  assert_reads(yk_card_text_read, "카드 1~3", "1 2 3");
  assert_reads(yk_card_text_read, "Cards: 7", "7");
  assert_reads(yk_card_text_read, "카드,\"3,125\",5", "5 3125");
}

/* A line that may hold cards is never dropped, unless the board is the same either way. */
static void test_doubtful_lines(void) {
  static const char *const lines[] = {
      "카드 1", "카드1",        "Cards: 1",        "Card 1",     "Our cards: 1",
      "card,1", "카드 목록: 1", "숫자 1",          "카드 1-2",   "Cards 1 ~ 2",
      "판 1~2", "Board 1..2",   "오늘 쓸 것: 1-2", "모둠: 1, 2", "우리 반 카드 (1)"};
  for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
    g_autofree char *lacking = g_strdup_printf("약수 게임\n%s\n\n2\n4", lines[i]);
    g_autofree char *holding = g_strdup_printf("%s\nvalue\n1\n2\n4", lines[i]);
    assert_refuses(yk_card_text_read, lacking, "could be a title");
    assert_reads(yk_card_text_read, holding, "1 2 4");
  }
}

static void test_titles(void) {
  static const char *const titles[] = {
      "3학년 2반",       "Board 3",           "판 3",
      "카드 6장",        "카드 게임 3",       "1-3반 약수 게임",
      "3월 2일",         "card1,card2,card3", "Cards #3",
      "카드 2027-03-02", "Class 2 Number 15", "Teacher: Kim, Room: 12"};
  for (gsize i = 0; i < G_N_ELEMENTS(titles); i++) {
    g_autofree char *text = g_strconcat(titles[i], "\n1 2 4", NULL);
    assert_reads(yk_card_text_read, text, "1 2 4");
  }
}

static char *saved_in(const char *encoding, const char *line, const char *rest) {
  g_autofree char *text = g_strconcat(line, "\r\n", rest, NULL);
  char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, NULL, NULL);
  g_assert_nonnull(bytes);
  return bytes;
}

static void test_cards_in_another_encoding(void) {
  static const char *const lines[][2] = {
      {"CP949", "1부터 4까지"}, {"CP949", "1 부터 4 까지"},    {"CP949", "1에서4까지"},
      {"CP949", "1부터 4"},     {"CP949", "1부터 4까지의 수"}, {"CP949", "카드: 1∼4"},
      {"CP949", "1 ∼ 4"},       {"CP949", "1∼4까지"},          {"CP949", "4、2、1"},
      {"CP1252", "Cards: 1–4"}, {"CP1252", "1\u00A02\u00A04"}};
  for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
    g_autofree char *alone = saved_in(lines[i][0], lines[i][1], "");
    g_autofree char *lacking = saved_in(lines[i][0], lines[i][1], "4 20");
    g_autofree char *holding = saved_in(lines[i][0], lines[i][1], "1\n2\n3\n4");
    assert_refuses(yk_card_text_read, alone, "as UTF-8");
    assert_refuses(yk_card_text_read, lacking, "as UTF-8");
    assert_reads(yk_card_text_read, holding, "1 2 3 4");
  }
}

static void test_titles_in_another_encoding(void) {
  static const char *const titles[] = {
      "1학년 3반 약수 게임", "2027년 3월 2일 1교시", "3월2일", "1학년 2학기", "3반 2교시",
      "1단원 2차시",         "3반 2027-03-02",       "1∼3반",  "1반,2반",     "360의 약수"};
  for (gsize i = 0; i < G_N_ELEMENTS(titles); i++) {
    g_autofree char *text = saved_in("CP949", titles[i], "5 25");
    assert_reads(yk_card_text_read, text, "5 25");
  }
}

static void test_orders(void) {
  static const char *const same[] = {"25 8 2", "25→8→2",     "25 -> 8 => 2", "25>8>2",
                                     "25-8-2", "25 - 8 - 2", "(5², 2³, 2)",  "２５，８，２"};
  for (gsize i = 0; i < G_N_ELEMENTS(same); i++)
    assert_reads(yk_card_text_read_order, same[i], "25 8 2");
  assert_reads(yk_card_text_read_order, " ", "");
  assert_reads(yk_card_text_read_order, "8 8 → 3,125", "8 8 3125");
  assert_refuses(yk_card_text_read_order, "2~8", "“2~8”");
  assert_refuses(yk_card_text_read_order, "2 3 ... 8", "“...”");
  assert_refuses(yk_card_text_read_order, "2 -8", "start at 1");
  assert_refuses(yk_card_text_read_order, "two\n8", "“two”");
}

static void test_written_text_reads_back(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 300; round++) {
    g_autoptr(YkCards) cards = yk_cards_new();
    const guint64 base = round % 3 ? 0 : YK_MAX_CARD - 40;
    for (int count = g_rand_int_range(random, 1, 40); count > 0; count--)
      yk_cards_add(cards, base + (guint64)g_rand_int_range(random, 1, 41));
    yk_cards_sort(cards);
    g_autofree char *text = yk_card_text_write(cards);
    g_autofree char *expected = yk_cards_join(cards, " ");
    assert_reads(yk_card_text_read, text, expected);
  }
  g_autoptr(YkCards) cards = yk_card_text_read("1 2 4 5 6 9", NULL);
  g_autofree char *text = yk_card_text_write(cards);
  g_assert_cmpstr(text, ==, "1 2 4-6 9");
}

static void test_overlapping_ranges(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  for (int round = 0; round < 300; round++) {
    g_autoptr(YkCards) cards = yk_cards_new();
    g_autoptr(GString) text = g_string_new(NULL);
    for (int count = g_rand_int_range(random, 1, 12); count > 0; count--) {
      const int from = g_rand_int_range(random, 1, 25), to = from + g_rand_int_range(random, 0, 6);
      g_string_append_printf(text, "%d-%d ", from, to);
      for (int card = from; card <= to; card++)
        yk_cards_put(cards, (guint64)card, TRUE);
    }
    g_autofree char *expected = yk_cards_join(cards, " ");
    assert_reads(yk_card_text_read, text->str, expected);
  }
}

static void test_longest_text(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  while (text->len < 1 << 20)
    g_string_append(text, "1-5000, ");
  g_autoptr(YkCards) cards = yk_card_text_read(text->str, NULL);
  g_assert_cmpuint(cards->len, ==, 5000);
  assert_refuses(yk_card_text_read, g_string_append_c(text, '1')->str, "longer than 1 MB");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/card-text/reference", test_reference);
  g_test_add_func("/card-text/spellings", test_spellings);
  g_test_add_func("/card-text/refusals", test_refusals);
  g_test_add_func("/card-text/readings", test_readings);
  g_test_add_func("/card-text/labels", test_labels);
  g_test_add_func("/card-text/doubtful-lines", test_doubtful_lines);
  g_test_add_func("/card-text/titles", test_titles);
  g_test_add_func("/card-text/cards-in-another-encoding", test_cards_in_another_encoding);
  g_test_add_func("/card-text/titles-in-another-encoding", test_titles_in_another_encoding);
  g_test_add_func("/card-text/orders", test_orders);
  g_test_add_func("/card-text/written-text-reads-back", test_written_text_reads_back);
  g_test_add_func("/card-text/overlapping-ranges", test_overlapping_ranges);
  g_test_add_func("/card-text/longest-text", test_longest_text);
  return g_test_run();
}
