/* The sieve of Eratosthenes as a class does it on a chart, one step at a time. */
#pragma once

#include <glib.h>

#define YK_MAX_CHART 1000

typedef enum {
  YK_SIEVE_START,
  YK_SIEVE_ONE,    /* 1 is set aside */
  YK_SIEVE_CIRCLE, /* the first number left is prime */
  YK_SIEVE_CROSS,  /* a multiple of it, from its square on; it may be crossed out already */
  YK_SIEVE_FINISH, /* the next prime's square is off the chart, so all that is left is prime */
} YkSieveAct;

typedef struct {
  YkSieveAct act;
  guint prime;  /* whose turn it is */
  guint number; /* the one acted on, or 0 */
} YkSieveStep;

typedef struct {
  guint step;    /* the step that settles the number; 0 if it is not on the chart */
  guint crosser; /* the prime that first crosses it out; 0 for 1 and the primes */
} YkSieveFate;

typedef struct {
  guint limit;
  gboolean odd_only; /* the chart has no even number, and 2 is known to be prime */
  guint primes;      /* how many there are up to the limit, with 2 */
  GArray *steps;     /* YkSieveStep, from START to FINISH */
  YkSieveFate fates[YK_MAX_CHART + 1];
} YkSieve;

/* `limit` is from 2 to YK_MAX_CHART. */
YkSieve *yk_sieve_new(guint limit, gboolean odd_only);
void yk_sieve_free(YkSieve *sieve);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkSieve, yk_sieve_free)

static inline YkSieveStep yk_sieve_step(const YkSieve *sieve, guint step) {
  return g_array_index(sieve->steps, YkSieveStep, step);
}

static inline guint yk_sieve_last_step(const YkSieve *sieve) {
  return sieve->steps->len - 1;
}

/* One prime's crossing out is a single stage, and so is each other step. */
gboolean yk_sieve_ends_stage(const YkSieve *sieve, guint step);

/* The nearest step after or before `step` that ends a stage; `step` itself at either end. */
guint yk_sieve_next_stage(const YkSieve *sieve, guint step);
guint yk_sieve_previous_stage(const YkSieve *sieve, guint step);
