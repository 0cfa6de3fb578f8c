#include "cli/tax/sheets-option.h"

#include "base/error.h"
#include "base/file.h"
#include "cli/number-option.h"
#include "cli/progress.h"
#include "cli/tax/board-option.h"

#include <math.h>
#include <stdio.h>

YkSheetsOption yk_sheets_option;
static const YkSheetsOption *const option = &yk_sheets_option;

static gboolean levels_given(void) {
  return option->levels[0] || option->levels[1] || option->levels[2];
}

static gboolean class_set_given(void) {
  return option->class_set || levels_given();
}

static gboolean query_given(void) {
  return option->recipe || option->size || option->largest || option->seed;
}

gboolean yk_board_sheets_option_given(void) {
  return option->factors || option->questions || option->boxes || option->full_keys ||
         class_set_given() || query_given();
}

gboolean yk_sheets_option_given(void) {
  return option->title || option->paper || yk_board_sheets_option_given();
}

static gboolean read_levels(YkSheetPlan *plan, GError **error) {
  for (YkGoal level = 0; level < YK_LEVELS; level++) {
    g_autofree char *name = g_strconcat("--", yk_goal_id(level), NULL);
    guint64 count = 0;
    if (!yk_number_option_read(name, option->levels[level], 0, YK_MAX_CLASS_SET, &count, error))
      return FALSE;
    plan->levels[level] = (guint)count;
  }
  plan->mixed = TRUE;
  return TRUE;
}

/* Among the four kinds that format 1 had, a lesson's size stays if the new kind can have it. */
static gboolean read_goal(YkSheetPlan *plan, GError **error) {
  const YkFinderQuery before = plan->query;
  if (option->recipe && !yk_goal_read(option->recipe, &plan->query.goal, error))
    return FALSE;
  const YkGoal goal = plan->query.goal;
  if (goal != before.goal && MIN(goal, before.goal) < YK_GOAL_CHAIN_PRIME_FAILS)
    yk_sheet_plan_set_goal(plan, goal);
  else if (option->recipe && goal == YK_GOAL_SEVERAL_FIRST && before.size % 2 == 0)
    plan->query.size = yk_goal_usual_size(goal);
  return TRUE;
}

static gboolean read_class_set(YkSheetPlan *plan, GError **error) {
  plan->class_set |= class_set_given();
  if (!plan->class_set && query_given())
    return yk_refuse(error, _("--recipe, --size, --largest and --seed need --class-set."));
  plan->mixed &= !option->class_set && !option->recipe;
  if (!read_goal(plan, error) || (levels_given() && !read_levels(plan, error)))
    return FALSE;
  if (plan->mixed && (option->class_set || option->recipe || option->size || option->largest))
    return yk_refuse(error, _("Mixed levels have their own kinds and sizes. Leave out --class-set, "
                              "--recipe, --size and --largest."));
  guint64 count = plan->count, size = plan->query.size, seed = plan->query.seed;
  if (!yk_number_option_read("--class-set", option->class_set, 1, YK_MAX_CLASS_SET, &count,
                             error) ||
      !yk_number_option_read("--size", option->size, YK_FINDER_LEAST_SIZE, YK_FINDER_MOST_SIZE,
                             &size, error) ||
      !yk_number_option_read("--largest", option->largest, 1, YK_FINDER_LARGEST,
                             &plan->query.largest, error) ||
      !yk_number_option_read("--seed", option->seed, 0, G_MAXUINT32, &seed, error))
    return FALSE;
  plan->count = (guint)count;
  plan->query.size = (guint)size;
  plan->query.seed = (guint32)seed;
  return TRUE;
}

/* The sheet numbers its questions, so numbers in the file, as “Copy” writes them, are dropped. */
static gboolean read_questions(YkSheetPlan *plan, GError **error) {
  g_autofree char *text = yk_file_read(option->questions, 1, error);
  if (!text)
    return FALSE;
  g_autoptr(GRegex) between = g_regex_new("(?:^|\\R)\\s*(?:\\d+[.)]\\h+)?", 0, 0, NULL);
  /* Each piece costs a pass over the text, so splitting stops well past the limit. */
  g_auto(GStrv) lines =
      g_regex_split_full(between, text, -1, 0, G_REGEX_MATCH_NOTEMPTY, 4 * YK_MAX_QUESTIONS, NULL);
  g_ptr_array_set_size(plan->questions, 0);
  for (char **line = lines; *line; line++)
    g_ptr_array_add(plan->questions, g_strdup(*line));
  return TRUE;
}

static void replace_text(char **field, const char *text) {
  if (!text)
    return;
  g_free(*field);
  *field = g_utf8_make_valid(text, -1);
}

static YkSheetPlan *plan_with_title_and_paper(const YkPage *page) {
  YkSheetPlan *plan = yk_sheet_plan_new(page);
  g_autofree char *paper = option->paper ? g_ascii_strdown(option->paper, -1) : NULL;
  replace_text(&plan->title, option->title);
  replace_text(&plan->paper, paper);
  return plan;
}

/* Storing a plan in a page checks and tidies it. */
YkSheetPlan *yk_sheets_option_plan(GError **error) {
  g_autoptr(YkPage) blank = yk_page_new_default(&yk_tax_activity);
  g_autoptr(YkSheetPlan) plan = plan_with_title_and_paper(blank);
  g_autoptr(YkPage) page = yk_page_with_sheet_plan(blank, plan, error);
  return page ? yk_sheet_plan_new(page) : NULL;
}

static YkPage *refuse_board_options(GError **error) {
  yk_refuse(error, _("A class set takes its boards from the finder, under the usual rule. Leave "
                     "out BOARD and --separate-ones."));
  return NULL;
}

static YkPage *read_page(char **arguments, GError **error) {
  if (class_set_given() && (*arguments || yk_board_option.separate_ones))
    return refuse_board_options(error);
  g_autoptr(YkPage) page = class_set_given() && !yk_board_option.file
                               ? yk_page_new_default(&yk_tax_activity)
                               : yk_board_option_page(arguments, error);
  if (!page)
    return NULL;
  g_autoptr(YkSheetPlan) plan = plan_with_title_and_paper(page);
  if (plan->class_set && yk_board_option.separate_ones)
    return refuse_board_options(error);
  plan->factors |= option->factors;
  plan->boxes |= option->boxes;
  plan->full_keys |= option->full_keys;
  if (!read_class_set(plan, error) || (option->questions && !read_questions(plan, error)))
    return NULL;
  return yk_page_with_sheet_plan(page, plan, error);
}

YkPage *yk_sheets_option_page(char **arguments, GError **error) {
  g_autoptr(YkPage) page = read_page(arguments, error);
  if (!page)
    return NULL;
  YkBudget budget = yk_budget(INFINITY);
  yk_progress_begin(&budget, _("Finding the boards…"));
  g_autoptr(YkBoardSet) set = yk_board_set_new(page, &budget, error);
  yk_progress_end();
  g_autofree char *repeats = set ? yk_board_set_repeats_text(set) : NULL;
  if (repeats)
    (void)fprintf(stderr, "%s\n", repeats);
  return set ? yk_page_with_board_set(page, set, error) : NULL;
}
