/* Widening and tightening against every playable set. The search leaves them out on boards this
 * small. */
#include "model/tax/solver/decomposition.h"
#include "model/tax/solver/subproblem.h"
#include "model/tax/solver/widen.h"
#include "tax/solver/brute-force.h"

#include <math.h>

#define MOST_CARDS 18

static guint mask_of(YkIndexes cards) {
  guint mask = 0;
  for (guint i = 0; i < cards.count; i++)
    mask |= 1U << cards.at[i];
  return mask;
}

/* Adds to `sets` every set of picks that can follow `picks`, which took the cards `gone`. */
static void play_on(const YkProblem *problem, guint picks, guint gone, GHashTable *sets) {
  if (!g_hash_table_add(sets, GUINT_TO_POINTER(picks)))
    return;
  for (guint x = 0; x < problem->size; x++) {
    const guint divisors = mask_of(problem->divisors[x]);
    if (!(gone >> x & 1) && (divisors & ~gone))
      play_on(problem, picks | 1U << x, gone | 1U << x | divisors, sets);
  }
}

typedef struct {
  gint64 best;   /* -1 if there is no set */
  guint members; /* of any set */
} Outlook;

static Outlook outlook(const YkProblem *problem, GHashTable *sets, guint forced, guint barred) {
  Outlook outlook = {-1, 0};
  GHashTableIter iter;
  g_hash_table_iter_init(&iter, sets);
  for (gpointer key; g_hash_table_iter_next(&iter, &key, NULL);) {
    const guint set = GPOINTER_TO_UINT(key);
    if ((set & forced) != forced || (set & barred))
      continue;
    gint64 total = 0;
    for (guint x = 0; x < problem->size; x++)
      total += (set >> x & 1) * problem->value[x];
    outlook = (Outlook){MAX(outlook.best, total), outlook.members | set};
  }
  return outlook;
}

static guint cards_of(const YkBound *bound) {
  return mask_of((YkIndexes){bound->card, bound->items});
}

/* Decides one random card after another. Returns how often tightening lowered the bound. */
static guint check_descent(const YkProblem *problem, const YkBound *root, YkPaths *paths,
                           GHashTable *sets, GRand *random) {
  YkBrancher brancher;
  yk_brancher_init(&brancher, problem, root, paths->budget);
  g_autoptr(YkIndexList) everyone =
      g_array_append_vals(yk_index_list_new(), root->card, root->items);
  g_auto(YkSubproblem) sub = yk_subproblem_new(&brancher, root, root->free, everyone);
  guint forced = 0, barred = 0, lowered = 0;
  while (sub.bound && sub.bound->items > 0) {
    const guint item = (guint)g_rand_int_range(random, 0, (gint32)sub.bound->items);
    const gboolean picked = g_rand_double(random) < 0.8;
    *(picked ? &forced : &barred) |= 1U << sub.bound->card[item];
    const gboolean fits =
        yk_bound_fix(sub.bound, item, picked) && yk_bound_settle(sub.bound, paths, 0);
    const gint64 before = sub.bound->total;
    const YkSubproblem tight = fits ? yk_subproblem_tighten(&brancher, &sub, 0) : (YkSubproblem){0};
    yk_subproblem_clear(&sub);
    sub = tight;

    const Outlook truth = outlook(problem, sets, forced, barred);
    g_assert_cmpint(sub.bound != NULL, ==, truth.best >= 0);
    if (!sub.bound)
      break;
    g_assert_cmphex(cards_of(sub.bound), ==, truth.members & ~forced);
    g_assert_cmpint(sub.bound->total, >=, truth.best * sub.bound->copies);
    g_assert_cmpint(sub.bound->total, <=, before);
    if (sub.bound->items == 0)
      g_assert_cmpint(sub.bound->total, ==, truth.best * sub.bound->copies);
    lowered += sub.bound->total < before;
  }
  yk_brancher_clear(&brancher);
  return lowered;
}

static void test_random_descents(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(9);
  const YkBudget budget = yk_budget(INFINITY);
  guint lowered = 0, widened = 0;
  for (guint i = 0; i < (g_test_slow() ? 40000 : 2000); i++) {
    g_autoptr(YkBoard) board = random_board(random, MOST_CARDS);
    g_autoptr(YkPosition) position = yk_position_new(board);
    g_autoptr(YkIndexList) cards = yk_cards_left(position);
    g_autoptr(YkProblem) problem = yk_problem_new(board, cards);
    g_autoptr(GHashTable) sets = g_hash_table_new(NULL, NULL);
    play_on(problem, 0, 0, sets);
    g_autoptr(YkPaths) paths = yk_paths_new(2 * problem->size, &budget);
    g_autoptr(YkBound) root = yk_bound_new(problem, paths);
    const gint64 plain = root->total;
    YkWidener *widener = yk_widener_new(problem);
    if (!problem->two_coloured)
      g_assert_false(yk_widen(widener, &root, paths, &budget));
    g_assert_cmpint(root->total, >=, outlook(problem, sets, 0, 0).best * root->copies);
    widened += root->total < plain;
    for (guint descent = 0; descent < 4; descent++)
      lowered += check_descent(problem, root, paths, sets, random);
    yk_widener_free(widener);
  }
  g_assert_cmpuint(lowered, >, 100);
  g_assert_cmpuint(widened, >, 10);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/solver-tighten/random-descents", test_random_descents);
  return g_test_run();
}
