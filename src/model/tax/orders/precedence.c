#include "model/tax/orders/precedence.h"

#include "model/tax/orders/payers.h"

static void fix_conditions(YkPrecedence *precedence, const YkPayers *payers) {
  guint words = precedence->words;
  for (guint second = 0; second < precedence->size; second++) {
    yk_bits_add(precedence->all, second);
    yk_bits_add(precedence->onward + second * words, second);
    for (guint first = 0; first < precedence->size; first++) {
      if (yk_payers_always_before(payers, first, second)) {
        yk_bits_add(precedence->before + second * words, first);
        yk_bits_add(precedence->onward + first * words, second);
      }
    }
  }
  for (guint first = 0; first < precedence->size; first++) {
    const guint64 *onward = precedence->onward + first * words;
    YK_FOR_BITS(second, w, words, onward[w]) {
      if (second != first &&
          !yk_picks_meet_beyond(onward, precedence->before + second * words, first, words))
        yk_bits_add(precedence->next + first * words, second);
    }
  }
}

static void add_claims(YkPrecedence *precedence, const YkPayers *payers, guint pick) {
  guint words = precedence->words, count = yk_payers_count(payers, pick);
  guint64 *claims = precedence->claims + precedence->claim_count * words;
  for (guint choice = 0; choice < count; choice++) {
    guint64 *claim = memset(claims + choice * words, 0, words * sizeof *claim);
    YkIndexes takers = yk_payers_get(payers, pick, choice)->takers;
    for (guint i = 0; i < takers.count; i++)
      yk_picks_join(claim, precedence->onward + takers.at[i] * words, words);
    /* The fixed conditions alone keep this payer for the pick. */
    if (yk_picks_equal(claim, precedence->onward + pick * words, words))
      return;
  }
  for (guint choice = 0; choice < count; choice++)
    precedence->claimant[precedence->claim_count++] = pick;
  yk_bits_add(precedence->claimants, pick);
}

YkPrecedence *yk_precedence_new(const YkBoard *board, const YkCards *picks) {
  g_autoptr(YkPayers) payers = yk_payers_new(board, picks);
  guint size = picks->len, words = yk_bits_words(size), most_claims = 0;
  for (guint pick = 0; pick < size; pick++)
    most_claims += yk_payers_count(payers, pick);

  YkPrecedence *precedence = g_new0(YkPrecedence, 1);
  precedence->size = size;
  precedence->words = words;
  precedence->all = g_new0(guint64, (2 + 3 * size + most_claims) * words);
  precedence->claimants = precedence->all + words;
  precedence->before = precedence->claimants + words;
  precedence->onward = precedence->before + size * words;
  precedence->next = precedence->onward + size * words;
  precedence->claims = precedence->next + size * words;
  precedence->claimant = g_new(guint16, most_claims);
  fix_conditions(precedence, payers);
  for (guint pick = 0; pick < size; pick++)
    add_claims(precedence, payers, pick);
  return precedence;
}

void yk_precedence_free(YkPrecedence *precedence) {
  g_free(precedence->all);
  g_free(precedence->claimant);
  g_free(precedence);
}

gsize yk_precedence_bytes(const YkPrecedence *precedence) {
  gsize rows = 2 + 4 * precedence->size + precedence->claim_count;
  return sizeof *precedence + rows * precedence->words * sizeof(guint64);
}

/* The fixed conditions hold no cycle, so any cycle runs through claimants: peel only those. */
static gboolean claims_can_be_met(const YkPrecedence *precedence, const guint64 *rest) {
  guint words = precedence->words;
  guint64 waiting[YK_MAX_PICK_WORDS];
  for (guint w = 0; w < words; w++)
    waiting[w] = rest[w] & precedence->claimants[w];
  for (gboolean peeled = TRUE; peeled;) {
    peeled = FALSE;
    for (guint i = precedence->claim_count; i-- > 0;) {
      const guint64 *claim = precedence->claims + i * words;
      guint claimant = precedence->claimant[i];
      if (yk_bits_has(waiting, claimant) && yk_picks_within(claim, rest, words) &&
          !yk_picks_meet_beyond(claim, waiting, claimant, words)) {
        yk_bits_remove(waiting, claimant);
        peeled = TRUE;
      }
    }
  }
  return !yk_bits_meet(waiting, waiting, words);
}

gboolean yk_precedence_allows(const YkPrecedence *precedence, const guint64 *rest, guint pick) {
  guint words = precedence->words;
  if (yk_bits_meet(precedence->before + pick * words, rest, words))
    return FALSE;
  if (!yk_picks_meet_beyond(precedence->claimants, rest, pick, words))
    return TRUE;
  guint64 after[YK_MAX_PICK_WORDS];
  yk_picks_copy(after, rest, words);
  yk_bits_remove(after, pick);
  return claims_can_be_met(precedence, after);
}
