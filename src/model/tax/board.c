#include "model/tax/board.h"

#include "base/arithmetic/modular.h"

/* For each card a run of indexes: those of card i are items[start[i]] up to items[start[i + 1]]. */
typedef struct {
  gsize ready;
  guint *start;
  GArray *items;
} Relation;

struct YkBoard {
  YkRule rule;
  YkCards *cards;
  YkCards *chains; /* the prime of each separate one, which are the first cards */
  Relation divisors, covers;
};

static YkBoard *board_new(YkRule rule) {
  YkBoard *board = g_atomic_rc_box_new0(YkBoard);
  board->rule = rule;
  board->cards = yk_cards_new();
  board->chains = yk_cards_new();
  return board;
}

YkBoard *yk_board_new(const YkCards *cards) {
  YkBoard *board = board_new(YK_RULE_SHARED_ONE);
  g_array_append_vals(board->cards, cards->data, cards->len);
  return board;
}

YkBoard *yk_board_new_separate(const YkCards *cards, const YkCards *primes) {
  YkBoard *board = board_new(YK_RULE_SEPARATE_ONES);
  for (guint i = 0; i < primes->len; i++) {
    yk_cards_add(board->cards, 1);
    yk_cards_add(board->chains, yk_cards_at(primes, i));
  }
  for (guint i = 0; i < cards->len; i++)
    if (yk_cards_at(cards, i) > 1)
      yk_cards_add(board->cards, yk_cards_at(cards, i));
  return board;
}

YkBoard *yk_board_new_subset(const YkBoard *board, const guint8 *keep) {
  YkBoard *subset = board_new(board->rule);
  for (guint i = 0; i < board->cards->len; i++) {
    if (!keep[i])
      continue;
    yk_cards_add(subset->cards, yk_cards_at(board->cards, i));
    if (i < board->chains->len)
      yk_cards_add(subset->chains, yk_cards_at(board->chains, i));
  }
  return subset;
}

YkBoard *yk_board_ref(const YkBoard *board) {
  return g_atomic_rc_box_acquire((YkBoard *)board);
}

static void relation_clear(Relation *relation) {
  g_free(relation->start);
  g_clear_pointer(&relation->items, g_array_unref);
}

static void board_clear(gpointer data) {
  YkBoard *board = data;
  g_array_unref(board->cards);
  g_array_unref(board->chains);
  relation_clear(&board->divisors);
  relation_clear(&board->covers);
}

void yk_board_unref(YkBoard *board) {
  g_atomic_rc_box_release_full(board, board_clear);
}

YkRule yk_board_rule(const YkBoard *board) {
  return board->rule;
}

guint yk_board_size(const YkBoard *board) {
  return board->cards->len;
}

guint64 yk_board_card(const YkBoard *board, guint index) {
  return yk_cards_at(board->cards, index);
}

const YkCards *yk_board_cards(const YkBoard *board) {
  return board->cards;
}

guint64 yk_board_chain_of_one(const YkBoard *board, guint index) {
  return index < board->chains->len ? yk_cards_at(board->chains, index) : 0;
}

gboolean yk_board_equal(const YkBoard *a, const YkBoard *b) {
  return a == b || (a->rule == b->rule && yk_cards_compare(a->cards, b->cards) == 0 &&
                    yk_cards_compare(a->chains, b->chains) == 0);
}

/* Tests for a multiple of d with one multiplication (Granlund and Montgomery, 1994): times the
 * inverse of d's odd part, and rotated by d's twos, the multiples are the smallest numbers. */
typedef struct {
  guint64 inverse, largest;
  int twos;
} MultipleTest;

static MultipleTest multiple_test(guint64 d) {
  int twos = __builtin_ctzll(d);
  return (MultipleTest){yk_word_inverse(d >> twos), G_MAXUINT64 / d, twos};
}

static inline gboolean is_multiple(guint64 x, const MultipleTest *test) {
  guint64 product = x * test->inverse;
  return (product >> test->twos | product << (-test->twos & 63)) <= test->largest;
}

static void find_divisors(const YkBoard *board, Relation *relation) {
  const guint size = board->cards->len;
  g_autofree MultipleTest *tests = g_new(MultipleTest, size);
  g_autofree guint16 *found = g_new(guint16, size);
  guint halves = 0; /* how many cards are at most half of the current one */
  for (guint x = 0; x < size; x++) {
    const guint64 card = yk_board_card(board, x), chain = yk_board_chain_of_one(board, x);
    tests[x] = multiple_test(chain ? chain : card);
    while (2 * yk_board_card(board, halves) <= card)
      halves++;
    guint count = 0;
    for (guint d = 0; d < halves; d++)
      if (is_multiple(card, &tests[d]))
        found[count++] = (guint16)d;
    relation->start[x + 1] = g_array_append_vals(relation->items, found, count)->len;
  }
}

static void find_covers(const YkBoard *board, Relation *relation) {
  const guint size = board->cards->len;
  g_autofree guint *hidden_for = g_new0(guint, size);
  g_autofree guint16 *found = g_new(guint16, size);
  for (guint x = 0; x < size; x++) {
    YkIndexes divisors = yk_board_divisors(board, x);
    guint first = size;
    for (guint i = divisors.count; i-- > 0;) {
      if (hidden_for[divisors.at[i]] == x)
        continue;
      found[--first] = divisors.at[i];
      YkIndexes below = yk_board_divisors(board, divisors.at[i]);
      for (guint j = 0; j < below.count; j++)
        hidden_for[below.at[j]] = x;
    }
    relation->start[x + 1] = g_array_append_vals(relation->items, found + first, size - first)->len;
  }
}

static YkIndexes look_up(const YkBoard *board, const Relation *cached,
                         void (*find)(const YkBoard *, Relation *), guint index) {
  Relation *relation = (Relation *)cached;
  if (g_once_init_enter(&relation->ready)) {
    relation->start = g_new0(guint, board->cards->len + 1);
    relation->items = g_array_sized_new(FALSE, FALSE, sizeof(guint16), board->cards->len);
    find(board, relation);
    g_once_init_leave(&relation->ready, 1);
  }
  return (YkIndexes){&g_array_index(relation->items, guint16, relation->start[index]),
                     relation->start[index + 1] - relation->start[index]};
}

YkIndexes yk_board_divisors(const YkBoard *board, guint index) {
  return look_up(board, &board->divisors, find_divisors, index);
}

YkIndexes yk_board_covers(const YkBoard *board, guint index) {
  return look_up(board, &board->covers, find_covers, index);
}
