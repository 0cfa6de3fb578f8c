#include "model/tax/explain/chains.h"

#include "base/arithmetic/primes.h"
#include "base/error.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "base/text/sentence.h"

YkChains *yk_chains_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(YkChain));
}

guint64 yk_chain_card(YkChain chain, guint exponent) {
  guint64 card = 1;
  while (exponent--)
    card *= chain.prime;
  return card;
}

static int compare_primes(const void *a, const void *b) {
  const YkChain *x = a, *y = b;
  return (x->prime > y->prime) - (x->prime < y->prime);
}

/* Cards come in rising order, so each must start a chain or stand on the top of one. */
static gboolean add_card(YkChains *chains, guint64 card, YkChainBreak *why) {
  const YkFactors factors = yk_factorise(card);
  if (factors.count > 1) {
    *why = (YkChainBreak){YK_BREAK_MIXED, card};
    return FALSE;
  }
  const YkChain wanted = {factors.at[0].prime, factors.at[0].exponent};
  if (wanted.length == 1) {
    g_array_append_val(chains, wanted);
    return TRUE;
  }
  guint index = 0;
  const guint length = g_array_binary_search(chains, &wanted, compare_primes, &index)
                           ? yk_chains_at(chains, index).length
                           : 0;
  if (length + 1 != wanted.length) {
    *why = (YkChainBreak){YK_BREAK_GAP, card, yk_chain_card(wanted, length + 1)};
    return FALSE;
  }
  g_array_index(chains, YkChain, index).length++;
  return TRUE;
}

YkChains *yk_chains_find(const YkCards *cards, YkChainBreak *why) {
  YkChainBreak unused;
  why = why ? why : &unused;
  g_autoptr(YkChains) chains = yk_chains_new();
  for (guint i = 0; i < cards->len; i++)
    if (yk_cards_at(cards, i) > 1 && !add_card(chains, yk_cards_at(cards, i), why))
      return NULL;
  const gboolean has_one = cards->len > 0 && yk_cards_at(cards, 0) == 1;
  if (has_one && chains->len > 0)
    return g_steal_pointer(&chains);
  *why = (YkChainBreak){has_one ? YK_BREAK_NO_CHAIN : YK_BREAK_NO_ONE};
  return NULL;
}

char *yk_chain_break_text(const YkChainBreak *why) {
  if (why->kind == YK_BREAK_NO_ONE)
    return g_strdup(_("This is not a chain board: it has no card 1."));
  if (why->kind == YK_BREAK_NO_CHAIN)
    return g_strdup(_("This is not a chain board: it has only the card 1."));
  g_autofree char *card = yk_number_text(why->card);
  if (why->kind == YK_BREAK_MIXED)
    return yk_sentence(
        _("This is not a chain board: the card %s is not a power of a single prime."), card);
  g_autofree char *missing = yk_number_text(why->missing);
  return yk_sentence(
      _("This is not a chain board: it has the card %1$s, but not the card %2$s below it."), card,
      missing);
}

YkBoard *yk_chains_separate_board(const YkCards *cards, GError **error) {
  YkChainBreak why;
  g_autoptr(YkChains) chains = yk_chains_find(cards, &why);
  if (!chains) {
    g_autofree char *cause = yk_chain_break_text(&why);
    yk_refuse(error, _("The separate-ones rule needs a chain board. %s"), cause);
    return NULL;
  }
  g_autoptr(YkCards) primes = yk_cards_new();
  for (guint i = 0; i < chains->len; i++)
    yk_cards_add(primes, yk_chains_at(chains, i).prime);
  return yk_board_new_separate(cards, primes);
}
