/* The sieve, trial division, and the count of primes. */
#include "base/language.h"
#include "figure/primes/figures.h"
#include "model/primes/sentences.h"

static YkScene *sieve_scene(const YkFigureState *state, YkRect room) {
  return yk_sieve_scene(room, yk_state_primes(state)->sieve, state->revealed, state->paper);
}

static guint sieve_reveal_count(const YkFigureState *state) {
  return yk_sieve_last_step(yk_state_primes(state)->sieve);
}

static char *sieve_answer(const YkFigureState *state) {
  const YkSieve *sieve = yk_state_primes(state)->sieve;
  return yk_prime_count_text(sieve->limit, sieve->primes);
}

static guint sieve_next_stop(const YkFigureState *state, int direction) {
  return (direction > 0 ? yk_sieve_next_stage
                        : yk_sieve_previous_stage)(yk_state_primes(state)->sieve, state->revealed);
}

static guint sieve_kept(const YkPage *page) {
  return (guint)yk_primes_page(page)->values[YK_PRIMES_STEP];
}

static YkPage *sieve_keep(const YkPage *page, guint revealed) {
  return yk_primes_with_value(page, YK_PRIMES_STEP, revealed);
}

const YkFigure yk_sieve_figure = {
    "sieve",
    N_("Sieve"),
    sieve_scene,
    sieve_reveal_count,
    sieve_answer,
    .next_stop = sieve_next_stop,
    .read_revealed = sieve_kept,
    .with_revealed = sieve_keep,
};

/* After so many divisions, a clicker goes straight to the last. */
enum { MOST_SINGLE_DIVISIONS = 15 };

static YkScene *trial_scene(const YkFigureState *state, YkRect room) {
  return yk_trial_scene(room, &yk_state_primes(state)->trial, state->revealed, state->asked,
                        state->paper);
}

/* The short way of a 64-bit number has fewer than 2³² − 1 divisions. */
static guint trial_reveal_count(const YkFigureState *state) {
  return (guint)yk_state_primes(state)->trial.short_way + 1;
}

static char *trial_answer(const YkFigureState *state) {
  return yk_trial_verdict_text(&yk_state_primes(state)->trial);
}

static guint trial_next_stop(const YkFigureState *state, int direction) {
  const guint last = trial_reveal_count(state) - 1, stop = state->revealed + (guint)direction;
  if (stop <= MOST_SINGLE_DIVISIONS || stop >= last)
    return stop;
  return direction > 0 ? last : MOST_SINGLE_DIVISIONS;
}

static guint trial_kept(const YkPage *page) {
  return (guint)MIN(yk_primes_page(page)->values[YK_PRIMES_DIVISIONS], YK_REVEAL_ALL);
}

static YkPage *trial_keep(const YkPage *page, guint revealed) {
  return yk_primes_with_value(page, YK_PRIMES_DIVISIONS, revealed);
}

const YkFigure yk_trial_figure = {
    "trial",
    N_("Prime Test"),
    trial_scene,
    trial_reveal_count,
    trial_answer,
    .next_stop = trial_next_stop,
    .read_revealed = trial_kept,
    .with_revealed = trial_keep,
};

static guint32 counted(const YkPage *page) {
  return (guint32)yk_primes_page(page)->values[YK_PRIMES_COUNTED];
}

static char *count_key(const YkPage *page) {
  return g_strdup_printf("%u", counted(page));
}

static gpointer count_primes(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  return yk_prime_count_new(counted(input->page), budget);
}

const YkTask yk_prime_count_task = {N_("Counting primes"), count_key, count_primes,
                                    (GDestroyNotify)yk_prime_count_free};

static YkScene *count_scene(const YkFigureState *state, YkRect room) {
  return yk_count_scene(room, counted(state->page),
                        yk_figure_result(state, &yk_prime_count_task, NULL, NULL), state->revealed,
                        0, state->asked, state->paper);
}

static guint count_reveal_count(const YkFigureState *state) {
  return yk_count_row_count(counted(state->page));
}

static char *count_answer(const YkFigureState *state) {
  const YkPrimeCount *count = yk_figure_result(state, &yk_prime_count_task, NULL, NULL);
  return count ? yk_prime_count_text(counted(state->page), yk_prime_count_total(count)) : NULL;
}

const YkFigure yk_prime_count_figure = {
    "count",
    N_("Count Primes"),
    count_scene,
    count_reveal_count,
    count_answer,
    .printing = YK_PRINT_AS_STEP,
    .opens_answered = TRUE,
};
