/* The views of a page of the primes lab. */
#pragma once

#include "draw/primes/scenes.h"
#include "ui/canvas/canvas.h"
#include "ui/view.h"
#include "ui/widgets/field.h"

G_DECLARE_FINAL_TYPE(YkPrimesFactors, yk_primes_factors, YK, PRIMES_FACTORS, YkView)
G_DECLARE_FINAL_TYPE(YkPrimesCompare, yk_primes_compare, YK, PRIMES_COMPARE, YkView)
G_DECLARE_FINAL_TYPE(YkPrimesTrial, yk_primes_trial, YK, PRIMES_TRIAL, YkView)
G_DECLARE_FINAL_TYPE(YkPrimesSieve, yk_primes_sieve, YK, PRIMES_SIEVE, YkView)
G_DECLARE_FINAL_TYPE(YkPrimesCount, yk_primes_count, YK, PRIMES_COUNT, YkView)

static inline const YkLab *yk_view_lab(gpointer view) {
  return yk_lab(yk_view_page(view));
}

/* Sets a value to what is typed in `field`, or says why not. */
void yk_lab_enter(gpointer view, YkField *field, YkLabValue which);

/* Sets a value. FALSE if it had that already. */
gboolean yk_lab_set(gpointer view, YkLabValue which, guint64 value);
