/* Guesses at a swap from two picks that look alike, and keeps it only if it changes no condition.
 * A missed family costs time, never correctness. */
#include "model/tax/orders/twins.h"

#define FAILURES_PER_PICK 8

typedef struct {
  const YkPrecedence *precedence;
  guint64 *signature;        /* for each pick: equal for twins, and seldom for others */
  const guint64 **narrowest; /* for each pick: its smallest claim, or else its `onward` */
  guint8 *taken;             /* for each pick: whether it is in a family */
  guint failures_left;

  /* The swap being tried. */
  guint size;
  guint16 first[YK_MAX_TWIN_PICKS], second[YK_MAX_TWIN_PICKS];
  guint16 *image;                  /* for each pick */
  guint64 gate[YK_MAX_PICK_WORDS]; /* of the second twin */
} Search;

static guint64 mix(guint64 a, guint64 b) {
  return yk_bits_hash((guint64[]){a, b}, 2);
}

static void describe_picks(Search *search) {
  const YkPrecedence *precedence = search->precedence;
  guint words = precedence->words;
  for (guint pick = 0; pick < precedence->size; pick++) {
    search->image[pick] = pick;
    search->narrowest[pick] = precedence->onward + pick * words;
    search->signature[pick] =
        mix(yk_bits_size(precedence->onward + pick * words, words),
            yk_bits_size(precedence->ended_by + pick * precedence->claim_words,
                         precedence->claim_words));
  }
  for (guint claim = 0; claim < precedence->claim_count; claim++) {
    const guint64 *row = precedence->claims + claim * words;
    guint pick = precedence->claimant[claim], size = yk_bits_size(row, words);
    search->signature[pick] += mix(size, 1);
    if (claim == 0 || precedence->claimant[claim - 1] != pick ||
        size < yk_bits_size(search->narrowest[pick], words))
      search->narrowest[pick] = row;
  }
}

static gboolean is_free(const Search *search, guint pick) {
  return search->image[pick] == pick && !search->taken[pick];
}

static gboolean pair(Search *search, guint first, guint second) {
  if (search->size == YK_MAX_TWIN_PICKS)
    return FALSE;
  search->first[search->size] = search->image[second] = first;
  search->second[search->size++] = search->image[first] = second;
  return TRUE;
}

static gboolean find_partner(Search *search, guint pick, const guint64 *own, const guint64 *other) {
  YK_FOR_BITS (partner, w, search->precedence->words, other[w] & ~own[w] & ~search->gate[w])
    if (is_free(search, partner) && search->signature[partner] == search->signature[pick])
      return pair(search, pick, partner);
  return FALSE;
}

/* What only the first of a pair is related to must swap with what only the second is. */
static gboolean pair_differences(Search *search, const guint64 *own, const guint64 *other) {
  YK_FOR_BITS (pick, w, search->precedence->words, own[w] & ~other[w])
    if (search->image[pick] == pick &&
        (search->taken[pick] || !find_partner(search, pick, own, other)))
      return FALSE;
  return TRUE;
}

static gboolean guess_swap(Search *search, guint first, guint second) {
  const YkPrecedence *precedence = search->precedence;
  guint words = precedence->words;
  const guint64 *fewer = precedence->before + first * words,
                *more = precedence->before + second * words;
  gboolean gated = yk_bits_within(fewer, more, words);
  for (guint w = 0; w < words; w++)
    search->gate[w] = gated ? more[w] & ~fewer[w] : 0;
  pair(search, first, second);
  for (guint i = 0; i < search->size; i++) {
    guint a = search->first[i], b = search->second[i];
    if (!pair_differences(search, precedence->before + a * words, precedence->before + b * words) ||
        !pair_differences(search, precedence->onward + a * words, precedence->onward + b * words) ||
        !pair_differences(search, search->narrowest[a], search->narrowest[b]))
      return FALSE;
  }
  return TRUE;
}

static gboolean swaps_to(const Search *search, const guint64 *from, const guint64 *to) {
  guint64 swapped[YK_MAX_PICK_WORDS];
  yk_bits_copy(swapped, from, search->precedence->words);
  for (guint i = 0; i < search->size; i++) {
    guint a = search->first[i], b = search->second[i];
    if (yk_bits_has(from, a) != yk_bits_has(from, b)) {
      yk_bits_remove(swapped, yk_bits_has(from, a) ? a : b);
      yk_bits_add(swapped, yk_bits_has(from, a) ? b : a);
    }
  }
  return yk_bits_equal(swapped, to, search->precedence->words);
}

static gboolean swaps_to_a_claim(const Search *search, guint claim) {
  const YkPrecedence *precedence = search->precedence;
  guint words = precedence->words, claimant = search->image[precedence->claimant[claim]];
  const guint64 *holding = precedence->ended_by + claimant * precedence->claim_words;
  YK_FOR_BITS (other, w, precedence->claim_words, holding[w])
    if (precedence->claimant[other] == claimant &&
        swaps_to(search, precedence->claims + claim * words, precedence->claims + other * words))
      return TRUE;
  return FALSE;
}

/* Whether the swap keeps every condition that `pick` has a part in. */
static gboolean keeps_conditions(const Search *search, guint pick) {
  const YkPrecedence *precedence = search->precedence;
  guint row = pick * precedence->words, image = search->image[pick] * precedence->words;
  guint64 from[YK_MAX_PICK_WORDS], to[YK_MAX_PICK_WORDS];
  for (guint w = 0; w < precedence->words; w++) {
    from[w] = precedence->before[row + w] | search->gate[w];
    to[w] = precedence->before[image + w] | search->gate[w];
  }
  if (yk_bits_has(search->gate, pick) || !swaps_to(search, from, to) ||
      !swaps_to(search, precedence->onward + row, precedence->onward + image))
    return FALSE;
  const guint64 *holding = precedence->ended_by + pick * precedence->claim_words;
  YK_FOR_BITS (claim, w, precedence->claim_words, holding[w])
    if (!swaps_to_a_claim(search, claim))
      return FALSE;
  return TRUE;
}

static gboolean swap_is_sound(const Search *search) {
  guint words = search->precedence->words;
  for (guint i = 0; i < search->size; i++)
    if (!yk_bits_within(search->gate, search->precedence->before + search->second[i] * words,
                        words) ||
        !keeps_conditions(search, search->first[i]) || !keeps_conditions(search, search->second[i]))
      return FALSE;
  return TRUE;
}

/* Adds the swap's second twin to `picks`, if its first is the one that the family began with. */
static gboolean join_family(Search *search, YkTwinFamily *family, GArray *picks) {
  gsize bytes = search->size * sizeof *search->first;
  guint words = search->precedence->words;
  if (family->count == 0) {
    *family = (YkTwinFamily){1, search->size, .words = words, .gates = g_new0(guint64, words)};
    g_array_append_vals(picks, search->first, search->size);
  } else if (search->size != family->size || memcmp(picks->data, search->first, bytes) != 0 ||
             !yk_bits_within(family->gates + (family->count - 1) * words, search->gate, words)) {
    return FALSE;
  }
  family->gates = g_renew(guint64, family->gates, (family->count + 1) * words);
  yk_bits_copy(family->gates + family->count++ * words, search->gate, words);
  g_array_append_vals(picks, search->second, search->size);
  for (guint i = 0; i < search->size; i++)
    search->taken[search->second[i]] = TRUE;
  return TRUE;
}

static void forget_swap(Search *search) {
  for (guint i = 0; i < search->size; i++) {
    search->image[search->first[i]] = search->first[i];
    search->image[search->second[i]] = search->second[i];
  }
  search->size = 0;
}

/* The first of `candidates` is the pick to find twins for. */
static void gather_family(Search *search, const guint *candidates, guint count, YkTwins *twins) {
  guint first = candidates[0];
  YkTwinFamily family = {0};
  g_autoptr(GArray) picks = g_array_new(FALSE, FALSE, sizeof(guint16));
  for (guint i = 1; i < count && search->failures_left; i++) {
    guint other = candidates[i];
    if (search->taken[other] || search->signature[other] != search->signature[first])
      continue;
    if (!guess_swap(search, first, other) || !swap_is_sound(search) ||
        !join_family(search, &family, picks))
      search->failures_left--;
    forget_swap(search);
  }
  if (family.count == 0)
    return;
  family.picks = g_array_steal(picks, NULL);
  for (guint i = 0; i < family.size; i++)
    search->taken[family.picks[i]] = TRUE;
  family.members = g_new0(guint64, family.words);
  for (guint i = 0; i < family.count * family.size; i++)
    yk_bits_add(family.members, family.picks[i]);
  g_array_append_val(twins, family);
}

static void clear_family(gpointer data) {
  YkTwinFamily *family = data;
  g_free(family->picks);
  g_free(family->members);
  g_free(family->gates);
}

static int compare_waits(gconstpointer a, gconstpointer b, gpointer data) {
  const guint *waits = data;
  return (int)waits[*(const guint *)a] - (int)waits[*(const guint *)b];
}

/* The picks that may have twins, those that wait for the fewest first. A pick that nothing waits
 * for leaves its group as soon as it may go, and needs no twin. */
static GArray *list_candidates(const Search *search) {
  const YkPrecedence *precedence = search->precedence;
  GArray *candidates = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autofree guint *waits = g_new(guint, precedence->size);
  for (guint pick = 0; pick < precedence->size; pick++) {
    waits[pick] = yk_bits_size(precedence->before + pick * precedence->words, precedence->words);
    if (yk_bits_size(search->narrowest[pick], precedence->words) > 1)
      g_array_append_val(candidates, pick);
  }
  g_array_sort_with_data(candidates, compare_waits, waits);
  return candidates;
}

YkTwins *yk_twins_find(const YkPrecedence *precedence) {
  guint size = precedence->size;
  g_autofree guint64 *signature = g_new(guint64, size);
  g_autofree const guint64 **narrowest = g_new(const guint64 *, size);
  g_autofree guint8 *taken = g_new0(guint8, size);
  g_autofree guint16 *image = g_new(guint16, size);
  Search search = {precedence,    signature, narrowest, taken, FAILURES_PER_PICK * size,
                   .image = image};
  describe_picks(&search);
  YkTwins *twins = g_array_new(FALSE, FALSE, sizeof(YkTwinFamily));
  g_array_set_clear_func(twins, clear_family);
  g_autoptr(GArray) candidates = list_candidates(&search);
  for (guint i = 0; i < candidates->len; i++)
    if (!taken[g_array_index(candidates, guint, i)])
      gather_family(&search, &g_array_index(candidates, guint, i), candidates->len - i, twins);
  return twins;
}
