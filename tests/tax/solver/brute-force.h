/* Tax Collector by trying every move, for holding the solvers against. Up to about 25 cards. */
#pragma once

#include "model/tax/position.h"

/* Everything is of whole games that begin with the position's picks. */
typedef struct {
  guint64 best;
  guint64 order_count;
  GPtrArray *sets;   /* of rising YkCards, sorted */
  GPtrArray *orders; /* of YkCards, sorted: the first BRUTE_FORCE_ORDERS of the optimal orders */
} BruteForce;

#define BRUTE_FORCE_ORDERS 20000

BruteForce *brute_force_new(const YkPosition *position);
void brute_force_free(BruteForce *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BruteForce, brute_force_free)

/* The best total alone. */
guint64 brute_force_best(const YkPosition *position);

/* A board of up to `most_cards` cards. Its kind varies: small numbers, divisors of a number, chains
 * under either rule, or scaled copies of a board with two optimal sets; with or without a 1. */
YkBoard *random_board(GRand *random, guint most_cards);

/* The position after up to `most_picks` random legal picks. */
YkPosition *random_position(GRand *random, const YkBoard *board, guint most_picks);
