#include "ui/tax/orders/exploring.h"

#include "base/language.h"

#include <math.h>

struct _YkExploring {
  GObject parent;
  YkJob *job;
  YkSolution *solution;
  gboolean counted;
  YkExplorer *now;
  GQueue waiting; /* of YkExplorerStep */
};

typedef struct {
  YkExplorer *explorer;
  YkExplorerStep *step;
} Turn;

G_DEFINE_FINAL_TYPE(YkExploring, yk_exploring, G_TYPE_OBJECT)

static void take_next(YkExploring *exploring);

static gpointer begin(gconstpointer solution, const YkBudget *budget, GError **error) {
  return yk_explorer_new(solution, budget);
}

static gpointer take_turn(gconstpointer input, const YkBudget *budget, GError **error) {
  const Turn *turn = input;
  return yk_explorer_after(turn->explorer, turn->step, budget);
}

static void turn_free(gpointer data) {
  Turn *turn = data;
  yk_explorer_unref(turn->explorer);
  yk_explorer_step_free(turn->step);
  g_free(turn);
}

/* An explorer may hold the last reference to a large count. */
static void replace(YkExploring *exploring, YkExplorer *explorer) {
  yk_job_discard(exploring->now, (GDestroyNotify)yk_explorer_unref);
  exploring->now = explorer;
}

static void arrive(gpointer owner, gpointer explorer, const GError *error) {
  g_autoptr(YkExploring) exploring = g_object_ref(owner);
  if (explorer)
    replace(exploring, explorer);
  take_next(exploring);
  g_signal_emit_by_name(exploring, "changed", explorer != NULL);
}

static void take_next(YkExploring *exploring) {
  static const YkJobKind stepping = {take_turn, arrive, turn_free,
                                     (GDestroyNotify)yk_explorer_unref};
  static const YkJobKind beginning = {begin, arrive, (GDestroyNotify)yk_solution_unref,
                                      (GDestroyNotify)yk_explorer_unref};
  if (!exploring->solution || yk_job_is_busy(exploring->job))
    return;
  /* There is no view without a first picture, so that begins again if it was stopped. */
  if (!exploring->now) {
    yk_job_start(exploring->job, &beginning, yk_solution_ref(exploring->solution), INFINITY);
    return;
  }
  if (g_queue_is_empty(&exploring->waiting))
    return;
  Turn turn = {yk_explorer_ref(exploring->now), g_queue_pop_head(&exploring->waiting)};
  yk_job_start(exploring->job, &stepping, g_memdup2(&turn, sizeof turn), INFINITY);
}

void yk_exploring_take(YkExploring *exploring, YkExplorerStep *step) {
  g_queue_push_tail(&exploring->waiting, step);
  take_next(exploring);
}

static void forget(YkExploring *exploring) {
  yk_job_cancel(exploring->job);
  g_queue_clear_full(&exploring->waiting, (GDestroyNotify)yk_explorer_step_free);
  g_clear_pointer(&exploring->solution, yk_solution_unref);
  exploring->counted = FALSE;
  replace(exploring, NULL);
}

void yk_exploring_follow(YkExploring *exploring, const YkSolution *solution,
                         const YkOrders *orders) {

  if (solution && !yk_solution_has_sets(solution))
    solution = NULL;
  if (solution != exploring->solution) {
    forget(exploring);
    exploring->solution = solution ? yk_solution_ref(solution) : NULL;
    take_next(exploring);
    g_signal_emit_by_name(exploring, "changed", TRUE);
  }
  if (!solution || exploring->counted || !orders || !yk_orders_is_exact(orders))
    return;
  YkExplorerStep *step = yk_explorer_step_new(YK_EXPLORER_COUNTED, 0);
  step->orders = yk_orders_ref(orders);
  exploring->counted = TRUE;
  yk_exploring_take(exploring, step);
}

const YkExplorer *yk_exploring_now(YkExploring *exploring) {
  return exploring->now;
}

gboolean yk_exploring_is_settled(YkExploring *exploring) {
  return !yk_job_is_busy(exploring->job);
}

YkExploring *yk_exploring_new(YkJobBar *bar) {
  YkExploring *exploring = g_object_new(YK_TYPE_EXPLORING, NULL);
  yk_job_bar_watch(bar, exploring->job, _("Drawing the picture…"));
  return exploring;
}

static void finalize(GObject *object) {
  forget(YK_EXPLORING(object));
  g_object_unref(YK_EXPLORING(object)->job);
  G_OBJECT_CLASS(yk_exploring_parent_class)->finalize(object);
}

static void yk_exploring_class_init(YkExploringClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("changed", YK_TYPE_EXPLORING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_BOOLEAN);
}

static void yk_exploring_init(YkExploring *exploring) {
  exploring->job = yk_job_new(exploring);
}
