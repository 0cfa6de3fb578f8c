#include "model/balance/words.h"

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
      g_string_append_printf(text, "%s%u", C_("range", "–"), (guint)yk_cards_at(balls, last));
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

char *yk_balance_task_words(YkBalanceSetup setup, gboolean asked) {
  g_autofree char *balls = yk_number_text(setup.balls);
  g_autofree char *odd = g_strdup_printf(setup.unknown ? _("One ball in %s is heavier or lighter.")
                                                       : _("One ball in %s is heavier."),
                                         balls);
  if (asked)
    return g_steal_pointer(&odd);
  g_autofree char *goal = setup.goal
                              ? g_strdup_printf(ngettext("Find it in %u weighing.",
                                                         "Find it in %u weighings.", setup.goal),
                                                setup.goal)
                              : g_strdup(_("How few weighings will find it?"));
  return g_strjoin(" ", odd, goal, NULL);
}

char *yk_balance_ending_words(const YkBalancePuzzle *puzzle, gboolean *solved) {
  const guint count = puzzle->weighings->len, goal = puzzle->setup.goal;
  g_autofree char *truth = yk_odd_ball_words(puzzle->odd);
  *solved = FALSE;
  if (!yk_odd_ball_equal(puzzle->named, puzzle->odd))
    return g_strdup_printf(yk_notebook_allows(&puzzle->notebook, puzzle->named)
                               ? _("%s Your answer was possible, but not certain.")
                               : _("%s The weighings had ruled your answer out."),
                           truth);
  if (yk_notebook_cases(&puzzle->notebook) > 1)
    return g_strdup_printf(_("%s But that was luck: other cases were still possible."), truth);
  if (goal && count > goal)
    return g_strdup_printf(_("%1$s But it took %2$u weighings, which is more than the goal."),
                           truth, count);
  *solved = TRUE;
  return g_strdup_printf(ngettext("Solved! %1$s You proved it in %2$u weighing.",
                                  "Solved! %1$s You proved it in %2$u weighings.", count),
                         truth, count);
}

char *yk_worst_case_words(guint worst, guint done, const YkNotebook *before, gboolean *best) {
  const guint needed = yk_notebook_weighings_needed(before);
  *best = worst != YK_UNSOLVABLE && worst == done + needed;
  return worst == YK_UNSOLVABLE ? g_strdup(_("No weighing can settle it."))
         : needed == 0          ? g_strdup(_("This weighing is not needed."))
         : *best                ? g_strdup_printf(_("At worst %u. None is better."), worst)
                                : g_strdup_printf(_("At worst %u. There is a better one."), worst);
}
