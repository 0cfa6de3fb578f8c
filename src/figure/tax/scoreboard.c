#include "figure/tax/figures.h"

#include "base/language.h"
#include "draw/tax/explain/scoreboard-scene.h"
#include "model/tax/explain/commentary.h"
#include "model/tax/game.h"

static int by_total(gconstpointer a, gconstpointer b, gpointer attempts) {
  const guint64 x = yk_attempts_at(attempts, *(const guint *)a)->total;
  const guint64 y = yk_attempts_at(attempts, *(const guint *)b)->total;
  return (x < y) - (x > y);
}

/* Totals on other boards cannot be ranked with these. */
static GArray *rank(const YkAttempts *attempts) {
  GArray *ranking = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < attempts->len; i++)
    if (!yk_attempts_at(attempts, i)->cards)
      g_array_append_val(ranking, i);
  g_array_sort_with_data(ranking, by_total, (gpointer)attempts);
  return ranking;
}

/* The highest entry that has picks to back it, or NULL. */
static const YkAttempt *highest_played(const YkAttempts *attempts, const GArray *ranking) {
  for (guint i = 0; i < ranking->len; i++)
    if (yk_attempts_at(attempts, g_array_index(ranking, guint, i))->picks)
      return yk_attempts_at(attempts, g_array_index(ranking, guint, i));
  return NULL;
}

/* The orders, if there are any and room for them, and then the best total. */
static guint count_reveals(const YkAttempts *attempts, const GArray *ranking) {
  return (ranking->len > 0) +
         (ranking->len <= YK_MOST_ORDERS_SHOWN && highest_played(attempts, ranking));
}

static guint reveal_count(const YkFigureState *state) {
  g_autoptr(YkAttempts) attempts = yk_attempts_read(state->page);
  g_autoptr(GArray) ranking = rank(attempts);
  return count_reveals(attempts, ranking);
}

YkScene *yk_scoreboard_figure_scene(const YkFigureState *state, YkRect room, int selected) {
  g_autoptr(YkAttempts) attempts = yk_attempts_read(state->page);
  g_autoptr(GArray) ranking = rank(attempts);
  const guint count = count_reveals(attempts, ranking);
  YkScoreboardShown shown = {attempts,
                             (gpointer)ranking->data,
                             ranking->len,
                             selected,
                             .orders = count > 1 && state->revealed > 0,
                             .board = state->revealed == 0 ? yk_tax_board(state->page) : NULL,
                             .plain = state->plain};
  const YkSolution *solution = count > 0 && state->revealed == count
                                   ? yk_figure_result(state, &yk_solution_task, NULL, NULL)
                                   : NULL;
  if (solution) {
    /* Where the search was cut short, a group may have done better. */
    const YkAttempt *played = highest_played(attempts, ranking);
    shown.best = MAX(yk_solution_best(solution), played ? played->total : 0);
    shown.upper_bound = yk_solution_upper_bound(solution);
  }
  g_autofree char *heading =
      solution ? yk_comment_on_best(shown.best, shown.upper_bound)
               : yk_comment_on_lead(count ? yk_attempts_at(attempts, shown.ranking[0])->total : 0);
  shown.heading = state->asked && count == 0 ? "" : heading;
  return yk_scoreboard_scene(&shown, room);
}

static YkScene *scene(const YkFigureState *state, YkRect room) {
  return yk_scoreboard_figure_scene(state, room, -1);
}

const YkFigure yk_scoreboard_figure = {
    .id = "scoreboard",
    .title = N_("Scoreboard"),
    .scene = scene,
    .reveal_count = reveal_count,
    .answer = yk_best_total_answer,
    .printing = YK_PRINT_NEVER,
};
