/* What a Tax Collector page's sheets are to hold. It is saved with the page, so that a key printed
 * tomorrow matches the worksheets printed today.
 *
 * Set-up: "questions" is a list of texts; without it the usual questions are asked, in the
 * program's language. "sheets" holds the other fields below. Both keys may be absent. */
#pragma once

#include "model/page.h"
#include "model/tax/goals/finder.h"

#define YK_MAX_QUESTIONS 12
#define YK_MAX_QUESTION 300 /* characters */
#define YK_MAX_CLASS_SET 100

typedef struct {
  char *title; /* empty for the page's own */
  char *paper; /* "a4", "letter", or empty for the usual paper here */
  gboolean factors;
  gboolean boxes;     /* a worksheet ends with empty boxes for a proof */
  gboolean full_keys; /* a class set's key has a part for each board, after its table */
  gboolean class_set; /* boards from the finder, in place of the page's board: */
  gboolean mixed;     /* … so many of each level, by the query's seed, */
  guint levels[YK_LEVELS];
  guint count; /* … or else so many for the query */
  YkFinderQuery query;
  GPtrArray *questions; /* of strings that it owns */
} YkSheetPlan;

YkSheetPlan *yk_sheet_plan_new(const YkPage *page);
void yk_sheet_plan_free(YkSheetPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkSheetPlan, yk_sheet_plan_free)

/* Whether the two keys of a set-up are sound. */
gboolean yk_sheet_plan_check(JsonNode *setup, GError **error);

/* Makes the class set one of a single kind, at that kind's default size. */
void yk_sheet_plan_set_goal(YkSheetPlan *plan, YkGoal goal);

/* How many boards the class set has. */
guint yk_class_set_count(const YkSheetPlan *plan);

/* New text that differs whenever the finder would be asked for other boards. */
char *yk_class_set_key(const YkSheetPlan *plan);

/* The boards of the class set as an array of board texts, borrowed; NULL if none are stored. */
JsonNode *yk_stored_boards(const YkPage *page);

/* The page with this plan, or NULL with the reason. Texts are put on one line, and blank questions
 * are dropped. Stored boards stay unless the plan asks for others. */
YkPage *yk_page_with_sheet_plan(const YkPage *page, const YkSheetPlan *plan, GError **error);

/* Replaces the questions with the usual ones. */
void yk_sheet_plan_reset_questions(YkSheetPlan *plan);

/* A question as it is asked of `board`, borrowed: where no prime can be picked, the usual question
 * about the largest prime is about the largest card. */
const char *yk_sheet_plan_question(const YkSheetPlan *plan, guint index, const YkBoard *board);

/* The same for all of them, numbered, one to a line. The caller frees it. */
char *yk_sheet_plan_questions_text(const YkSheetPlan *plan, const YkBoard *board);
