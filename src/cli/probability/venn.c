/* yaksu-cli venn: the probabilities of two events, and the rules worked with them. */
#include "base/error.h"
#include "base/language.h"
#include "cli/command.h"
#include "cli/number-option.h"
#include "cli/output.h"
#include "model/probability/draws.h"
#include "model/probability/working.h"

#include <stdio.h>

static struct { char *outcomes, *a, *b, *p_a, *p_b, *p_both, *draws, *seed; } option;

static const GOptionEntry options[] = {
    {"outcomes", 0, 0, G_OPTION_ARG_FILENAME, &option.outcomes,
     N_("The equally likely number cards, written like a board"), N_("CARDS")},
    {"a", 0, 0, G_OPTION_ARG_FILENAME, &option.a,
     N_("Event A: cards, or even, odd, prime, at most K, at least K, multiples of K, divisors of K"),
     N_("EVENT")},
    {"b", 0, 0, G_OPTION_ARG_FILENAME, &option.b, N_("Event B, written the same way"), N_("EVENT")},
    {"p-a", 0, 0, G_OPTION_ARG_FILENAME, &option.p_a,
     N_("P(A), in place of cards: 3/4, 0.75 or 75%"), "P"},
    {"p-b", 0, 0, G_OPTION_ARG_FILENAME, &option.p_b, "P(B)", "P"},
    {"p-both", 0, 0, G_OPTION_ARG_FILENAME, &option.p_both, "P(A∩B)", "P"},
    {"draws", 0, 0, G_OPTION_ARG_FILENAME, &option.draws, N_("Also draw at random this many times"),
     "N"},
    {"seed", 0, 0, G_OPTION_ARG_FILENAME, &option.seed,
     N_("The same seed gives the same draws; 1 unless given"), "N"},
    {NULL},
};

static const struct {
  const char *key;
  YkEvent event, given;
} figures[] = {
    {"a", YK_EVENT_A, YK_EVENT_ALL},       {"b", YK_EVENT_B, YK_EVENT_ALL},
    {"both", YK_EVENT_BOTH, YK_EVENT_ALL}, {"either", YK_EVENT_EITHER, YK_EVENT_ALL},
    {"a_given_b", YK_EVENT_A, YK_EVENT_B}, {"b_given_a", YK_EVENT_B, YK_EVENT_A},
};

static YkExperiment *read_experiment(char **arguments, GError **error) {
  int cards = !!option.outcomes + !!option.a + !!option.b;
  int numbers = !!option.p_a + !!option.p_b + !!option.p_both;
  if (*arguments)
    yk_refuse(error, _("“%s” belongs to no option. Put quotes around a list of cards."),
              *arguments);
  else if (cards == 3 && numbers == 0)
    return yk_experiment_new_cards(option.outcomes, option.a, option.b, error);
  else if (cards == 0 && numbers == 3)
    return yk_experiment_new_typed(option.p_a, option.p_b, option.p_both, error);
  else
    yk_refuse(error, _("Give either --outcomes, --a and --b, or --p-a, --p-b and --p-both."));
  return NULL;
}

static void print_json(const YkChances *chances, const YkDraws *draws) {
  g_autoptr(JsonObject) object = json_object_new();
  for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
    g_autofree char *text = yk_chances_text(chances, figures[i].event, figures[i].given);
    json_object_set_string_member(object, figures[i].key, text);
  }
  json_object_set_boolean_member(object, "independent", yk_chances_independent(chances));
  json_object_set_boolean_member(object, "exclusive", yk_chances_exclusive(chances));
  if (draws->count) {
    JsonObject *tally = json_object_new();
    json_object_set_int_member(tally, "count", draws->count);
    for (gsize i = 0; figures[i].given == YK_EVENT_ALL; i++)
      json_object_set_int_member(tally, figures[i].key, yk_draws_in(draws, figures[i].event));
    json_object_set_object_member(object, "draws", tally);
  }
  yk_output_object(object);
}

static void print_working(const YkChances *chances, YkWorkingKind kind) {
  g_autoptr(YkWorkedRule) working = yk_worked_rule_new(chances, kind);
  printf("\n%s\n", working->title);
  for (guint i = 0; i < working->line_count; i++)
    if (working->lines[i].worked)
      printf("  %s %s\n", working->lines[i].rule, working->lines[i].worked);
  if (working->verdict->len)
    printf("  %s\n", working->verdict->str);
}

static void print_text(const YkChances *chances, const YkDraws *draws) {
  for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
    g_autofree char *symbol = yk_chance_symbol(figures[i].event, figures[i].given);
    g_autofree char *text = yk_chances_text(chances, figures[i].event, figures[i].given);
    if (text)
      printf("%s = %s\n", symbol, text);
    else
      printf("%s: %s\n", symbol, _("undefined"));
  }
  for (YkWorkingKind kind = 0; kind < YK_WORKINGS; kind++)
    print_working(chances, kind);
  if (!draws->count)
    return;
  printf("\n%s\n", _("Random draws"));
  for (gsize i = 0; figures[i].given == YK_EVENT_ALL; i++)
    printf("  %s: %u/%u\n", yk_event_symbol(figures[i].event), yk_draws_in(draws, figures[i].event),
           draws->count);
}

static gboolean run(char **arguments, GError **error) {
  guint64 count = 0, seed = 1;
  g_autoptr(YkExperiment) experiment = read_experiment(arguments, error);
  if (!experiment ||
      !yk_number_option_read("--draws", option.draws, 1, YK_MAX_DRAWS, &count, error) ||
      !yk_number_option_read("--seed", option.seed, 0, G_MAXUINT32, &seed, error))
    return FALSE;
  g_autoptr(YkDraws) draws = yk_draws_new(experiment, (guint32)seed, (guint)count);
  (yk_output_json ? print_json : print_text)(experiment->chances, draws);
  return TRUE;
}

const YkCommand yk_venn_command = {
    .name = "venn",
    .summary = N_("Work out the probabilities of two events"),
    .examples = "yaksu-cli venn --outcomes 1-10 --a \"2 4 6 8 10\" --b 1-5\n"
                "yaksu-cli venn --outcomes 1-30 --a prime --b \"multiples of 3\" --draws 1000\n"
                "yaksu-cli venn --p-a 1% --p-b 0.059 --p-both 9/1000",
    .options = options,
    .run = run,
};
