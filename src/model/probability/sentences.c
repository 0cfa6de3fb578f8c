#include "model/probability/sentences.h"

#include "base/arithmetic/fraction.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "base/text/sentence.h"
#include "model/probability/presets.h"
#include "model/probability/working.h"

static char *side_words(const YkExperiment *experiment, guint side) {
  if (experiment->rules[side].kind != YK_EVENT_RULE_CHOSEN)
    return yk_event_rule_describe(experiment->rules[side]);
  return experiment->events[side]->len ? yk_card_text_show(experiment->events[side])
                                       : g_strdup("∅");
}

char *yk_event_caption(const YkExperiment *experiment, guint side) {
  const char *letter = side ? "B" : "A";
  if (experiment->rules[side].kind == YK_EVENT_RULE_CHOSEN)
    return g_strdup(letter);
  g_autofree char *rule = yk_event_rule_describe(experiment->rules[side]);
  return g_strdup_printf("%s: %s", letter, rule);
}

char *yk_experiment_caption(const YkExperiment *experiment) {
  if (!experiment->outcomes) {
    g_autofree char *a = yk_event_size_text(experiment, YK_EVENT_A);
    g_autofree char *b = yk_event_size_text(experiment, YK_EVENT_B);
    g_autofree char *both = yk_event_size_text(experiment, YK_EVENT_BOTH);
    return g_strdup_printf("P(A) = %s  ·  P(B) = %s  ·  P(A∩B) = %s", a, b, both);
  }
  g_autofree char *outcomes = yk_experiment_is_two_dice(experiment)
                                  ? g_strdup(yk_preset_title(YK_PRESET_TWO_DICE))
                                  : yk_card_text_show(experiment->outcomes);
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%s: %s", _("Outcomes"), outcomes);
  for (guint side = 0; side < 2; side++) {
    g_autofree char *event = side_words(experiment, side);
    g_string_append_printf(text, "  ·  %s: %s", side ? "B" : "A", event);
  }
  return g_string_free(text, FALSE);
}

char *yk_event_size_text(const YkExperiment *experiment, YkEvent event) {
  if (experiment->outcomes)
    return g_strdup_printf("%u", yk_experiment_count(experiment, event));
  /* Decimals are easier to add up in a table, if all of its figures have short ones. */
  mpq_t value;
  mpq_init(value);
  yk_chances_weigh(experiment->chances, YK_EVENT_ALL, mpq_denref(value));
  mpz_set_ui(mpq_numref(value), 10000);
  gboolean decimal = mpz_divisible_p(mpq_numref(value), mpq_denref(value));
  yk_chances_of(experiment->chances, event, YK_EVENT_ALL, value);
  char *text = decimal ? yk_fraction_decimal(value, 4, NULL) : yk_fraction_text(value);
  mpq_clear(value);
  return text;
}

static char *event_words(const YkExperiment *experiment, YkEvent event) {
  g_autofree char *a = side_words(experiment, 0), *b = side_words(experiment, 1);
  if (event == YK_EVENT_BOTH || event == YK_EVENT_EITHER)
    return yk_sentence(
        event == YK_EVENT_BOTH ? C_("event", "%1$s and %2$s") : C_("event", "%1$s or %2$s"), a, b);
  return yk_sentence(event & 1 << YK_REGION_NEITHER ? C_("event", "not %s") : "%s",
                     event == YK_EVENT_A || event == YK_EVENT_NOT_A ? a : b);
}

char *yk_question_words(const YkProbability *state) {
  g_autofree char *ask = event_words(state->experiment, state->ask);
  if (state->given == YK_EVENT_ALL)
    return yk_sentence(yk_experiment_is_two_dice(state->experiment) ? _("Sum: %s") : _("Event: %s"),
                       ask);
  g_autofree char *given = event_words(state->experiment, state->given);
  return yk_sentence(_("Event: %1$s\nGiven: %2$s"), ask, given);
}

char *yk_question_working(const YkProbability *state) {
  const YkExperiment *experiment = state->experiment;
  g_autofree char *answer = yk_chances_text(experiment->chances, state->ask, state->given);
  if (!answer)
    return NULL;
  g_autofree char *part = yk_event_size_text(experiment, state->ask & state->given);
  g_autofree char *whole = yk_event_size_text(experiment, state->given);
  gboolean stacks = !strchr(part, '/') && !strchr(whole, '/');
  g_autofree char *step = g_str_equal(whole, "1")
                              ? g_strdup(part)
                              : g_strconcat(part, stacks ? "/" : " ÷ ", whole, NULL);
  return g_str_equal(step, answer) ? g_strconcat("= ", answer, NULL)
                                   : g_strconcat("= ", step, " = ", answer, NULL);
}

char *yk_question_answer(const YkProbability *state) {
  g_autofree char *symbol = yk_chance_symbol(state->ask, state->given);
  g_autofree char *working = yk_question_working(state);
  return working ? g_strjoin(" ", symbol, working, NULL)
                 : yk_undefined_text(state->ask, state->given);
}

char *yk_question_remark(const YkProbability *state, gboolean revealed, gboolean asked) {
  if (revealed && !yk_chances_possible(state->experiment->chances, state->given))
    return yk_undefined_text(state->ask, state->given);
  if (asked)
    return g_strdup("");
  if (state->given != YK_EVENT_ALL)
    return g_strdup_printf(_("Only %s counts now. What share of it is dotted?"),
                           yk_event_symbol(state->given));
  return g_strdup(_("What share of the whole is dotted?"));
}
