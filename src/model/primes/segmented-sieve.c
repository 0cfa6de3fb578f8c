#include "model/primes/segmented-sieve.h"

#include "base/arithmetic/primes.h"

/* A segment has a byte for each odd number, and fits the processor's nearest cache. It is a whole
 * number of turns of 3, 5, 7, 11 and 13, so their multiples fall alike in every segment, and are
 * copied in instead of crossed out. */
enum {
  SEGMENT = 2 * (3 * 5 * 7 * 11 * 13),
  SPAN = 2 * SEGMENT,
  WORDS = (SEGMENT + 7) / 8,
  FIRST_CROSSER = 17,
};

typedef union {
  guint8 bytes[SEGMENT]; /* 1 while low + 2i + 1 may be prime */
  guint64 words[WORDS];
} Flags;

typedef struct {
  guint32 prime;
  guint32 next; /* its next odd multiple, as a place in the coming segment */
} Crosser;

typedef struct {
  guint32 low, last; /* the coming segment starts just after `low`, a multiple of SPAN */
  guint32 candidate; /* the next odd number that may join the crossers */
  GArray *crossers;
  Flags pattern, flags;
} Sieve;

static Sieve *sieve_new(guint32 first, guint32 last) {
  Sieve *sieve = g_new0(Sieve, 1);
  sieve->low = first - first % SPAN;
  sieve->last = last;
  sieve->candidate = FIRST_CROSSER;
  sieve->crossers = g_array_new(FALSE, FALSE, sizeof(Crosser));
  for (guint i = 0, n = 1; i < SEGMENT; i++, n += 2)
    sieve->pattern.bytes[i] = n % 3 && n % 5 && n % 7 && n % 11 && n % 13;
  return sieve;
}

static void sieve_free(Sieve *sieve) {
  g_array_unref(sieve->crossers);
  g_free(sieve);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sieve, sieve_free)

/* A prime has nothing new to cross out before its square. */
static void admit_crossers(Sieve *sieve) {
  for (; sieve->candidate * sieve->candidate < sieve->low + SPAN; sieve->candidate += 2) {
    guint32 prime = sieve->candidate;
    if (!yk_is_prime(prime))
      continue;
    guint32 odd_factor = MAX(prime, (sieve->low + prime - 1) / prime) | 1;
    Crosser crosser = {prime, (prime * odd_factor - sieve->low) / 2};
    g_array_append_val(sieve->crossers, crosser);
  }
}

static void cross_out(guint8 *flags, Crosser *crosser) {
  gsize place = crosser->next, prime = crosser->prime;
  for (; place < SEGMENT; place += prime)
    flags[place] = 0;
  crosser->next = (guint32)(place - SEGMENT);
}

/* Leaves the odd primes of the coming segment in `flags`, and moves on. */
static void sieve_segment(Sieve *sieve) {
  guint8 *flags = sieve->flags.bytes;
  sieve->flags = sieve->pattern;
  for (guint n = 1; sieve->low == 0 && n < FIRST_CROSSER; n += 2)
    flags[n / 2] = (guint8)yk_is_prime(n);
  admit_crossers(sieve);
  Crosser *crossers = (Crosser *)sieve->crossers->data;
  for (guint i = 0, count = sieve->crossers->len; i < count; i++)
    cross_out(flags, &crossers[i]);
  for (guint32 past = (sieve->last - sieve->low + 1) / 2; past < SEGMENT; past++)
    flags[past] = 0;
  sieve->low += SPAN;
}

/* The multiplication adds a word's eight bytes into its top one. */
static guint32 count_flags(const Flags *flags) {
  guint64 count = 0;
  for (guint i = 0; i < WORDS; i++)
    count += flags->words[i] * G_GUINT64_CONSTANT(0x0101010101010101) >> 56;
  return (guint32)count;
}

void yk_primes_list(guint32 first, guint32 last, YkPrimesFunc func, gpointer data) {
  g_autoptr(Sieve) sieve = sieve_new(first, last);
  g_autofree guint32 *primes = g_new(guint32, SEGMENT);
  for (gboolean wanted = TRUE; wanted && sieve->low < last;) {
    guint32 low = sieve->low, count = 0;
    if (low == 0 && first <= 2 && last >= 2)
      primes[count++] = 2;
    sieve_segment(sieve);
    /* Writing every number and keeping only the primes spares a branch that no processor foresees.
     */
    for (guint32 i = first > low ? (first - low) / 2 : 0; i < SEGMENT; i++) {
      primes[count] = low + 2 * i + 1;
      count += sieve->flags.bytes[i];
    }
    wanted = func(primes, count, data);
  }
}

struct YkPrimeCount {
  guint32 limit, total;
  guint32 before[]; /* how many primes come before each segment */
};

YkPrimeCount *yk_prime_count_new(guint32 limit, const YkBudget *budget) {
  g_autoptr(Sieve) sieve = sieve_new(0, limit);
  guint segments = limit / SPAN + 1;
  g_autoptr(YkPrimeCount) count = g_malloc0(sizeof *count + segments * sizeof *count->before);
  count->limit = limit;
  for (guint i = 0; i < segments; i++) {
    if (i % 64 == 0) {
      if (yk_budget_spent(budget))
        return NULL;
      yk_budget_report(budget, (double)i / segments);
    }
    count->before[i] = count->total;
    sieve_segment(sieve);
    count->total += count_flags(&sieve->flags) + (i == 0 && limit >= 2);
  }
  return g_steal_pointer(&count);
}

void yk_prime_count_free(YkPrimeCount *count) {
  g_free(count);
}

guint32 yk_prime_count_total(const YkPrimeCount *count) {
  return count->total;
}

static gboolean add_up(const guint32 *primes, guint count, gpointer total) {
  *(guint32 *)total += count;
  return TRUE;
}

guint32 yk_prime_count_up_to(const YkPrimeCount *count, guint32 n) {
  guint32 total = count->before[n / SPAN];
  yk_primes_list(n - n % SPAN, n, add_up, &total);
  return total;
}

typedef struct {
  guint32 skip;
  guint most;
  YkCards *primes;
} Slice;

static gboolean fill_slice(const guint32 *primes, guint count, gpointer data) {
  Slice *slice = data;
  for (guint i = slice->skip; i < count && slice->primes->len < slice->most; i++)
    yk_cards_add(slice->primes, primes[i]);
  slice->skip -= MIN(slice->skip, count);
  return slice->primes->len < slice->most;
}

YkCards *yk_prime_count_slice(const YkPrimeCount *count, guint32 skip, guint most) {
  guint segment = count->limit / SPAN;
  while (count->before[segment] > skip)
    segment--;
  Slice slice = {skip - count->before[segment], most, yk_cards_new()};
  yk_primes_list(segment * SPAN, count->limit, fill_slice, &slice);
  return slice.primes;
}
