/* The sheets as scenes: nothing leaves the paper or lands on other text, whatever the board. */
#include "base/text/card-text.h"
#include "figure/tax/sheets/sheets.h"
#include "model/tax/explain/strategy.h"
#include "model/tax/game.h"
#include "model/tax/sheets/board-set.h"
#include "model/tax/solver/first-table.h"
#include "support/scene-text.h"

static YkPage *page_of(const char *text, YkRule rule) {
  g_autoptr(YkCards) cards = yk_card_text_read(text, NULL);
  return yk_tax_page_new("", cards, rule, NULL);
}

static YkDocument *sheets_of(const YkPage *page, YkSheetKind kind, double seconds) {
  g_autoptr(GError) error = NULL;
  YkBudget budget = yk_budget(seconds);
  YkDocument *document = yk_sheets_new(page, kind, &budget, &error);
  g_assert_no_error(error);
  return document;
}

static char *text_of(const YkDocument *document) {
  GString *text = g_string_new(NULL);
  for (guint page = 0; page < yk_document_page_count(document); page++)
    append_painted_text(text, yk_document_page(document, page));
  return g_string_free(text, FALSE);
}

static void check_page(const YkScene *page, YkPoint paper) {
  YkRect printable = yk_rect_inset((YkRect){0, 0, paper.x, paper.y}, 36);
  guint count = 0;
  const YkShape *shapes = yk_scene_shapes(page, &count);
  g_assert_cmpuint(count, >, 2);
  for (guint i = 0; i < count; i++) {
    YkRect box = shapes[i].box;
    g_assert_true(yk_rect_holds(printable, (YkPoint){box.x, box.y}));
    g_assert_true(yk_rect_holds(printable, (YkPoint){box.x + box.width, box.y + box.height}));
    for (guint k = 0; k < i && shapes[i].kind == YK_SHAPE_PARAGRAPH; k++)
      g_assert_false(shape_is_text(&shapes[k]) &&
                     yk_rect_overlaps(yk_rect_inset(box, 1), shapes[k].box));
  }
}

static void check_all_kinds(const YkPage *page) {
  for (YkSheetKind kind = 0; kind < YK_SHEET_KINDS; kind++) {
    g_autoptr(YkDocument) document = sheets_of(page, kind, 60);
    for (guint i = 0; i < yk_document_page_count(document); i++)
      check_page(yk_document_page(document, i), yk_paper_size(yk_document_paper(document)));
  }
}

static YkPage *with_paper(const YkPage *page, const char *paper) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(page);
  g_free(plan->paper);
  plan->paper = g_strdup(paper);
  return yk_page_with_sheet_plan(page, plan, NULL);
}

static void test_boards_stay_on_the_paper(void) {
  static const char *const boards[] = {
      "7",
      "2 3 5",
      "1-12",
      "1-40",
      "2-130",
      "1 2 4 8 16 32 64 3 9 27 81 5 25 125 7 49 11 13",
      "1 999999999989 1000000000000 500000000000 250000000000 2 5",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(YkPage) page = page_of(boards[i], YK_RULE_SHARED_ONE);
    g_autoptr(YkPage) sized = with_paper(page, i % 2 ? "a4" : "letter");
    check_all_kinds(sized);
  }
  g_autoptr(YkPage) separate = page_of("1 2 4 8 3 5 25", YK_RULE_SEPARATE_ONES);
  check_all_kinds(separate);
}

static void test_longest_texts_stay_on_the_paper(void) {
  g_autoptr(YkPage) page = page_of("1-12", YK_RULE_SHARED_ONE);
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(page);
  g_free(plan->title);
  plan->title = g_strnfill(YK_MAX_NAME, 'W');
  g_ptr_array_set_size(plan->questions, 0);
  for (guint i = 0; i < YK_MAX_QUESTIONS; i++) {
    char *question = g_strnfill(YK_MAX_QUESTION, i % 2 ? 'W' : '\n');
    question[0] = question[YK_MAX_QUESTION - 1] = '?';
    g_ptr_array_add(plan->questions, question);
  }
  g_autoptr(YkPage) full = yk_page_with_sheet_plan(page, plan, NULL);
  check_all_kinds(full);
  g_ptr_array_add(plan->questions, g_strdup("One too many?"));
  g_assert_null(yk_page_with_sheet_plan(page, plan, NULL));
}

static void test_classroom_worksheet_is_one_page(void) {
  for (guint size = 1; size <= 20; size++) {
    g_autofree char *text = g_strdup_printf("1-%u", size);
    g_autoptr(YkPage) page = page_of(size > 1 ? text : "1", YK_RULE_SHARED_ONE);
    g_autoptr(YkPage) sized = with_paper(page, size <= 12 ? "letter" : "a4");
    g_autoptr(YkDocument) document = sheets_of(sized, YK_SHEET_WORKSHEET, 60);
    g_assert_cmpuint(yk_document_page_count(document), ==, 1);
  }
}

static guint64 leading_number(const char *text) {
  guint64 number = 0;
  for (; g_ascii_isdigit(*text) || *text == ','; text++)
    number = *text == ',' ? number : number * 10 + (guint64)(*text - '0');
  return number;
}

static void test_best_play_never_trails_a_strategy(void) {
  static const char *const boards[] = {"1-12", "1-60", "2-130", "1-400"};
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(boards); i++) {
    g_autoptr(YkPage) page = page_of(boards[i / 2], YK_RULE_SHARED_ONE);
    g_autoptr(YkDocument) key = sheets_of(page, YK_SHEET_KEY, i < 4 && i % 2 ? 60 : 0);
    g_autofree char *text = text_of(key);
    for (YkStrategy strategy = 0; strategy < YK_STRATEGY_COUNT; strategy++) {
      g_auto(GStrv) cells = g_strsplit(strstr(text, yk_strategy_name(strategy)), "\n", 5);
      g_assert_cmpuint(leading_number(cells[2]), >, 0);
      g_assert_cmpuint(leading_number(cells[3]), >=, leading_number(cells[2]));
    }
  }
}

static void test_stopped_key_says_so(void) {
  g_autoptr(YkPage) page = page_of("1-400", YK_RULE_SHARED_ONE);
  g_autoptr(YkDocument) key = sheets_of(page, YK_SHEET_KEY, 0);
  g_autofree char *text = text_of(key);
  g_assert_nonnull(strstr(text, "(not proven)"));
  g_assert_null(strstr(text, " ★\n"));
}

static void test_damaged_plans(void) {
  g_autoptr(YkPage) plain = page_of("1-6", YK_RULE_SHARED_ONE);
  g_autoptr(YkPage) page = with_paper(plain, "a4");
  g_assert_null(yk_json_get(yk_page_setup(page), "questions"));
  g_assert_null(yk_page_with_value(page, "questions", yk_json_string("Why?"), NULL));
  JsonNode *sheets = yk_json_get(yk_page_setup(page), "sheets");
  g_autoptr(GList) keys = json_object_get_members(json_node_get_object(sheets));
  for (GList *key = keys; key; key = key->next)
    g_assert_null(
        yk_page_with_value(page, "sheets", yk_json_with(sheets, key->data, yk_json_int(-1)), NULL));
}

/* The window keeps a page's boards for as long as their key stays the same. */
static void test_stored_boards_stay_with_their_page(void) {
  g_autoptr(YkPage) plain = page_of("1-6", YK_RULE_SHARED_ONE);
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(plain);
  plan->class_set = TRUE;
  plan->mixed = FALSE;
  plan->count = 1;
  g_auto(GStrv) keys = g_new0(char *, 3);
  for (guint i = 0; i < 2; i++) {
    g_autoptr(YkPage) page = page_of(i ? "1-8" : "1-9", YK_RULE_SHARED_ONE);
    g_autoptr(YkBoardSet) set = yk_board_set_new(page, NULL, NULL);
    set->is_class_set = TRUE;
    g_autoptr(YkPage) asking = yk_page_with_sheet_plan(page, plan, NULL);
    g_autoptr(YkPage) storing = yk_page_with_board_set(asking, set, NULL);
    g_autofree char *before = yk_board_set_key(asking);
    keys[i] = yk_board_set_key(storing);
    g_assert_cmpstr(keys[i], ==, before);
  }
  g_assert_cmpstr(keys[0], !=, keys[1]);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sheets/boards-stay-on-the-paper", test_boards_stay_on_the_paper);
  g_test_add_func("/sheets/longest-texts-stay-on-the-paper", test_longest_texts_stay_on_the_paper);
  g_test_add_func("/sheets/classroom-worksheet-is-one-page", test_classroom_worksheet_is_one_page);
  g_test_add_func("/sheets/stopped-key-says-so", test_stopped_key_says_so);
  g_test_add_func("/sheets/damaged-plans", test_damaged_plans);
  g_test_add_func("/sheets/stored-boards", test_stored_boards_stay_with_their_page);
  g_test_add_func("/sheets/best-play", test_best_play_never_trails_a_strategy);
  return g_test_run();
}
