#include "model/tax/explain/argument.h"

#include "base/arithmetic/primes.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "model/tax/explain/steps.h"

#define MOST_CHAINS_SHOWN 6

static YkChain longest_chain(const YkChains *chains) {
  YkChain longest = yk_chains_at(chains, 0);
  for (guint i = 1; i < chains->len; i++)
    if (yk_chains_at(chains, i).length > longest.length)
      longest = yk_chains_at(chains, i);
  return longest;
}

YkChains *yk_chains_worth_showing(const YkChains *chains, guint64 keep) {
  const guint64 longest = longest_chain(chains).prime;
  const guint64 last = yk_chains_at(chains, chains->len - 1).prime;
  guint spare =
      MOST_CHAINS_SHOWN - 1 - (last != longest) - (keep && keep != longest && keep != last);
  YkChains *shown = yk_chains_new();
  for (guint i = 0; i < chains->len; i++) {
    const YkChain chain = yk_chains_at(chains, i);
    const gboolean matters = chain.prime == longest || chain.prime == last || chain.prime == keep;
    if (matters || spare > 0)
      g_array_append_val(shown, chain);
    spare -= !matters && spare > 0;
  }
  return shown;
}

static gboolean is_consecutive(const YkCards *cards) {
  return cards->len > 1 && yk_cards_at(cards, cards->len - 1) == cards->len;
}

static void add_solver_verdict(YkArgument *argument, const char *prime) {
  const YkSolution *solution = argument->solution;
  g_autofree char *best = yk_step_number(yk_solution_best(solution));
  const char *title = _("What the solver finds");
  if (!yk_solution_is_proven(solution)) {
    YkArgumentStep *step = yk_step_add(
        argument, YK_ARGUMENT_SOLVER, title,
        g_strdup(_(
            "The solver has not proven the best total of this board, so it cannot confirm the first card yet.")));
    yk_step_work(step, 0, FALSE, _("Best found so far: %s"), best);
    return;
  }
  g_autoptr(YkCards) first =
      yk_solution_has_sets(solution)
          ? yk_solution_next_picks(solution, yk_solution_position(solution)->picks)
          : yk_cards_new_from((const guint64 *)yk_solution_order(solution)->data, 1);
  g_autofree char *list = yk_step_list(first, ", ");
  const gboolean holds = yk_cards_find(first, argument->largest_prime) >= 0;
  YkArgumentStep *step = yk_step_add(
      argument, YK_ARGUMENT_SOLVER, title,
      g_strdup_printf(
          holds
              ? _("It holds on this board: a best game starts with the largest prime, %s. On a board with gaps, the largest prime may have multiples, and then the argument fails.")
              : _("The best game that the solver found does not start with the largest prime, %s."),
          prime));
  yk_step_work(step, 0, TRUE, _("Best total: %s"), best);
  yk_step_work(step, 0, TRUE, _("Optimal first card: %s"), list);
}

static void add_consecutive_steps(YkArgument *argument, guint last) {
  g_autoptr(YkCards) primes = yk_cards_new();
  for (guint64 card = 2; card <= last; card++)
    if (yk_is_prime(card))
      yk_cards_add(primes, card);
  argument->largest_prime = yk_cards_at(primes, primes->len - 1);
  g_autofree char *prime = yk_step_number(argument->largest_prime);
  g_autofree char *list = yk_step_list(primes, ", ");

  yk_step_add(
      argument, YK_ARGUMENT_ONE_GOES, _("Any first pick spends the card 1"),
      g_strdup(_(
          "1 divides every number. Whichever card you pick first, the collector takes the card 1.")));
  YkArgumentStep *step = yk_step_add(
      argument, YK_ARGUMENT_PRIMES_STAY, _("After that, no prime can be picked"),
      g_strdup(_(
          "The only proper divisor of a prime is 1. So you get one prime at most, and only as your first pick.")));
  yk_step_work(step, 0, FALSE, _("Primes: %s"), list);
  step = yk_step_add(
      argument, YK_ARGUMENT_LARGEST_PRIME, _("So start with the largest prime"),
      g_strdup_printf(
          _("The card %s has no multiple on this board, so no other pick needs it. It costs only the card 1, which goes anyway, and it is worth more than any other prime."),
          prime));
  yk_step_work(step, 0, FALSE, "%s × 2 = %" G_GUINT64_FORMAT " > %u", prime,
               2 * argument->largest_prime, last);
  add_solver_verdict(argument, prime);
}

static char *factorisation_text(guint64 card) {
  const YkFactors factors = yk_factorise(card);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < factors.count; i++) {
    g_autofree char *power = yk_power_text(factors.at[i].prime, factors.at[i].exponent);
    g_string_append_printf(text, "%s%s", i ? " × " : "", power);
  }
  return g_string_free(text, FALSE);
}

static void add_break_step(YkArgument *argument) {
  g_autofree char *cause = yk_chain_break_text(&argument->why);
  YkArgumentStep *step = yk_step_add(
      argument, YK_ARGUMENT_BREAK, _("No short argument fits this board"),
      g_strdup_printf(_("%s So the solver finds the best first card by searching."), cause));
  const guint64 named[] = {argument->why.card, argument->why.missing};
  for (gsize i = 0; i < G_N_ELEMENTS(named); i++) {
    if (!named[i] || yk_is_prime(named[i]))
      continue;
    g_autofree char *factors = factorisation_text(named[i]);
    yk_step_work(step, 0, i == 0, "%" G_GUINT64_FORMAT " = %s", named[i], factors);
  }
}

static void step_clear(gpointer data) {
  YkArgumentStep *step = data;
  g_free(step->text);
  g_array_unref(step->working);
}

YkArgument *yk_argument_new(const YkSolution *solution) {
  YkArgument *argument = g_new0(YkArgument, 1);
  argument->solution = yk_solution_ref(solution);
  argument->steps = g_array_new(FALSE, FALSE, sizeof(YkArgumentStep));
  g_array_set_clear_func(argument->steps, step_clear);
  const YkBoard *board = yk_argument_board(argument);
  argument->chains = yk_chains_find(yk_board_cards(board), &argument->why);
  if (argument->chains) {
    argument->answer = yk_chain_answer_new(argument->chains, yk_board_rule(board));
    argument->shown = yk_chains_worth_showing(argument->chains, argument->answer->winner);
    argument->example = longest_chain(argument->chains);
    yk_chain_steps_add(argument);
  } else if (is_consecutive(yk_board_cards(board))) {
    add_consecutive_steps(argument, yk_board_size(board));
  } else {
    add_break_step(argument);
  }
  return argument;
}

void yk_argument_free(YkArgument *argument) {
  yk_solution_unref(argument->solution);
  g_array_unref(argument->steps);
  g_clear_pointer(&argument->chains, g_array_unref);
  g_clear_pointer(&argument->shown, g_array_unref);
  g_clear_pointer(&argument->answer, yk_chain_answer_free);
  g_free(argument);
}
