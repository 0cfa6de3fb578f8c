#include "model/tax/orders/sampling-weights.h"

#include "model/tax/orders/game-state.h"

#include <math.h>

#define MOST_GAMES 200
#define FEWEST_GAMES 10
#define MOST_CHOICES 20000000 /* in all the games, unless those are the fewest */

/* Too low a weight costs the estimate more than too high a one, so the mean leans high. */
#define POWER 1.5

#define NOBODY G_MAXUINT16

typedef struct {
  const YkPrecedence *precedence;
  guint64 *state;
  guint16 *open, *order;
  guint16 *open_until;  /* for each pick, one past the last turn on which it could go */
  guint16 *released_by; /* for each pick */
  gsize choices;
} Game;

static guint choose(const guint16 *open, guint count, const double *weights, GRand *random) {
  double sum = 0;
  for (guint i = 0; i < count; i++)
    sum += weights[open[i]];
  double left = g_rand_double(random) * sum;
  guint chosen = 0;
  while (chosen + 1 < count && (left -= weights[open[chosen]]) >= 0)
    chosen++;
  return open[chosen];
}

static gboolean play(Game *game, const double *weights, GRand *random, const YkBudget *budget) {
  const YkPrecedence *precedence = game->precedence;
  YkWidths widths = yk_state_widths(precedence);
  yk_state_init(precedence, game->state, precedence->all, widths);
  memset(game->open_until, 0, precedence->size * sizeof *game->open_until);
  for (guint turn = 0; turn < precedence->size; turn++) {
    guint count;
    if (!yk_state_list_open(precedence, game->state, game->open, &count, budget))
      return FALSE;
    for (guint i = 0; i < count; i++) {
      guint pick = game->open[i];
      if (turn == 0 || game->open_until[pick] < turn)
        game->released_by[pick] = turn == 0 ? NOBODY : game->order[turn - 1];
      game->open_until[pick] = turn + 1;
    }
    game->choices += count;
    game->order[turn] = choose(game->open, count, weights, random);
    yk_state_play(precedence, game->state, game->order[turn], widths);
  }
  return TRUE;
}

/* Moves each weight by `share` toward what the pick released in the game. */
static void learn(const Game *game, double share, double *weights) {
  guint size = game->precedence->size;
  g_autofree guint *released = g_new0(guint, size);
  for (guint turn = size; turn-- > 0;) {
    guint pick = game->order[turn];
    released[pick]++;
    if (game->released_by[pick] != NOBODY)
      released[game->released_by[pick]] += released[pick];
    double mean = (1 - share) * pow(weights[pick], POWER) + share * pow(released[pick], POWER);
    weights[pick] = pow(mean, 1 / POWER);
  }
}

double *yk_sampling_weights_learn(const YkPrecedence *precedence, GRand *random,
                                  const YkBudget *budget) {
  guint size = precedence->size;
  g_autofree double *weights = g_new(double, size);
  g_autofree guint64 *state = g_new(guint64, yk_state_words(yk_state_widths(precedence)));
  g_autofree guint16 *lists = g_new0(guint16, 4 * size);
  Game game = {precedence, state, lists, lists + size, lists + 2 * size, lists + 3 * size};
  for (guint pick = 0; pick < size; pick++)
    weights[pick] = yk_bits_size(precedence->onward + pick * precedence->words, precedence->words);
  for (guint i = 0; i < FEWEST_GAMES || (i < MOST_GAMES && game.choices < MOST_CHOICES); i++) {
    if (yk_budget_spent(budget) || !play(&game, weights, random, budget))
      return NULL;
    /* Later games are played with better weights, and count for more. */
    learn(&game, 2.0 / (i + 3), weights);
  }
  return g_steal_pointer(&weights);
}
