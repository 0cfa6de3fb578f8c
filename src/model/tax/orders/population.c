#include "model/tax/orders/population.h"

#include "model/tax/orders/game-state.h"

#include <math.h>

/* A game is known by the exclusive or of a random key for each pick made. Its weight is the number
 * of ways that it stands for, times the sampling weights of those picks, on a scale that each turn
 * resets. */
typedef struct {
  guint64 key;
  double weight;
  guint parent, pick; /* the game before, and the move from it */
} Game;

typedef struct {
  const YkPrecedence *precedence;
  const double *weights;
  const YkBudget *budget;
  guint size, state_words;
  guint64 *keys;
  guint16 *open;

  guint count;
  Game *games;
  guint64 *states, *next_states;

  /* The games one move on, and a table that finds them by key: each slot an index + 1, or 0. */
  guint child_count, slot_count;
  Game *children;
  guint *slots;
} Population;

static void population_clear(Population *population) {
  g_free(population->keys);
  g_free(population->open);
  g_free(population->games);
  g_free(population->states);
  g_free(population->next_states);
  g_free(population->children);
  g_free(population->slots);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Population, population_clear)

static guint64 *state_of(const Population *population, guint game) {
  return population->states + (gsize)game * population->state_words;
}

static gboolean make_room_for_children(Population *population) {
  YkWidths widths = yk_state_widths(population->precedence);
  gsize most = 0;
  for (guint game = 0; game < population->count; game++)
    most += yk_bits_size(yk_state_sources(state_of(population, game), widths), widths.picks);
  if (2 * most >= population->slot_count) {
    gsize slots = (gsize)1 << g_bit_storage(2 * most);
    if (slots * (sizeof(guint) + sizeof(Game) / 2) > population->budget->memory)
      return FALSE;
    population->slot_count = slots;
    population->slots = g_renew(guint, population->slots, slots);
    population->children = g_renew(Game, population->children, slots / 2);
  }
  memset(population->slots, 0, population->slot_count * sizeof *population->slots);
  population->child_count = 0;
  return TRUE;
}

static void add_child(Population *population, Game child) {
  guint mask = population->slot_count - 1, slot = child.key & mask;
  for (; population->slots[slot]; slot = (slot + 1) & mask) {
    Game *same = &population->children[population->slots[slot] - 1];
    if (same->key == child.key) {
      same->weight += child.weight;
      return;
    }
  }
  population->children[population->child_count++] = child;
  population->slots[slot] = population->child_count;
}

/* Makes every move in every game, and adds up the weights. */
static gboolean expand(Population *population, double *total, YkGuess *guess) {
  if (!make_room_for_children(population))
    return FALSE;
  for (guint parent = 0; parent < population->count; parent++) {
    const Game *game = &population->games[parent];
    guint count;
    if ((parent % 64 == 0 && yk_budget_spent(population->budget)) ||
        !yk_state_list_open(population->precedence, state_of(population, parent), population->open,
                            &count, population->budget))
      return FALSE;
    for (guint i = 0; i < count; i++) {
      guint pick = population->open[i];
      double weight = game->weight * population->weights[pick];
      add_child(population, (Game){game->key ^ population->keys[pick], weight, parent, pick});
      *total += weight;
    }
    guess->work += count;
  }
  return TRUE;
}

/* A weight such that about `size` children stay, if each lighter one stays with a chance in
 * proportion to its weight. It falls toward the exact value, so never more than `size` + 1 stay. */
static double find_threshold(const Population *population, double total) {
  if (population->child_count <= population->size)
    return 0;
  for (double threshold = total / population->size;;) {
    guint heavy = 0;
    double light = 0;
    for (guint i = 0; i < population->child_count; i++) {
      double weight = population->children[i].weight;
      heavy += weight >= threshold;
      light += weight >= threshold ? 0 : weight;
    }
    if (heavy >= population->size || light / (population->size - heavy) > 0.99 * threshold)
      return threshold;
    threshold = light / (population->size - heavy);
  }
}

/* One random number serves all the light children, which keeps the survivors evenly spread. */
static void resample(Population *population, double total, GRand *random) {
  double threshold = find_threshold(population, total);
  double credit = g_rand_double(random) * threshold;
  guint count = 0, words = population->state_words;
  for (guint i = 0; i < population->child_count && count <= population->size; i++) {
    Game child = population->children[i];
    if (child.weight < threshold) {
      credit += child.weight;
      if (credit < threshold)
        continue;
      credit -= threshold;
      child.weight = threshold;
    }
    guint64 *state = population->next_states + (gsize)count * words;
    yk_bits_copy(state, state_of(population, child.parent), words);
    yk_state_play(population->precedence, state, child.pick,
                  yk_state_widths(population->precedence));
    child.weight /= total;
    population->games[count++] = child;
  }
  guint64 *spent = population->states;
  population->states = population->next_states;
  population->next_states = spent;
  population->count = count;
}

gboolean yk_population_guess(const YkPrecedence *precedence, const double *weights, guint size,
                             GRand *random, const YkBudget *budget, YkGuess *guess) {
  YkWidths widths = yk_state_widths(precedence);
  guint words = yk_state_words(widths);
  g_auto(Population) population = {
      .precedence = precedence,
      .weights = weights,
      .budget = budget,
      .size = size,
      .state_words = words,
      .keys = g_new(guint64, precedence->size),
      .open = g_new(guint16, precedence->size),
      .count = 1,
      .games = g_new(Game, size + 1),
      .states = g_new(guint64, (gsize)(size + 1) * words),
      .next_states = g_new(guint64, (gsize)(size + 1) * words),
  };
  *guess = (YkGuess){0};
  for (guint pick = 0; pick < precedence->size; pick++) {
    guint64 high = g_rand_int(random);
    population.keys[pick] = high << 32 | g_rand_int(random);
    guess->log_orders -= log(weights[pick]);
  }
  population.games[0] = (Game){.weight = 1};
  yk_state_init(precedence, population.states, precedence->all, widths);
  for (guint turn = 0; turn < precedence->size; turn++) {
    double total = 0;
    if (!expand(&population, &total, guess))
      return FALSE;
    resample(&population, total, random);
    guess->log_orders += log(total);
  }
  return TRUE;
}
