/* Every group in the memo is one outcome of a series of choices: take an open pick, and either play
 * it or keep it for good. A trial makes these choices at random, and its group then stands for one
 * over the chance of reaching it (Knuth's estimate of the size of a tree). */
#include "model/tax/orders/forecast.h"

#include "model/tax/orders/remainders.h"
#include "model/tax/orders/sampling-weights.h"
#include "model/tax/orders/set-game.h"
#include "model/tax/orders/twins.h"

#include <math.h>

#define TRIALS 400
#define MOST_SECONDS 1.0

/* The forecast is rough, so these are well below what a group really costs. */
#define SECONDS_PER_GROUP 2e-7
#define SPARE_WORDS_PER_GROUP 1

typedef struct {
  guint size;
  double weight;
} Sample;

struct YkForecast {
  guint words, count;
  Sample samples[TRIALS];
  guint64 *groups; /* a row for each sample */
  double total;    /* of the weights */
  gboolean hopeless;
};

typedef struct {
  const YkPrecedence *precedence;
  const YkBudget *budget;
  const double *weights;
  GRand *random;
  guint64 *state;
  guint64 kept[YK_MAX_PICK_WORDS];
  YkRemainders remainders;
} Trial;

/* The largest group of `rest` that holds all the kept picks, and its size; or NULL. */
static const guint64 *main_group(Trial *trial, const guint64 *rest, guint *size) {
  YkRemainders *remainders = &trial->remainders;
  guint words = trial->precedence->words;
  const guint64 *largest = NULL;
  yk_remainders_split(remainders, trial->precedence, rest);
  *size = 0;
  for (guint i = 0; i < remainders->group_count; i++) {
    const guint64 *group = remainders->groups + i * words;
    if (remainders->group_sizes[i] > *size && yk_picks_within(trial->kept, group, words)) {
      *size = remainders->group_sizes[i];
      largest = group;
    }
  }
  return largest;
}

/* The open pick with the highest weight that is not kept, or -1. */
static int next_choice(Trial *trial) {
  YkWidths widths = yk_set_game_widths(trial->precedence);
  int chosen = -1;
  YK_FOR_BITS(pick, w, widths.picks,
              yk_set_game_sources(trial->state, widths)[w] & ~trial->kept[w]) {
    if ((chosen < 0 || trial->weights[pick] > trial->weights[chosen]) &&
        yk_set_game_allows(trial->precedence, trial->state, pick, widths))
      chosen = (int)pick;
  }
  return chosen;
}

/* Sets `group` to one of the memo's, at random. */
static Sample run_trial(Trial *trial, guint64 *group) {
  const YkPrecedence *precedence = trial->precedence;
  YkWidths widths = yk_set_game_widths(precedence);
  Sample sample = {.weight = 1};
  yk_picks_fill(trial->kept, 0, widths.picks);
  const guint64 *first = main_group(trial, precedence->all, &sample.size);
  if (!first)
    return (Sample){0};
  yk_picks_copy(group, first, widths.picks);
  yk_set_game_set(precedence, trial->state, group, widths);
  for (int pick; !yk_set_game_is_late(widths, trial->budget) && (pick = next_choice(trial)) >= 0;) {
    guint size;
    yk_bits_remove(group, pick);
    const guint64 *after = main_group(trial, group, &size);
    /* A pick that releases many others has most of the groups beyond it. */
    double keeping = after ? 1 / (1 + sqrt(trial->weights[pick])) : 1;
    if (!after || g_rand_double(trial->random) < keeping) {
      yk_bits_add(group, pick);
      yk_bits_add(trial->kept, pick);
      sample.weight /= keeping;
    } else {
      yk_picks_copy(group, after, widths.picks);
      yk_set_game_set(precedence, trial->state, group, widths);
      sample = (Sample){size, sample.weight / (1 - keeping)};
    }
  }
  yk_twins_sort(precedence->twins, group);
  sample.weight /= yk_twins_arrangements(precedence->twins, group);
  return sample;
}

static double most_groups(const YkPrecedence *precedence, const YkBudget *budget) {
  double seconds = (double)(budget->deadline - g_get_monotonic_time()) / G_USEC_PER_SEC;
  gsize bytes = (precedence->words + SPARE_WORDS_PER_GROUP) * sizeof(guint64);
  return MIN(seconds / SECONDS_PER_GROUP, (double)budget->memory / (double)bytes);
}

YkForecast *yk_forecast_new(const YkPrecedence *precedence, const YkBudget *budget) {
  YkForecast *forecast = g_new0(YkForecast, 1);
  forecast->words = precedence->words;
  forecast->groups = g_new0(guint64, TRIALS * precedence->words);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  YkBudget slice = yk_budget_slice(budget, MOST_SECONDS);
  g_autofree double *weights = yk_sampling_weights_learn(precedence, random, &slice);
  g_autofree guint64 *state = g_new(guint64, yk_set_game_words(yk_set_game_widths(precedence)));
  Trial trial = {precedence, &slice, weights, random, state};
  double most = most_groups(precedence, budget);
  /* Trials that are not run count as finding nothing, so a doubtful count is still tried. */
  while (weights && forecast->count < TRIALS && !forecast->hopeless && !yk_budget_spent(&slice)) {
    Sample sample = run_trial(&trial, forecast->groups + forecast->count * forecast->words);
    forecast->samples[forecast->count++] = sample;
    forecast->total += sample.weight;
    forecast->hopeless = forecast->total / TRIALS > most;
  }
  yk_remainders_clear(&trial.remainders);
  return forecast;
}

void yk_forecast_free(YkForecast *forecast) {
  g_free(forecast->groups);
  g_free(forecast);
}

gboolean yk_forecast_is_hopeless(const YkForecast *forecast) {
  return forecast->hopeless;
}

double yk_forecast_progress(const YkForecast *forecast, const YkMemo *memo) {
  double done = 0;
  for (guint i = 0; i < forecast->count; i++) {
    mpz_t view;
    Sample sample = forecast->samples[i];
    if (yk_memo_find(memo, forecast->groups + i * forecast->words, sample.size, view))
      done += sample.weight;
  }
  return forecast->total > 0 ? done / forecast->total : 0;
}
