#include "model/tax/editing.h"

#include "base/arithmetic/primes.h"
#include "base/error.h"
#include "base/language.h"

gboolean yk_cards_set(YkCards *cards, guint64 card, gboolean on, GError **error) {
  if (on && cards->len >= YK_MAX_CARDS && yk_cards_find(cards, card) < 0)
    return yk_refuse(error, _("The board is full: it holds at most 5,000 cards."));
  yk_cards_put(cards, card, on);
  return TRUE;
}

static gboolean chain_ends_at(const YkCards *cards, guint64 prime, guint64 top) {
  for (guint64 power = prime; power <= YK_MAX_CARD; power *= prime)
    if ((yk_cards_find(cards, power) >= 0) != (power <= top))
      return FALSE;
  return TRUE;
}

gboolean yk_cards_end_chain_at(YkCards *cards, guint64 top, GError **error) {
  const guint64 prime = yk_factorise(top).at[0].prime;
  if (chain_ends_at(cards, prime, top))
    return yk_cards_set(cards, top, FALSE, error);
  for (guint64 power = 1; power <= YK_MAX_CARD; power *= prime)
    if (!yk_cards_set(cards, power, power <= top, error))
      return FALSE;
  return TRUE;
}
