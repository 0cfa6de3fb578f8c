/* Times the finder, the chain formulas, strategies, reviews and the first-card table's scene.
 * Exits with 1 on a wrong answer. */
#include "base/arithmetic/primes.h"
#include "base/text/card-text.h"
#include "draw/tax/explain/table-scene.h"
#include "model/tax/explain/chain-answer.h"
#include "model/tax/explain/review.h"
#include "model/tax/explain/strategy.h"
#include "model/tax/goals/finder.h"

#include <stdio.h>

static gint64 started;
static gboolean all_right = TRUE;

static void start(void) {
  started = g_get_monotonic_time();
}

static void report(const char *name, int target_ms, gboolean right) {
  printf("%-52s %8.1f ms (target %d ms)%s\n", name,
         (double)(g_get_monotonic_time() - started) / 1000, target_ms, right ? "" : "  WRONG");
  all_right &= right;
}

static void time_finder(YkFinderQuery query, guint count, int target_ms) {
  g_autofree char *name = g_strdup_printf("find %u of %s, %u cards up to %u", count,
                                          yk_goal_id(query.goal), query.size, (guint)query.largest);
  const YkBudget budget = yk_budget(60);
  start();
  g_autoptr(GPtrArray) boards = yk_find_boards(&query, count, &budget, NULL);
  report(name, target_ms, boards && boards->len == count);
}

static void time_chains(void) {
  g_autoptr(YkChains) chains = yk_chains_new();
  for (guint64 prime = 999999; chains->len < 100; prime--)
    if (yk_is_prime(prime))
      g_array_prepend_vals(chains, &(YkChain){prime, 1000}, 1);
  start();
  g_autoptr(YkChainAnswer) answer = yk_chain_answer_new(chains, YK_RULE_SHARED_ONE);
  report("100 chains of length 1,000", 2000,
         answer->first->len == 100 && mpz_sizeinbase(answer->best, 10) / 10 == 600);
}

static void time_strategies(const char *name, const YkCards *cards) {
  g_autoptr(YkBoard) board = yk_board_new(cards);
  gboolean right = TRUE;
  start();
  for (YkStrategy strategy = 0; strategy < YK_STRATEGY_COUNT; strategy++) {
    g_autoptr(YkCards) game = yk_strategy_play(strategy, board);
    g_autoptr(YkPosition) end = yk_position_new_after(board, game, NULL);
    right &= end && yk_position_is_stuck(end);
  }
  report(name, 200, right);
}

static void time_review(const char *text, int target_ms) {
  g_autoptr(YkCards) cards = yk_card_text_read(text, NULL);
  g_autoptr(YkBoard) board = yk_board_new(cards);
  g_autoptr(YkCards) game = yk_strategy_play(YK_STRATEGY_LARGEST, board);
  g_autoptr(YkPosition) fresh = yk_position_new(board);
  g_autoptr(YkPosition) end = yk_position_new_after(board, game, NULL);
  const YkBudget budget = yk_budget(60);
  start();
  g_autoptr(YkSolution) solution = yk_solve(fresh, &budget);
  g_autoptr(YkReview) review = yk_review_new(solution, end, &budget);
  guint64 total = end->score;
  for (guint i = 0; i < game->len; i++)
    total += yk_review_move(review, i)->loss;
  g_autofree char *name = g_strdup_printf("review of the largest-card game on %s", text);
  report(name, target_ms, total == review->best);
}

static void time_table(const YkCards *cards) {
  g_autoptr(YkBoard) board = yk_board_new(cards);
  g_autoptr(YkPosition) fresh = yk_position_new(board);
  g_autoptr(YkCards) rows = yk_position_legal_picks(fresh);
  const YkBudget budget = yk_budget(0);
  g_autoptr(YkSolution) solution = yk_solve(fresh, &budget);
  g_autoptr(YkFirstTable) table = yk_first_table_new(solution, &budget);
  g_autofree YkTableRow *revealed = g_new(YkTableRow, rows->len);
  for (guint i = 0; i < rows->len; i++)
    revealed[i] = (YkTableRow){yk_cards_at(rows, i), .revealed = TRUE};
  const YkTableShown shown = {board, revealed, rows->len, table, ""};
  const YkRect room = {0, 0, 1000, 500};
  yk_scene_unref(yk_table_scene(&shown, room)); /* loads the fonts */
  start();
  g_autoptr(YkScene) scene = yk_table_scene(&shown, room);
  report("laying out the first-card table of 1-5000", 50, yk_scene_item_count(scene) > rows->len);
}

int main(void) {
  const guint32 seed = yk_finder_new_seed();
  printf("seed %u\n", seed);
  time_finder((YkFinderQuery){YK_GOAL_ALL_FAIL, 12, 100, seed}, 30, 500);
  for (YkGoal goal = 0; goal < YK_GOAL_COUNT; goal++) {
    time_finder((YkFinderQuery){goal, yk_goal_usual_size(goal), 100, seed}, 1, 100);
    /* The earlier goals are a matter of small boards. */
    if (goal >= YK_GOAL_CHAIN_PRIME_FAILS)
      time_finder((YkFinderQuery){goal, 59, YK_FINDER_LARGEST, seed}, 1, 1000);
  }
  time_chains();
  g_autoptr(YkCards) consecutive = yk_card_text_read("1-5000", NULL);
  g_autoptr(YkCards) divisors = yk_divisors(963761198400);
  g_array_set_size(divisors, YK_MAX_CARDS);
  time_strategies("four strategies on 1-5000", consecutive);
  time_strategies("four strategies on 5,000 divisors of one number", divisors);
  time_review("1-100", 100);
  time_review("1-400", 1000);
  time_table(consecutive);
  return !all_right;
}
