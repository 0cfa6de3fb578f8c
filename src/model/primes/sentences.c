#include "model/primes/sentences.h"

#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "base/text/sentence.h"
#include "model/primes/comparison.h"

char *yk_primality_text(guint64 number) {
  return yk_sentence(number < 2            ? _("%s is neither prime nor composite")
                     : yk_is_prime(number) ? _("%s is prime")
                                           : _("%s is composite"),
                     yk_digits(number).text);
}

char *yk_factorisation_text(guint64 number, const YkFactors *factors) {
  if (number < 2 || factors->at[0].prime == number)
    return yk_primality_text(number);
  g_autofree char *powers = yk_factors_text(factors);
  return g_strdup_printf("%s = %s", yk_digits(number).text, powers);
}

char *yk_trial_verdict_text(const YkTrial *trial) {
  g_autofree char *verdict = yk_primality_text(trial->number);
  if (!trial->divisor)
    return g_steal_pointer(&verdict);
  return g_strdup_printf("%s (%s × %s)", verdict, yk_digits(trial->divisor).text,
                         yk_digits(trial->number / trial->divisor).text);
}

char *yk_trial_headline(const YkTrial *trial, guint64 revealed) {
  const guint64 n = trial->number, divisor = revealed + 1;
  if (revealed > trial->short_way)
    return yk_trial_verdict_text(trial);
  if (revealed == 0)
    return yk_sentence(_("Is %s prime?"), yk_digits(n).text);
  return yk_sentence(_("%1$s ÷ %2$s = %3$s, remainder %4$s"), yk_digits(n).text,
                     yk_digits(divisor).text, yk_digits(n / divisor).text,
                     yk_digits(n % divisor).text);
}

char *yk_trial_reason(const YkTrial *trial) {
  if (trial->number < 2)
    return g_strdup(
        trial->number
            ? _("A prime has exactly two divisors, and a composite number has more. 1 has only one.")
            : _("Every number divides 0."));
  return yk_sentence(
      !trial->divisor ? _("Divisors come in pairs, and the smaller of a pair is at most %s. Only 1 "
                          "was found up to there, so there is no need to go on.")
      : trial->divisor * trial->divisor == trial->number
          ? _("Here %s is its own partner, and nothing smaller divides. Stopping one short would have missed it.")
          : _("Divisors come in pairs, and the smaller of a pair is at most %s. So a composite "
              "number always shows itself by then."),
      yk_digits(trial->root).text);
}

char *yk_trial_squares_text(const YkTrial *trial) {
  const YkDigits n = yk_digits(trial->number), low = yk_digits(trial->root),
                 high = yk_digits(trial->root + 1);
  if (trial->root * trial->root == trial->number)
    return g_strdup_printf("%s × %s = %s", low.text, low.text, n.text);
  return g_strdup_printf("%s × %s < %s < %s × %s", low.text, low.text, n.text, high.text,
                         high.text);
}

char *yk_sieve_headline(const YkSieve *sieve, guint step) {
  const YkSieveStep now = yk_sieve_step(sieve, step);
  switch (now.act) {
  case YK_SIEVE_START:
    return yk_sentence(_("1 to %u"), sieve->limit);
  case YK_SIEVE_CROSS:
    if (yk_sieve_ends_stage(sieve, step))
      return yk_sentence(_("Multiples of %u"), now.prime);
    return g_strdup_printf("%u × %u = %u", now.prime, now.number / now.prime, now.number);
  case YK_SIEVE_FINISH:
    return yk_sentence(_("%u primes"), sieve->primes);
  default:
    return g_strdup_printf("%u", now.number);
  }
}

/* The last crossing speaks for them all, since a clicker shows only that. */
static char *crossing_text(const YkSieve *sieve, YkSieveStep step, gboolean is_last) {
  const guint crosser = sieve->fates[step.number].crosser;
  if (!is_last && crosser != step.prime)
    return yk_sentence(_("This is already crossed out, as a multiple of %u."), crosser);
  if (!is_last && step.number == step.prime * step.prime && step.prime > 2)
    return g_strdup(_("Start at the square: each smaller multiple has a smaller prime factor, so "
                      "it is already gone."));
  return yk_sentence(sieve->odd_only ? _("Keep %u, and cross out its other odd multiples.")
                                     : _("Keep %u, and cross out its other multiples."),
                     step.prime);
}

char *yk_sieve_story(const YkSieve *sieve, guint step) {
  const YkSieveStep now = yk_sieve_step(sieve, step);
  switch (now.act) {
  case YK_SIEVE_START:
    return g_strdup(sieve->odd_only
                        ? _("2 is the only even prime, so the chart needs only the odd numbers.")
                        : _("Cross out the multiples of each prime in turn."));
  case YK_SIEVE_ONE:
    return g_strdup(_("1 is neither prime nor composite. Set it aside."));
  case YK_SIEVE_CIRCLE:
    return g_strdup(_("This is the smallest number left, so it is prime."));
  case YK_SIEVE_CROSS:
    return crossing_text(sieve, now, yk_sieve_ends_stage(sieve, step));
  default:
    return yk_sentence(
        _("%1$u × %1$u = %2$u is past the end of the chart, so every number left is prime."),
        now.prime, now.prime * now.prime);
  }
}

char *yk_sieve_number_text(const YkSieve *sieve, guint step, guint number) {
  const YkSieveFate fate = sieve->fates[number];
  if (fate.step > step)
    return g_strdup_printf("%u", number);
  if (fate.crosser)
    return yk_sentence(_("%1$u, a multiple of %2$u"), number, fate.crosser);
  return number == 1 ? yk_primality_text(1) : yk_sentence(_("%s, a prime"), yk_digits(number).text);
}

char *yk_prime_count_text(guint32 limit, guint32 primes) {
  return yk_sentence(
      ngettext("There is %1$s prime up to %2$s", "There are %1$s primes up to %2$s", primes),
      yk_digits(primes).text, yk_digits(limit).text);
}
