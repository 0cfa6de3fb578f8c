#include "base/error.h"
#include "core/sample.h"
#include "model/lesson-file.h"
#include "model/page-file.h"

#define FILE_OF(pages) "{\"format\":\"yaksu\",\"version\":1,\"pages\":[" pages "]}"
#define TAX(setup, moves)                                                                          \
  "{\"activity\":\"tax\",\"name\":\"\",\"setup\":" setup ",\"moves\":" moves "}"

static char *text_of(const YkLesson *lesson) {
  g_autoptr(GBytes) bytes = yk_lesson_to_bytes(lesson);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void assert_opens_again(const YkLesson *lesson) {
  g_autoptr(GError) error = NULL;
  g_autofree char *text = text_of(lesson);
  g_autoptr(YkLesson) opened = yk_lesson_from_text(text, &error);
  g_assert_no_error(error);
  g_autofree char *again = text_of(opened);
  g_assert_cmpstr(again, ==, text);
}

static void assert_refused(const char *text, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_assert_null(yk_lesson_from_text(text, &error));
  g_assert_error(error, YK_ERROR, YK_ERROR_INPUT);
  if (!strstr(error->message, cause))
    g_error("“%s” does not say “%s”", error->message, cause);
}

static void test_a_new_lesson_opens_again(void) {
  g_autoptr(YkLesson) lesson = yk_lesson_new_default();
  assert_opens_again(lesson);
}

static void test_any_name_opens_again(void) {
  const char *const names[] = {"<b>1반 & 2반",
                               "\"]}\\",
                               "/* ' */",
                               "\x01\x1f\x7f tab\t",
                               "😀\u2028",
                               "\xff\xfe",
                               "123456789012345678901234567890"};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(YkLesson) lesson = sample_lesson(names[i], "1-6", "5");
    assert_opens_again(lesson);
  }
}

static void test_the_largest_lesson_opens_again(void) {
  g_autoptr(YkCards) cards = yk_cards_new();
  for (guint64 i = YK_MAX_CARDS; i > 0; i--)
    yk_cards_add(cards, YK_MAX_CARD + 2 - 2 * i);
  g_autoptr(YkPage) page = yk_tax_page_new("", cards, YK_RULE_SHARED_ONE, NULL);
  g_autoptr(GPtrArray) pages = g_ptr_array_new();
  while (pages->len < YK_MAX_PAGES)
    g_ptr_array_add(pages, page);
  g_autoptr(YkLesson) full = yk_lesson_new(pages);
  g_assert_true(yk_lesson_check_limits(full, NULL));
  assert_opens_again(full);
  g_autoptr(YkLesson) overfull = yk_lesson_with_page_after(full, page);
  g_assert_false(yk_lesson_check_limits(overfull, NULL));
}

static void test_each_edit_opens_again(void) {
  g_autoptr(YkLesson) lesson = yk_lesson_new_default();
  g_autoptr(YkPage) first = yk_tax_after_pick(yk_lesson_current_page(lesson), 2, NULL);
  g_autoptr(YkPage) renamed = yk_page_renamed(first, "[\"moves\":[]}");
  g_autoptr(YkPage) second = yk_tax_after_pick(renamed, 25, NULL);
  g_autoptr(YkPage) marked = yk_page_with_value(second, "predict", yk_json_bool(TRUE), NULL);
  g_autoptr(YkPage) rewound = yk_page_rewound(marked, 1);
  g_autoptr(YkPage) other = yk_tax_after_pick(rewound, 8, NULL);
  const YkPage *pages[] = {first, renamed, second, marked, rewound, other};
  const char *const endings[] = {"[2]}", "[2]}", "[2,25]}", "[2,25]}", "[2]}", "[2,8]}"};
  for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
    g_autofree char *text = yk_page_to_text(pages[i]);
    g_assert_true(g_str_has_suffix(text, endings[i]));
    g_autoptr(YkLesson) edited = yk_lesson_with_page(lesson, pages[i]);
    assert_opens_again(edited);
  }
}

static void test_every_cut_is_refused(void) {
  g_autoptr(YkLesson) lesson = yk_lesson_new_default();
  g_autofree char *text = text_of(lesson);
  for (gsize length = strlen(text); length-- > 0;) {
    text[length] = '\0';
    assert_refused(text, length ? "cut short" : "empty");
  }
}

static void test_faults_are_named(void) {
  const char *const cases[][2] = {
      {"[1, 2]", "not a Yaksu lesson"},
      {"{\"cards\": [1, 2]}", "not a Yaksu lesson"},
      {FILE_OF(TAX("{\"cards\":\"1 2\"}", "[]")) "{}", "damaged"},
      {"{\"format\":\"yaksu\",\"version\":3,\"pages\":[]}", "newer"},
      {"{\"format\":\"yaksu\",\"version\":\"1\",\"pages\":[]}", "version"},
      {FILE_OF(""), "no pages"},
      {FILE_OF("7"), "activity"},
      {FILE_OF("{\"activity\":\"chess\",\"name\":\"\",\"setup\":{},\"moves\":[]}"), "chess"},
      {FILE_OF(TAX("7", "[]")), "setup"},
      {FILE_OF(TAX("{\"cards\":\"1\",\"later\":1e999}", "[]")), "damaged"},
      {FILE_OF(TAX("{\"cards\":[1]}", "[]")), "cards"},
      {FILE_OF(TAX("{\"cards\":\"1 2S\"}", "[]")), "2S"},
      {FILE_OF(TAX("{\"cards\":\"1 2\",\"rule\":\"mine\"}", "[]")), "rule"},
      {FILE_OF(TAX("{\"cards\":\"1 6\",\"rule\":\"separate-ones\"}", "[]")), "6"},
      {FILE_OF(TAX("{\"cards\":\"1-5\"}", "[5, 3]")), "Move 2"},
      {FILE_OF(TAX("{\"cards\":\"1-5\"}", "[\"leftovers\"]")), "Move 1"},
      {FILE_OF(TAX("{\"cards\":\"1-5\"}", "[2.0]")), "Move 1"},
      {FILE_OF(TAX("{\"cards\":\"1-5\"}", "[18446744073709551618]")), "too large"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_refused(cases[i][0], cases[i][1]);
}

/* json-glib 1.6 reads this escape as a byte that is no character, and 1.10 as a character. */
static void test_an_octal_escape_never_spoils_a_save(void) {
  const char *const texts[] = {FILE_OF(TAX("{\"cards\":\"1\",\"later\":\"\\333\"}", "[]")),
                               FILE_OF(TAX("{\"cards\":\"1\",\"\\333\":1}", "[]"))};
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(YkLesson) lesson = yk_lesson_from_text(texts[i], NULL);
    if (lesson)
      assert_opens_again(lesson);
    else
      assert_refused(texts[i], "damaged");
  }
}

static void test_deep_nesting_is_refused(void) {
  g_autofree char *brackets = g_strnfill(200000, '[');
  const char *const openings[] = {"{\"a\":", "{'\"':", "{/*\"*/\"a\":"};
  for (gsize i = 0; i < G_N_ELEMENTS(openings); i++) {
    g_autofree char *text = g_strconcat(openings[i], brackets, NULL);
    assert_refused(text, i == 0 ? "deeply" : "damaged");
  }
}

/* What a released version wrote must open for good, whole. Never edit these files. */
static void test_files_of_each_version(void) {
  for (int version = 1; version <= YK_FORMAT_VERSION; version++) {
    g_autofree char *name = g_strdup_printf("version-%d.yaksu", version);
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data", name, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(YkLesson) lesson = yk_lesson_open(path, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(title_of(lesson), ==, "1반 <첫 판>");
    g_assert_cmpuint(yk_tax_position(yk_lesson_page(lesson, 0))->score, ==, 35);
    g_assert_true(yk_tax_position(yk_lesson_page(lesson, 0))->swept);
    g_assert_cmpint(yk_board_rule(yk_tax_board(yk_lesson_page(lesson, 1))), ==,
                    YK_RULE_SEPARATE_ONES);
    assert_opens_again(lesson);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lesson-file/new-lesson", test_a_new_lesson_opens_again);
  g_test_add_func("/lesson-file/any-name", test_any_name_opens_again);
  g_test_add_func("/lesson-file/largest", test_the_largest_lesson_opens_again);
  g_test_add_func("/lesson-file/each-edit", test_each_edit_opens_again);
  g_test_add_func("/lesson-file/every-cut", test_every_cut_is_refused);
  g_test_add_func("/lesson-file/faults", test_faults_are_named);
  g_test_add_func("/lesson-file/octal-escape", test_an_octal_escape_never_spoils_a_save);
  g_test_add_func("/lesson-file/deep-nesting", test_deep_nesting_is_refused);
  g_test_add_func("/lesson-file/versions", test_files_of_each_version);
  return g_test_run();
}
