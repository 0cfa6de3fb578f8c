/* Every group in the memo is one outcome of a series of choices: take an open pick, and either play
 * it or keep it for good. A trial makes these choices at random, and its group then stands for one
 * over the chance of reaching it (Knuth's estimate of the size of a tree). */
#include "model/tax/orders/forecast.h"

#include "model/tax/orders/branches.h"
#include "model/tax/orders/front.h"
#include "model/tax/orders/pace.h"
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
  const double *pace;
  GRand *random;
  guint64 *front;
  guint64 kept[YK_MAX_PICK_WORDS];
  YkBranches branches;
} Trial;

/* The largest group of `rest` that holds all the kept picks, and its size; or NULL. */
static const guint64 *main_group(Trial *trial, const guint64 *rest, guint *size) {
  YkBranches *branches = &trial->branches;
  guint words = trial->precedence->words;
  const guint64 *largest = NULL;
  yk_branches_split(branches, trial->precedence, rest);
  *size = 0;
  for (guint i = 0; i < branches->group_count; i++) {
    const guint64 *group = branches->groups + i * words;
    if (branches->group_sizes[i] > *size && yk_picks_within(trial->kept, group, words)) {
      *size = branches->group_sizes[i];
      largest = group;
    }
  }
  return largest;
}

/* The open pick with the highest pace that is not kept, or -1. */
static int next_choice(Trial *trial) {
  YkWidths widths = yk_front_widths(trial->precedence);
  int chosen = -1;
  YK_FOR_BITS(pick, w, widths.picks, yk_front_sources(trial->front, widths)[w] & ~trial->kept[w]) {
    if ((chosen < 0 || trial->pace[pick] > trial->pace[chosen]) &&
        yk_front_allows(trial->precedence, trial->front, pick, widths))
      chosen = (int)pick;
  }
  return chosen;
}

/* Sets `group` to one of the memo's, at random. */
static Sample run_trial(Trial *trial, guint64 *group) {
  const YkPrecedence *precedence = trial->precedence;
  YkWidths widths = yk_front_widths(precedence);
  Sample sample = {.weight = 1};
  yk_picks_fill(trial->kept, 0, widths.picks);
  const guint64 *first = main_group(trial, precedence->all, &sample.size);
  if (!first)
    return (Sample){0};
  yk_picks_copy(group, first, widths.picks);
  yk_front_set(precedence, trial->front, group, widths);
  for (int pick; !yk_front_is_late(widths, trial->budget) && (pick = next_choice(trial)) >= 0;) {
    guint size;
    yk_bits_remove(group, pick);
    const guint64 *after = main_group(trial, group, &size);
    /* A pick that releases many others has most of the groups beyond it. */
    double keeping = after ? 1 / (1 + sqrt(trial->pace[pick])) : 1;
    if (!after || g_rand_double(trial->random) < keeping) {
      yk_bits_add(group, pick);
      yk_bits_add(trial->kept, pick);
      sample.weight /= keeping;
    } else {
      yk_picks_copy(group, after, widths.picks);
      yk_front_set(precedence, trial->front, group, widths);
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
  g_autofree double *pace = yk_pace_learn(precedence, random, &slice);
  g_autofree guint64 *front = g_new(guint64, yk_front_words(yk_front_widths(precedence)));
  Trial trial = {precedence, &slice, pace, random, front};
  double most = most_groups(precedence, budget);
  /* Trials that are not run count as finding nothing, so a doubtful count is still tried. */
  while (pace && forecast->count < TRIALS && !forecast->hopeless && !yk_budget_spent(&slice)) {
    Sample sample = run_trial(&trial, forecast->groups + forecast->count * forecast->words);
    forecast->samples[forecast->count++] = sample;
    forecast->total += sample.weight;
    forecast->hopeless = forecast->total / TRIALS > most;
  }
  yk_branches_clear(&trial.branches);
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
