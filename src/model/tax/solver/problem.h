/* Some of a board's cards as the solver sees them: weights, and which divides which. The cards are
 * numbered from 0, rising. Immutable, ref-counted and thread-safe. */
#pragma once

#include "model/tax/board.h"

/* A GArray of guint16: the numbers of cards in a problem, or their indexes on a board. */
typedef GArray YkIndexList;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkIndexList, g_array_unref)

static inline YkIndexList *yk_index_list_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(guint16));
}

static inline guint yk_index_list_at(const YkIndexList *picks, guint index) {
  return g_array_index(picks, guint16, index);
}

static inline void yk_index_list_add(YkIndexList *picks, guint card) {
  const guint16 number = (guint16)card;
  g_array_append_val(picks, number);
}

typedef struct {
  guint size;
  gint64 *value; /* its maker may change one before a search, but then cannot find cards by value */
  guint16 *index; /* on the board */
  YkIndexes *divisors, *covers;

  /* If the problem is graded, each card stands one level above all its covers. Then lower levels
   * can always be played first, and only picks of one level contend for a payer. */
  int *level;
  gboolean graded;
  gboolean two_coloured; /* each card's level differs in parity from its covers' */

  /* The divisors through which a pick can spoil others: just its covers, if graded. */
  const YkIndexes *reach;
  guint16 *pool;
} YkProblem;

/* `cards` are rising indexes on `board`, and hold every card that lies between two of them. */
YkProblem *yk_problem_new(const YkBoard *board, const YkIndexList *cards);

YkProblem *yk_problem_ref(const YkProblem *problem);
void yk_problem_unref(YkProblem *problem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkProblem, yk_problem_unref)

/* The number of the card with this value, or -1. */
int yk_problem_find(const YkProblem *problem, guint64 value);

/* The values of `picks`, in their order. The caller frees them. */
YkCards *yk_problem_values(const YkProblem *problem, const YkIndexList *picks);

/* `cards`, which are as for a problem, in connected parts that are too. The caller frees them. */
GPtrArray *yk_connected_parts(const YkBoard *board, const YkIndexList *cards);
