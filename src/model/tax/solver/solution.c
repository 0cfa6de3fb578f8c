#include "model/tax/solver/solution.h"

#include "model/tax/solver/cases.h"
#include "model/tax/solver/greedy.h"
#include "model/tax/solver/peel.h"

/* A board with more cards than this may take longer than a blink for its first step. */
#define MANY_CARDS 400
#define PUBLISH_MICROSECONDS 40000

struct YkSolution {
  YkPosition *position;
  YkCards *order;
  guint64 best, upper_bound;
  YkCases *cases; /* NULL unless all the sets are known */
  mpz_t set_count;
};

/* The rules have the last word: they would refuse a pick that the solver had got wrong. */
static void play(YkPosition *game, const YkCards *picks) {
  for (guint i = 0; i < picks->len; i++)
    if (!yk_position_pick(game, yk_cards_at(picks, i), NULL))
      g_error("The solver chose an illegal pick");
}

static void play_search(YkPosition *game, const YkSearch *search) {
  const YkProblem *problem = yk_search_problem(search);
  g_autoptr(YkIndexList) order = yk_legal_order(problem, yk_search_picks(search));
  g_autoptr(YkCards) picks = yk_problem_values(problem, order);
  play(game, picks);
}

static void play_best_so_far(YkPosition *game, const YkDecomposition *decomposition) {
  const YkComponent *opener = yk_decomposition_opener(decomposition);
  if (opener)
    play_search(game, opener->with_base);
  for (guint i = 0; i < decomposition->count; i++)
    if (&decomposition->components[i] != opener && decomposition->components[i].without_base)
      play_search(game, decomposition->components[i].without_base);
}

/* Takes `cases`, which may be NULL. */
static YkSolution *solution_new(const YkPosition *position, const YkDecomposition *decomposition,
                                YkCases *cases) {
  YkSolution *solution = g_atomic_rc_box_new0(YkSolution);
  solution->position = yk_position_copy(position);
  solution->cases = cases;
  mpz_init(solution->set_count);
  g_autoptr(YkPosition) game = yk_position_copy(position);
  if (cases) {
    g_autoptr(YkCards) order = yk_cases_first_order(cases);
    play(game, order);
    yk_cases_count_sets(cases, solution->set_count);
  } else {
    play_best_so_far(game, decomposition);
    yk_finish_greedily(game);
  }
  solution->order = g_array_ref(game->picks);
  solution->best = game->score;
  solution->upper_bound = position->score + yk_decomposition_upper_bound(decomposition);
  return solution;
}

/* An earlier game, finished greedily, can beat that of an unfinished search. */
static void keep_better_game(YkSolution *solution, const YkSolution *earlier) {
  if (earlier && earlier->best > solution->best) {
    g_array_unref(solution->order);
    solution->order = g_array_ref(earlier->order);
    solution->best = earlier->best;
  }
}

static void publish(const YkPosition *position, const YkDecomposition *decomposition,
                    YkSolution **latest) {
  g_autoptr(YkSolution) earlier = *latest;
  *latest = solution_new(position, decomposition, NULL);
  keep_better_game(*latest, earlier);
  const gboolean is_better =
      !earlier || (*latest)->best > earlier->best || (*latest)->upper_bound < earlier->upper_bound;
  if (is_better && !yk_solution_is_proven(*latest))
    decomposition->budget->publish(decomposition->budget->listener, yk_solution_ref(*latest));
}

YkSolution *yk_solve(const YkPosition *position, const YkBudget *budget) {
  g_autoptr(YkIndexList) cards = yk_cards_left(position);
  g_autoptr(YkDecomposition) decomposition =
      yk_decomposition_new(position->board, cards, budget->memory / 32, budget);
  g_autoptr(YkSolution) published = NULL;
  gint64 publish_time = g_get_monotonic_time();
  if (yk_board_size(position->board) <= MANY_CARDS)
    publish_time += PUBLISH_MICROSECONDS;
  do {
    if (budget->publish && g_get_monotonic_time() >= publish_time && !yk_budget_spent(budget)) {
      publish(position, decomposition, &published);
      publish_time = g_get_monotonic_time() + PUBLISH_MICROSECONDS;
    }
  } while (yk_decomposition_step(decomposition));
  YkSolution *solution = solution_new(position, decomposition, yk_cases_new(decomposition));
  keep_better_game(solution, published);
  return solution;
}

YkSolution *yk_solution_ref(const YkSolution *solution) {
  return g_atomic_rc_box_acquire((YkSolution *)solution);
}

static void solution_clear(gpointer data) {
  YkSolution *solution = data;
  yk_position_free(solution->position);
  g_array_unref(solution->order);
  g_clear_pointer(&solution->cases, yk_cases_free);
  mpz_clear(solution->set_count);
}

void yk_solution_unref(YkSolution *solution) {
  g_atomic_rc_box_release_full(solution, solution_clear);
}

const YkPosition *yk_solution_position(const YkSolution *solution) {
  return solution->position;
}

guint64 yk_solution_best(const YkSolution *solution) {
  return solution->best;
}

guint64 yk_solution_upper_bound(const YkSolution *solution) {
  return solution->upper_bound;
}

gboolean yk_solution_is_proven(const YkSolution *solution) {
  return solution->best == solution->upper_bound;
}

const YkCards *yk_solution_order(const YkSolution *solution) {
  return solution->order;
}

gboolean yk_solution_has_sets(const YkSolution *solution) {
  return solution->cases != NULL;
}

mpz_srcptr yk_solution_set_count(const YkSolution *solution) {
  return solution->set_count;
}

YkCards *yk_solution_set(const YkSolution *solution, guint64 index) {
  if (mpz_cmp_ui(solution->set_count, index) <= 0)
    return NULL;
  YkCards *set = yk_cases_set(solution->cases, index);
  g_array_append_vals(set, solution->position->picks->data, solution->position->picks->len);
  yk_cards_sort(set);
  return set;
}

YkCards *yk_solution_next_picks(const YkSolution *solution, const YkCards *path) {
  const YkCards *made = solution->position->picks;
  const YkCards start = {path->data, MIN(path->len, made->len)};
  g_autoptr(YkPosition) legal = yk_position_new_after(solution->position->board, path, NULL);
  if (!solution->cases || !legal || yk_cards_compare(&start, made) != 0)
    return yk_cards_new();
  g_autoptr(YkCards) rest = g_array_remove_range(yk_cards_copy(path), 0, made->len);
  return yk_cases_next_picks(solution->cases, rest);
}

guint yk_solution_case_count(const YkSolution *solution) {
  return solution->cases ? solution->cases->cases->len : 0;
}

const YkCase *yk_solution_case(const YkSolution *solution, guint index) {
  return &g_array_index(solution->cases->cases, YkCase, index);
}
