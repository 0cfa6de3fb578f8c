/* The rules of Tax Collector: a board, and the picks made on it so far. */
#pragma once

#include "model/tax/board.h"

typedef enum {
  YK_HOLDER_BOARD,
  YK_HOLDER_PLAYER,
  YK_HOLDER_COLLECTOR,
} YkHolder;

/* Read the fields freely; only the functions below change them. */
typedef struct {
  YkBoard *board;
  guint8 *holder; /* a YkHolder for each card */
  guint16 *turn;  /* for a card that has left the board, how many picks came before */
  YkCards *picks; /* in the order played */
  guint64 score, collected;
  gboolean swept; /* the collector has taken the leftovers */
} YkPosition;

YkPosition *yk_position_new(const YkBoard *board);

/* NULL, with the reason, if one of `picks` is illegal. */
YkPosition *yk_position_new_after(const YkBoard *board, const YkCards *picks, GError **error);

YkPosition *yk_position_copy(const YkPosition *position);
void yk_position_free(YkPosition *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkPosition, yk_position_free)

gboolean yk_position_can_pick(const YkPosition *position, guint index);

/* Whether `card` may be picked, and if not, why. */
gboolean yk_position_check(const YkPosition *position, guint64 card, GError **error);

/* An illegal pick changes nothing. */
gboolean yk_position_pick(YkPosition *position, guint64 card, GError **error);

/* Gives the leftovers to the collector. Refused while a pick is possible. */
gboolean yk_position_sweep(YkPosition *position, GError **error);

/* Whether no pick is possible. */
gboolean yk_position_is_stuck(const YkPosition *position);

/* Whether every card has left the board. */
gboolean yk_position_is_over(const YkPosition *position);

/* The legal picks, rising. The caller frees them. */
YkCards *yk_position_legal_picks(const YkPosition *position);

/* What the collector would take for `card`, which is on the board; rising. The caller frees it. */
YkCards *yk_position_tax(const YkPosition *position, guint64 card);
