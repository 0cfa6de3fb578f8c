#include "model/tax/sheets/sheet-plan.h"

#include "base/arithmetic/primes.h"
#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "model/tax/explain/strategy.h"

#define USUAL_SIZE 12

static const char *const usual_questions[] = {
    N_("Was your guess the best first card? If not, what did you overlook?"),
    N_("Is “start with the largest prime” good advice on this board? Use your table to decide."),
    N_("In your best game, which cards go to you, and which to the collector? Explain why no game "
       "can score more."),
};

#define PRIME_QUESTION 1

static const char *largest_card_question(void) {
  return _("Is “start with the largest card” good advice on this board? Use your table to decide.");
}

const char *yk_sheet_plan_question(const YkSheetPlan *plan, guint index, const YkBoard *board) {
  const char *question = plan->questions->pdata[index];
  if (g_str_equal(question, _(usual_questions[PRIME_QUESTION])) &&
      !yk_is_prime(yk_strategy_first(YK_STRATEGY_LARGEST_PRIME, board)))
    return largest_card_question();
  return question;
}

void yk_sheet_plan_reset_questions(YkSheetPlan *plan) {
  g_ptr_array_set_size(plan->questions, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(usual_questions); i++)
    g_ptr_array_add(plan->questions, g_strdup(_(usual_questions[i])));
}

/* Line breaks and other controls become spaces, which also bounds the room that a text takes. */
static char *one_line(const char *text) {
  GString *line = g_string_new(NULL);
  for (const char *at = text; *at; at = g_utf8_next_char(at)) {
    gunichar c = g_utf8_get_char(at);
    g_string_append_unichar(line, g_unichar_iscntrl(c) || g_unichar_isspace(c) ? ' ' : c);
  }
  return g_strstrip(g_string_free(line, FALSE));
}

static gboolean read_questions(JsonNode *list, YkSheetPlan *plan, GError **error) {
  if (!JSON_NODE_HOLDS_ARRAY(list))
    return yk_json_refuse("questions", error);
  JsonArray *array = json_node_get_array(list);
  if (json_array_get_length(array) > YK_MAX_QUESTIONS)
    return yk_refuse(error, _("A worksheet holds at most %d questions."), YK_MAX_QUESTIONS);
  g_ptr_array_set_size(plan->questions, 0);
  for (guint i = 0; i < json_array_get_length(array); i++) {
    const char *text = yk_json_read_string(json_array_get_element(array, i), NULL, NULL);
    if (!text)
      return yk_json_refuse("questions", error);
    if (g_utf8_strlen(text, -1) > YK_MAX_QUESTION)
      return yk_refuse(error, _("Question %1$u is longer than the limit of %2$d characters."),
                       i + 1, YK_MAX_QUESTION);
    g_ptr_array_add(plan->questions, one_line(text));
  }
  return TRUE;
}

void yk_sheet_plan_set_goal(YkSheetPlan *plan, YkGoal goal) {
  plan->mixed = FALSE;
  plan->query = yk_finder_query(goal, plan->query.seed);
  if (goal == YK_GOAL_CHAIN_PRIME_FAILS)
    plan->query.size = USUAL_SIZE;
}

guint yk_class_set_count(const YkSheetPlan *plan) {
  return plan->mixed ? plan->levels[0] + plan->levels[1] + plan->levels[2] : plan->count;
}

char *yk_class_set_key(const YkSheetPlan *plan) {
  const YkFinderQuery *query = &plan->query;
  if (plan->mixed)
    return g_strdup_printf("mixed %u %u %u %u", plan->levels[0], plan->levels[1], plan->levels[2],
                           query->seed);
  return g_strdup_printf("%s %u %u %u %u", yk_goal_id(query->goal), plan->count, query->size,
                         (guint)query->largest, query->seed);
}

static gboolean read_levels(JsonNode *sheets, YkSheetPlan *plan, GError **error) {
  JsonNode *levels = yk_json_get(sheets, "levels");
  plan->mixed = levels != NULL;
  for (YkGoal level = 0; levels && level < YK_LEVELS; level++) {
    gint64 count = 0;
    if (!yk_json_read_int(levels, yk_goal_id(level), 0, YK_MAX_CLASS_SET, &count, error))
      return FALSE;
    plan->levels[level] = (guint)count;
  }
  return (yk_class_set_count(plan) > 0 && yk_class_set_count(plan) <= YK_MAX_CLASS_SET) ||
         yk_refuse(error, _("A class set has from 1 to %d boards."), YK_MAX_CLASS_SET);
}

static gboolean read_class_set(JsonNode *sheets, YkSheetPlan *plan, GError **error) {
  gint64 count = 0, size = 0, largest = 0, seed = 0;
  const char *recipe = yk_json_read_string(sheets, "recipe", error);
  if (!recipe || !yk_goal_read(recipe, &plan->query.goal, error) ||
      !yk_json_read_bool(sheets, "class_set", &plan->class_set, error) ||
      !yk_json_read_int(sheets, "count", 1, YK_MAX_CLASS_SET, &count, error) ||
      !yk_json_read_int(sheets, "size", YK_FINDER_LEAST_SIZE, YK_FINDER_MOST_SIZE, &size, error) ||
      !yk_json_read_int(sheets, "largest", 1, YK_FINDER_LARGEST, &largest, error) ||
      !yk_json_read_int(sheets, "seed", 0, G_MAXUINT32, &seed, error))
    return FALSE;
  plan->count = (guint)count;
  plan->query = (YkFinderQuery){plan->query.goal, (guint)size, (guint64)largest, (guint32)seed};
  return read_levels(sheets, plan, error);
}

static gboolean read_option(JsonNode *sheets, const char *key, gboolean *value, GError **error) {
  return !yk_json_get(sheets, key) || yk_json_read_bool(sheets, key, value, error);
}

static gboolean read_sheets(JsonNode *sheets, YkSheetPlan *plan, GError **error) {
  const char *title = yk_json_read_string(sheets, "title", error);
  const char *paper = title ? yk_json_read_string(sheets, "paper", error) : NULL;
  if (!paper)
    return FALSE;
  if (g_utf8_strlen(title, -1) > YK_MAX_NAME)
    return yk_refuse(error, _("The title is longer than the limit of %d characters."), YK_MAX_NAME);
  if (!g_strv_contains((const char *const[]){"", "a4", "letter", NULL}, paper))
    return yk_refuse(error, _("The paper must be a4 or letter."));
  g_free(plan->title);
  g_free(plan->paper);
  plan->title = one_line(title);
  plan->paper = g_strdup(paper);
  return yk_json_read_bool(sheets, "factors", &plan->factors, error) &&
         read_option(sheets, "boxes", &plan->boxes, error) &&
         read_option(sheets, "full_keys", &plan->full_keys, error) &&
         read_class_set(sheets, plan, error);
}

static YkSheetPlan *read_plan(JsonNode *setup, GError **error) {
  g_autoptr(YkSheetPlan) plan = g_new(YkSheetPlan, 1);
  *plan = (YkSheetPlan){g_strdup(""),
                        g_strdup(""),
                        .mixed = TRUE,
                        .levels = {8, 14, 6},
                        .count = 30,
                        .query = {YK_GOAL_ALL_FAIL, USUAL_SIZE, 100, 1},
                        .questions = g_ptr_array_new_with_free_func(g_free)};
  yk_sheet_plan_reset_questions(plan);
  JsonNode *questions = yk_json_get(setup, "questions"), *sheets = yk_json_get(setup, "sheets");
  if ((questions && !read_questions(questions, plan, error)) ||
      (sheets && !read_sheets(sheets, plan, error)))
    return NULL;
  return g_steal_pointer(&plan);
}

YkSheetPlan *yk_sheet_plan_new(const YkPage *page) {
  return read_plan(yk_page_setup(page), NULL);
}

void yk_sheet_plan_free(YkSheetPlan *plan) {
  g_free(plan->title);
  g_free(plan->paper);
  g_ptr_array_unref(plan->questions);
  g_free(plan);
}

static JsonNode *stored_in(JsonNode *setup) {
  return yk_json_get(yk_json_get(setup, "sheets"), "boards");
}

JsonNode *yk_stored_boards(const YkPage *page) {
  return stored_in(yk_page_setup(page));
}

static gboolean check_boards(JsonNode *boards, guint count, GError **error) {
  if (!JSON_NODE_HOLDS_ARRAY(boards) || yk_json_length(boards) != count)
    return yk_json_refuse("boards", error);
  for (guint i = 0; i < count; i++) {
    const char *text = yk_json_read_string(yk_json_at(boards, i), NULL, NULL);
    g_autoptr(YkCards) cards = text ? yk_card_text_read(text, NULL) : NULL;
    if (!cards || cards->len > YK_FINDER_MOST_SIZE)
      return yk_json_refuse("boards", error);
  }
  return TRUE;
}

gboolean yk_sheet_plan_check(JsonNode *setup, GError **error) {
  g_autoptr(YkSheetPlan) plan = read_plan(setup, error);
  JsonNode *boards = stored_in(setup);
  return plan && (!boards || check_boards(boards, yk_class_set_count(plan), error));
}

/* NULL for the usual questions, which then follow the language. */
static JsonNode *questions_node(const YkSheetPlan *plan) {
  g_autoptr(JsonNode) list = yk_json_array();
  gboolean usual = plan->questions->len == G_N_ELEMENTS(usual_questions);
  for (guint i = 0; i < plan->questions->len; i++) {
    g_autofree char *text = one_line(plan->questions->pdata[i]);
    usual = usual && g_str_equal(text, _(usual_questions[i]));
    if (*text)
      yk_json_append(list, yk_json_string(text));
  }
  return usual ? NULL : g_steal_pointer(&list);
}

static JsonNode *sheets_node(const YkSheetPlan *plan, JsonNode *boards) {
  JsonNode *node = yk_json_object(NULL, NULL);
  JsonObject *sheets = json_node_get_object(node);
  json_object_set_string_member(sheets, "title", plan->title);
  json_object_set_string_member(sheets, "paper", plan->paper);
  json_object_set_boolean_member(sheets, "factors", plan->factors);
  json_object_set_boolean_member(sheets, "class_set", plan->class_set);
  json_object_set_int_member(sheets, "count", plan->count);
  json_object_set_string_member(sheets, "recipe", yk_goal_id(plan->query.goal));
  json_object_set_int_member(sheets, "size", plan->query.size);
  json_object_set_int_member(sheets, "largest", (gint64)plan->query.largest);
  json_object_set_int_member(sheets, "seed", plan->query.seed);
  if (plan->boxes)
    json_object_set_boolean_member(sheets, "boxes", TRUE);
  if (plan->full_keys)
    json_object_set_boolean_member(sheets, "full_keys", TRUE);
  if (plan->mixed) {
    JsonObject *levels = json_object_new();
    for (YkGoal level = 0; level < YK_LEVELS; level++)
      json_object_set_int_member(levels, yk_goal_id(level), plan->levels[level]);
    json_object_set_object_member(sheets, "levels", levels);
  }
  if (boards)
    json_object_set_member(sheets, "boards", json_node_ref(boards));
  return node;
}

YkPage *yk_page_with_sheet_plan(const YkPage *page, const YkSheetPlan *plan, GError **error) {
  g_autoptr(YkSheetPlan) before = yk_sheet_plan_new(page);
  g_autofree char *old_key = yk_class_set_key(before);
  g_autofree char *new_key = yk_class_set_key(plan);
  JsonNode *boards = g_str_equal(old_key, new_key) ? yk_stored_boards(page) : NULL;
  g_autoptr(JsonNode) asked = yk_json_with(yk_page_setup(page), "questions", questions_node(plan));
  return yk_page_revised(page, yk_json_with(asked, "sheets", sheets_node(plan, boards)), error);
}

char *yk_sheet_plan_questions_text(const YkSheetPlan *plan, const YkBoard *board) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < plan->questions->len; i++)
    g_string_append_printf(text, "%u. %s\n", i + 1, yk_sheet_plan_question(plan, i, board));
  return g_string_free(text, FALSE);
}
