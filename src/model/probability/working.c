#include "model/probability/working.h"

#include "base/arithmetic/fraction.h"
#include "base/language.h"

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
} Pad;

static const char *keep(Pad *pad, char *text) {
  g_ptr_array_add(pad->strings, text);
  return text;
}

static const char *value(Pad *pad, YkEvent event, YkEvent given) {
  return keep(pad, yk_chances_text(pad->chances, event, given));
}

static const char *symbol(Pad *pad, YkEvent event, YkEvent given) {
  return keep(pad, yk_chance_symbol(event, given));
}

static gboolean possible(const Pad *pad, YkEvent event) {
  return yk_chances_possible(pad->chances, event);
}

static YkWorkedLine *add_line(Pad *pad, char *rule) {
  YkWorkedLine *line = &pad->working->lines[pad->working->line_count++];
  line->rule = rule;
  return line;
}

static void say(Pad *pad, const char *sentence) {
  GString *verdict = pad->working->verdict;
  g_string_append_printf(verdict, "%s%s", verdict->len ? " " : "", sentence);
}

char *yk_undefined_text(YkEvent event, YkEvent given) {
  g_autofree char *asked = yk_chance_symbol(event, given);
  return g_strdup_printf(_("%1$s is undefined, because P(%2$s) = 0."), asked,
                         yk_event_symbol(given));
}

static void product_through(Pad *pad, YkEvent first, YkEvent then) {
  YkWorkedLine *line = add_line(
      pad, g_strdup_printf("P(A∩B) = %s × %s", symbol(pad, first, ALL), symbol(pad, then, first)));
  if (possible(pad, first))
    line->worked = g_strdup_printf("= %s × %s = %s", value(pad, first, ALL),
                                   value(pad, then, first), value(pad, BOTH, ALL));
  else
    say(pad, keep(pad, yk_undefined_text(then, first)));
}

static void work_product(Pad *pad) {
  product_through(pad, A, B);
  product_through(pad, B, A);
  if (!possible(pad, EITHER))
    say(pad, _("Neither event can happen, so P(A∩B) = 0."));
}

static void work_sum(Pad *pad) {
  add_line(pad, g_strdup("P(A∪B) = P(A) + P(B) − P(A∩B)"))->worked =
      g_strdup_printf("= %s + %s − %s = %s", value(pad, A, ALL), value(pad, B, ALL),
                      value(pad, BOTH, ALL), value(pad, EITHER, ALL));
  say(pad, possible(pad, BOTH) ? _("P(A) + P(B) counts A∩B twice, so it is taken away once.")
                               : _("Nothing is counted twice, so the probabilities simply add."));
}

static void condition_on(Pad *pad, YkEvent event, YkEvent given) {
  YkWorkedLine *line = add_line(
      pad, g_strdup_printf("%s = P(A∩B)/%s", symbol(pad, event, given), symbol(pad, given, ALL)));
  if (possible(pad, given))
    line->worked = g_strdup_printf("= %s ÷ %s = %s", value(pad, BOTH, ALL), value(pad, given, ALL),
                                   value(pad, event, given));
  else
    say(pad, keep(pad, yk_undefined_text(event, given)));
}

static void work_conditional(Pad *pad) {
  condition_on(pad, A, B);
  condition_on(pad, B, A);
}

/* One way for B to come about: by `cause`. A cause that cannot happen adds nothing. */
static const char *way_to_b(Pad *pad, YkEvent cause) {
  if (!possible(pad, cause))
    return "0";
  return keep(pad, g_strdup_printf("%s × %s", value(pad, cause, ALL), value(pad, B, cause)));
}

static void work_bayes(Pad *pad) {
  add_line(pad, g_strdup("P(B) = P(A)P(B|A) + P(Aᶜ)P(B|Aᶜ)"))->worked =
      g_strdup_printf("= %s + %s = %s", way_to_b(pad, A), way_to_b(pad, NOT_A), value(pad, B, ALL));
  YkWorkedLine *line = add_line(pad, g_strdup("P(A|B) = P(A)P(B|A)/P(B)"));
  if (possible(pad, B))
    line->worked =
        g_strdup_printf("= %s ÷ %s = %s", way_to_b(pad, A), value(pad, B, ALL), value(pad, A, B));
  else
    say(pad, keep(pad, yk_undefined_text(A, B)));
  if (!possible(pad, A) || !possible(pad, NOT_A))
    say(pad, keep(pad, g_strdup_printf(_("%s cannot happen, so its term is 0."),
                                       yk_event_symbol(possible(pad, A) ? NOT_A : A))));
}

static void work_independent(Pad *pad) {
  mpq_t product;
  mpq_init(product);
  yk_chances_product(pad->chances, product);
  gboolean independent = yk_chances_independent(pad->chances);
  add_line(pad, g_strdup("P(A) × P(B)"))->worked =
      g_strdup_printf("= %s × %s = %s", value(pad, A, ALL), value(pad, B, ALL),
                      keep(pad, yk_fraction_text(product)));
  add_line(pad, g_strdup("P(A∩B)"))->worked = g_strdup_printf("= %s", value(pad, BOTH, ALL));
  mpq_clear(product);

  say(pad, independent ? _("They are equal, so A and B are independent.")
                       : _("They differ, so A and B are not independent."));
  if (!independent)
    say(pad, keep(pad, g_strdup_printf(_("Knowing B changes the probability of A: %1$s → %2$s."),
                                       value(pad, A, ALL), value(pad, A, B))));
  else if (possible(pad, B))
    say(pad, _("Knowing B does not change the probability of A."));
}

static void work_exclusive(Pad *pad) {
  add_line(pad, g_strdup("P(A∩B)"))->worked = g_strdup_printf("= %s", value(pad, BOTH, ALL));
  gboolean exclusive = yk_chances_exclusive(pad->chances);
  say(pad, exclusive ? _("A and B never happen together, so they are exclusive.")
                     : _("A and B can happen together, so they are not exclusive."));
  if (exclusive && yk_chances_independent(pad->chances))
    say(pad, _("They are independent too, which is possible only because an event has "
               "probability 0."));
  else if (exclusive)
    say(pad, _("That is not independence: once one happens, the other is ruled out."));
  else
    say(pad, _("Exclusive and independent are different ideas. Both hold only when an event has "
               "probability 0."));
}

static const struct {
  const char *title;
  void (*work)(Pad *pad);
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
  kinds[kind].work(&(Pad){working, chances, strings});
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
