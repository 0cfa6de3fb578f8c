/* The sections that time whole runs of yaksu-cli. */
#include "tax/solver/bench/bench.h"

#include <stdio.h>

typedef struct {
  guint boards, finished;
  double seconds, slowest, megabytes;
} Totals;

static void add_run(Totals *totals, Cost cost) {
  totals->boards++;
  totals->finished += (guint)cost.finished;
  totals->seconds += cost.seconds;
  totals->slowest = MAX(totals->slowest, cost.seconds);
  totals->megabytes = MAX(totals->megabytes, cost.megabytes);
}

static void report_totals(const char *work, const Totals *totals) {
  report(work, "all finish", totals->finished == totals->boards,
         "%u of %u in %.3f s; at most %.3f s, %.0f MB", totals->finished, totals->boards,
         totals->seconds, totals->slowest, totals->megabytes);
}

static const Consecutive *known(guint n) {
  return n < bench.consecutive->len ? &g_array_index(bench.consecutive, Consecutive, n) : NULL;
}

static void check_known(guint n, JsonObject *answer) {
  if (!known(n))
    return;
  g_assert_cmpint(json_object_get_int_member(answer, "best"), ==, known(n)->best);
  g_assert_cmpuint(g_ascii_strtoull(json_object_get_string_member(answer, "set_count"), NULL, 10),
                   ==, known(n)->sets);
  if (known(n)->orders && !json_object_get_null_member(answer, "orders"))
    g_assert_cmpstr(json_object_get_string_member(answer, "orders"), ==, known(n)->orders);
}

/* On one thread and on two, which must give the same answer. */
static void time_consecutive(Totals totals[2], guint n) {
  g_autoptr(YkPosition) position = position_of(cards_up_to(n));
  Cost one, two;
  g_autoptr(JsonObject) alone = run_solve(position, &one, "--no-count", "--threads=1", NULL);
  g_autoptr(JsonObject) shared = run_solve(position, &two, "--no-count", "--threads=2", NULL);
  g_assert_true(json_object_equal(alone, shared));
  check_known(n, alone);
  add_run(&totals[0], one);
  add_run(&totals[1], two);
}

void bench_large(void) {
  Totals totals[2] = {0};
  for (guint n = 990; n <= 1300; n = n == 1020 ? 1280 : n + 1)
    time_consecutive(totals, n);
  report_totals("990-1020, 1280-1300, 1 thread", &totals[0]);
  report_totals("990-1020, 1280-1300, 2 threads", &totals[1]);
}

void bench_thousand(void) {
  Totals totals[2] = {0};
  for (guint n = 1; n <= 1000; n++)
    time_consecutive(totals, n);
  report_totals("every n to 1000, 1 thread", &totals[0]);
  report_totals("every n to 1000, 2 threads", &totals[1]);
}

void bench_families(void) {
  static const guint sizes[] = {6, 12, 25, 60, 150, 300, 600};
  g_autoptr(GRand) random = g_rand_new_with_seed(20);
  for (guint family = 0; family_name(family); family++) {
    Totals totals = {0};
    for (guint i = 0; i < 4 * G_N_ELEMENTS(sizes); i++) {
      g_autoptr(YkPosition) position = family_position(family, sizes[i / 4] + i % 4, random);
      Cost cost;
      json_object_unref(run_solve(position, &cost, "--no-count", "--time-limit=15", NULL));
      add_run(&totals, cost);
    }
    report_totals(family_name(family), &totals);
  }
}

static void time_table(guint n, double target) {
  g_autoptr(YkPosition) position = position_of(cards_up_to(n));
  Cost cost;
  g_autoptr(JsonObject) answer = run_solve(position, &cost, "--no-count", "--first", NULL);
  check_known(n, answer);
  g_autofree char *work = g_strdup_printf("first-card table of 1-%u", n);
  g_autofree char *within = g_strdup_printf("%.0f ms", 1000 * target);
  report(work, within, cost.seconds <= target, "%.1f ms", 1000 * cost.seconds);
}

void bench_table(void) {
  time_table(100, 0.015);
  time_table(300, 0.15);
}

void bench_limit(void) {
  g_autoptr(YkPosition) position = position_of(cards_up_to(5000));
  Cost cost;
  g_autoptr(JsonObject) answer = run_solve(position, &cost, "--no-count", "--time-limit=5", NULL);
  const double gap = 100 - 100.0 * (double)json_object_get_int_member(answer, "best") /
                               (double)json_object_get_int_member(answer, "upper_bound");
  report("1-5000 in 5 s", "0.05%, 500 MB", gap <= 0.05 && cost.megabytes < 500,
         "%.4f%% below its bound, %.2f s, %.0f MB", gap, cost.seconds, cost.megabytes);
}

static JsonObject *count_orders(const YkPosition *position, Cost *cost) {
  JsonObject *answer = run_solve(position, cost, NULL);
  check_known(yk_board_size(position->board), answer);
  cost->finished = !json_object_get_null_member(answer, "orders");
  return answer;
}

void bench_orders(void) {
  Totals totals = {0};
  for (guint n = 170; n <= 195; n++) {
    g_autoptr(YkPosition) position = position_of(cards_up_to(n));
    Cost cost;
    json_object_unref(count_orders(position, &cost));
    add_run(&totals, cost);
  }
  report_totals("order counts, 170-195", &totals);
}

/* Past 195 only every fifth board is counted, unless the benchmark is run in full. */
void bench_reach(void) {
  Cost worst = {TRUE};
  guint boards = 0, counted = 0;
  for (guint n = 1; n <= 250; n += n < 195 || bench.full ? 1 : 5) {
    g_autoptr(YkPosition) position = position_of(cards_up_to(n));
    Cost cost;
    g_autoptr(JsonObject) answer = count_orders(position, &cost);
    if (!cost.finished || n >= 200)
      printf("    1-%u: %s, %.1f s, %.0f MB\n", n, cost.finished ? "exact" : "not exact",
             cost.seconds, cost.megabytes);
    boards++;
    counted += (guint)cost.finished;
    worst.seconds = MAX(worst.seconds, cost.seconds);
    worst.megabytes = MAX(worst.megabytes, cost.megabytes);
  }
  report("order counts to 250", "each in 60 s, 2 GB", counted == boards && worst.megabytes <= 2048,
         "%u of %u exact; at most %.1f s, %.0f MB", counted, boards, worst.seconds,
         worst.megabytes);
}
