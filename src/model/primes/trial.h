/* Trial division: is n prime? Divide by 2, 3, 4… until one leaves no remainder. The long way goes
 * on to n − 1. The short way stops after √n, since every pair of divisors has one that small. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 number;
  guint64 root;                /* √n rounded down; it is tried too */
  guint64 divisor;             /* the first that leaves no remainder; 0 for a prime, 0 and 1 */
  guint64 short_way, long_way; /* how many divisions each takes */
} YkTrial;

YkTrial yk_trial(guint64 number);
