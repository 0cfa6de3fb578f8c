#include "model/primes/sieve.h"

static void add_step(YkSieve *sieve, YkSieveAct act, guint prime, guint number) {
  YkSieveFate *fate = &sieve->fates[number];
  if (number > 0 && fate->step == 0)
    *fate = (YkSieveFate){sieve->steps->len, act == YK_SIEVE_CROSS ? prime : 0};
  YkSieveStep step = {act, prime, number};
  g_array_append_val(sieve->steps, step);
}

YkSieve *yk_sieve_new(guint limit, gboolean odd_only) {
  YkSieve *sieve = g_new0(YkSieve, 1);
  sieve->limit = limit;
  sieve->odd_only = odd_only;
  sieve->primes = odd_only ? 1 : 0;
  sieve->steps = g_array_new(FALSE, FALSE, sizeof(YkSieveStep));
  add_step(sieve, YK_SIEVE_START, 0, 0);
  add_step(sieve, YK_SIEVE_ONE, 0, 1);

  guint stride = odd_only ? 2 : 1, prime = 1 + stride;
  while (prime * prime <= limit) {
    add_step(sieve, YK_SIEVE_CIRCLE, prime, prime);
    sieve->primes++;
    for (guint multiple = prime * prime; multiple <= limit; multiple += stride * prime)
      add_step(sieve, YK_SIEVE_CROSS, prime, multiple);
    while (sieve->fates[prime].step > 0)
      prime += stride;
  }
  for (guint n = prime; n <= limit; n += stride)
    if (sieve->fates[n].step == 0) {
      sieve->fates[n].step = sieve->steps->len;
      sieve->primes++;
    }
  add_step(sieve, YK_SIEVE_FINISH, prime, 0);
  return sieve;
}

void yk_sieve_free(YkSieve *sieve) {
  g_array_unref(sieve->steps);
  g_free(sieve);
}

gboolean yk_sieve_ends_stage(const YkSieve *sieve, guint step) {
  return yk_sieve_step(sieve, step).act != YK_SIEVE_CROSS ||
         yk_sieve_step(sieve, step + 1).act != YK_SIEVE_CROSS;
}

guint yk_sieve_next_stage(const YkSieve *sieve, guint step) {
  while (step < yk_sieve_last_step(sieve))
    if (yk_sieve_ends_stage(sieve, ++step))
      break;
  return step;
}

guint yk_sieve_previous_stage(const YkSieve *sieve, guint step) {
  while (step > 0)
    if (yk_sieve_ends_stage(sieve, --step))
      break;
  return step;
}
