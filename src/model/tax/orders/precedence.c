#include "model/tax/orders/precedence.h"

#include "model/tax/orders/payers.h"
#include "model/tax/orders/twins.h"

static void fix_conditions(YkPrecedence *precedence, const YkPayers *payers) {
  guint words = precedence->words;
  for (guint second = 0; second < precedence->size; second++) {
    yk_bits_add(precedence->onward + second * words, second);
    for (guint first = 0; first < precedence->size; first++) {
      if (yk_payers_always_before(payers, first, second)) {
        yk_bits_add(precedence->before + second * words, first);
        yk_bits_add(precedence->onward + first * words, second);
        yk_bits_add(precedence->leaders, first);
      }
    }
  }
  for (guint first = 0; first < precedence->size; first++) {
    const guint64 *onward = precedence->onward + first * words;
    YK_FOR_BITS (second, w, words, onward[w])
      if (second != first &&
          !yk_bits_meet_beyond(onward, precedence->before + second * words, first, words))
        yk_bits_add(precedence->next + first * words, second);
  }
}

static void add_claims(YkPrecedence *precedence, const YkPayers *payers, guint pick) {
  guint words = precedence->words, count = yk_payers_count(payers, pick);
  guint64 *claims = precedence->claims + precedence->claim_count * words;
  for (guint choice = 0; choice < count; choice++) {
    guint64 *claim = memset(claims + choice * words, 0, words * sizeof *claim);
    YkIndexes takers = yk_payers_takers(payers, pick, choice);
    for (guint i = 0; i < takers.count; i++)
      yk_bits_join(claim, precedence->onward + takers.at[i] * words, words);
    /* The fixed conditions alone keep this payer for the pick. */
    if (yk_bits_equal(claim, precedence->onward + pick * words, words)) {
      if (!yk_bits_has(precedence->leaders, pick))
        yk_bits_add(precedence->leaves, pick);
      return;
    }
  }
  for (guint choice = 0; choice < count; choice++)
    precedence->claimant[precedence->claim_count++] = pick;
}

static void relate_claims(YkPrecedence *precedence) {
  guint count = precedence->claim_count, words = MAX(yk_bits_words(count), 1);
  precedence->claim_words = words;
  precedence->ended_by = g_new0(guint64, (precedence->size + 2 * count) * words);
  precedence->siblings = precedence->ended_by + precedence->size * words;
  precedence->awaited = precedence->siblings + count * words;
  for (guint claim = 0; claim < count; claim++) {
    const guint64 *picks = precedence->claims + claim * precedence->words;
    YK_FOR_BITS (pick, w, precedence->words, picks[w])
      yk_bits_add(precedence->ended_by + pick * words, claim);
    for (guint other = 0; other < count; other++) {
      if (precedence->claimant[other] == precedence->claimant[claim])
        yk_bits_add(precedence->siblings + claim * words, other);
      else if (yk_bits_has(picks, precedence->claimant[other]))
        yk_bits_add(precedence->awaited + claim * words, other);
    }
  }
}

/* Each row holds all that follows its picks, so two that share a pick share one that leads none. */
static void find_touching(YkPrecedence *precedence) {
  guint words = precedence->words, claim_words = precedence->claim_words;
  guint rows = precedence->size + precedence->claim_count;
  precedence->touching = g_new0(guint64, rows * (words + claim_words));
  for (guint row = 0; row < rows; row++) {
    guint64 *touching = precedence->touching + row * (words + claim_words);
    YK_FOR_BITS (last, w, words, precedence->onward[row * words + w] & ~precedence->leaders[w]) {
      yk_bits_join(touching, precedence->before + last * words, words);
      yk_bits_join(touching + words, precedence->ended_by + last * claim_words, claim_words);
    }
  }
}

YkPrecedence *yk_precedence_new(const YkBoard *board, const YkCards *picks,
                                const YkBudget *budget) {
  g_autoptr(YkPayers) payers = yk_payers_new(board, picks, budget);
  if (!payers)
    return NULL;
  guint size = picks->len, words = yk_bits_words(size), most_claims = 0;
  for (guint pick = 0; pick < size; pick++)
    most_claims += yk_payers_count(payers, pick);

  YkPrecedence *precedence = g_new0(YkPrecedence, 1);
  precedence->size = size;
  precedence->words = words;
  precedence->all = g_new0(guint64, (3 + 3 * size + most_claims) * words);
  precedence->leaders = precedence->all + words;
  precedence->leaves = precedence->leaders + words;
  precedence->before = precedence->leaves + words;
  precedence->next = precedence->before + size * words;
  precedence->onward = precedence->next + size * words;
  precedence->claims = precedence->onward + size * words;
  precedence->claimant = g_new(guint16, most_claims);
  yk_bits_fill(precedence->all, size, words);
  fix_conditions(precedence, payers);
  for (guint pick = 0; pick < size; pick++)
    add_claims(precedence, payers, pick);
  relate_claims(precedence);
  find_touching(precedence);
  precedence->twins = yk_twins_find(precedence);
  return precedence;
}

void yk_precedence_free(YkPrecedence *precedence) {
  g_free(precedence->all);
  g_free(precedence->claimant);
  g_free(precedence->ended_by);
  g_free(precedence->touching);
  g_array_unref(precedence->twins);
  g_free(precedence);
}

gsize yk_precedence_bytes(gsize size, gsize claim_count) {
  const gsize pick_rows = 3 + 5 * size + 2 * claim_count, claim_rows = 2 * size + 3 * claim_count;
  const gsize words =
      pick_rows * yk_bits_words(size) + claim_rows * MAX(yk_bits_words(claim_count), 1);
  return sizeof(YkPrecedence) + words * sizeof(guint64);
}

/* A claimant can go last of the claimants if one of its claims holds no other. The fixed conditions
 * have no cycle, so an order exists exactly when all the claimants peel off in this way. */
YK_INLINE gboolean peel_claims(const YkPrecedence *precedence, guint64 *waiting, guint64 *untried,
                               guint words) {
  yk_bits_copy(untried, waiting, words);
  for (int claim; (claim = yk_bits_take_first(untried, words)) >= 0;) {
    if (yk_bits_meet(precedence->awaited + claim * words, waiting, words))
      continue;
    const guint64 *freed = precedence->ended_by + precedence->claimant[claim] * words;
    for (guint w = 0; w < words; w++) {
      waiting[w] &= ~precedence->siblings[claim * words + w];
      untried[w] = (untried[w] | freed[w]) & waiting[w];
    }
  }
  return !yk_bits_meet(waiting, waiting, words);
}

/* `left` is working space for two sets of claims. */
YK_INLINE gboolean others_payable(const YkPrecedence *precedence, const guint64 *live, guint pick,
                                  guint64 *left, guint words) {
  const guint64 *ended = precedence->ended_by + pick * words;
  gboolean narrows_a_choice = FALSE;
  for (guint w = 0; w < words; w++)
    left[w] = live[w] & ~ended[w];
  YK_FOR_BITS (claim, w, words, live[w] & ended[w]) {
    if (precedence->claimant[claim] == pick)
      continue;
    if (!yk_bits_meet(precedence->siblings + claim * words, left, words))
      return FALSE;
    narrows_a_choice = TRUE;
  }
  return !narrows_a_choice || peel_claims(precedence, left, left + words, words);
}

gboolean yk_precedence_others_payable(const YkPrecedence *precedence, const guint64 *live,
                                      guint pick) {
  guint words = precedence->claim_words;
  if (words == 1)
    return others_payable(precedence, live, pick, (guint64[2]){0}, 1);
  return others_payable(precedence, live, pick, g_newa(guint64, 2 * words), words);
}

gboolean yk_precedence_allows(const YkPrecedence *precedence, const guint64 *rest, guint pick) {
  if (yk_bits_meet(precedence->before + pick * precedence->words, rest, precedence->words))
    return FALSE;
  guint64 *live = g_newa0(guint64, precedence->claim_words);
  yk_precedence_find_live(precedence, rest, live, precedence->words, precedence->claim_words);
  return yk_precedence_others_payable(precedence, live, pick);
}
