/* yaksu-cli ropes: a plan for one time, or the list of all. */
#include "base/error.h"
#include "base/language.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "model/ropes/times.h"
#include "model/ropes/words.h"

#include <math.h>
#include <stdio.h>

static char *target_text;
static gboolean list;

static void set_time(JsonObject *object, const char *key, const YkRopeSet *set, YkTicks ticks) {
  g_autofree char *text = yk_rope_set_fraction_text(set, ticks);
  json_object_set_string_member(object, key, text);
}

static JsonArray *lightings_json(const YkBurnState *burn) {
  JsonArray *lightings = json_array_new();
  YkTicks moments[YK_MAX_ROPES + 1];
  const guint count = yk_burn_moments(burn, moments);
  for (guint i = 0; i < count; i++) {
    for (guint rope = 0; rope < burn->set->count; rope++) {
      const guint ends = yk_burn_ends_lit_at(burn, rope, moments[i]);
      if (ends == 0)
        continue;
      JsonObject *lighting = json_object_new();
      set_time(lighting, "at", burn->set, moments[i]);
      json_object_set_int_member(lighting, "rope", rope + 1);
      json_object_set_int_member(lighting, "ends", ends);
      json_array_add_object_element(lightings, lighting);
    }
  }
  return lightings;
}

static void print_plan_json(const YkRopePlan *plan, const YkRopeSet *set) {
  g_autoptr(JsonObject) object = json_object_new();
  json_object_set_boolean_member(object, "possible", plan->verdict == YK_ROPES_POSSIBLE);
  if (plan->verdict == YK_ROPES_POSSIBLE) {
    const YkBurnState burn = yk_rope_plan_replay(plan, set, plan->move_count);
    set_time(object, "from", set, burn.watch_start);
    set_time(object, "to", set, burn.watch_stop);
    json_object_set_array_member(object, "plan", lightings_json(&burn));
    json_object_set_int_member(object, "ropes", plan->ropes);
  } else {
    for (const char *const *key = (const char *const[]){"from", "to", "plan", "ropes", NULL}; *key;
         key++)
      json_object_set_null_member(object, *key);
  }
  yk_output_object(object);
}

static void print_plan(const YkRopePlan *plan, const YkRopeSet *set, const mpq_t target) {
  g_autofree char *verdict = yk_ropes_verdict_words(plan, set, target);
  puts(verdict);
  if (plan->verdict != YK_ROPES_POSSIBLE)
    return;
  const YkBurnState burn = yk_rope_plan_replay(plan, set, plan->move_count);
  YkTicks moments[YK_MAX_ROPES + 1];
  const guint count = yk_burn_moments(&burn, moments);
  for (guint i = 0; i < count; i++) {
    g_autofree char *time = yk_ropes_time_words(set, moments[i]);
    g_autofree char *what = yk_ropes_moment_words(&burn, moments[i], " ");
    printf("  %s: %s\n", time, what);
  }
}

static gboolean solve(const YkRopeSet *set, const YkBudget *budget, GError **error) {
  mpq_t target;
  mpq_init(target);
  YkRopePlan plan;
  const gboolean solved = yk_rope_set_read_target(target_text, target, error) &&
                          yk_rope_plan_find(set, target, budget, &plan, error);
  yk_progress_end();
  if (solved && yk_output_json)
    print_plan_json(&plan, set);
  else if (solved)
    print_plan(&plan, set, target);
  mpq_clear(target);
  return solved;
}

/* Streamed, since millions of JSON nodes would take more memory than the search. */
static void print_times_json(const YkRopeTimes *times, gboolean only_from_start) {
  const char *before = "";
  for (guint i = 0; i < times->count && !ferror(stdout); i++) {
    if (only_from_start && !times->at[i].from_start)
      continue;
    g_autofree char *text = yk_rope_set_fraction_text(times->set, times->at[i].ticks);
    printf("%s\"%s\"", before, text);
    before = ",";
  }
}

static void print_times(const YkRopeTimes *times, gboolean from_start) {
  for (guint i = 0; i < times->count && !ferror(stdout); i++) {
    if (times->at[i].from_start != from_start)
      continue;
    g_autofree char *text = yk_rope_set_time_text(times->set, times->at[i].ticks);
    printf("  %s\n", text);
  }
}

static gboolean list_times(const YkRopeSet *set, const YkBudget *budget, GError **error) {
  g_autoptr(YkRopeTimes) times = yk_rope_times_find(set, budget, error);
  yk_progress_end();
  if (!times)
    return FALSE;
  if (yk_output_json) {
    printf("{\"from_start\":[");
    print_times_json(times, TRUE);
    printf("],\"intervals\":[");
    print_times_json(times, FALSE);
    puts("]}");
    return TRUE;
  }
  printf(_("Minutes that can be measured from the start (%u):\n"), times->from_start_count);
  print_times(times, TRUE);
  printf(_("Minutes that can be measured only between two burn-outs (%u):\n"),
         times->count - times->from_start_count);
  print_times(times, FALSE);
  return TRUE;
}

static gboolean run(char **arguments, GError **error) {
  g_autofree char *text = g_strjoinv(", ", arguments);
  g_autoptr(YkRopeSet) set = yk_rope_set_read(text, error);
  if (!set)
    return FALSE;
  if (list == (target_text != NULL))
    return yk_refuse(error, _("Give either --target MINUTES or --list."));
  YkBudget budget = yk_budget(INFINITY);
  yk_progress_begin(&budget, _("Trying every way to light the ropes…"));
  return list ? list_times(set, &budget, error) : solve(set, &budget, error);
}

const YkCommand yk_ropes_command = {
    .name = "ropes",
    .arguments = N_("TIMES"),
    .summary = N_("Measure a time by burning ropes"),
    .examples = "yaksu-cli ropes 60,60 --target 15\n"
                "yaksu-cli ropes 60,45,7.5 --list",
    .options =
        (const GOptionEntry[]){
            {"target", 0, 0, G_OPTION_ARG_FILENAME, &target_text,
             N_("Find a plan for this time, with the fewest ropes"), N_("MINUTES")},
            {"list", 0, 0, G_OPTION_ARG_NONE, &list, N_("List every time that can be measured")},
            {NULL},
        },
    .run = run,
};
