#include "model/tax/explain/chain-answer.h"

YkCards *yk_chain_picks(YkChain chain, gboolean has_one) {
  YkCards *picks = yk_cards_new();
  for (guint exponent = 1; exponent <= chain.length; exponent++)
    if (yk_chain_is_picked(chain, exponent, has_one))
      yk_cards_add(picks, yk_chain_card(chain, exponent));
  return picks;
}

static void add_picks(mpz_t total, YkChain chain, gboolean has_one) {
  mpz_t card;
  mpz_init_set_ui(card, 1);
  for (guint exponent = 1; exponent <= chain.length; exponent++) {
    mpz_mul_ui(card, card, chain.prime);
    if (yk_chain_is_picked(chain, exponent, has_one))
      mpz_add(total, total, card);
  }
  mpz_clear(card);
}

/* The multinomial, as the ways to fit each chain's picks among those of the chains before it. */
static void count_orders(mpz_t orders, const YkChains *chains, YkRule rule) {
  mpz_t ways;
  mpz_init(ways);
  mpz_set_ui(orders, 1);
  gulong placed = 0;
  for (guint i = 0; i < chains->len; i++) {
    const guint picks = yk_chain_free_picks(yk_chains_at(chains, i), rule);
    placed += picks;
    mpz_bin_uiui(ways, placed, picks);
    mpz_mul(orders, orders, ways);
  }
  mpz_clear(ways);
}

YkChainAnswer *yk_chain_answer_new(const YkChains *chains, YkRule rule) {
  YkChainAnswer *answer = g_new0(YkChainAnswer, 1);
  mpz_inits(answer->best, answer->orders, NULL);
  answer->first = yk_cards_new();
  for (guint i = 0; i < chains->len; i++)
    if (rule == YK_RULE_SHARED_ONE && yk_chains_at(chains, i).length % 2)
      answer->winner = yk_chains_at(chains, i).prime;
  for (guint i = 0; i < chains->len; i++) {
    const YkChain chain = yk_chains_at(chains, i);
    add_picks(answer->best, chain, yk_chain_has_one(chain, rule, answer));
    if (!answer->winner || chain.prime == answer->winner)
      yk_cards_add(answer->first, yk_chain_card(chain, 2 - chain.length % 2));
  }
  yk_cards_sort(answer->first);
  count_orders(answer->orders, chains, rule);
  return answer;
}

void yk_chain_answer_free(YkChainAnswer *answer) {
  mpz_clears(answer->best, answer->orders, NULL);
  g_array_unref(answer->first);
  g_free(answer);
}
