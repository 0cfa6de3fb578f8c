/* The sections that time yaksu-cli beside the baseline. */
#include "tax/solver/bench/bench.h"

#include <stdio.h>

#define MOST_LAG 0.002

/* Boards that either side does not finish are reported, and left out of the sums. */
typedef struct {
  Cost ours, theirs;
  guint boards, compared, unfinished;
  double worst_lag; /* of ours behind theirs, on one board */
  double our_total; /* over all boards */
} Race;

static void race_add(Race *race, const char *board, Cost ours, Cost theirs) {
  race->boards++;
  race->unfinished += !ours.finished;
  race->our_total += ours.seconds;
  race->ours.megabytes = MAX(race->ours.megabytes, ours.megabytes);
  if (!ours.finished)
    printf("    %s: we did not finish in %.1f s\n", board, ours.seconds);
  if (bench.baseline && !theirs.finished)
    printf("    %s: the baseline did not finish in %d s; we took %.3f s\n", board, bench.cap,
           ours.seconds);
  if (!theirs.finished)
    return;
  const double lag = ours.seconds - theirs.seconds;
  if (lag > MOST_LAG)
    printf("    %s: %.1f ms against %.1f ms\n", board, 1000 * ours.seconds, 1000 * theirs.seconds);
  race->worst_lag = race->compared++ ? MAX(race->worst_lag, lag) : lag;
  race->ours.seconds += ours.seconds;
  race->theirs.seconds += theirs.seconds;
  race->theirs.megabytes = MAX(race->theirs.megabytes, theirs.megabytes);
}

static void report_race(const char *work, const Race *race, double factor) {
  g_autofree char *target =
      factor > 0 ? g_strdup_printf("%.0f× the baseline", factor) : g_strdup("at most 2 ms behind");
  if (race->compared == 0) {
    printf("%-34s %.3f s, %.0f MB (%u boards; no baseline)\n", work, race->our_total,
           race->ours.megabytes, race->boards);
    return;
  }
  const double ratio = race->theirs.seconds / race->ours.seconds;
  report(work, target,
         factor > 0 ? ratio >= factor && !race->unfinished : race->worst_lag <= MOST_LAG,
         "%.1f×: %.3f s, %.0f MB against %.3f s, %.0f MB (%u of %u boards; worst %+.1f ms)", ratio,
         race->ours.seconds, race->ours.megabytes, race->theirs.seconds, race->theirs.megabytes,
         race->compared, race->boards, 1000 * race->worst_lag);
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
static void race_consecutive(Race races[2], guint n) {
  g_autoptr(YkPosition) position = position_of(cards_up_to(n));
  g_autofree char *board = g_strdup_printf("1-%u", n);
  Cost one, two, theirs;
  g_autoptr(JsonObject) alone = run_ours(position, &one, "--no-count", "--threads=1", NULL);
  g_autoptr(JsonObject) shared = run_ours(position, &two, "--no-count", "--threads=2", NULL);
  g_assert_true(json_object_equal(alone, shared));
  check_known(n, alone);
  run_baseline(position, alone, &theirs);
  race_add(&races[0], board, one, theirs);
  race_add(&races[1], board, two, theirs);
}

void bench_hard(void) {
  Race races[2] = {0};
  for (guint n = 990; n <= 1300; n = n == 1020 ? 1280 : n + 1)
    race_consecutive(races, n);
  report_race("990-1020, 1280-1300, 1 thread", &races[0], 2);
  report_race("990-1020, 1280-1300, 2 threads", &races[1], 4);
}

void bench_thousand(void) {
  Race races[2] = {0};
  for (guint n = 1; n <= 1000; n++)
    race_consecutive(races, n);
  report_race("every n to 1000, 1 thread", &races[0], 4);
  report_race("every n to 1000, 2 threads", &races[1], 4);
}

void bench_families(void) {
  static const guint sizes[] = {6, 12, 25, 60, 150, 300, 600};
  g_autoptr(GRand) random = g_rand_new_with_seed(20);
  g_autofree char *limit = g_strdup_printf("--time-limit=%d", bench.cap);
  for (guint family = 0; family_name(family); family++) {
    Race race = {0};
    for (guint i = 0; i < 4 * G_N_ELEMENTS(sizes); i++) {
      g_autoptr(YkPosition) position = family_position(family, sizes[i / 4] + i % 4, random);
      g_autofree char *board =
          g_strdup_printf("%s, %u cards", family_name(family), yk_board_size(position->board));
      Cost ours, theirs;
      g_autoptr(JsonObject) answer = run_ours(position, &ours, "--no-count", limit, NULL);
      run_baseline(position, answer, &theirs);
      race_add(&race, board, ours, theirs);
    }
    report_race(family_name(family), &race, 0);
  }
}

/* The baseline is started afresh for each row, so the time in itself is the harder target. */
static void race_table(guint n, double target) {
  g_autoptr(YkPosition) position = position_of(cards_up_to(n));
  Cost ours, theirs = {bench.baseline != NULL}, one;
  g_autoptr(JsonObject) answer = run_ours(position, &ours, "--no-count", "--first", NULL);
  JsonArray *rows = json_object_get_array_member(answer, "first");
  for (guint i = 0; i < json_array_get_length(rows) && bench.baseline; i++) {
    JsonObject *row = json_array_get_object_element(rows, i);
    g_autoptr(YkPosition) after = yk_position_copy(position);
    yk_position_pick(after, (guint64)json_object_get_int_member(row, "card"), NULL);
    g_assert_cmpint(json_object_get_int_member(row, "best"), ==, run_baseline(after, NULL, &one));
    theirs.seconds += one.seconds;
    theirs.megabytes = MAX(theirs.megabytes, one.megabytes);
  }
  g_autofree char *work = g_strdup_printf("first-card table of 1-%u", n);
  g_autofree char *within = g_strdup_printf("%.0f ms", 1000 * target);
  Race race = {0};
  race_add(&race, work, ours, theirs);
  report_race(work, &race, 2);
  report(work, within, ours.seconds <= target, "%.1f ms", 1000 * ours.seconds);
}

void bench_table(void) {
  race_table(100, 0.015);
  race_table(300, 0.15);
}

void bench_limit(void) {
  g_autoptr(YkPosition) position = position_of(cards_up_to(5000));
  Cost cost;
  g_autoptr(JsonObject) answer = run_ours(position, &cost, "--no-count", "--time-limit=5", NULL);
  const double gap = 100 - 100.0 * (double)json_object_get_int_member(answer, "best") /
                               (double)json_object_get_int_member(answer, "upper_bound");
  report("1-5000 in 5 s", "0.05%, 500 MB", gap <= 0.05 && cost.megabytes < 500,
         "%.4f%% below its bound, %.2f s, %.0f MB", gap, cost.seconds, cost.megabytes);
}

static JsonObject *count_orders(const YkPosition *position, Cost *cost) {
  JsonObject *answer = run_ours(position, cost, NULL);
  check_known(yk_board_size(position->board), answer);
  cost->finished = !json_object_get_null_member(answer, "orders");
  return answer;
}

void bench_orders(void) {
  Race race = {0};
  for (guint n = 170; n <= 195; n++) {
    g_autoptr(YkPosition) position = position_of(cards_up_to(n));
    g_autofree char *board = g_strdup_printf("1-%u", n);
    Cost ours, theirs;
    g_autoptr(JsonObject) answer = count_orders(position, &ours);
    run_baseline_orders(position, answer, &theirs);
    race_add(&race, board, ours, theirs);
  }
  report_race("order counts, 170-195", &race, 5);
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
