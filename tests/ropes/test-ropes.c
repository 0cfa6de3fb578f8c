/* The rope solvers, against the published counts and a brute force that knows only the rules. */
#include "base/error.h"
#include "model/ropes/plan.h"
#include "model/ropes/times.h"

#include <math.h>

#define TABLE_ROPES 9

/* The simulator keeps how much of each rope is left, which the product never does. */
typedef struct {
  guint count, events;
  YkTicks left[YK_MAX_ROPES], at[YK_MAX_ROPES + 1];
  guint flames[YK_MAX_ROPES];
} Burning;

static Burning unlit(const YkRopeSet *set) {
  Burning burning = {.count = set->count, .events = 1};
  memcpy(burning.left, set->time, sizeof burning.left);
  return burning;
}

static gboolean burn_to_next_event(Burning *burning) {
  YkTicks wait = G_MAXINT64;
  for (guint rope = 0; rope < burning->count; rope++) {
    if (burning->left[rope] > 0 && burning->flames[rope] > 0) {
      g_assert_cmpint(burning->left[rope] % burning->flames[rope], ==, 0);
      wait = MIN(wait, burning->left[rope] / burning->flames[rope]);
    }
  }
  if (wait == G_MAXINT64)
    return FALSE;
  for (guint rope = 0; rope < burning->count; rope++)
    if (burning->left[rope] > 0)
      burning->left[rope] -= wait * burning->flames[rope];
  burning->at[burning->events] = burning->at[burning->events - 1] + wait;
  burning->events++;
  return TRUE;
}

static guint ropes_lit(const Burning *burning) {
  guint lit = 0;
  for (guint rope = 0; rope < burning->count; rope++)
    lit += burning->flames[rope] > 0;
  return lit;
}

/* `found` is indexed by ticks. */
static void try_every_lighting(Burning burning, guint rope, YkRopeTime *found) {
  if (rope < burning.count) {
    for (; burning.flames[rope] <= 2; burning.flames[rope]++) {
      try_every_lighting(burning, rope + 1, found);
      if (burning.left[rope] == 0)
        break;
    }
  } else if (burn_to_next_event(&burning)) {
    for (guint from = 0; from + 1 < burning.events; from++) {
      YkRopeTime *time = &found[burning.at[burning.events - 1] - burning.at[from]];
      time->ropes = (guint8)MIN(time->ropes ? time->ropes : G_MAXUINT8, ropes_lit(&burning));
      time->from_start |= from == 0;
    }
    try_every_lighting(burning, 0, found);
  }
}

static void assert_plan_measures(const YkRopePlan *plan, const YkRopeSet *set, YkTicks target) {
  Burning burning = unlit(set);
  YkBurnState burn = yk_burn_state_new(set);
  YkTicks start = -1, stop = -1;
  for (guint i = 0; i < plan->move_count; i++) {
    const YkBurnMove move = plan->moves[i];
    if (move.kind == YK_BURN_LIGHT) {
      g_assert_cmpint(burning.left[move.rope], >, 0);
      g_assert_cmpuint(++burning.flames[move.rope], <=, 2);
    } else if (move.kind == YK_BURN_RUN) {
      g_assert_true(burn_to_next_event(&burning));
    } else {
      *(move.kind == YK_BURN_START_WATCH ? &start : &stop) = burning.at[burning.events - 1];
    }
    g_assert_true(yk_burn_move(&burn, move, NULL));
    g_assert_cmpint(burn.now, ==, burning.at[burning.events - 1]);
  }
  g_assert_cmpint(start, >=, 0);
  g_assert_cmpint(stop - start, ==, target);
  g_assert_cmpint(yk_burn_measured(&burn), ==, target);
  g_assert_cmpuint(ropes_lit(&burning), ==, plan->ropes);
}

/* `ropes` is 0 for a time that cannot be measured. */
static void assert_plan(const YkRopeSet *set, YkTicks ticks, guint ropes) {
  const YkBudget budget = yk_budget(INFINITY);
  mpq_t target;
  mpq_init(target);
  yk_rope_set_to_minutes(set, ticks, target);
  YkRopePlan plan;
  g_assert_true(yk_rope_plan_find(set, target, &budget, &plan, NULL));
  mpq_clear(target);
  g_assert_cmpint(plan.verdict == YK_ROPES_POSSIBLE, ==, ropes > 0);
  g_assert_cmpuint(plan.ropes, ==, ropes);
  if (ropes > 0)
    assert_plan_measures(&plan, set, ticks);
}

static YkRopeTimes *find_times(const char *text) {
  const YkBudget budget = yk_budget(INFINITY);
  g_autoptr(YkRopeSet) set = yk_rope_set_read(text, NULL);
  g_assert_nonnull(set);
  return yk_rope_times_find(set, &budget, NULL);
}

static void assert_list(const YkRopeTimes *times, gboolean only_from_start, const char *expected) {
  if (g_str_equal(expected, "-"))
    return;
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint i = 0; i < (only_from_start ? times->from_start_count : times->count); i++) {
    const YkTicks ticks = times->at[only_from_start ? times->from_start[i] : i].ticks;
    g_autofree char *text = yk_rope_set_fraction_text(times->set, ticks);
    g_string_append_printf(list, "%s%s", i ? "," : "", text);
  }
  g_assert_cmpstr(list->str, ==, expected);
}

static void test_published_counts(void) {
  g_autofree char *table = NULL;
  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", "ropes.tsv", NULL),
                                    &table, NULL, NULL));
  g_auto(GStrv) rows = g_strsplit(table, "\n", 0);
  g_autoptr(GString) ropes = g_string_new(NULL);
  for (guint count = 1; count <= (g_test_slow() ? YK_MAX_ROPES : TABLE_ROPES); count++) {
    g_auto(GStrv) cells = g_strsplit(rows[count + 1], "\t", 0);
    g_autoptr(YkRopeTimes) times = find_times(g_string_append(ropes, "1 ")->str);
    g_assert_cmpuint(count, ==, g_ascii_strtoull(cells[0], NULL, 10));
    g_assert_cmpuint(times->from_start_count, ==, g_ascii_strtoull(cells[1], NULL, 10));
    g_assert_cmpuint(times->count, ==, g_ascii_strtoull(cells[2], NULL, 10));
    assert_list(times, TRUE, cells[3]);
    assert_list(times, FALSE, cells[4]);
    for (guint i = 0; i < times->count; i += count <= 6 ? 1 : times->count / 6)
      assert_plan(times->set, times->at[i].ticks, times->at[i].ropes);
  }
}

static void test_against_brute_force(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  for (guint round = 0; round < 60; round++) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint rope = 0; rope <= round % 5; rope++)
      g_string_append_printf(text, "%d/%u,", g_rand_int_range(random, 1, round % 2 ? 4 : 20),
                             1 + round % 3);
    g_autoptr(YkRopeTimes) times = find_times(text->str);
    const YkRopeSet *set = times->set;
    g_autofree YkRopeTime *found = g_new0(YkRopeTime, set->total + 2);
    try_every_lighting(unlit(set), 0, found);
    guint listed = 0;
    for (YkTicks ticks = 1; ticks <= set->total + 1; ticks++) {
      if (set->count <= 4 || ticks % 97 == 0)
        assert_plan(set, ticks, found[ticks].ropes);
      if (found[ticks].ropes == 0)
        continue;
      g_assert_cmpint(times->at[listed].ticks, ==, ticks);
      g_assert_cmpuint(times->at[listed].ropes, ==, found[ticks].ropes);
      g_assert_cmpint(times->at[listed++].from_start, ==, found[ticks].from_start);
    }
    g_assert_cmpuint(listed, ==, times->count);
  }
}

static void test_largest_times_do_not_overflow(void) {
  g_autoptr(YkRopeTimes) times =
      find_times("95000000000000001 95000000000000003 95000000000000007");
  g_assert_cmpint(times->set->total, >, G_MAXINT64 / 8);
  g_assert_cmpint(times->at[times->count - 1].ticks, ==, times->set->total);
  for (guint i = 0; i < times->count; i++)
    assert_plan(times->set, times->at[i].ticks, times->at[i].ropes);
  g_assert_null(yk_rope_set_read("97000000000000001 97000000000000003 97000000000000007", NULL));
}

static void test_seek(void) {
  g_autoptr(YkRopeTimes) times = find_times("60 60");
  const guint cases[][2] = {{1, 0}, {15, 0}, {16, 1}, {120, 5}, {121, 6}};
  mpq_t minutes;
  mpq_init(minutes);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    mpq_set_ui(minutes, cases[i][0], 1);
    g_assert_cmpuint(yk_rope_times_seek(times, minutes), ==, cases[i][1]);
  }
  mpq_clear(minutes);
}

typedef struct {
  GCancellable *cancellable;
  double done;
} Watcher;

static void cancel_part_way(gpointer listener, double fraction) {
  Watcher *watcher = listener;
  g_assert_cmpfloat(fraction, >=, watcher->done);
  watcher->done = fraction;
  if (fraction > 0.01)
    g_cancellable_cancel(watcher->cancellable);
}

static void test_budget(void) {
  g_autoptr(YkRopeSet) set = yk_rope_set_read("1009 1301 1709 1901 2309 2903", NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  Watcher watcher = {cancellable};
  YkBudget budget = {cancellable, G_MAXINT64, 1, 1 << 30, cancel_part_way, NULL, &watcher};
  g_assert_null(yk_rope_times_find(set, &budget, &error));
  g_assert_error(error, YK_ERROR, YK_ERROR_FAILED);
  g_assert_cmpfloat_with_epsilon(watcher.done, 0.03, 0.02);

  /* A stopped search must never pass for a proof that there is no plan. */
  YkRopePlan plan;
  g_assert_false(yk_rope_plan_find(set, set->tick, &budget, &plan, NULL));

  g_clear_error(&error);
  budget = (YkBudget){.deadline = G_MAXINT64, .memory = 100000};
  g_assert_null(yk_rope_times_find(set, &budget, &error));
  g_assert_nonnull(strstr(error->message, "memory"));
}

static void assert_refused(YkBurnState *burn, YkBurnMove move, const char *reason) {
  const YkBurnState before = *burn;
  g_autoptr(GError) error = NULL;
  g_assert_false(yk_burn_move(burn, move, &error));
  g_assert_nonnull(strstr(error->message, reason));
  g_assert_cmpmem(burn, sizeof *burn, &before, sizeof before);
}

static void test_illegal_moves(void) {
  g_autoptr(YkRopeSet) set = yk_rope_set_read("60 60", NULL);
  const YkBurnMove light = {YK_BURN_LIGHT}, run = {YK_BURN_RUN};
  const YkBurnMove start = {YK_BURN_START_WATCH}, stop = {YK_BURN_STOP_WATCH};
  YkBurnState burn = yk_burn_state_new(set);
  assert_refused(&burn, run, "Nothing is burning");
  assert_refused(&burn, stop, "not running");
  assert_refused(&burn, (YkBurnMove){YK_BURN_LIGHT, 2}, "no rope 3");
  g_assert_true(yk_burn_move(&burn, light, NULL) && yk_burn_move(&burn, start, NULL));
  assert_refused(&burn, light, "already burning");
  assert_refused(&burn, start, "already running");
  assert_refused(&burn, stop, "No time has passed");
  g_assert_true(yk_burn_move(&burn, run, NULL));
  assert_refused(&burn, (YkBurnMove){YK_BURN_LIGHT, 0, YK_END_RIGHT}, "burnt out");
  assert_refused(&burn, run, "Nothing is burning");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/ropes/published-counts", test_published_counts);
  g_test_add_func("/ropes/against-brute-force", test_against_brute_force);
  g_test_add_func("/ropes/largest-times-do-not-overflow", test_largest_times_do_not_overflow);
  g_test_add_func("/ropes/seek", test_seek);
  g_test_add_func("/ropes/budget", test_budget);
  g_test_add_func("/ropes/illegal-moves", test_illegal_moves);
  return g_test_run();
}
