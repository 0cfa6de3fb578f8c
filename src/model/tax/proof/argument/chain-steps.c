#include "model/tax/proof/argument/chain-steps.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "base/text/sentence.h"
#include "model/tax/orders/order-iter.h"
#include "model/tax/proof/words.h"

#define MOST_ORDERS_LISTED 6
#define LONGEST_ORDER_LISTED 12
#define MOST_CHAINS_SHOWN 6

static YkChain longest_chain(const YkChains *chains) {
  YkChain longest = yk_chains_at(chains, 0);
  for (guint i = 1; i < chains->len; i++)
    if (yk_chains_at(chains, i).length > longest.length)
      longest = yk_chains_at(chains, i);
  return longest;
}

/* All of a few, or else the longest and the one with the prime `keep`, with some others. */
static YkChains *worth_showing(const YkChains *chains, guint64 keep) {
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

YkChainFacts *yk_chain_facts_new(const YkSolution *solution) {
  const YkBoard *board = yk_solution_position(solution)->board;
  YkChains *chains = yk_chains_find(yk_board_cards(board), NULL);
  if (!chains)
    return NULL;
  YkChainFacts *facts = g_new(YkChainFacts, 1);
  *facts = (YkChainFacts){solution, yk_board_rule(board), chains};
  facts->answer = yk_chain_answer_new(chains, facts->rule);
  facts->shown = worth_showing(chains, facts->answer->winner);
  facts->example = longest_chain(chains);
  facts->example_exponent = facts->example.length > 2 ? 2 : 1;
  return facts;
}

void yk_chain_facts_free(YkChainFacts *facts) {
  g_array_unref(facts->chains);
  g_array_unref(facts->shown);
  yk_chain_answer_free(facts->answer);
  g_free(facts);
}

static gboolean is_separate(const YkChainFacts *facts) {
  return facts->rule == YK_RULE_SEPARATE_ONES;
}

/* The chain's cards up to this exponent. */
static YkCards *cards_up_to(YkChain chain, guint top) {
  YkCards *cards = yk_cards_new();
  for (guint exponent = 1; exponent <= top; exponent++)
    yk_cards_add(cards, yk_chain_card(chain, exponent));
  return cards;
}

static void add_chains(YkArgumentSteps *steps, const YkChainFacts *facts) {
  const char *text =
      is_separate(facts)
          ? _("Each chain holds the powers of one prime, and stands on a card 1 of its own. A pick takes cards only from its own chain.")
          : _("Each chain holds the powers of one prime. A pick takes cards only from its own chain, and the card 1, which all chains share.");
  YkArgumentStep *step =
      yk_argument_steps_add(steps, YK_ARGUMENT_CHAINS, _("Which cards belong together?"),
                            _("The board is made of chains"), g_strdup(text));
  for (guint i = 0; i < facts->shown->len; i++) {
    const YkChain chain = yk_chains_at(facts->shown, i);
    g_autoptr(YkCards) cards = cards_up_to(chain, chain.length);
    g_autofree char *list = yk_cards_brief(cards, ", ", YK_WORKING_TERMS);
    yk_working_add(step, chain.prime, FALSE, _("%1$s (length %2$u)"), list, chain.length);
  }
}

static void add_rise(YkArgumentSteps *steps, const YkChainFacts *facts) {
  const YkChain chain = facts->example;
  const guint exponent = facts->example_exponent;
  g_autofree char *picked = yk_card_numeral(yk_chain_card(chain, exponent));
  g_autofree char *question =
      yk_sentence(_("Pick %s. What can you still pick in its chain?"), picked);
  const char *title = _("In a chain, picks rise by two steps or more");
  if (chain.length == 1) {
    yk_argument_steps_add(
        steps, YK_ARGUMENT_RISE, question, title,
        g_strdup(_(
            "A pick clears every card below it, and leaves the card just above it with no divisor. Here each chain is a single card, so it gives one pick at most.")));
    return;
  }
  g_autofree char *above = yk_card_numeral(yk_chain_card(chain, exponent + 1));
  YkArgumentStep *step = yk_argument_steps_add(
      steps, YK_ARGUMENT_RISE, question, title,
      yk_sentence(
          _("Pick %1$s, and every card below it goes too. Then %2$s, just above, has no divisor left. So the next pick in this chain is at least two steps higher."),
          picked, above));
  yk_working_add(step, 0, TRUE, _("Picked: %s"), picked);
  yk_working_add(step, 0, FALSE, _("No divisor left: %s"), above);
  if (exponent + 2 <= chain.length) {
    g_autofree char *next = yk_card_numeral(yk_chain_card(chain, exponent + 2));
    yk_working_add(step, 0, FALSE, _("Can still be picked: %s"), next);
  }
}

static void add_top(YkArgumentSteps *steps, const YkChainFacts *facts) {
  YkArgumentStep *step = yk_argument_steps_add(
      steps, YK_ARGUMENT_TOP,
      _("Which is worth more: the top card of a chain, or all the cards below it?"),
      _("The top card outweighs all below it"),
      g_strdup(_(
          "Each card is at least twice the one below, so the top card is worth more than the rest of its chain together. Never give it up for lower cards of its chain.")));
  for (guint i = 0; i < facts->shown->len; i++) {
    const YkChain chain = yk_chains_at(facts->shown, i);
    g_autoptr(YkCards) lower = cards_up_to(chain, chain.length - 1);
    g_autofree char *top = yk_card_numeral(yk_chain_card(chain, chain.length));
    g_autofree char *sum = yk_cards_sum_text(lower, YK_WORKING_TERMS);
    if (lower->len)
      yk_working_add(step, chain.prime, FALSE, "%s > %s", top, sum);
    else
      yk_working_add(step, chain.prime, FALSE, _("%s is the only card"), top);
  }
}

static void add_worth(YkArgumentSteps *steps, const YkChainFacts *facts) {
  YkArgumentStep *step = yk_argument_steps_add(
      steps, YK_ARGUMENT_WORTH, _("Without a card 1, how much can each chain give you?"),
      _("What each chain is worth without a card 1"),
      g_strdup(_(
          "Plan on the top card and every second card down; each pays with the card just below it. The prime at the bottom could pay only with a card 1, so leave it for now.")));
  for (guint i = 0; i < facts->shown->len; i++) {
    const YkChain chain = yk_chains_at(facts->shown, i);
    g_autoptr(YkCards) picks = yk_chain_picks(chain, FALSE);
    g_autofree char *sum = yk_cards_sum_text(picks, YK_WORKING_TERMS);
    yk_working_add(step, chain.prime, FALSE, _("Worth: %s"), sum);
  }
}

static char *contest_text(const YkChainFacts *facts) {
  if (is_separate(facts))
    return g_strdup(_(
        "A chain of odd length has its prime left over, and picks it with its own card 1. A chain of even length needs its prime to pay for the card above."));
  if (!facts->answer->winner)
    return g_strdup(_(
        "Every chain here has even length, so it needs its prime to pay for the card above. No prime is left over, and the card 1 gains nothing."));
  g_autofree char *winner = yk_card_numeral(facts->answer->winner);
  return yk_sentence(
      _("Only the first pick can pay with the card 1. A chain of even length needs its prime to pay for the card above; one of odd length has it left over. The largest prime left over is %s."),
      winner);
}

static void add_contest(YkArgumentSteps *steps, const YkChainFacts *facts) {
  const char *title =
      is_separate(facts) ? _("No contest for the card 1") : _("The contest for the one card 1");
  YkArgumentStep *step = yk_argument_steps_add(
      steps, YK_ARGUMENT_CONTEST, _("Which chain gains by a card 1?"), title, contest_text(facts));
  for (guint i = 0; i < facts->shown->len; i++) {
    const YkChain chain = yk_chains_at(facts->shown, i);
    g_autofree char *prime = yk_card_numeral(chain.prime);
    const gboolean wins = is_separate(facts) || chain.prime == facts->answer->winner;
    if (chain.length % 2 == 0)
      yk_working_add(step, chain.prime, FALSE, _("Even length: gains nothing"));
    else
      yk_working_add(step, chain.prime, wins,
                     wins ? _("Odd length: gains %s") : _("Odd length: would gain only %s"), prime);
  }
}

static char *total_text(const YkChainFacts *facts) {
  if (is_separate(facts))
    return g_strdup(_(
        "Add what the chains are worth, and every prime left over. The chains never get in each other’s way, so the lowest pick of any chain can go first."));
  if (!facts->answer->winner)
    return g_strdup(_(
        "Add what the chains are worth. The lowest pick of any chain, the square of its prime, can go first. Starting with a prime would lose."));
  g_autofree char *winner = yk_card_numeral(facts->answer->winner);
  return yk_sentence(
      _("Add what the chains are worth, and the prime that gets the card 1. The card %s must go first, because any other first pick takes the card 1 away."),
      winner);
}

static void add_total(YkArgumentSteps *steps, const YkChainFacts *facts) {
  YkArgumentStep *step = yk_argument_steps_add(
      steps, YK_ARGUMENT_TOTAL, _("What is the best total, and which card goes first?"),
      _("The best total and the first card"), total_text(facts));
  const YkRule rule = facts->rule;
  g_autoptr(YkCards) terms = yk_cards_new();
  g_autoptr(YkCards) primes = yk_cards_new();
  for (guint i = 0; i < facts->chains->len; i++) {
    const YkChain chain = yk_chains_at(facts->chains, i);
    g_autoptr(YkCards) picks = yk_chain_picks(chain, FALSE);
    if (picks->len)
      yk_cards_add(terms, yk_cards_sum(picks));
    if (yk_chain_is_picked(chain, 1, yk_chain_has_one(chain, rule, facts->answer)))
      yk_cards_add(primes, chain.prime);
  }
  g_autofree char *worth = yk_cards_sum_text(terms, YK_WORKING_TERMS);
  g_autofree char *gain = yk_cards_sum_text(primes, YK_WORKING_TERMS);
  g_autofree char *first = yk_cards_brief(facts->answer->first, ", ", YK_WORKING_TERMS);
  g_autofree char *best = yk_card_numeral(mpz_get_ui(facts->answer->best));
  yk_working_add(step, 0, FALSE, _("The chains: %s"), worth);
  yk_working_add(step, 0, FALSE, _("Gained with a card 1: %s"), gain);
  yk_working_add(step, 0, TRUE, _("Best total: %s"), best);
  yk_working_add(step, 0, TRUE, _("Optimal first card: %s"), first);
}

static void list_orders(YkArgumentStep *step, const YkSolution *solution) {
  g_autoptr(YkOrderIter) iter = yk_order_iter_new(solution, NULL, NULL, NULL);
  for (guint listed = 0; listed <= MOST_ORDERS_LISTED; listed++) {
    const YkCards *order = yk_order_iter_next(iter);
    if (!order)
      return;
    g_autofree char *text = yk_cards_join(order, " → ");
    yk_working_add(step, 0, FALSE, "%s", listed < MOST_ORDERS_LISTED ? text : "⋯");
  }
}

static void add_orders(YkArgumentSteps *steps, const YkChainFacts *facts) {
  const gboolean several = mpz_cmp_ui(facts->answer->orders, 1) > 0;
  const char *text = _(
      "The best cards are always the same. Each chain is picked from the bottom up, but the chains may take turns in any way.");
  if (!several)
    text = _(
        "The best cards are always the same. Here there is also only one way to pick them, since no two chains can take turns.");
  else if (facts->answer->winner)
    text = _(
        "The best cards are always the same, and so is the first. After it, each chain is picked from the bottom up, but the chains may take turns in any way.");
  YkArgumentStep *step = yk_argument_steps_add(
      steps, YK_ARGUMENT_ORDERS, _("In how many orders can you pick these cards?"),
      several ? _("One set of cards, several orders") : _("One set of cards, one order"),
      g_strdup(text));
  /* The first orders differ only near their ends, so shortened ones would all look the same. */
  if (yk_solution_has_sets(facts->solution) &&
      yk_solution_order(facts->solution)->len <= LONGEST_ORDER_LISTED)
    list_orders(step, facts->solution);
  g_autofree char *count = yk_count_text(facts->answer->orders);
  yk_working_add(step, 0, TRUE, _("Optimal orders: %s"), count);
}

void yk_chain_steps_add(YkArgumentSteps *steps, const YkChainFacts *facts) {
  add_chains(steps, facts);
  add_rise(steps, facts);
  add_top(steps, facts);
  add_worth(steps, facts);
  add_contest(steps, facts);
  add_total(steps, facts);
  add_orders(steps, facts);
}
