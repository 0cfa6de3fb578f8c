/* Times the chart's marks for 1–100 on boards of 20 cards, and the marking of 40 answers, on boards
 * from a new seed. Exits with 1 if a target is missed. */
#include "base/text/card-text.h"
#include "model/tax/explain/strategy.h"
#include "model/tax/game.h"
#include "model/tax/goals/one-click.h"
#include "model/tax/marking/marking.h"

#include <stdio.h>

#define TARGET_MS 100
#define BOARDS 20

static double ms_since(gint64 start) {
  return (double)(g_get_monotonic_time() - start) / 1000;
}

static gboolean time_marks(const GPtrArray *boards, YkGoal goal) {
  const YkBudget budget = yk_budget(600);
  double slowest = 0;
  for (guint i = 0; i < boards->len; i++) {
    const gint64 start = g_get_monotonic_time();
    yk_one_click_free(
        yk_one_click_new(boards->pdata[i], YK_RULE_SHARED_ONE, goal, 1, 100, &budget));
    slowest = MAX(slowest, ms_since(start));
  }
  printf("marks for %-16s %7.1f ms on the slowest of %u boards (%s)\n", yk_goal_id(goal), slowest,
         boards->len, yk_goal_is_level(goal) ? "needs proofs: no target" : "target 100");
  return yk_goal_is_level(goal) || slowest <= TARGET_MS;
}

static gboolean time_marking(guint32 seed) {
  const YkBudget budget = yk_budget(600);
  g_autoptr(YkPage) plain = yk_page_new_default(&yk_tax_activity);
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(plain);
  plan->class_set = TRUE;
  plan->levels[YK_GOAL_HARD] += 40 - yk_class_set_count(plan);
  plan->query.seed = seed;
  g_autoptr(YkPage) page = yk_page_with_sheet_plan(plain, plan, NULL);
  g_autoptr(YkBoardSet) set = yk_board_set_new(page, &budget, NULL);
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < set->boards->len; i++) {
    g_autoptr(YkCards) game = yk_strategy_play(i % YK_STRATEGY_COUNT, yk_board_set_at(set, i));
    g_autofree char *picks = yk_cards_join(game, " ");
    g_string_append_printf(text, "Pupil %u #%u: %s\n", i, i + 1, picks);
  }
  const gint64 start = g_get_monotonic_time();
  g_autoptr(YkAnswers) answers = yk_answers_read(text->str, set, NULL, NULL);
  g_autoptr(YkMarking) marking = yk_marking_new(answers, &budget);
  const double ms = ms_since(start);
  printf("marking %u answers %16.1f ms (target %d)\n", marking->marked, ms, TARGET_MS);
  return marking->marked == 40 && ms <= TARGET_MS;
}

int main(void) {
  const guint32 seed = yk_finder_new_seed();
  const YkBudget budget = yk_budget(600);
  printf("seed %u\n", seed);
  g_autoptr(GPtrArray) boards =
      yk_find_boards(&(YkFinderQuery){YK_GOAL_ALL_FAIL, 20, 100, seed}, BOARDS - 1, &budget, NULL);
  g_ptr_array_add(boards, yk_card_text_read("1-20", NULL));
  gboolean met = time_marking(seed);
  for (YkGoal goal = 0; goal < YK_GOAL_COUNT; goal++)
    met &= time_marks(boards, goal);
  return !met;
}
