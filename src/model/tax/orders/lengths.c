#include "model/tax/orders/lengths.h"

static YkLengths zeros(guint shortest, guint span) {
  YkLengths lengths = {shortest, span, g_new(mpz_t, span)};
  for (guint i = 0; i < span; i++)
    mpz_init(lengths.counts[i]);
  return lengths;
}

static void replace(YkLengths *lengths, YkLengths value) {
  yk_lengths_clear(lengths);
  *lengths = value;
}

void yk_lengths_clear(YkLengths *lengths) {
  for (guint i = 0; i < lengths->span; i++)
    mpz_clear(lengths->counts[i]);
  g_free(lengths->counts);
  *lengths = (YkLengths){0};
}

YkLengths yk_lengths_copy(const YkLengths *lengths) {
  YkLengths copy = zeros(lengths->shortest, lengths->span);
  for (guint i = 0; i < lengths->span; i++)
    mpz_set(copy.counts[i], lengths->counts[i]);
  return copy;
}

gboolean yk_lengths_equal(const YkLengths *a, const YkLengths *b) {
  if (a->shortest != b->shortest || a->span != b->span)
    return FALSE;
  for (guint i = 0; i < a->span; i++)
    if (mpz_cmp(a->counts[i], b->counts[i]) != 0)
      return FALSE;
  return TRUE;
}

YkLengths yk_lengths_of_nothing(void) {
  YkLengths lengths = zeros(0, 1);
  mpz_set_ui(lengths.counts[0], 1);
  return lengths;
}

static void widen(YkLengths *lengths, guint length) {
  guint shortest = MIN(lengths->shortest, length);
  guint end = MAX(lengths->shortest + lengths->span, length + 1);
  YkLengths wider = zeros(shortest, end - shortest);
  for (guint i = 0; i < lengths->span; i++)
    mpz_swap(wider.counts[lengths->shortest - shortest + i], lengths->counts[i]);
  replace(lengths, wider);
}

void yk_lengths_add(YkLengths *lengths, guint length, mpz_srcptr count) {
  if (lengths->span == 0)
    *lengths = zeros(length, 1);
  else if (length < lengths->shortest || length >= lengths->shortest + lengths->span)
    widen(lengths, length);
  mpz_ptr sum = lengths->counts[length - lengths->shortest];
  mpz_add(sum, sum, count);
}

/* The ways to put one of the orders at `index` of `other` among `length` picks already in order. */
static void ways_to_insert(mpz_ptr ways, const YkLengths *other, guint index, guint length) {
  guint inserted = other->shortest + index;
  mpz_bin_uiui(ways, length + inserted, inserted);
  mpz_mul(ways, ways, other->counts[index]);
}

void yk_lengths_interleave(YkLengths *lengths, const YkLengths *other) {
  YkLengths both = zeros(lengths->shortest + other->shortest, lengths->span + other->span - 1);
  mpz_t ways;
  mpz_init(ways);
  for (guint i = 0; i < lengths->span; i++) {
    for (guint j = 0; j < other->span; j++) {
      ways_to_insert(ways, other, j, lengths->shortest + i);
      mpz_addmul(both.counts[i + j], lengths->counts[i], ways);
    }
  }
  mpz_clear(ways);
  replace(lengths, both);
}

/* Long division, from the shortest orders up. */
void yk_lengths_withdraw(YkLengths *lengths, const YkLengths *other) {
  YkLengths rest = zeros(lengths->shortest - other->shortest, lengths->span - other->span + 1);
  mpz_t ways;
  mpz_init(ways);
  for (guint i = 0; i < rest.span; i++) {
    ways_to_insert(ways, other, 0, rest.shortest + i);
    mpz_divexact(rest.counts[i], lengths->counts[i], ways);
    for (guint j = 1; j < other->span; j++) {
      ways_to_insert(ways, other, j, rest.shortest + i);
      mpz_submul(lengths->counts[i + j], rest.counts[i], ways);
    }
  }
  mpz_clear(ways);
  replace(lengths, rest);
}

void yk_lengths_sum(const YkLengths *lengths, mpz_ptr total) {
  for (guint i = 0; i < lengths->span; i++)
    mpz_add(total, total, lengths->counts[i]);
}
