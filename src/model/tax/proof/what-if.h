/* The best game with one card the other way: given up if the best game takes it, and otherwise
 * insisted on. Any thread may build one, and it does not change. */
#pragma once

#include "model/tax/proof/proof.h"
#include "model/tax/solver/solution.h"

typedef struct {
  YkSolution *solution;
  guint64 card;
  gboolean insists;
  gboolean impossible; /* the card has no divisor; the rest is then empty */

  YkCards *order;         /* a legal game */
  gboolean proven;        /* … and no such game scores more */
  YkCards *gained, *lost; /* against the best game, rising */
  YkBoxes *boxes;         /* one that explains the change, or none */
} YkWhatIf;

/* `card` is on the board of `solution`, which has no picks made. */
YkWhatIf *yk_what_if_new(const YkSolution *solution, guint64 card, const YkBudget *budget);
void yk_what_if_free(YkWhatIf *what_if);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkWhatIf, yk_what_if_free)

/* The caller frees each of these. The question and the answer for NULL are of the best game. */
char *yk_what_if_question(const YkWhatIf *what_if);
char *yk_what_if_reason(const YkWhatIf *what_if);
char *yk_what_if_answer(const YkSolution *solution, const YkWhatIf *what_if);
