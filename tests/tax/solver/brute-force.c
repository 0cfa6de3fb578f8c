#include "tax/solver/brute-force.h"

/* What can still be made of the cards in `left`, a bit for each. */
typedef struct {
  guint64 left;
  guint64 best, order_count;
} Outlook;

typedef struct {
  const YkBoard *board;
  guint size;
  guint64 tax[64];
  GHashTable *outlooks;
} Game;

/* Divides for itself, so that it does not trust the board's own relation. */
static gboolean taxes(const YkBoard *board, guint pick, guint card) {
  const guint64 x = yk_board_card(board, pick), d = yk_board_card(board, card);
  const guint64 chain = yk_board_chain_of_one(board, card);
  return d < x && x % (chain ? chain : d) == 0;
}

static guint64 game_init(Game *game, const YkPosition *position) {
  *game = (Game){position->board, yk_board_size(position->board)};
  g_assert_cmpuint(game->size, <=, 64);
  game->outlooks = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  guint64 left = 0;
  for (guint x = 0; x < game->size; x++) {
    left |= (guint64)(position->holder[x] == YK_HOLDER_BOARD) << x;
    for (guint d = 0; d < x; d++)
      game->tax[x] |= (guint64)taxes(game->board, x, d) << d;
  }
  return left;
}

static gboolean can_pick(const Game *game, guint64 left, guint x) {
  return (left >> x & 1) && (left & game->tax[x]);
}

static guint64 after(const Game *game, guint64 left, guint x) {
  return left & ~game->tax[x] & ~((guint64)1 << x);
}

static const Outlook *outlook(Game *game, guint64 left) {
  Outlook *known = g_hash_table_lookup(game->outlooks, &left);
  if (known)
    return known;
  Outlook found = {left, 0, 1};
  for (guint x = 0; x < game->size; x++) {
    if (!can_pick(game, left, x))
      continue;
    const Outlook *next = outlook(game, after(game, left, x));
    const guint64 total = yk_board_card(game->board, x) + next->best;
    if (total > found.best)
      found = (Outlook){left, total, 0};
    if (total == found.best)
      found.order_count += next->order_count;
  }
  known = g_memdup2(&found, sizeof found);
  g_hash_table_add(game->outlooks, known);
  return known;
}

static gboolean is_optimal(Game *game, guint64 left, guint x) {
  return can_pick(game, left, x) &&
         yk_board_card(game->board, x) + outlook(game, after(game, left, x))->best ==
             outlook(game, left)->best;
}

static void list_orders(Game *game, guint64 left, YkCards *path, GPtrArray *orders) {
  if (outlook(game, left)->best == 0)
    g_ptr_array_add(orders, yk_cards_copy(path));
  for (guint x = 0; x < game->size && orders->len < BRUTE_FORCE_ORDERS; x++) {
    if (!is_optimal(game, left, x))
      continue;
    yk_cards_add(path, yk_board_card(game->board, x));
    list_orders(game, after(game, left, x), path, orders);
    g_array_set_size(path, path->len - 1);
  }
}

static int compare_lists(gconstpointer a, gconstpointer b) {
  return yk_cards_compare(*(YkCards *const *)a, *(YkCards *const *)b);
}

/* `seen` holds each set of picks once, however many orders lead to it. */
static void list_sets(Game *game, guint64 left, guint64 picked, GHashTable *seen, GPtrArray *sets) {
  if (!g_hash_table_add(seen, g_memdup2(&picked, sizeof picked)))
    return;
  for (guint x = 0; x < game->size; x++)
    if (is_optimal(game, left, x))
      list_sets(game, after(game, left, x), picked | (guint64)1 << x, seen, sets);
  if (outlook(game, left)->best > 0)
    return;
  YkCards *set = yk_cards_new();
  for (guint x = 0; x < game->size; x++)
    if (picked >> x & 1)
      yk_cards_add(set, yk_board_card(game->board, x));
  g_ptr_array_add(sets, set);
}

BruteForce *brute_force_new(const YkPosition *position) {
  Game game;
  const guint64 left = game_init(&game, position);
  BruteForce *answer = g_new(BruteForce, 1);
  *answer =
      (BruteForce){position->score + outlook(&game, left)->best, outlook(&game, left)->order_count,
                   g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                   g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
  g_autoptr(YkCards) path = yk_cards_copy(position->picks);
  list_orders(&game, left, path, answer->orders);

  guint64 picked = 0;
  for (guint x = 0; x < game.size; x++)
    picked |= (guint64)(position->holder[x] == YK_HOLDER_PLAYER) << x;
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  list_sets(&game, left, picked, seen, answer->sets);
  g_ptr_array_sort(answer->sets, compare_lists);
  g_hash_table_unref(game.outlooks);
  return answer;
}

void brute_force_free(BruteForce *answer) {
  g_ptr_array_unref(answer->sets);
  g_ptr_array_unref(answer->orders);
  g_free(answer);
}

guint64 brute_force_best(const YkPosition *position) {
  Game game;
  const guint64 left = game_init(&game, position);
  const guint64 best = position->score + outlook(&game, left)->best;
  g_hash_table_unref(game.outlooks);
  return best;
}

static guint below(GRand *random, guint end) {
  return (guint)g_rand_int_range(random, 0, (gint32)end);
}

static void add_small_numbers(GRand *random, YkCards *cards, guint count) {
  const guint largest = count + below(random, 3 * count + 1);
  for (guint i = 0; i < count; i++)
    yk_cards_add(cards, 2 + below(random, largest));
}

static void add_divisors(GRand *random, YkCards *cards, guint count) {
  static const guint numbers[] = {360, 1296, 2310, 5040, 27000, 720720};
  const guint number = numbers[below(random, G_N_ELEMENTS(numbers))];
  g_autoptr(YkCards) divisors = yk_cards_new();
  for (guint d = 2; d * d <= number; d++)
    if (number % d == 0) {
      yk_cards_add(divisors, d);
      yk_cards_add(divisors, number / d);
    }
  for (guint i = 0; i < count; i++)
    yk_cards_add(cards, yk_cards_at(divisors, below(random, divisors->len)));
}

static const guint64 primes[] = {2, 3, 5, 7, 11, 13};

static void add_chains(GRand *random, YkCards *cards, guint count, YkCards *chains) {
  for (guint i = 0; i < G_N_ELEMENTS(primes) && cards->len + chains->len + 1 <= count; i++) {
    if (below(random, 3) == 0)
      continue;
    const guint length = 1 + below(random, 5);
    guint64 card = 1;
    for (guint power = 0; power < length && cards->len + chains->len < count; power++)
      yk_cards_add(cards, card *= primes[i]);
    yk_cards_add(chains, primes[i]);
  }
}

static void add_ties(GRand *random, YkCards *cards, guint count) {
  static const guint64 tied[] = {3, 18, 27, 72, 81, 1944};
  while (cards->len + G_N_ELEMENTS(tied) <= count && below(random, 5) > 0) {
    const guint64 scale = primes[below(random, G_N_ELEMENTS(primes))];
    for (guint i = 0; i < G_N_ELEMENTS(tied); i++)
      yk_cards_add(cards, scale * tied[i]);
  }
  add_small_numbers(random, cards, MIN(count - cards->len, below(random, 4)));
}

YkBoard *random_board(GRand *random, guint most_cards) {
  g_autoptr(YkCards) cards = yk_cards_new();
  g_autoptr(YkCards) chains = yk_cards_new();
  const guint count = most_cards - 1 - below(random, (most_cards + 1) / 2);
  const guint kind = below(random, 8);
  if (kind < 3)
    add_small_numbers(random, cards, count);
  else if (kind < 6)
    add_divisors(random, cards, count);
  else if (kind < 7)
    add_chains(random, cards, count, chains);
  else
    add_ties(random, cards, count);
  if (cards->len == 0 || g_rand_boolean(random))
    yk_cards_add(cards, 1);
  yk_cards_sort(cards);
  if (chains->len > 0 && g_rand_boolean(random))
    return yk_board_new_separate(cards, chains);
  return yk_board_new(cards);
}

YkPosition *random_position(GRand *random, const YkBoard *board, guint most_picks) {
  YkPosition *position = yk_position_new(board);
  for (guint picks = below(random, most_picks + 1); picks > 0; picks--) {
    g_autoptr(YkCards) legal = yk_position_legal_picks(position);
    if (legal->len > 0)
      yk_position_pick(position, yk_cards_at(legal, below(random, legal->len)), NULL);
  }
  return position;
}
