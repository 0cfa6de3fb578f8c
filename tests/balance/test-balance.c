/* The balance, against the published table, an unpruned minimax, and real weights. */
#include "model/balance/plan.h"

#define SMALL 8 /* balls that the minimax can try every weighing of */

static YkTilt weigh(const YkPans *pans, YkOddBall odd) {
  int lean = 0;
  for (guint i = 0; i < pans->left->len; i++)
    lean += 10 + (yk_cards_at(pans->left, i) == odd.ball ? (odd.heavy ? 1 : -1) : 0);
  for (guint i = 0; i < pans->right->len; i++)
    lean -= 10 + (yk_cards_at(pans->right, i) == odd.ball ? (odd.heavy ? 1 : -1) : 0);
  return lean > 0 ? YK_LEFT_DOWN : lean < 0 ? YK_RIGHT_DOWN : YK_LEVEL;
}

/* Also checks that the plan holds no leaf, and no branch, that cannot happen. */
static guint count_leaves(const YkWeighingPlan *plan, guint balls) {
  if (!plan || plan->cases == 1)
    return plan != NULL;
  g_assert_true(yk_pans_check(&plan->pans, balls, NULL));
  guint leaves = 0;
  for (YkTilt tilt = YK_LEFT_DOWN; tilt < YK_TILTS; tilt++)
    leaves += count_leaves(plan->after[tilt], balls);
  g_assert_cmpuint(leaves, ==, plan->cases);
  return leaves;
}

/* Tries the plan on every odd ball, and returns the most weighings that one took. */
static guint try_plan(const YkNotebook *notebook) {
  g_autoptr(YkWeighingPlan) plan = yk_weighing_plan_new(notebook);
  if (!plan)
    return YK_UNSOLVABLE;
  guint most = 0, cases = 0;
  for (guint i = 0; i < 2 * notebook->balls; i++) {
    const YkOddBall odd = {1 + i / 2, i % 2 == 0};
    if (!yk_notebook_allows(notebook, odd))
      continue;
    guint weighings = 0;
    const YkWeighingPlan *step = plan;
    for (; step->cases > 1; weighings++)
      step = step->after[weigh(&step->pans, odd)];
    g_assert_cmpuint(step->odd.ball, ==, odd.ball);
    g_assert_cmpint(step->odd.heavy, ==, odd.heavy);
    most = MAX(most, weighings);
    cases++;
  }
  g_assert_cmpuint(count_leaves(plan, notebook->balls), ==, cases);
  g_assert_cmpuint(plan->weighings, ==, most);
  return most;
}

static void test_published_table(void) {
  g_autofree char *table = NULL;
  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", "weighing.tsv", NULL),
                                    &table, NULL, NULL));
  g_auto(GStrv) rows = g_strsplit(g_strchomp(table), "\n", 0);
  g_assert_cmpuint(g_strv_length(rows), ==, 244);
  for (char **row = rows + 2; *row; row++) {
    g_auto(GStrv) cells = g_strsplit(*row, "\t", 0);
    const YkNotebook notebook = yk_notebook_new((guint)g_ascii_strtoull(cells[1], NULL, 10),
                                                g_str_equal(cells[0], "unknown"));
    g_assert_cmpuint(try_plan(&notebook), ==,
                     *cells[2] == '-' ? YK_UNSOLVABLE : g_ascii_strtoull(cells[2], NULL, 10));
  }
}

static void test_large_plans(void) {
  /* The last count of balls for six weighings, the first for seven, and the limit. */
  const guint cases[][3] = {{729, FALSE, 6}, {730, FALSE, 7}, {YK_MAX_BALLS, FALSE, 7},
                            {363, TRUE, 6},  {364, TRUE, 7},  {YK_MAX_BALLS, TRUE, 7}};
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    const YkNotebook notebook = yk_notebook_new(cases[i][0], (gboolean)cases[i][1]);
    g_assert_cmpuint(try_plan(&notebook), ==, cases[i][2]);
  }
}

/* The minimax holds cases as bits: the low byte for heavier balls, the high one for lighter. */
static guint cases_after(guint cases, guint left, guint right, YkTilt tilt) {
  const guint left_down = left | right << SMALL, right_down = right | left << SMALL;
  return cases & (tilt == YK_LEFT_DOWN    ? left_down
                  : tilt == YK_RIGHT_DOWN ? right_down
                                          : ~(left_down | right_down));
}

static guint minimax(guint cases, guint balls, guint *memo) {
  if (__builtin_popcount(cases) <= 1)
    return 0;
  if (memo[cases])
    return memo[cases];
  /* A weighing that tells nothing comes back here, and finds this. */
  memo[cases] = YK_UNSOLVABLE;
  guint best = YK_UNSOLVABLE;
  for (guint left = 1; left < 1U << balls; left++) {
    for (guint rest = ((1U << balls) - 1) & ~left, right = rest; right > left;
         right = (right - 1) & rest) {
      if (__builtin_popcount(left) != __builtin_popcount(right))
        continue;
      guint worst = 0;
      for (YkTilt tilt = YK_LEFT_DOWN; tilt < YK_TILTS; tilt++) {
        const guint needed = minimax(cases_after(cases, left, right, tilt), balls, memo);
        worst = MAX(worst, needed);
      }
      if (worst < best)
        best = worst + 1;
    }
  }
  return memo[cases] = best;
}

static YkPans random_pans(GRand *random, guint balls, guint *left, guint *right) {
  do {
    *left = g_rand_int(random) & ((1U << balls) - 1);
    *right = g_rand_int(random) & ((1U << balls) - 1) & ~*left;
  } while (*left == 0 || __builtin_popcount(*left) != __builtin_popcount(*right));
  YkPans pans = yk_pans_new();
  for (guint ball = 1; ball <= balls; ball++)
    if ((*left | *right) >> (ball - 1) & 1)
      yk_cards_add(*left >> (ball - 1) & 1 ? pans.left : pans.right, ball);
  return pans;
}

/* Random weighings, wasteful ones too, reach the notebooks that pupils do. */
static void play_at_random(GRand *random, guint balls, gboolean unknown, guint *memo) {
  YkNotebook notebook = yk_notebook_new(balls, unknown);
  guint cases = ((1U << balls) - 1) * (unknown ? 1 + (1U << SMALL) : 1);
  for (guint turn = 0; turn < 3; turn++) {
    guint left, right;
    g_auto(YkPans) pans = random_pans(random, balls, &left, &right);
    const YkTilt worst = yk_notebook_worst_tilt(&notebook, &pans, g_rand_int(random));
    g_assert_cmpuint(cases_after(cases, left, right, worst), !=, 0);
    for (YkTilt tilt = YK_LEFT_DOWN; tilt < YK_TILTS; tilt++)
      g_assert_cmpuint(minimax(cases_after(cases, left, right, tilt), balls, memo), <=,
                       minimax(cases_after(cases, left, right, worst), balls, memo));

    const YkOddBall odd =
        yk_notebook_case(&notebook, g_rand_int(random) % yk_notebook_cases(&notebook));
    const YkTilt tilt = yk_pans_tilt(&pans, odd);
    g_assert_cmpint(tilt, ==, weigh(&pans, odd));
    notebook = yk_notebook_after(&notebook, &pans, tilt);
    cases = cases_after(cases, left, right, tilt);
    g_assert_cmpint(yk_notebook_cases(&notebook), ==, __builtin_popcount(cases));
    g_assert_cmpuint(try_plan(&notebook), ==, minimax(cases, balls, memo));
  }
}

static void test_against_minimax(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(9);
  for (guint balls = 2; balls <= SMALL; balls++) {
    g_autofree guint *memo = g_new0(guint, 1U << 2 * SMALL);
    for (guint game = 0; game < 200; game++)
      play_at_random(random, balls, game % 2 == 0, memo);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/balance/published-table", test_published_table);
  g_test_add_func("/balance/large-plans", test_large_plans);
  g_test_add_func("/balance/against-minimax", test_against_minimax);
  return g_test_run();
}
