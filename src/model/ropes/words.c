#include "model/ropes/words.h"

#include "base/arithmetic/digits.h"
#include "base/cards.h"
#include "base/language.h"

char *yk_ropes_time_words(const YkRopeSet *set, YkTicks ticks) {
  g_autofree char *minutes = yk_rope_set_time_text(set, ticks);
  return g_strdup_printf(_("%s min"), minutes);
}

typedef enum { BURNS_OUT, BOTH_ENDS, OTHER_END, ONE_END, NOTHING } Happening;

static Happening happening_to(const YkBurnState *burn, guint rope, YkTicks moment) {
  const guint ends = yk_burn_ends_lit_at(burn, rope, moment);
  if (ends == 0)
    return yk_burn_out_time(burn, rope) == moment ? BURNS_OUT : NOTHING;
  if (ends == 2)
    return BOTH_ENDS;
  return MIN(burn->lit[rope][YK_END_LEFT], burn->lit[rope][YK_END_RIGHT]) < moment ? OTHER_END
                                                                                   : ONE_END;
}

static char *happening_words(Happening happening, const YkCards *ropes) {
  g_autofree char *list = yk_cards_join(ropes, ", ");
  if (happening == BURNS_OUT)
    return g_strdup_printf(ngettext("Rope %s burns out.", "Ropes %s burn out.", ropes->len), list);
  if (happening == BOTH_ENDS)
    return g_strdup_printf(
        ngettext("Light both ends of rope %s.", "Light both ends of ropes %s.", ropes->len), list);
  if (happening == OTHER_END)
    return g_strdup_printf(
        ngettext("Light the other end of rope %s.", "Light the other end of ropes %s.", ropes->len),
        list);
  return g_strdup_printf(
      ngettext("Light one end of rope %s.", "Light one end of ropes %s.", ropes->len), list);
}

char *yk_ropes_moment_words(const YkBurnState *burn, YkTicks moment, const char *separator) {
  g_autoptr(GPtrArray) sentences = g_ptr_array_new_with_free_func(g_free);
  for (Happening happening = BURNS_OUT; happening < NOTHING; happening++) {
    g_autoptr(YkCards) ropes = yk_cards_new();
    for (guint rope = 0; rope < burn->set->count; rope++)
      if (happening_to(burn, rope, moment) == happening)
        yk_cards_add(ropes, rope + 1);
    if (ropes->len > 0)
      g_ptr_array_add(sentences, happening_words(happening, ropes));
  }
  if (burn->watch_start == moment)
    g_ptr_array_add(sentences, g_strdup(_("Start the stopwatch.")));
  if (burn->watch_stop == moment)
    g_ptr_array_add(sentences, g_strdup(_("Stop the stopwatch.")));
  g_ptr_array_add(sentences, NULL);
  return g_strjoinv(separator, (char **)sentences->pdata);
}

static char *success_words(const YkRopePlan *plan, const YkRopeSet *set, const char *target) {
  const YkBurnState burn = yk_rope_plan_replay(plan, set, plan->move_count);
  g_autofree char *from = yk_rope_set_time_text(set, burn.watch_start);
  g_autofree char *to = yk_rope_set_time_text(set, burn.watch_stop);
  if (plan->ropes == 1)
    return g_strdup_printf(_("One rope measures %s min."), target);
  return g_strdup_printf(
      _("%2$u ropes measure %1$s min, from %3$s min to %4$s min. Fewer ropes cannot."), target,
      plan->ropes, from, to);
}

char *yk_ropes_verdict_words(const YkRopePlan *plan, const YkRopeSet *set, const mpq_t target) {
  g_autofree char *wanted = yk_minutes_text(target);
  g_autofree char *total = yk_rope_set_time_text(set, set->total);
  g_autofree char *tick = yk_rope_set_time_text(set, 1);
  switch (plan->verdict) {
  case YK_ROPES_POSSIBLE:
    return success_words(plan, set, wanted);
  case YK_ROPES_TOO_LONG:
    return g_strdup_printf(_("These ropes cannot measure %1$s min. Even one after another, they "
                             "burn for only %2$s min."),
                           wanted, total);
  case YK_ROPES_TOO_FINE:
    return g_strdup_printf(_("These ropes cannot measure %1$s min. Each rope can halve a time only "
                             "once, so all that they measure is a multiple of %2$s min."),
                           wanted, tick);
  case YK_ROPES_EXHAUSTED:
    return g_strdup_printf(
        _("These ropes cannot measure %s min. Every way of lighting them has been ruled out."),
        wanted);
  }
  g_assert_not_reached();
}

static gboolean has_rope_left(const YkBurnState *burn) {
  for (guint rope = 0; rope < burn->set->count; rope++)
    if (yk_burn_out_time(burn, rope) > burn->now)
      return TRUE;
  return FALSE;
}

char *yk_ropes_advice_words(const YkRopePuzzle *puzzle) {
  const YkBurnState *burn = &puzzle->burn;
  g_autofree char *now = yk_rope_set_time_text(burn->set, burn->now);
  g_autofree char *measured = yk_rope_set_time_text(burn->set, yk_burn_measured(burn));
  const gulong number = g_str_equal(now, "1") ? 1 : 2; /* every fraction is plural */
  if (yk_ropes_is_solved(puzzle))
    return g_strdup(_("What other times can these ropes measure?"));
  if (burn->watch_stop != YK_NEVER)
    return g_strdup_printf(_("The stopwatch shows %s min, which is not the target."), measured);
  if (!has_rope_left(burn))
    return g_strdup_printf(ngettext("%s min has passed, and every rope has burnt out.",
                                    "%s min have passed, and every rope has burnt out.", number),
                           now);
  if (burn->now > 0)
    return g_strdup_printf(
        ngettext("%s min has passed. Now you may light an end, or use the stopwatch.",
                 "%s min have passed. Now you may light an end, or use the stopwatch.", number),
        now);
  return g_strdup(yk_burn_next_out_time(burn) == YK_NEVER
                      ? _("Click the match at an end of a rope to light it.")
                      : _("Light more ends, start the stopwatch, or let the ropes burn."));
}

char *yk_ropes_task_words(const YkRopePuzzle *puzzle, gboolean solved) {
  g_autofree char *target = yk_minutes_text(puzzle->target);
  return g_strdup_printf(
      solved ? _("Solved! You measured exactly %s min.") : _("Measure exactly %s min."), target);
}

char *yk_ropes_question_words(const YkRopePuzzle *puzzle, gboolean asked) {
  g_autofree char *target = yk_minutes_text(puzzle->target);
  return g_strdup_printf(asked ? _("Target: %s min") : _("Can we measure exactly %s min?"), target);
}

char *yk_ropes_count_words(guint times) {
  return g_strdup_printf(_("These ropes measure %s different times."), yk_digits(times).text);
}
