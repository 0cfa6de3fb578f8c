#include "model/tax/proof/argument/prime-steps.h"

#include "base/arithmetic/primes.h"
#include "base/language.h"
#include "base/text/sentence.h"
#include "model/tax/proof/words.h"

static void add_solver_verdict(YkArgumentSteps *steps, const YkSolution *solution,
                               guint64 largest) {
  g_autofree char *prime = yk_card_numeral(largest);
  const char *question = _("Does a best game really start that way?");
  g_autofree char *best = yk_card_numeral(yk_solution_best(solution));
  const char *title = _("What the solver finds");
  if (!yk_solution_is_proven(solution)) {
    YkArgumentStep *step = yk_argument_steps_add(
        steps, YK_ARGUMENT_SOLVER, question, title,
        g_strdup(_(
            "The solver has not proven the best total of this board, so it cannot confirm the first card yet.")));
    yk_working_add(step, 0, FALSE, _("Best found so far: %s"), best);
    return;
  }
  g_autoptr(YkCards) first =
      yk_solution_has_sets(solution)
          ? yk_solution_next_picks(solution, yk_solution_position(solution)->picks)
          : yk_cards_head(yk_solution_order(solution), 1);
  g_autofree char *list = yk_cards_brief(first, ", ", YK_WORKING_TERMS);
  const gboolean holds = yk_cards_find(first, largest) >= 0;
  YkArgumentStep *step = yk_argument_steps_add(
      steps, YK_ARGUMENT_SOLVER, question, title,
      yk_sentence(
          holds
              ? _("A best game starts with %s. This argument is for boards with no gaps.")
              : _("The best game that the solver found does not start with the largest prime, %s."),
          prime));
  yk_working_add(step, 0, TRUE, _("Best total: %s"), best);
  yk_working_add(step, 0, TRUE, _("Optimal first card: %s"), list);
}

guint64 yk_prime_steps_add(YkArgumentSteps *steps, const YkSolution *solution) {
  const guint last = yk_board_size(yk_solution_position(solution)->board);
  g_autoptr(YkCards) primes = yk_cards_new();
  for (guint64 card = 2; card <= last; card++)
    if (yk_is_prime(card))
      yk_cards_add(primes, card);
  const guint64 largest = yk_cards_at(primes, primes->len - 1);
  g_autofree char *prime = yk_card_numeral(largest);
  g_autofree char *list = yk_cards_brief(primes, ", ", 2 * YK_WORKING_TERMS);

  yk_argument_steps_add(
      steps, YK_ARGUMENT_ONE_GOES, _("Which card goes to the collector, whatever you pick first?"),
      _("Any first pick spends the card 1"),
      g_strdup(_(
          "1 divides every number. Whichever card you pick first, the collector takes the card 1.")));
  YkArgumentStep *step = yk_argument_steps_add(
      steps, YK_ARGUMENT_PRIMES_STAY, _("Once 1 is gone, which cards can no longer be picked?"),
      _("After that, no prime can be picked"),
      g_strdup(_(
          "The only proper divisor of a prime is 1. So you get one prime at most, and only as your first pick.")));
  yk_working_add(step, 0, FALSE, _("Primes: %s"), list);
  step = yk_argument_steps_add(
      steps, YK_ARGUMENT_LARGEST_PRIME, _("So which card would you pick first?"),
      _("So start with the largest prime"),
      yk_sentence(
          _("No other pick needs %s, which has no multiple here. It costs only the card 1, which goes anyway."),
          prime));
  yk_working_add(step, 0, FALSE, "%s × 2 = %" G_GUINT64_FORMAT " > %u", prime, 2 * largest, last);
  add_solver_verdict(steps, solution, largest);
  return largest;
}
