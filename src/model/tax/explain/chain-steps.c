/* The argument for a chain board, for pupils who know neither Σ nor factorials. */
#include "base/language.h"
#include "base/text/number-text.h"
#include "model/tax/explain/steps.h"
#include "model/tax/orders/order-iter.h"

#define MOST_ORDERS_LISTED 6
#define LONGEST_ORDER_LISTED 12

static gboolean is_separate(const YkArgument *argument) {
  return yk_board_rule(yk_argument_board(argument)) == YK_RULE_SEPARATE_ONES;
}

/* The chain's cards up to this exponent. */
static YkCards *cards_up_to(YkChain chain, guint top) {
  YkCards *cards = yk_cards_new();
  for (guint exponent = 1; exponent <= top; exponent++)
    yk_cards_add(cards, yk_chain_card(chain, exponent));
  return cards;
}

static void add_chains(YkArgument *argument) {
  const char *text =
      is_separate(argument)
          ? _("Each chain holds the powers of one prime, and stands on a card 1 of its own. A pick takes cards only from its own chain.")
          : _("Each chain holds the powers of one prime. A pick takes cards only from its own chain, and the card 1, which all chains share.");
  YkArgumentStep *step =
      yk_step_add(argument, YK_ARGUMENT_CHAINS, _("The board is made of chains"), g_strdup(text));
  for (guint i = 0; i < argument->shown->len; i++) {
    const YkChain chain = yk_chains_at(argument->shown, i);
    g_autoptr(YkCards) cards = cards_up_to(chain, chain.length);
    g_autofree char *list = yk_step_list(cards, ", ");
    yk_step_work(step, chain.prime, FALSE, _("%1$s (length %2$u)"), list, chain.length);
  }
}

static void add_rise(YkArgument *argument) {
  const YkChain chain = argument->example;
  const guint exponent = yk_argument_example_exponent(argument);
  g_autofree char *picked = yk_step_number(yk_chain_card(chain, exponent));
  const char *title = _("In a chain, picks rise by two steps or more");
  if (chain.length == 1) {
    yk_step_add(
        argument, YK_ARGUMENT_RISE, title,
        g_strdup(_(
            "A pick clears every card below it, and leaves the card just above it with no divisor. Here each chain is a single card, so it gives one pick at most.")));
    return;
  }
  g_autofree char *above = yk_step_number(yk_chain_card(chain, exponent + 1));
  YkArgumentStep *step = yk_step_add(
      argument, YK_ARGUMENT_RISE, title,
      g_strdup_printf(
          _("Pick the card %1$s, and every card below it goes too. The card %2$s, just above, has no divisor left. So the next pick in this chain is at least two steps higher."),
          picked, above));
  yk_step_work(step, 0, TRUE, _("Picked: %s"), picked);
  yk_step_work(step, 0, FALSE, _("No divisor left: %s"), above);
  if (exponent + 2 <= chain.length) {
    g_autofree char *next = yk_step_number(yk_chain_card(chain, exponent + 2));
    yk_step_work(step, 0, FALSE, _("Still possible: %s"), next);
  }
}

static void add_top(YkArgument *argument) {
  YkArgumentStep *step = yk_step_add(
      argument, YK_ARGUMENT_TOP, _("The top card outweighs all below it"),
      g_strdup(_(
          "Each card is at least twice the one below, so the top card is worth more than the rest of its chain together. Never give it up for lower cards of its chain.")));
  for (guint i = 0; i < argument->shown->len; i++) {
    const YkChain chain = yk_chains_at(argument->shown, i);
    g_autoptr(YkCards) lower = cards_up_to(chain, chain.length - 1);
    g_autofree char *top = yk_step_number(yk_chain_card(chain, chain.length));
    g_autofree char *sum = yk_step_sum(lower);
    if (lower->len)
      yk_step_work(step, chain.prime, FALSE, "%s > %s", top, sum);
    else
      yk_step_work(step, chain.prime, FALSE, _("%s is the only card"), top);
  }
}

static void add_worth(YkArgument *argument) {
  YkArgumentStep *step = yk_step_add(
      argument, YK_ARGUMENT_WORTH, _("What each chain is worth without a card 1"),
      g_strdup(_(
          "Plan on the top card and every second card down; each pays with the card just below it. The prime at the bottom could pay only with a card 1, so leave it for now.")));
  for (guint i = 0; i < argument->shown->len; i++) {
    const YkChain chain = yk_chains_at(argument->shown, i);
    g_autoptr(YkCards) picks = yk_chain_picks(chain, FALSE);
    g_autofree char *sum = yk_step_sum(picks);
    yk_step_work(step, chain.prime, FALSE, _("Worth: %s"), sum);
  }
}

static char *contest_text(const YkArgument *argument) {
  if (is_separate(argument))
    return g_strdup(_(
        "A chain of odd length has its prime left over, and picks it with its own card 1. A chain of even length needs its prime to pay for the card above."));
  if (!argument->answer->winner)
    return g_strdup(_(
        "Every chain here has even length, so it needs its prime to pay for the card above. No prime is left over, and the card 1 gains nothing."));
  g_autofree char *winner = yk_step_number(argument->answer->winner);
  return g_strdup_printf(
      _("Only the first pick can pay with the card 1. A chain of even length needs its prime to pay for the card above; one of odd length has it left over. The largest prime left over is %s."),
      winner);
}

static void add_contest(YkArgument *argument) {
  const char *title =
      is_separate(argument) ? _("No contest for the card 1") : _("The contest for the one card 1");
  YkArgumentStep *step = yk_step_add(argument, YK_ARGUMENT_CONTEST, title, contest_text(argument));
  for (guint i = 0; i < argument->shown->len; i++) {
    const YkChain chain = yk_chains_at(argument->shown, i);
    g_autofree char *prime = yk_step_number(chain.prime);
    const gboolean wins = is_separate(argument) || chain.prime == argument->answer->winner;
    if (chain.length % 2 == 0)
      yk_step_work(step, chain.prime, FALSE, _("Even length: gains nothing"));
    else
      yk_step_work(step, chain.prime, wins,
                   wins ? _("Odd length: gains %s") : _("Odd length: would gain only %s"), prime);
  }
}

static char *total_text(const YkArgument *argument) {
  if (is_separate(argument))
    return g_strdup(_(
        "Add what the chains are worth, and every prime left over. The chains never get in each other’s way, so the lowest pick of any chain can go first."));
  if (!argument->answer->winner)
    return g_strdup(_(
        "Add what the chains are worth. The lowest pick of any chain, the square of its prime, can go first. Starting with a prime would lose."));
  g_autofree char *winner = yk_step_number(argument->answer->winner);
  return g_strdup_printf(
      _("Add what the chains are worth, and the prime that gets the card 1. The card %s must go first, because any other first pick takes the card 1 away."),
      winner);
}

static void add_total(YkArgument *argument) {
  YkArgumentStep *step = yk_step_add(argument, YK_ARGUMENT_TOTAL,
                                     _("The best total and the first card"), total_text(argument));
  const YkRule rule = yk_board_rule(yk_argument_board(argument));
  g_autoptr(YkCards) terms = yk_cards_new();
  g_autoptr(YkCards) primes = yk_cards_new();
  for (guint i = 0; i < argument->chains->len; i++) {
    const YkChain chain = yk_chains_at(argument->chains, i);
    g_autoptr(YkCards) picks = yk_chain_picks(chain, FALSE);
    if (picks->len)
      yk_cards_add(terms, yk_cards_sum(picks));
    if (yk_chain_is_picked(chain, 1, yk_chain_has_one(chain, rule, argument->answer)))
      yk_cards_add(primes, chain.prime);
  }
  g_autofree char *worth = yk_step_sum(terms);
  g_autofree char *gain = yk_step_sum(primes);
  g_autofree char *first = yk_step_list(argument->answer->first, ", ");
  g_autofree char *best = yk_step_number(mpz_get_ui(argument->answer->best));
  yk_step_work(step, 0, FALSE, _("The chains: %s"), worth);
  yk_step_work(step, 0, FALSE, _("Gained with a card 1: %s"), gain);
  yk_step_work(step, 0, TRUE, _("Best total: %s"), best);
  yk_step_work(step, 0, TRUE, _("Optimal first card: %s"), first);
}

static void list_orders(YkArgumentStep *step, const YkSolution *solution) {
  g_autoptr(YkOrderIter) iter = yk_order_iter_new(solution, NULL);
  for (guint listed = 0; listed <= MOST_ORDERS_LISTED; listed++) {
    const YkCards *order = yk_order_iter_next(iter);
    if (!order)
      return;
    g_autofree char *text = yk_cards_join(order, " → ");
    yk_step_work(step, 0, FALSE, "%s", listed < MOST_ORDERS_LISTED ? text : "⋯");
  }
}

static void add_orders(YkArgument *argument) {
  const gboolean several = mpz_cmp_ui(argument->answer->orders, 1) > 0;
  const char *text = _(
      "The best cards are always the same. Each chain is picked from the bottom up, but the chains may take turns in any way.");
  if (!several)
    text = _(
        "The best cards are always the same. Here there is also only one way to pick them, since no two chains can take turns.");
  else if (argument->answer->winner)
    text = _(
        "The best cards are always the same, and so is the first. After it, each chain is picked from the bottom up, but the chains may take turns in any way.");
  YkArgumentStep *step = yk_step_add(argument, YK_ARGUMENT_ORDERS,
                                     several ? _("One set of cards, several orders")
                                             : _("One set of cards, one order"),
                                     g_strdup(text));
  /* The first orders differ only near their ends, so shortened ones would all look the same. */
  if (yk_solution_has_sets(argument->solution) &&
      yk_solution_order(argument->solution)->len <= LONGEST_ORDER_LISTED)
    list_orders(step, argument->solution);
  g_autofree char *count = yk_count_text(argument->answer->orders);
  yk_step_work(step, 0, TRUE, _("Optimal orders: %s"), count);
}

void yk_chain_steps_add(YkArgument *argument) {
  add_chains(argument);
  add_rise(argument);
  add_top(argument);
  add_worth(argument);
  add_contest(argument);
  add_total(argument);
  add_orders(argument);
}
