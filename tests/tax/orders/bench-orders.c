/* What is done with the optimal orders once they are counted, and how far the estimate can be
 * trusted. Counts to 1–250 are timed by the solver's benchmark, and harder ones here.
 * A wrong answer aborts it; a missed target makes it exit with status 1. */
#include "tax/orders/counting.h"
#include "tax/solver/reference.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static char *cli;
static guint misses;

G_GNUC_PRINTF(4, 5)
static void report(const char *work, const char *target, gboolean met, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *figure = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  printf("%-34s %s  [target: %s%s]\n", work, figure, target, met ? "" : ", MISSED");
  (void)fflush(stdout);
  misses += !met;
}

static double seconds_since(gint64 start) {
  return (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

/* Reads `count` orders from yaksu-cli through a pipe, and returns its peak memory in megabytes. */
static double read_orders(const char *board, guint count, double *seconds) {
  g_autofree char *limit = g_strdup_printf("--limit=%u", count);
  const char *argv[] = {cli, "orders", board, limit, NULL};
  GPid child;
  int output, status;
  gint64 start = g_get_monotonic_time();
  g_assert_true(g_spawn_async_with_pipes(NULL, (char **)argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL,
                                         NULL, &child, NULL, &output, NULL, NULL));
  static char block[65536];
  guint lines = 0;
  for (gssize size; (size = read(output, block, sizeof block)) > 0;)
    for (char *at = block; (at = memchr(at, '\n', block + size - at)); at++)
      lines++;
  struct rusage usage;
  g_assert_cmpint(wait4(child, &status, 0, &usage), ==, child);
  *seconds = seconds_since(start);
  close(output);
  g_assert_cmpint(status, ==, 0);
  g_assert_cmpuint(lines, ==, count);
  return (double)usage.ru_maxrss / 1024;
}

static void bench_stream(void) {
  const char *boards[] = {"1-50", "1-100", "1-400"};
  for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
    double seconds, few = read_orders(boards[i], 1000, &seconds);
    double many = read_orders(boards[i], 3000000, &seconds);
    g_autofree char *work = g_strdup_printf("listing the orders of %s", boards[i]);
    report(work, "1 million/s, constant memory", seconds <= 3 && many < few + 1,
           "%.1f million/s; %.1f MB, and %.1f MB for 1,000", 3 / seconds, many, few);
  }
}

static void bench_queries(void) {
  g_autoptr(YkOrders) orders = count_text("1-100");
  g_autoptr(GRand) random = g_rand_new_with_seed(11);
  const guint draws = 1000;
  double slowest = 0, through = 0;
  mpz_t number;
  mpz_init(number);
  for (guint i = 0; i < draws; i++) {
    g_autoptr(YkCards) drawn = yk_orders_random(orders, random, NULL);
    g_assert_true(yk_orders_rank(orders, drawn, number, NULL));
    /* By the processor's time, as the slowest of so many would only show an interruption. */
    clock_t begun = clock();
    g_autoptr(YkCards) order = yk_orders_nth(orders, number, NULL);
    double seconds = (double)(clock() - begun) / CLOCKS_PER_SEC;
    slowest = MAX(slowest, seconds);
    g_assert_cmpint(yk_cards_compare(order, drawn), ==, 0);
    g_array_set_size(order, i % order->len);
    gint64 start = g_get_monotonic_time();
    yk_orders_through(orders, order, number);
    through += seconds_since(start);
    g_assert_cmpint(mpz_sgn(number), >, 0);
  }
  mpz_clear(number);
  report("k-th order of 1-100", "10 ms", slowest < 0.01, "%.2f ms, the slowest of %u",
         1000 * slowest, draws);
  printf("    the count through a path: %.1f µs on average\n", 1e6 * through / draws);
}

typedef struct {
  GCancellable *cancellable;
  double after;
  gint64 at;
} Canceller;

static gpointer cancel_later(gpointer data) {
  Canceller *canceller = data;
  g_usleep((gulong)(canceller->after * G_USEC_PER_SEC));
  canceller->at = g_get_monotonic_time();
  g_cancellable_cancel(canceller->cancellable);
  return NULL;
}

static double time_to_stop(const YkSolution *solution, double after) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Canceller canceller = {cancellable, after};
  YkBudget budget = yk_budget(INFINITY);
  budget.cancellable = cancellable;
  GThread *thread = g_thread_new("canceller", cancel_later, &canceller);
  g_autoptr(YkOrders) orders = yk_orders_count(solution, &budget);
  gint64 end = g_get_monotonic_time();
  g_thread_join(thread);
  return (double)(end - canceller.at) / G_USEC_PER_SEC;
}

static void bench_cancel(void) {
  const char *boards[] = {"1-232", "1-700"};
  const double moments[] = {0.005, 0.05, 0.3, 1.5};
  double slowest = 0;
  for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(YkSolution) solution = solve_text(boards[i]);
    for (guint moment = 0; moment < G_N_ELEMENTS(moments); moment++) {
      double seconds = time_to_stop(solution, moments[moment]);
      slowest = MAX(slowest, seconds);
    }
  }
  report("stopping a count or an estimate", "100 ms", slowest < 0.1, "at most %.1f ms",
         1000 * slowest);
}

static void bench_hopeless(void) {
  const char *boards[] = {"1-400", "1-700", "1-950"};
  for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(YkSolution) solution = solve_text(boards[i]);
    YkBudget budget = yk_budget(60);
    gint64 start = g_get_monotonic_time();
    g_autoptr(YkOrders) orders = yk_orders_count(solution, &budget);
    double seconds = seconds_since(start);
    const YkEstimate *estimate = yk_orders_estimate(orders);
    g_autofree char *work = g_strdup_printf("estimate for %s", boards[i]);
    report(work, "5 s", seconds < 5, "10^(%.2f ± %.2f) in %.1f s", estimate->log10, estimate->error,
           seconds);
  }
}

/* How many of the boards 1..n have their exact count in the interval, for each population. */
static void measure_coverage(guint first, guint last, const guint *populations, guint count) {
  g_autofree guint *held = g_new0(guint, count);
  g_autofree double *error = g_new0(double, count);
  guint boards = last - first + 1;
  double slowest = 0;
  for (guint n = first; n <= last; n++) {
    g_autoptr(YkSolution) solution = solve_cards(cards_up_to(n));
    clock_t begun = clock();
    g_autoptr(YkOrders) orders = count_solution(solution);
    double seconds = (double)(clock() - begun) / CLOCKS_PER_SEC;
    slowest = MAX(slowest, seconds);
    for (guint i = 0; i < count; i++) {
      YkEstimate estimate = estimate_solution(solution, populations[i], n);
      double miss = fabs(estimate.log10 - log10_of(yk_orders_total(orders)));
      g_assert_cmpfloat(miss, <, 3 * estimate.error);
      held[i] += miss <= estimate.error;
      error[i] += estimate.error / boards;
    }
  }
  for (guint i = 0; i < count; i++) {
    g_autofree char *work =
        g_strdup_printf("n = %u-%u, population %u", first, last, populations[i]);
    report(work, "about 95%", held[i] >= 0.95 * boards - 2 * sqrt(0.95 * 0.05 * boards),
           "%u of %u intervals hold the count; log10 ± %.3f on average", held[i], boards, error[i]);
  }
  printf("    the slowest exact count took %.1f s of the processor's time\n", slowest);
}

static void bench_coverage(void) {
  measure_coverage(96, 195, (guint[]){4, 16, 64}, 3);
}

/* Most of these counts are in no reference, and the estimate shares no arithmetic with them. */
static void bench_confirm(void) {
  measure_coverage(196, 250, (guint[]){256}, 1);
}

/* No reference has these counts, so each is held against the estimate and one rank. */
static void time_count(guint n) {
  g_autoptr(YkSolution) solution = solve_cards(cards_up_to(n));
  g_autofree char *work = g_strdup_printf("exact count of 1-%u", n);
  YkBudget budget = yk_budget(60);
  gint64 start = g_get_monotonic_time();
  g_autoptr(YkOrders) orders = yk_orders_count(solution, &budget);
  const double seconds = seconds_since(start);
  if (!yk_orders_is_exact(orders)) {
    const YkCountCost cost = yk_orders_exact_cost(orders);
    report(work, "60 s, 1 GB", FALSE, "an estimate after %.1f s; it would take %.0f s and %.0f MB",
           seconds, cost.seconds, cost.bytes / (1 << 20));
    return;
  }
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  const YkEstimate estimate = estimate_solution(solution, 256, n);
  g_assert_cmpfloat_with_epsilon(estimate.log10, log10_of(yk_orders_total(orders)),
                                 3 * estimate.error);
  mpz_t rank, found;
  mpz_inits(rank, found, NULL);
  mpz_fdiv_q_ui(rank, yk_orders_total(orders), 3);
  start = g_get_monotonic_time();
  g_autoptr(YkCards) order = yk_orders_nth(orders, rank, NULL);
  const double query = seconds_since(start);
  g_assert_true(yk_orders_rank(orders, order, found, NULL));
  g_assert_cmpint(mpz_cmp(rank, found), ==, 0);
  mpz_clears(rank, found, NULL);
  report(work, "60 s, 1 GB", usage.ru_maxrss <= 1 << 20,
         "%.1f s, peak so far %ld MB; a k-th order in %.1f ms", seconds, usage.ru_maxrss >> 10,
         1000 * query);
}

/* By rising memory. */
static void bench_hard(void) {
  time_count(290);
  time_count(270);
  time_count(300);
}

static void bench_sweep(void) {
  for (guint n = 251; n <= 300; n++)
    time_count(n);
}

/* Streaming comes first, since a program's peak memory includes that of the one that started it. */
static const struct {
  const char *name;
  void (*run)(void);
  gboolean by_name_only;
} sections[] = {
    {"stream", bench_stream},     {"queries", bench_queries},   {"cancel", bench_cancel},
    {"hopeless", bench_hopeless}, {"coverage", bench_coverage}, {"confirm", bench_confirm, TRUE},
    {"hard", bench_hard, TRUE},   {"sweep", bench_sweep, TRUE},
};

int main(int argc, char **argv) {
  (void)setlocale(LC_CTYPE, "");
  g_autofree char *folder = g_path_get_dirname(argv[0]);
  cli = g_build_filename(folder, "..", "yaksu-cli", NULL);
  int run = 0;
  for (guint i = 0; i < G_N_ELEMENTS(sections); i++) {
    if (argc == 1 ? !sections[i].by_name_only
                  : g_strv_contains((const char *const *)argv + 1, sections[i].name)) {
      sections[i].run();
      run++;
    }
  }
  if (run < argc - 1) {
    (void)fputs(
        "Usage: bench-orders [stream queries cancel hopeless coverage confirm hard sweep]\n",
        stderr);
    return 2;
  }
  return misses > 0;
}
