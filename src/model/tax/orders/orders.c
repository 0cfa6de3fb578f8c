/* Shares the budget between the exact count and the estimate. */
#include "model/tax/orders/counter.h"
#include "model/tax/orders/estimator.h"
#include "model/tax/orders/forecast.h"
#include "model/tax/orders/orders-private.h"

#include <math.h>

/* A tick is a call of the counter's poll: about a millisecond, but the same on any machine. */
#define FIRST_TRY_TICKS 100
#define REPORT_TICKS 100
#define TICKS_BEFORE_ESTIMATE 500

/* The exact count leaves the estimate a quarter of the time, and at most this. */
#define ESTIMATE_RESERVE (3 * G_USEC_PER_SEC)

/* A forecast is good to about a quarter, so a count goes on unless it would overrun by more. */
#define FORECAST_SLACK 1.25
/* The first tries are short, and one hiccup can halve their speed. */
#define FIRST_TRY_SLACK 2
/* A thinned memo can finish a count this much larger than its memory, with this much more work. */
#define THINNED_CAPACITY 1.7
#define THINNED_WORK 1.3
/* The long count's own speed is trusted once it has run for this long. */
#define SETTLING_SECONDS 1.0
/* No more sets need a forecast once they have this many bytes. */
#define HOPELESS_BYTES 1e11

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
  YkCountSize size; /* of them all, by the forecasts */
  gint64 deadline;
  gboolean given_up; /* for want of time */

  /* The moves counted in the first tries, and later those of the long count. */
  gint64 began;
  double moves, moves_per_second;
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
  interim->cost = work->orders->cost;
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

static double seconds_between(gint64 from, gint64 to) {
  return (double)(to - from) / G_USEC_PER_SEC;
}

static void start_clock(Work *work) {
  work->began = g_get_monotonic_time();
  work->moves = work->ticks = 0;
}

static gboolean poll_first_try(gpointer data, gsize moves) {
  Work *work = data;
  work->moves += (double)moves;
  return ++work->ticks < FIRST_TRY_TICKS;
}

/* Easy sets are counted exactly even beside a hopeless one, which keeps the estimate tight. The
 * tries also show how fast this computer counts; threads gain less than their number. */
static void try_each_set(Work *work, const YkBudget *budget) {
  YkBudget alone = *budget;
  alone.threads = 1;
  start_clock(work);
  for (guint set = 0; set < work->space->set_count; set++) {
    work->ticks = 0;
    if (yk_budget_spent(budget) || !count_set(work, set, alone, (YkPoll){poll_first_try, work}))
      g_array_append_val(work->hard_sets, set);
  }
  work->moves_per_second = sqrt(MIN(budget->threads, YK_MAX_COUNTING_THREADS)) * work->moves /
                           seconds_between(work->began, g_get_monotonic_time() + 1);
}

static void forecast_hard_sets(Work *work, const YkBudget *budget) {
  for (guint i = 0;
       i < work->hard_sets->len && work->size.bytes < HOPELESS_BYTES && !yk_budget_spent(budget);
       i++) {
    guint set = g_array_index(work->hard_sets, guint, i);
    YkForecast *forecast = yk_forecast_new(work->space->sets[set].precedence, budget);
    g_ptr_array_add(work->forecasts, forecast);
    work->size.moves += yk_forecast_size(forecast).moves;
    work->size.bytes += yk_forecast_size(forecast).bytes;
  }
  work->orders->cost.bytes = work->size.bytes / THINNED_CAPACITY;
}

/* Whether the count can still end in time, at the speed so far. Notes its time in all, unless it
 * has outrun the forecast. */
static gboolean is_on_time(Work *work, double slack) {
  if (work->moves_per_second == 0)
    return TRUE;
  const double moves =
      work->size.moves * (work->size.bytes > (double)work->budget->memory ? THINNED_WORK : 1);
  work->orders->cost.seconds = work->moves < FORECAST_SLACK * moves
                                   ? MAX(work->size.moves, work->moves) / work->moves_per_second
                                   : 0;
  return (moves / slack - work->moves) / work->moves_per_second <
         seconds_between(g_get_monotonic_time(), work->deadline);
}

static gboolean poll_long_count(gpointer data, gsize moves) {
  Work *work = data;
  work->moves += (double)moves;
  if (++work->ticks == TICKS_BEFORE_ESTIMATE && work->budget->publish) {
    const gint64 interrupted = g_get_monotonic_time();
    improve_estimate(work, INTERIM_WORK);
    work->began += g_get_monotonic_time() - interrupted;
  }
  if (work->ticks % REPORT_TICKS != 0)
    return TRUE;
  if (work->budget->report) {
    const guint done = work->hard_sets_done;
    const YkMemo *memo = &work->memos[g_array_index(work->hard_sets, guint, done)];
    double part = yk_forecast_progress(work->forecasts->pdata[done], memo);
    yk_budget_report(work->budget, (done + part) / work->hard_sets->len);
  }
  const double seconds = seconds_between(work->began, g_get_monotonic_time());
  const gboolean settled = seconds > SETTLING_SECONDS;
  if (settled)
    work->moves_per_second = work->moves / seconds;
  work->given_up = !is_on_time(work, settled ? FORECAST_SLACK : FIRST_TRY_SLACK);
  return !work->given_up;
}

static gboolean count_hard_sets(Work *work, const YkBudget *budget) {
  YkCountCost *cost = &work->orders->cost;
  forecast_hard_sets(work, budget);
  start_clock(work);
  if (!is_on_time(work, FIRST_TRY_SLACK) || cost->bytes > (double)budget->memory ||
      work->forecasts->len < work->hard_sets->len)
    return FALSE;
  for (; work->hard_sets_done < work->hard_sets->len; work->hard_sets_done++) {
    guint set = g_array_index(work->hard_sets, guint, work->hard_sets_done);
    if (count_set(work, set, *budget, (YkPoll){poll_long_count, work}))
      continue;
    if (!work->given_up && !yk_budget_spent(budget))
      cost->bytes = (double)budget->memory + 1;
    return FALSE;
  }
  return TRUE;
}

static gboolean count_exactly(Work *work, double seconds) {
  YkBudget budget = yk_budget_slice(work->budget, seconds);
  const gint64 end = work->budget->deadline;
  work->deadline =
      MIN(budget.deadline, end - CLAMP((end - g_get_monotonic_time()) / 4, 0, ESTIMATE_RESERVE));
  budget.deadline = work->deadline;
  try_each_set(work, &budget);
  if (work->hard_sets->len > 0 && !count_hard_sets(work, &budget))
    return FALSE;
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
  return yk_orders_count_within(solution, budget, INFINITY);
}

YkOrders *yk_orders_count_within(const YkSolution *solution, const YkBudget *budget,
                                 double exact_seconds) {
  YkOrders *orders = new_orders(solution);
  g_autoptr(YkOrderSpace) space =
      yk_solution_has_sets(solution) ? yk_order_space_new(solution, budget) : NULL;
  if (!space)
    return orders;
  Work work;
  work_init(&work, orders, space, budget);
  if (count_exactly(&work, exact_seconds)) {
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

YkCountCost yk_orders_exact_cost(const YkOrders *orders) {
  return orders->cost;
}
