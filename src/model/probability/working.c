#include "model/probability/working.h"

#include "base/arithmetic/fraction.h"
#include "base/language.h"
#include "base/text/sentence.h"

enum {
  A = YK_EVENT_A,
  B = YK_EVENT_B,
  NOT_A = YK_EVENT_NOT_A,
  BOTH = YK_EVENT_BOTH,
  EITHER = YK_EVENT_EITHER,
  ALL = YK_EVENT_ALL,
};

/* A working under way, and the strings that it has borrowed so far. */
typedef struct {
  YkWorkedRule *working;
  const YkChances *chances;
  GPtrArray *strings;
} Writer;

static const char *keep(Writer *writer, char *text) {
  g_ptr_array_add(writer->strings, text);
  return text;
}

static const char *value(Writer *writer, YkEvent event, YkEvent given) {
  return keep(writer, yk_chances_text(writer->chances, event, given));
}

static const char *symbol(Writer *writer, YkEvent event, YkEvent given) {
  return keep(writer, yk_chance_symbol(event, given));
}

static gboolean possible(const Writer *writer, YkEvent event) {
  return yk_chances_possible(writer->chances, event);
}

static YkWorkedLine *add_line(Writer *writer, char *rule) {
  YkWorkedLine *line = &writer->working->lines[writer->working->line_count++];
  line->rule = rule;
  return line;
}

static void say(Writer *writer, const char *sentence) {
  GString *verdict = writer->working->verdict;
  g_string_append_printf(verdict, "%s%s", verdict->len ? " " : "", sentence);
}

char *yk_undefined_text(YkEvent event, YkEvent given) {
  g_autofree char *asked = yk_chance_symbol(event, given);
  return yk_sentence(_("%1$s is undefined, because P(%2$s) = 0."), asked, yk_event_symbol(given));
}

static void product_through(Writer *writer, YkEvent first, YkEvent then) {
  YkWorkedLine *line =
      add_line(writer, g_strdup_printf("P(A∩B) = %s × %s", symbol(writer, first, ALL),
                                       symbol(writer, then, first)));
  if (possible(writer, first))
    line->worked = g_strdup_printf("= %s × %s = %s", value(writer, first, ALL),
                                   value(writer, then, first), value(writer, BOTH, ALL));
  else
    say(writer, keep(writer, yk_undefined_text(then, first)));
}

static void work_product(Writer *writer) {
  product_through(writer, A, B);
  product_through(writer, B, A);
  if (!possible(writer, EITHER))
    say(writer, _("Neither event can happen, so P(A∩B) = 0."));
}

static void work_sum(Writer *writer) {
  add_line(writer, g_strdup("P(A∪B) = P(A) + P(B) − P(A∩B)"))->worked =
      g_strdup_printf("= %s + %s − %s = %s", value(writer, A, ALL), value(writer, B, ALL),
                      value(writer, BOTH, ALL), value(writer, EITHER, ALL));
  say(writer, possible(writer, BOTH)
                  ? _("P(A) + P(B) counts A∩B twice, so it is taken away once.")
                  : _("Nothing is counted twice, so the probabilities simply add."));
}

static void condition_on(Writer *writer, YkEvent event, YkEvent given) {
  YkWorkedLine *line =
      add_line(writer, g_strdup_printf("%s = P(A∩B)/%s", symbol(writer, event, given),
                                       symbol(writer, given, ALL)));
  if (possible(writer, given))
    line->worked = g_strdup_printf("= %s ÷ %s = %s", value(writer, BOTH, ALL),
                                   value(writer, given, ALL), value(writer, event, given));
  else
    say(writer, keep(writer, yk_undefined_text(event, given)));
}

static void work_conditional(Writer *writer) {
  condition_on(writer, A, B);
  condition_on(writer, B, A);
}

/* One way for B to come about: by `cause`. A cause that cannot happen adds nothing. */
static const char *way_to_b(Writer *writer, YkEvent cause) {
  if (!possible(writer, cause))
    return "0";
  return keep(writer,
              g_strdup_printf("%s × %s", value(writer, cause, ALL), value(writer, B, cause)));
}

static void work_bayes(Writer *writer) {
  add_line(writer, g_strdup("P(B) = P(A)P(B|A) + P(Aᶜ)P(B|Aᶜ)"))->worked = g_strdup_printf(
      "= %s + %s = %s", way_to_b(writer, A), way_to_b(writer, NOT_A), value(writer, B, ALL));
  YkWorkedLine *line = add_line(writer, g_strdup("P(A|B) = P(A)P(B|A)/P(B)"));
  if (possible(writer, B))
    line->worked = g_strdup_printf("= %s ÷ %s = %s", way_to_b(writer, A), value(writer, B, ALL),
                                   value(writer, A, B));
  else
    say(writer, keep(writer, yk_undefined_text(A, B)));
  if (!possible(writer, A) || !possible(writer, NOT_A))
    say(writer, keep(writer, g_strdup_printf(_("%s cannot happen, so its term is 0."),
                                             yk_event_symbol(possible(writer, A) ? NOT_A : A))));
}

static void work_independent(Writer *writer) {
  mpq_t product;
  mpq_init(product);
  yk_chances_product(writer->chances, product);
  gboolean independent = yk_chances_independent(writer->chances);
  add_line(writer, g_strdup("P(A) × P(B)"))->worked =
      g_strdup_printf("= %s × %s = %s", value(writer, A, ALL), value(writer, B, ALL),
                      keep(writer, yk_fraction_text(product)));
  add_line(writer, g_strdup("P(A∩B)"))->worked = g_strdup_printf("= %s", value(writer, BOTH, ALL));
  mpq_clear(product);

  say(writer, independent ? _("They are equal, so A and B are independent.")
                          : _("They differ, so A and B are not independent."));
  if (!independent)
    say(writer,
        keep(writer, g_strdup_printf(_("Knowing B changes the probability of A: %1$s → %2$s."),
                                     value(writer, A, ALL), value(writer, A, B))));
  else if (possible(writer, B))
    say(writer, _("Knowing B does not change the probability of A."));
}

static void work_exclusive(Writer *writer) {
  add_line(writer, g_strdup("P(A∩B)"))->worked = g_strdup_printf("= %s", value(writer, BOTH, ALL));
  gboolean exclusive = yk_chances_exclusive(writer->chances);
  say(writer, exclusive ? _("A and B never happen together, so they are exclusive.")
                        : _("A and B can happen together, so they are not exclusive."));
  if (exclusive && yk_chances_independent(writer->chances))
    say(writer, _("They are independent too, which is possible only because an event has "
                  "probability 0."));
  else if (exclusive)
    say(writer, _("That is not independence: once one happens, the other is ruled out."));
  else
    say(writer, _("Exclusive and independent are different ideas. Both hold only when an event has "
                  "probability 0."));
}

static const struct {
  const char *title;
  void (*work)(Writer *writer);
} kinds[YK_WORKINGS] = {
    {N_("Sum rule"), work_sum},
    {N_("Product rule"), work_product},
    {N_("Conditional probability"), work_conditional},
    {N_("Bayes’ theorem"), work_bayes},
    {N_("Independent?"), work_independent},
    {N_("Exclusive?"), work_exclusive},
};

YkWorkedRule *yk_worked_rule_new(const YkChances *chances, YkWorkingKind kind) {
  YkWorkedRule *working = g_new0(YkWorkedRule, 1);
  working->title = _(kinds[kind].title);
  working->verdict = g_string_new(NULL);
  g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
  kinds[kind].work(&(Writer){working, chances, strings});
  return working;
}

void yk_worked_rule_free(YkWorkedRule *working) {
  for (guint i = 0; i < working->line_count; i++) {
    g_free(working->lines[i].rule);
    g_free(working->lines[i].worked);
  }
  g_string_free(working->verdict, TRUE);
  g_free(working);
}

char *yk_formulas_answer(const YkChances *chances) {
  static const YkEvent asked[][2] = {{EITHER, ALL}, {BOTH, ALL}, {A, B}, {B, A}};
  GString *text = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(asked); i++) {
    g_autofree char *name = yk_chance_symbol(asked[i][0], asked[i][1]);
    g_autofree char *chance = yk_chances_text(chances, asked[i][0], asked[i][1]);
    g_string_append_printf(text, "%s%s%s%s", i ? ", " : "", name, chance ? " = " : ": ",
                           chance ? chance : _("undefined"));
  }
  return g_string_free(text, FALSE);
}

char *yk_independence_answer(const YkChances *chances) {
  return g_strjoin(" ",
                   yk_chances_independent(chances) ? _("A and B are independent.")
                                                   : _("A and B are not independent."),
                   yk_chances_exclusive(chances) ? _("They are exclusive.")
                                                 : _("They are not exclusive."),
                   NULL);
}
