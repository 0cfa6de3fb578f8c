/* Shares the budget between the exact count and the estimate. */
#include "model/tax/orders/counter.h"
#include "model/tax/orders/estimator.h"
#include "model/tax/orders/forecast.h"
#include "model/tax/orders/orders-private.h"

/* A tick is a call of the counter's poll: about a millisecond, but the same on any machine. */
#define FIRST_TRY_TICKS 100
#define REPORT_TICKS 100
#define TICKS_BEFORE_ESTIMATE 500

/* The exact count leaves the estimate a quarter of the time, and at most this. */
#define ESTIMATE_RESERVE (3 * G_USEC_PER_SEC)

/* Populations grow fourfold until the error or the work, in moves weighed, is as below. */
#define FIRST_POPULATION 4
#define GOOD_ERROR 0.02
#define ENOUGH_WORK 30000000
#define INTERIM_WORK 1000000
#define SEED 1

typedef struct {
  YkOrders *orders; /* the result so far */
  const YkBudget *budget;
  YkOrderSpace *space;
  YkMemo *memos;
  mpz_t *counts; /* 0 for a set that is not yet counted */
  gsize bytes;
  YkEstimator *estimator;
  guint population; /* of the estimate so far, or 0 */

  /* The long count, of the sets that a first try did not finish. */
  GArray *hard_sets;
  GPtrArray *forecasts;
  guint hard_sets_done, ticks;
} Work;

static YkOrders *new_orders(const YkSolution *solution) {
  YkOrders *orders = g_atomic_rc_box_new0(YkOrders);
  orders->solution = yk_solution_ref(solution);
  return orders;
}

static void free_memos(YkMemo *memos, guint count) {
  for (guint set = 0; set < count; set++)
    yk_memo_clear(&memos[set]);
  g_free(memos);
}

static void publish_estimate(const Work *work) {
  if (!work->budget->publish)
    return;
  YkOrders *interim = new_orders(work->orders->solution);
  interim->estimated = TRUE;
  interim->estimate = work->orders->estimate;
  work->budget->publish(work->budget->listener, interim);
}

static void improve_estimate(Work *work, gsize enough_work) {
  YkOrders *orders = work->orders;
  YkBudget budget = *work->budget;
  budget.memory -= MIN(work->bytes, budget.memory);
  while (!orders->estimated || (orders->estimate.error > GOOD_ERROR &&
                                yk_estimator_work(work->estimator) < enough_work)) {
    guint population = MAX(4 * work->population, FIRST_POPULATION);
    if (!yk_estimator_run(work->estimator, population, &budget, &orders->estimate))
      return;
    work->population = population;
    orders->estimated = TRUE;
    if (yk_estimator_work(work->estimator) >= INTERIM_WORK || orders->estimate.error <= GOOD_ERROR)
      publish_estimate(work);
  }
}

static gboolean count_set(Work *work, guint set, YkBudget budget, YkPoll poll) {
  YkMemo *memo = &work->memos[set];
  gsize others = work->bytes - memo->bytes;
  budget.memory -= MIN(others, budget.memory);
  gboolean counted =
      yk_counter_count(work->space->sets[set].precedence, memo, &budget, poll, work->counts[set]);
  work->bytes = others + memo->bytes;
  return counted;
}

static gboolean poll_first_try(gpointer ticks) {
  return ++*(guint *)ticks < FIRST_TRY_TICKS;
}

/* Easy sets are counted exactly even beside a hopeless one, which keeps the estimate tight. */
static void try_each_set(Work *work, const YkBudget *budget) {
  for (guint set = 0; set < work->space->set_count; set++) {
    guint ticks = 0;
    if (yk_budget_spent(budget) || !count_set(work, set, *budget, (YkPoll){poll_first_try, &ticks}))
      g_array_append_val(work->hard_sets, set);
  }
}

static gboolean is_hopeful(Work *work, const YkBudget *budget) {
  for (guint i = 0; i < work->hard_sets->len; i++) {
    if (yk_budget_spent(budget))
      return FALSE;
    guint set = g_array_index(work->hard_sets, guint, i);
    YkForecast *forecast = yk_forecast_new(work->space->sets[set].precedence, budget);
    g_ptr_array_add(work->forecasts, forecast);
    if (yk_forecast_is_hopeless(forecast))
      return FALSE;
  }
  return TRUE;
}

static gboolean poll_long_count(gpointer data) {
  Work *work = data;
  guint done = work->hard_sets_done;
  if (++work->ticks == TICKS_BEFORE_ESTIMATE && work->budget->publish)
    improve_estimate(work, INTERIM_WORK);
  if (work->ticks % REPORT_TICKS == 0 && work->budget->report) {
    const YkMemo *memo = &work->memos[g_array_index(work->hard_sets, guint, done)];
    double part = yk_forecast_progress(work->forecasts->pdata[done], memo);
    yk_budget_report(work->budget, (done + part) / work->hard_sets->len);
  }
  return TRUE;
}

static gboolean count_exactly(Work *work) {
  YkBudget budget = *work->budget;
  budget.deadline -= CLAMP((budget.deadline - g_get_monotonic_time()) / 4, 0, ESTIMATE_RESERVE);
  try_each_set(work, &budget);
  if (!is_hopeful(work, &budget))
    return FALSE;
  for (; work->hard_sets_done < work->hard_sets->len; work->hard_sets_done++) {
    guint set = g_array_index(work->hard_sets, guint, work->hard_sets_done);
    if (!count_set(work, set, budget, (YkPoll){poll_long_count, work}))
      return FALSE;
  }
  work->orders->totals = yk_totals_new(work->space, work->counts, work->budget);
  return work->orders->totals != NULL;
}

static void work_init(Work *work, YkOrders *orders, YkOrderSpace *space, const YkBudget *budget) {
  *work = (Work){
      .orders = orders,
      .budget = budget,
      .space = space,
      .memos = g_new(YkMemo, space->set_count),
      .counts = g_new(mpz_t, space->set_count),
      .bytes = space->bytes,
      .hard_sets = g_array_new(FALSE, FALSE, sizeof(guint)),
      .forecasts = g_ptr_array_new_with_free_func((GDestroyNotify)yk_forecast_free),
  };
  for (guint set = 0; set < space->set_count; set++) {
    yk_memo_init(&work->memos[set], space->sets[set].precedence->size);
    work->bytes += work->memos[set].bytes;
    mpz_init(work->counts[set]);
  }
  work->estimator = yk_estimator_new(space, work->counts, SEED);
}

/* Leaves the space and the memos. */
static void work_clear(Work *work) {
  yk_estimator_free(work->estimator);
  for (guint set = 0; set < work->space->set_count; set++)
    mpz_clear(work->counts[set]);
  g_free(work->counts);
  g_array_unref(work->hard_sets);
  g_ptr_array_unref(work->forecasts);
}

YkOrders *yk_orders_count(const YkSolution *solution, const YkBudget *budget) {
  YkOrders *orders = new_orders(solution);
  g_autoptr(YkOrderSpace) space =
      yk_solution_has_sets(solution) ? yk_order_space_new(solution, budget) : NULL;
  if (!space)
    return orders;
  Work work;
  work_init(&work, orders, space, budget);
  if (count_exactly(&work)) {
    orders->estimated = FALSE;
    orders->memos = work.memos;
    orders->space = g_steal_pointer(&space);
  } else {
    free_memos(work.memos, space->set_count);
    work.bytes = space->bytes;
    improve_estimate(&work, ENOUGH_WORK);
  }
  work_clear(&work);
  return orders;
}

static void clear_orders(gpointer data) {
  YkOrders *orders = data;
  if (orders->totals) {
    free_memos(orders->memos, orders->space->set_count);
    yk_totals_free(orders->totals);
    yk_order_space_free(orders->space);
  }
  yk_solution_unref(orders->solution);
}

YkOrders *yk_orders_ref(const YkOrders *orders) {
  return g_atomic_rc_box_acquire((YkOrders *)orders);
}

void yk_orders_unref(YkOrders *orders) {
  g_atomic_rc_box_release_full(orders, clear_orders);
}

gboolean yk_orders_is_exact(const YkOrders *orders) {
  return orders->totals != NULL;
}

mpz_srcptr yk_orders_total(const YkOrders *orders) {
  return orders->totals ? orders->totals->total : NULL;
}

const YkEstimate *yk_orders_estimate(const YkOrders *orders) {
  return orders->estimated ? &orders->estimate : NULL;
}
