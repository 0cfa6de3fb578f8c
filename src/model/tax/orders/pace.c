#include "model/tax/orders/pace.h"

#include "model/tax/orders/front.h"

#include <math.h>

#define MOST_GAMES 200
#define FEWEST_GAMES 10
#define MOST_CHOICES 20000000 /* in all the games, unless those are the fewest */

/* Too slow a pace costs the estimate more than too fast a one, so the mean leans to large values.
 */
#define POWER 1.5

#define NOBODY G_MAXUINT16

typedef struct {
  const YkPrecedence *precedence;
  guint64 *front;
  guint16 *open, *order;
  guint16 *open_until;  /* for each pick, one past the last turn on which it could go */
  guint16 *released_by; /* for each pick */
  gsize choices;
} Game;

static guint choose(const guint16 *open, guint count, const double *pace, GRand *random) {
  double sum = 0;
  for (guint i = 0; i < count; i++)
    sum += pace[open[i]];
  double left = g_rand_double(random) * sum;
  guint chosen = 0;
  while (chosen + 1 < count && (left -= pace[open[chosen]]) >= 0)
    chosen++;
  return open[chosen];
}

static gboolean play(Game *game, const double *pace, GRand *random, const YkBudget *budget) {
  const YkPrecedence *precedence = game->precedence;
  YkWidths widths = yk_front_widths(precedence);
  yk_front_set(precedence, game->front, precedence->all, widths);
  memset(game->open_until, 0, precedence->size * sizeof *game->open_until);
  for (guint turn = 0; turn < precedence->size; turn++) {
    guint count;
    if (!yk_front_list_open(precedence, game->front, game->open, &count, budget))
      return FALSE;
    for (guint i = 0; i < count; i++) {
      guint pick = game->open[i];
      if (turn == 0 || game->open_until[pick] < turn)
        game->released_by[pick] = turn == 0 ? NOBODY : game->order[turn - 1];
      game->open_until[pick] = turn + 1;
    }
    game->choices += count;
    game->order[turn] = choose(game->open, count, pace, random);
    yk_front_play(precedence, game->front, game->order[turn], widths);
  }
  return TRUE;
}

/* Moves each pace by `share` toward what the pick released in the game. */
static void learn(const Game *game, double share, double *pace) {
  guint size = game->precedence->size;
  g_autofree guint *released = g_new0(guint, size);
  for (guint turn = size; turn-- > 0;) {
    guint pick = game->order[turn];
    released[pick]++;
    if (game->released_by[pick] != NOBODY)
      released[game->released_by[pick]] += released[pick];
    double mean = (1 - share) * pow(pace[pick], POWER) + share * pow(released[pick], POWER);
    pace[pick] = pow(mean, 1 / POWER);
  }
}

double *yk_pace_learn(const YkPrecedence *precedence, GRand *random, const YkBudget *budget) {
  guint size = precedence->size;
  g_autofree double *pace = g_new(double, size);
  g_autofree guint64 *front = g_new(guint64, yk_front_words(yk_front_widths(precedence)));
  g_autofree guint16 *lists = g_new0(guint16, 4 * size);
  Game game = {precedence, front, lists, lists + size, lists + 2 * size, lists + 3 * size};
  for (guint pick = 0; pick < size; pick++)
    pace[pick] = yk_picks_size(precedence->onward + pick * precedence->words, precedence->words);
  for (guint i = 0; i < FEWEST_GAMES || (i < MOST_GAMES && game.choices < MOST_CHOICES); i++) {
    if (yk_budget_spent(budget) || !play(&game, pace, random, budget))
      return NULL;
    /* Later games are played at a better pace, and count for more. */
    learn(&game, 2.0 / (i + 3), pace);
  }
  return g_steal_pointer(&pace);
}
