#include "figure/tax/goal-tasks.h"

#include "base/error.h"
#include "base/language.h"
#include "figure/tax/tasks.h"
#include "model/tax/game.h"

/* How many seeds in a row may give the board that is already there. */
#define MOST_REPEATS 12

static gpointer describe(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  return yk_board_facts_new(input->earlier, budget);
}

const YkTask yk_board_facts_task = {
    .doing = N_("Looking at the board…"),
    .work = describe,
    .free = (GDestroyNotify)yk_board_facts_free,
    .after = &yk_solution_task,
};

GVariant *yk_one_click_argument(YkGoal goal, guint64 first, guint64 last) {
  return g_variant_new("(utt)", goal, first, last);
}

static gpointer try_clicks(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  guint32 goal = 0;
  guint64 first = 0, last = 0;
  g_variant_get(input->argument, "(utt)", &goal, &first, &last);
  g_autoptr(YkCards) cards = yk_tax_cards(input->page);
  return yk_one_click_new(cards, yk_board_rule(yk_tax_board(input->page)), goal, first, last,
                          budget);
}

static gboolean has_tried_all(gconstpointer found) {
  return ((const YkOneClick *)found)->complete;
}

const YkTask yk_one_click_task = {
    .doing = N_("Trying each number…"),
    .key = yk_board_key,
    .work = try_clicks,
    .free = (GDestroyNotify)yk_one_click_free,
    .is_final = has_tried_all,
};

GVariant *yk_finder_argument(const YkFinderQuery *query, gboolean another) {
  return g_variant_new("(uutub)", query->goal, query->size, query->largest, query->seed, another);
}

static gpointer find(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  YkFinderQuery query = {0};
  guint32 goal = 0;
  gboolean another = FALSE;
  g_variant_get(input->argument, "(uutub)", &goal, &query.size, &query.largest, &query.seed,
                &another);
  query.goal = goal;
  g_autoptr(YkCards) own = yk_tax_cards(input->page);
  for (guint tries = 0; tries < MOST_REPEATS; tries++, query.seed++) {
    g_autoptr(GPtrArray) boards = yk_find_boards(&query, 1, budget, error);
    if (!boards)
      return NULL;
    if (!another || yk_cards_compare(boards->pdata[0], own) != 0)
      return g_memdup2(&(YkFoundBoard){g_array_ref(boards->pdata[0]), query.seed},
                       sizeof(YkFoundBoard));
  }
  yk_fail(error, _("No other such board was found. Try more cards, or allow larger ones."));
  return NULL;
}

static void found_board_free(gpointer found) {
  g_array_unref(((YkFoundBoard *)found)->cards);
  g_free(found);
}

const YkTask yk_finder_task = {
    .doing = N_("Looking for a board…"),
    .key = yk_board_key,
    .work = find,
    .free = found_board_free,
    .seconds = YK_FINDER_SECONDS,
};
