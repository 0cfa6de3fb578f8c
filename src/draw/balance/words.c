#include "draw/balance/words.h"

#include "base/language.h"
#include "base/text/number-text.h"

const char *yk_tilt_words(YkTilt tilt) {
  static const char *const words[YK_TILTS] = {N_("Left sinks"), N_("Stays level"),
                                              N_("Right sinks")};
  return _(words[tilt]);
}

char *yk_balls_words(const YkCards *balls, guint most_runs) {
  GString *text = g_string_new(NULL);
  for (guint i = 0, runs = 0; i < balls->len; i++) {
    if (i > 0)
      g_string_append(text, ", ");
    if (runs++ == most_runs)
      return g_string_free(g_string_append(text, "…"), FALSE);
    guint last = i;
    while (last + 1 < balls->len && yk_cards_at(balls, last + 1) == yk_cards_at(balls, last) + 1)
      last++;
    g_string_append_printf(text, "%u", (guint)yk_cards_at(balls, i));
    if (last >= i + 2) {
      g_string_append_printf(text, "–%u", (guint)yk_cards_at(balls, last));
      i = last;
    }
  }
  return g_string_free(text, FALSE);
}

char *yk_pans_words(const YkPans *pans, guint most_runs) {
  g_autofree char *left = yk_balls_words(pans->left, most_runs);
  g_autofree char *right = yk_balls_words(pans->right, most_runs);
  return g_strdup_printf(_("%1$s against %2$s"), left, right);
}

char *yk_odd_ball_words(YkOddBall odd) {
  return g_strdup_printf(odd.heavy ? _("Ball %u is heavier.") : _("Ball %u is lighter."), odd.ball);
}

char *yk_balance_verdict_words(const YkNotebook *notebook) {
  const guint needed = yk_notebook_weighings_needed(notebook);
  if (needed == YK_UNSOLVABLE)
    return g_strdup(_("No plan can work. With fewer than three balls, nothing shows whether the "
                      "odd one is heavier or lighter."));
  if (needed == 0)
    return g_strdup(_("No weighing is needed: only one case is possible."));
  if (needed == 1)
    return g_strdup(_("One weighing is enough."));
  guint told_apart = 1;
  for (guint weighings = 1; weighings < needed; weighings++)
    told_apart *= YK_TILTS;
  g_autofree char *most = yk_number_text(told_apart);
  g_autofree char *cases = yk_number_text(yk_notebook_cases(notebook));
  if (told_apart < yk_notebook_cases(notebook))
    return g_strdup_printf(_("It takes %1$u weighings. One fewer can tell only %2$s cases apart, "
                             "and there are %3$s."),
                           needed, most, cases);
  return g_strdup_printf(_("It takes %1$u weighings. For one fewer, no outcome of the first may "
                           "leave more than %2$u of the %3$s cases, but some outcome always does."),
                         needed, told_apart / YK_TILTS, cases);
}

const char *yk_suspicion_words(YkSuspicion suspicion) {
  static const char *const words[YK_SUSPICIONS] = {N_("Known to be normal"), N_("May be heavier"),
                                                   N_("May be lighter"),
                                                   N_("May be heavier or lighter")};
  return _(words[suspicion]);
}

char *yk_cases_words(guint cases) {
  g_autofree char *number = yk_number_text(cases);
  return g_strdup_printf(ngettext("%s case", "%s cases", cases), number);
}
