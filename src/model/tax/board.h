/* A Tax Collector board: cards, and which of them divide which. Immutable and thread-safe. */
#pragma once

#include "base/cards.h"

/* Under separate ones every card but the 1 may be picked, each with a 1 of its own. */
#define YK_MAX_PICKS (YK_MAX_CARDS - 1)

typedef enum {
  YK_RULE_SHARED_ONE,
  /* Each chain has a card 1 of its own, which only that chain's picks take. */
  YK_RULE_SEPARATE_ONES,
} YkRule;

typedef struct YkBoard YkBoard;

/* Indexes of cards on a board, rising. The board owns them. */
typedef struct {
  const guint16 *at;
  guint count;
} YkIndexes;

/* `cards` rise without repeats, within YK_MAX_CARD and YK_MAX_CARDS. There may be none. */
YkBoard *yk_board_new(const YkCards *cards);

/* A chain board under the separate-ones rule: its card 1 becomes one for each of `primes`. */
YkBoard *yk_board_new_separate(const YkCards *cards, const YkCards *primes);

/* The cards whose `keep` is not 0, under the same rule. */
YkBoard *yk_board_new_subset(const YkBoard *board, const guint8 *keep);

YkBoard *yk_board_ref(const YkBoard *board);
void yk_board_unref(YkBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkBoard, yk_board_unref)

YkRule yk_board_rule(const YkBoard *board);
guint yk_board_size(const YkBoard *board);
guint64 yk_board_card(const YkBoard *board, guint index);

/* Rising. Only the separate ones repeat; they are never picks, so a value names a pick. */
const YkCards *yk_board_cards(const YkBoard *board);

/* The prime whose chain a separate one belongs to; 0 for every other card. */
guint64 yk_board_chain_of_one(const YkBoard *board, guint index);

gboolean yk_board_equal(const YkBoard *a, const YkBoard *b);

/* The proper divisors of a card. The first call works them out for the whole board. */
YkIndexes yk_board_divisors(const YkBoard *board, guint index);

/* The proper divisors with no other card between them and the card. Worked out likewise. */
YkIndexes yk_board_covers(const YkBoard *board, guint index);
