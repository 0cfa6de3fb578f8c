#include "draw/ropes/words.h"

#include "base/cards.h"
#include "base/language.h"

char *yk_ropes_time_words(const YkKit *kit, YkTicks ticks) {
  g_autofree char *minutes = yk_kit_time_text(kit, ticks);
  return g_strdup_printf(_("%s min"), minutes);
}

typedef enum { BURNS_OUT, BOTH_ENDS, OTHER_END, ONE_END, NOTHING } Happening;

static Happening happening_to(const YkFire *fire, guint rope, YkTicks moment) {
  const guint ends = yk_fire_ends_lit_at(fire, rope, moment);
  if (ends == 0)
    return yk_fire_burn_out(fire, rope) == moment ? BURNS_OUT : NOTHING;
  if (ends == 2)
    return BOTH_ENDS;
  return MIN(fire->lit[rope][YK_END_LEFT], fire->lit[rope][YK_END_RIGHT]) < moment ? OTHER_END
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

char *yk_ropes_moment_words(const YkFire *fire, YkTicks moment, const char *separator) {
  g_autoptr(GPtrArray) sentences = g_ptr_array_new_with_free_func(g_free);
  for (Happening happening = BURNS_OUT; happening < NOTHING; happening++) {
    g_autoptr(YkCards) ropes = yk_cards_new();
    for (guint rope = 0; rope < fire->kit->count; rope++)
      if (happening_to(fire, rope, moment) == happening)
        yk_cards_add(ropes, rope + 1);
    if (ropes->len > 0)
      g_ptr_array_add(sentences, happening_words(happening, ropes));
  }
  if (fire->watch_start == moment)
    g_ptr_array_add(sentences, g_strdup(_("Start the stopwatch.")));
  if (fire->watch_stop == moment)
    g_ptr_array_add(sentences, g_strdup(_("Stop the stopwatch.")));
  g_ptr_array_add(sentences, NULL);
  return g_strjoinv(separator, (char **)sentences->pdata);
}

static char *success_words(const YkRopePlan *plan, const YkKit *kit, const char *target) {
  const YkFire fire = yk_rope_plan_replay(plan, kit, plan->move_count);
  g_autofree char *from = yk_kit_time_text(kit, fire.watch_start);
  g_autofree char *to = yk_kit_time_text(kit, fire.watch_stop);
  return g_strdup_printf(
      ngettext("%2$u rope measures %1$s min, from %3$s min to %4$s min.",
               "%2$u ropes measure %1$s min, from %3$s min to %4$s min. Fewer ropes cannot.",
               plan->ropes),
      target, plan->ropes, from, to);
}

char *yk_ropes_verdict_words(const YkRopePlan *plan, const YkKit *kit, const mpq_t target) {
  g_autofree char *wanted = yk_minutes_text(target);
  g_autofree char *total = yk_kit_time_text(kit, kit->total);
  g_autofree char *tick = yk_kit_time_text(kit, 1);
  switch (plan->verdict) {
  case YK_ROPES_POSSIBLE:
    return success_words(plan, kit, wanted);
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
