/* The picks that may go first in a group, each with a quick guess at what it leaves.
 *
 * Most moves are legal and leave one group and a few loose picks. The memo holds nothing but whole
 * groups that can be played, so finding the guess there proves both, and spares the real checks. */
#pragma once

#include "model/tax/orders/precedence.h"

typedef struct {
  guint16 pick;
  guint16 copies; /* how many picks, of twins, lead to the same */
  guint16 loose;  /* how many picks it leaves free to go at any time */
} YkMove;

/* Begins as zeros, and can be filled again and again for one set. */
typedef struct {
  guint count, room;
  YkMove *at;
  guint64 *rests; /* a row for each move: the other picks that it leaves, with twins sorted */
  guint64 *state; /* of the game before the moves */
} YkMoves;

void yk_moves_clear(YkMoves *moves);

gsize yk_moves_bytes(const YkMoves *moves, const YkPrecedence *precedence);

/* Lists every legal move, and perhaps a few more. The twins of `group` are sorted. */
void yk_moves_list(YkMoves *moves, const YkPrecedence *precedence, const guint64 *group);
