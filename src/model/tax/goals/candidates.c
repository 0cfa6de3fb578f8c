#include "model/tax/goals/candidates.h"

#include "base/arithmetic/primes.h"
#include "base/error.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "model/tax/explain/chains.h"

#define FAMILIAR_PRIME 7
#define FAMILIAR_TRIES 100 /* so that a board can fill up where such cards are too few */

static gboolean wants_chains(const YkFinderQuery *query) {
  return query->goal == YK_GOAL_CHAIN_PRIME_FAILS || query->goal == YK_GOAL_SEVERAL_FIRST;
}

static guint below(GRand *random, guint64 limit) {
  return (guint)g_rand_int_range(random, 0, (gint32)limit);
}

/* Both chain recipes need the largest prime's chain to be of even length, and "several first cards"
 * needs that of all. These are the longest such chains, for the first `most` primes. */
static YkChains *longest_chains(const YkFinderQuery *query, guint most) {
  YkChains *chains = yk_chains_new();
  for (guint64 prime = 2; prime * prime <= query->largest && chains->len < most; prime++) {
    if (!yk_is_prime(prime))
      continue;
    YkChain chain = {prime, 2};
    while (yk_chain_card(chain, chain.length + 1) <= query->largest)
      chain.length++;
    chain.length -= query->goal == YK_GOAL_SEVERAL_FIRST ? chain.length % 2 : 0;
    g_array_append_val(chains, chain);
  }
  return chains;
}

static guint most_cards(const YkFinderQuery *query) {
  if (!wants_chains(query))
    return (guint)query->largest;
  g_autoptr(YkChains) chains = longest_chains(query, query->size);
  guint cards = 1;
  for (guint i = 0; i < chains->len; i++)
    cards += yk_chains_at(chains, i).length;
  return cards;
}

gboolean yk_candidates_exist(const YkFinderQuery *query, GError **error) {
  if (query->goal == YK_GOAL_SEVERAL_FIRST && (query->size % 2 == 0 || query->size < 5))
    return yk_refuse(
        error,
        _("Several best first cards need two or more chains, all of even length, so ask for 5, 7, 9… cards."));
  if (query->size <= most_cards(query))
    return TRUE;
  g_autofree char *largest = yk_number_text(query->largest);
  return yk_refuse(
      error,
      _("No such board has %1$u cards up to %2$s. Ask for fewer cards, or allow larger ones."),
      query->size, largest);
}

/* Grows random chains among a few of the first primes, and uses more only when those are full. */
static YkCards *chain_candidate(const YkFinderQuery *query, GRand *random) {
  g_autoptr(YkChains) longest = longest_chains(query, query->size + 3);
  g_autofree guint *lengths = g_new0(guint, longest->len);
  const guint step = query->goal == YK_GOAL_SEVERAL_FIRST ? 2 : 1;
  guint open = 1 + below(random, longest->len);
  YkCards *cards = yk_cards_new();
  yk_cards_add(cards, 1);
  while (cards->len < query->size) {
    const guint i = below(random, open);
    const YkChain chain = yk_chains_at(longest, i);
    if (lengths[i] == chain.length)
      open = MIN(open + 1, longest->len);
    for (guint added = 0; added < step && lengths[i] < chain.length; added++)
      yk_cards_add(cards, yk_chain_card(chain, ++lengths[i]));
  }
  yk_cards_sort(cards);
  return cards;
}

/* A multiple or a divisor of a card, so that the board hangs together; now and then any number, so
 * that every board can come up. 0 if the multiple would be too large. */
static guint64 relative(const YkCards *cards, guint64 largest, GRand *random) {
  static const guint8 factors[] = {2, 2, 2, 3, 3, 3, 4, 5, 5, 6, 7, 11, 13};
  const guint64 card = yk_cards_at(cards, below(random, cards->len));
  const guint64 factor = factors[below(random, G_N_ELEMENTS(factors))];
  if (below(random, 24) == 0)
    return 1 + below(random, MIN(largest, 2 * (guint64)YK_FINDER_MOST_SIZE));
  if (card % factor == 0 && below(random, 2))
    return card / factor;
  return card * factor <= largest ? card * factor : 0;
}

/* Levels leave out larger primes, which pupils would have to test and which touch no other card. */
static gboolean is_familiar(guint64 card) {
  for (guint64 factor = 2; factor <= FAMILIAR_PRIME; factor++)
    while (card % factor == 0)
      card /= factor;
  return card == 1;
}

static YkCards *grown_candidate(const YkFinderQuery *query, GRand *random) {
  YkCards *cards = yk_cards_new();
  yk_cards_add(cards, 1);
  guint patience = yk_goal_is_level(query->goal) ? FAMILIAR_TRIES : 0;
  while (cards->len < query->size) {
    const guint64 card = relative(cards, query->largest, random);
    if (card && patience && !is_familiar(card)) {
      patience--;
    } else if (card) {
      yk_cards_put(cards, card, TRUE);
    }
  }
  return cards;
}

YkCards *yk_candidate_new(const YkFinderQuery *query, GRand *random) {
  return wants_chains(query) ? chain_candidate(query, random) : grown_candidate(query, random);
}
