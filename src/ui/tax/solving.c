#include "ui/tax/solving.h"

#include "base/language.h"
#include "model/tax/game.h"
#include "ui/view.h"

#include <math.h>

#define TIME_LIMIT_SECONDS 60

typedef enum { SOLUTION, FIRST_TABLE, ORDERS, STAGE_COUNT } StageId;

typedef struct {
  YkJob *job;
  gboolean wanted, started;
  gpointer answer;
} Stage;

struct _YkSolving {
  GObject parent;
  YkBoard *board;
  double seconds;
  Stage stages[STAGE_COUNT];
};

G_DEFINE_FINAL_TYPE(YkSolving, yk_solving, G_TYPE_OBJECT)

static void arrive(YkSolving *solving, StageId id, gpointer answer);

static gpointer solve(gconstpointer board, const YkBudget *budget, GError **error) {
  g_autoptr(YkPosition) start = yk_position_new(board);
  return yk_solve(start, budget);
}

static gpointer tabulate(gconstpointer solution, const YkBudget *budget, GError **error) {
  return yk_first_table_new(solution, budget);
}

static gpointer count(gconstpointer solution, const YkBudget *budget, GError **error) {
  return yk_orders_count(solution, budget);
}

static void solved(gpointer solving, gpointer answer, const GError *error) {
  arrive(solving, SOLUTION, answer);
}

static void tabulated(gpointer solving, gpointer answer, const GError *error) {
  arrive(solving, FIRST_TABLE, answer);
}

static void counted(gpointer solving, gpointer answer, const GError *error) {
  arrive(solving, ORDERS, answer);
}

static const YkJobKind kinds[STAGE_COUNT] = {
    {solve, solved, (GDestroyNotify)yk_board_unref, (GDestroyNotify)yk_solution_unref},
    {tabulate, tabulated, (GDestroyNotify)yk_solution_unref, (GDestroyNotify)yk_first_table_unref},
    {count, counted, (GDestroyNotify)yk_solution_unref, (GDestroyNotify)yk_orders_unref},
};

/* Starts the stages that are wanted and can start. */
static void advance(YkSolving *solving) {
  const Stage *first = &solving->stages[SOLUTION];
  for (StageId id = SOLUTION; id < STAGE_COUNT; id++) {
    Stage *stage = &solving->stages[id];
    if (!stage->wanted || stage->started ||
        (id != SOLUTION && (!first->answer || yk_job_is_busy(first->job))))
      continue;
    stage->started = TRUE;
    gpointer input =
        id == SOLUTION ? (gpointer)yk_board_ref(solving->board) : yk_solution_ref(first->answer);
    /* Stop and the time limit end all the work: after them the later stages get only a moment. */
    gboolean cut_short = id != SOLUTION && !yk_solution_has_sets(first->answer);
    yk_job_start(stage->job, &kinds[id], input, cut_short ? 0 : solving->seconds);
  }
}

static void arrive(YkSolving *solving, StageId id, gpointer answer) {
  yk_job_discard(solving->stages[id].answer, kinds[id].free_result);
  solving->stages[id].answer = answer;
  advance(solving);
  g_signal_emit_by_name(solving, "changed");
}

static void forget(YkSolving *solving, StageId id) {
  Stage *stage = &solving->stages[id];
  yk_job_cancel(stage->job);
  yk_job_discard(g_steal_pointer(&stage->answer), kinds[id].free_result);
  stage->started = FALSE;
}

/* Whether the page has another board now. */
static gboolean follow_page(YkSolving *solving) {
  const YkPage *page = yk_current_page();
  const YkBoard *board = yk_page_activity(page) == &yk_tax_activity ? yk_tax_board(page) : NULL;
  if (!board || (solving->board && yk_board_equal(board, solving->board)))
    return FALSE;
  g_clear_pointer(&solving->board, yk_board_unref);
  solving->board = yk_board_ref(board);
  solving->seconds = TIME_LIMIT_SECONDS;
  for (StageId id = SOLUTION; id < STAGE_COUNT; id++) {
    forget(solving, id);
    solving->stages[id].wanted = FALSE;
  }
  return TRUE;
}

static void on_page_changed(YkSolving *solving) {
  if (follow_page(solving))
    g_signal_emit_by_name(solving, "changed");
}

static gconstpointer ask(YkSolving *solving, StageId id) {
  follow_page(solving);
  solving->stages[SOLUTION].wanted = solving->stages[id].wanted = TRUE;
  advance(solving);
  return solving->stages[id].answer;
}

const YkSolution *yk_solving_solution(YkSolving *solving) {
  return ask(solving, SOLUTION);
}

const YkFirstTable *yk_solving_first_table(YkSolving *solving) {
  return ask(solving, FIRST_TABLE);
}

const YkOrders *yk_solving_orders(YkSolving *solving) {
  return ask(solving, ORDERS);
}

gboolean yk_solving_has_solution(YkSolving *solving) {
  return solving->stages[SOLUTION].answer != NULL;
}

gboolean yk_solving_is_busy(YkSolving *solving) {
  for (StageId id = SOLUTION; id < STAGE_COUNT; id++)
    if (yk_job_is_busy(solving->stages[id].job))
      return TRUE;
  return FALSE;
}

void yk_solving_persist(YkSolving *solving) {
  const Stage *stages = solving->stages;
  gboolean unsolved = !stages[SOLUTION].answer || !yk_solution_has_sets(stages[SOLUTION].answer);
  solving->seconds = INFINITY;
  if (unsolved)
    forget(solving, SOLUTION);
  if (unsolved || !stages[FIRST_TABLE].answer ||
      !yk_first_table_is_proven(stages[FIRST_TABLE].answer))
    forget(solving, FIRST_TABLE);
  if (unsolved || !stages[ORDERS].answer || !yk_orders_is_exact(stages[ORDERS].answer))
    forget(solving, ORDERS);
  advance(solving);
  g_signal_emit_by_name(solving, "changed");
}

void yk_solving_show_progress(YkSolving *solving, YkJobBar *bar) {
  yk_job_bar_watch(bar, solving->stages[SOLUTION].job, _("Finding the best total…"));
  yk_job_bar_watch(bar, solving->stages[FIRST_TABLE].job, _("Trying each first card…"));
  yk_job_bar_watch(bar, solving->stages[ORDERS].job, _("Counting the orders…"));
}

void yk_solving_replay(gpointer view, const YkCards *order) {
  g_autofree char *text = yk_cards_join(order, " ");
  yk_view_show_other(view, "play", text);
}

YkSolving *yk_solving_get(void) {
  static YkSolving *shared;
  if (shared)
    return g_object_ref(shared);
  g_set_weak_pointer(&shared, g_object_new(YK_TYPE_SOLVING, NULL));
  return shared;
}

static void finalize(GObject *object) {
  YkSolving *solving = YK_SOLVING(object);
  for (StageId id = SOLUTION; id < STAGE_COUNT; id++) {
    forget(solving, id);
    g_object_unref(solving->stages[id].job);
  }
  g_clear_pointer(&solving->board, yk_board_unref);
  G_OBJECT_CLASS(yk_solving_parent_class)->finalize(object);
}

static void yk_solving_class_init(YkSolvingClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("changed", YK_TYPE_SOLVING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void yk_solving_init(YkSolving *solving) {
  for (StageId id = SOLUTION; id < STAGE_COUNT; id++)
    solving->stages[id].job = yk_job_new(solving);
  follow_page(solving);
  g_signal_connect_object(yk_workspace(), "changed", G_CALLBACK(on_page_changed), solving,
                          G_CONNECT_SWAPPED);
}
