/* Counting the sets of all cases, and finding one by its place, without ever listing them. */
#include "model/tax/solver/cases.h"

void yk_cases_count_sets(const YkCases *cases, mpz_ptr count) {
  mpz_t product;
  mpz_init(product);
  mpz_set_ui(count, 0);
  for (guint c = 0; c < cases->cases->len; c++) {
    const GPtrArray *parts = g_array_index(cases->cases, YkCase, c).parts;
    mpz_set_ui(product, 1);
    for (guint i = 0; i < parts->len; i++)
      mpz_mul_ui(product, product, ((YkPart *)parts->pdata[i])->sets->len);
    mpz_add(count, count, product);
  }
  mpz_clear(product);
}

/* The set is chosen card by card, rising. Of each part, the sets that agree with the choices so far
 * are neighbours in its sorted list, and share their first `taken` cards. */
typedef struct {
  YkCards *const *sets;
  guint count, taken;
} Range;

/* The sets of a case that are still in the running. */
typedef struct {
  GArray *ranges;
  YkCards *certain; /* its opening, and the picks of its parts that have just one set */
} Product;

static void product_free(gpointer data) {
  Product *product = data;
  g_array_unref(product->ranges);
  g_array_unref(product->certain);
  g_free(product);
}

static Product *product_new(const YkCase *source) {
  Product *product = g_new(Product, 1);
  *product = (Product){g_array_new(FALSE, FALSE, sizeof(Range)), yk_cards_new()};
  if (source->opening)
    yk_cards_add(product->certain, source->opening);
  for (guint i = 0; i < source->parts->len; i++) {
    const GPtrArray *sets = ((YkPart *)source->parts->pdata[i])->sets;
    const Range range = {(YkCards *const *)sets->pdata, sets->len};
    if (range.count == 1)
      g_array_append_vals(product->certain, range.sets[0]->data, range.sets[0]->len);
    else
      g_array_append_val(product->ranges, range);
  }
  yk_cards_sort(product->certain);
  const Range certain = {&product->certain, 1};
  g_array_append_val(product->ranges, certain);
  return product;
}

static guint64 next_card(const Range *range, guint set) {
  const YkCards *cards = range->sets[set];
  return range->taken < cards->len ? yk_cards_at(cards, range->taken) : G_MAXUINT64;
}

/* The range whose first set has the least card still to be decided. */
static Range *leading_range(const Product *product) {
  Range *ranges = (Range *)product->ranges->data, *leader = ranges;
  for (guint i = 1; i < product->ranges->len; i++)
    if (next_card(&ranges[i], 0) < next_card(leader, 0))
      leader = &ranges[i];
  return leader;
}

static guint sets_with(const Range *range, guint64 card) {
  guint count = 0;
  while (count < range->count && next_card(range, count) == card)
    count++;
  return count;
}

/* Whether `index` lies beyond the product's sets with `card`; if so, it is lowered by as many. */
static gboolean passes(const Product *product, guint64 card, guint64 *index) {
  const Range *leader = leading_range(product);
  guint64 count = sets_with(leader, card);
  for (guint i = 0; i < product->ranges->len; i++) {
    const Range *range = &g_array_index(product->ranges, Range, i);
    if (range != leader && !g_uint64_checked_mul(&count, count, range->count))
      return FALSE;
  }
  if (count > *index)
    return FALSE;
  *index -= count;
  return TRUE;
}

/* FALSE if that leaves the product no set. */
static gboolean decide(Product *product, guint64 card, gboolean picked) {
  Range *range = leading_range(product);
  const guint with = sets_with(range, card);
  if (picked)
    *range = (Range){range->sets, with, range->taken + 1};
  else
    *range = (Range){range->sets + with, range->count - with, range->taken};
  return range->count > 0;
}

YkCards *yk_cases_set(const YkCases *cases, guint64 index) {
  g_autoptr(GPtrArray) products = g_ptr_array_new_with_free_func(product_free);
  for (guint c = 0; c < cases->cases->len; c++)
    g_ptr_array_add(products, product_new(&g_array_index(cases->cases, YkCase, c)));
  YkCards *set = yk_cards_new();
  for (;;) {
    guint64 card = G_MAXUINT64;
    for (guint i = 0; i < products->len; i++) {
      const guint64 next = next_card(leading_range(products->pdata[i]), 0);
      card = MIN(card, next);
    }
    if (card == G_MAXUINT64)
      return set;
    /* The sets with the card come before those without it. */
    guint64 index_without = index;
    gboolean picked = FALSE;
    for (guint i = 0; i < products->len && !picked; i++)
      picked = !passes(products->pdata[i], card, &index_without);
    if (picked)
      yk_cards_add(set, card);
    else
      index = index_without;
    for (guint i = products->len; i-- > 0;)
      if (!decide(products->pdata[i], card, picked))
        g_ptr_array_remove_index_fast(products, i);
  }
}
