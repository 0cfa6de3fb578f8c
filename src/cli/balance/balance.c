/* yaksu-cli balance: the fewest weighings that find the odd ball, and a plan that does. */
#include "base/error.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "model/balance/plan.h"
#include "model/balance/words.h"

#include <stdio.h>

static gboolean unknown;

static void set_plan(JsonObject *parent, const char *key, const YkWeighingPlan *plan) {
  if (!plan) {
    json_object_set_null_member(parent, key);
    return;
  }
  JsonObject *node = json_object_new();
  json_object_set_object_member(parent, key, node);
  if (plan->cases == 1) {
    json_object_set_int_member(node, "ball", plan->odd.ball);
    json_object_set_boolean_member(node, "heavy", plan->odd.heavy);
    return;
  }
  json_object_set_array_member(node, "left", yk_output_cards(plan->pans.left));
  json_object_set_array_member(node, "right", yk_output_cards(plan->pans.right));
  for (YkTilt tilt = YK_LEFT_DOWN; tilt < YK_TILTS; tilt++)
    set_plan(node, yk_tilt_id(tilt), plan->after[tilt]);
}

static void print_json(const YkWeighingPlan *plan) {
  g_autoptr(JsonObject) object = json_object_new();
  if (plan)
    json_object_set_int_member(object, "weighings", plan->weighings);
  else
    json_object_set_null_member(object, "weighings");
  set_plan(object, "plan", plan);
  yk_output_object(object);
}

static void print_plan(const YkWeighingPlan *plan, int depth) {
  if (plan->cases == 1) {
    g_autofree char *answer = yk_odd_ball_words(plan->odd);
    puts(answer);
    return;
  }
  g_autofree char *pans = yk_pans_words(&plan->pans, G_MAXUINT);
  puts(pans);
  for (YkTilt tilt = YK_LEFT_DOWN; tilt < YK_TILTS; tilt++) {
    if (plan->after[tilt]) {
      printf("%*s%s: ", 2 * (depth + 1), "", yk_tilt_words(tilt));
      print_plan(plan->after[tilt], depth + 1);
    }
  }
}

static gboolean run(char **arguments, GError **error) {
  guint64 balls;
  if (g_strv_length(arguments) != 1)
    return yk_refuse(error, _("Give one number: how many balls there are."));
  if (!yk_number_read(arguments[0], 1, YK_MAX_BALLS, &balls, error))
    return FALSE;
  const YkNotebook notebook = yk_notebook_new((guint)balls, unknown);
  g_autoptr(YkWeighingPlan) plan = yk_weighing_plan_new(&notebook);
  if (yk_output_json) {
    print_json(plan);
    return TRUE;
  }
  g_autofree char *verdict = yk_balance_verdict_words(&notebook);
  puts(verdict);
  if (plan)
    print_plan(plan, 0);
  return TRUE;
}

const YkCommand yk_balance_command = {
    .name = "balance",
    .arguments = N_("BALLS"),
    .summary = N_("Find the odd ball in the fewest weighings"),
    .examples = "yaksu-cli balance 9\n"
                "yaksu-cli balance 12 --unknown",
    .options =
        (const GOptionEntry[]){
            {"unknown", 0, 0, G_OPTION_ARG_NONE, &unknown,
             N_("The odd ball may be heavier or lighter, and the plan says which")},
            {NULL},
        },
    .run = run,
};
