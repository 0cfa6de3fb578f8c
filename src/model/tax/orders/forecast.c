/* Every group in the memo is one outcome of a series of choices: take an open pick, and either play
 * it or keep it for good. A trial makes these choices at random, and its group then stands for one
 * over the chance of reaching it (Knuth's estimate of the size of a tree).
 *
 * With poor chances, most of the size hides in trials too rare to be seen. So each round of trials
 * keeps a pick about as often as the groups found so far do (the cross-entropy method). */
#include "model/tax/orders/forecast.h"

#include "model/tax/orders/game-state.h"
#include "model/tax/orders/groups.h"
#include "model/tax/orders/moves.h"
#include "model/tax/orders/sampling-weights.h"
#include "model/tax/orders/twins.h"

#include <math.h>

#define TRIALS 500 /* in a round */
#define FEWEST_ROUNDS 4
#define MOST_ROUNDS 30
#define GROUPS_FOR_A_ROUND 1e5
#define MOST_SECONDS 1.0
#define LEAST_CHANCE 0.1
#define LEARNING_RATE 0.2

/* No memory holds so many, so the exact figure does not matter. */
#define HOPELESS_GROUPS 1e11

typedef struct {
  guint size;
  double weight;
} Sample;

struct YkForecast {
  guint words, count;
  Sample samples[TRIALS]; /* of the last round */
  guint64 *groups;        /* a row for each sample */
  YkCountSize size;
};

typedef struct {
  double chance;      /* that a trial keeps the pick */
  double asked, kept; /* the weights of the trials that chose about it, and of those that kept it */
} KeepChance;

typedef struct {
  const YkPrecedence *precedence;
  const YkBudget *budget;
  const double *weights;
  GRand *random;
  KeepChance *keeping; /* for each pick */
  guint64 *state;
  guint64 asked[YK_MAX_PICK_WORDS], kept[YK_MAX_PICK_WORDS];
  YkGroups groups;
  YkMoves moves;
} Trial;

/* The largest of the trial's groups that holds all the kept picks, and its size; or NULL. */
static const guint64 *main_group(const Trial *trial, guint *size) {
  const YkGroups *groups = &trial->groups;
  guint words = trial->precedence->words;
  const guint64 *largest = NULL;
  *size = 0;
  for (guint i = 0; i < groups->count; i++) {
    const guint64 *group = groups->picks + i * words;
    if (groups->sizes[i] > *size && yk_bits_within(trial->kept, group, words)) {
      *size = groups->sizes[i];
      largest = group;
    }
  }
  return largest;
}

/* The open pick with the highest weight that is not kept, or -1. */
static int next_choice(Trial *trial) {
  YkWidths widths = yk_state_widths(trial->precedence);
  int chosen = -1;
  YK_FOR_BITS (pick, w, widths.picks, yk_state_sources(trial->state, widths)[w] & ~trial->kept[w])
    if ((chosen < 0 || trial->weights[pick] > trial->weights[chosen]) &&
        yk_state_allows(trial->precedence, trial->state, pick, widths))
      chosen = (int)pick;
  return chosen;
}

/* Sets `group` to one of the memo's, at random. */
static Sample run_trial(Trial *trial, guint64 *group) {
  const YkPrecedence *precedence = trial->precedence;
  YkWidths widths = yk_state_widths(precedence);
  Sample sample = {.weight = 1};
  yk_bits_fill(trial->asked, 0, widths.picks);
  yk_bits_fill(trial->kept, 0, widths.picks);
  yk_groups_split(&trial->groups, precedence, precedence->all);
  const guint64 *first = main_group(trial, &sample.size);
  if (!first)
    return (Sample){0};
  yk_state_init(precedence, trial->state, first, widths);
  for (int pick; !yk_state_must_stop(widths, trial->budget) && (pick = next_choice(trial)) >= 0;) {
    guint size;
    yk_groups_split_after(&trial->groups, precedence, trial->state, sample.size, pick);
    const guint64 *after = main_group(trial, &size);
    double chance = after ? trial->keeping[pick].chance : 1;
    if (after)
      yk_bits_add(trial->asked, pick);
    if (!after || g_rand_double(trial->random) < chance) {
      yk_bits_add(trial->kept, pick);
      sample.weight /= chance;
    } else {
      yk_state_init(precedence, trial->state, after, widths);
      sample = (Sample){size, sample.weight / (1 - chance)};
    }
  }
  yk_bits_copy(group, trial->state, widths.picks);
  yk_twins_sort(precedence->twins, group, precedence->all, widths.picks);
  sample.weight /= yk_twins_arrangements(precedence->twins, group);
  return sample;
}

/* By the hook length formula, with the sampling weights for hook lengths. */
static double count_bits(const Trial *trial, const guint64 *group) {
  double bits = 0;
  guint placed = 0;
  YK_FOR_BITS (pick, w, trial->precedence->words, group[w])
    bits += log2(++placed / trial->weights[pick]);
  return MAX(bits, 0);
}

/* Replaces the forecast's samples, and returns the size that they stand for. */
static YkCountSize run_round(YkForecast *forecast, Trial *trial) {
  const YkPrecedence *precedence = trial->precedence;
  YkCountSize sum = {0};
  for (forecast->count = 0; forecast->count < TRIALS && sum.groups < HOPELESS_GROUPS &&
                            !yk_budget_spent(trial->budget);) {
    guint64 *group = forecast->groups + forecast->count * forecast->words;
    const Sample sample = forecast->samples[forecast->count++] = run_trial(trial, group);
    YK_FOR_BITS (pick, w, precedence->words, trial->asked[w]) {
      trial->keeping[pick].asked += sample.weight;
      trial->keeping[pick].kept += sample.weight * yk_bits_has(trial->kept, pick);
    }
    yk_moves_list(&trial->moves, precedence, group);
    const double groups = sample.weight / TRIALS;
    sum.groups += groups;
    sum.moves += groups * trial->moves.count;
    sum.bytes += groups * yk_memo_entry_bytes(precedence->size, count_bits(trial, group));
  }
  return sum;
}

/* Only part of the way, since a few heavy trials can mislead. */
static void learn_chances(Trial *trial) {
  for (guint pick = 0; pick < trial->precedence->size; pick++) {
    KeepChance *keeping = &trial->keeping[pick];
    if (keeping->asked > 0)
      keeping->chance +=
          LEARNING_RATE *
          (CLAMP(keeping->kept / keeping->asked, LEAST_CHANCE, 1 - LEAST_CHANCE) - keeping->chance);
    keeping->asked = keeping->kept = 0;
  }
}

static int compare_sizes(const void *a, const void *b) {
  const double one = ((const YkCountSize *)a)->groups, other = ((const YkCountSize *)b)->groups;
  return (one > other) - (one < other);
}

/* Most rounds miss the rare heavy trials and a few are ruled by one, so the forecast is a round
 * somewhat above the median. */
static void run_rounds(YkForecast *forecast, Trial *trial) {
  YkCountSize sizes[MOST_ROUNDS];
  for (guint round = 0; round < FEWEST_ROUNDS ||
                        round < MIN(forecast->size.groups / GROUPS_FOR_A_ROUND, MOST_ROUNDS);
       round++) {
    sizes[round] = run_round(forecast, trial);
    if (round > 0 && forecast->count < TRIALS && sizes[round].groups < HOPELESS_GROUPS)
      return;
    qsort(sizes, round + 1, sizeof *sizes, compare_sizes);
    forecast->size = sizes[(round + 1) * 2 / 3];
    if (sizes[0].groups >= HOPELESS_GROUPS)
      return;
    learn_chances(trial);
  }
}

YkForecast *yk_forecast_new(const YkPrecedence *precedence, const YkBudget *budget) {
  YkForecast *forecast = g_new0(YkForecast, 1);
  forecast->words = precedence->words;
  forecast->groups = g_new0(guint64, TRIALS * precedence->words);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  YkBudget slice = yk_budget_slice(budget, MOST_SECONDS);
  g_autofree double *weights = yk_sampling_weights_learn(precedence, random, &slice);
  if (!weights)
    return forecast;
  g_autofree KeepChance *keeping = g_new0(KeepChance, precedence->size);
  /* A pick that releases many others has most of the groups beyond it. */
  for (guint pick = 0; pick < precedence->size; pick++)
    keeping[pick].chance = 1 / (1 + sqrt(weights[pick]));
  g_autofree guint64 *state = g_new(guint64, yk_state_words(yk_state_widths(precedence)));
  Trial trial = {precedence, &slice, weights, random, keeping, state};
  run_rounds(forecast, &trial);
  yk_groups_clear(&trial.groups);
  yk_moves_clear(&trial.moves);
  return forecast;
}

void yk_forecast_free(YkForecast *forecast) {
  g_free(forecast->groups);
  g_free(forecast);
}

YkCountSize yk_forecast_size(const YkForecast *forecast) {
  return forecast->size;
}

/* Only by groups of even size, which the memo never forgets. */
double yk_forecast_progress(const YkForecast *forecast, const YkMemo *memo) {
  double done = 0, total = 0;
  mpz_t count;
  mpz_init(count);
  for (guint i = 0; i < forecast->count; i++) {
    const Sample sample = forecast->samples[i];
    if (sample.size % 2)
      continue;
    total += sample.weight;
    if (yk_memo_find(memo, forecast->groups + i * forecast->words, sample.size, count))
      done += sample.weight;
  }
  mpz_clear(count);
  return total > 0 ? done / total : 0;
}
