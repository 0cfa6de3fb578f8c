/* What each move of a game gave up. */
#pragma once

#include "model/tax/solver/solution.h"

typedef struct {
  guint64 card;
  gboolean known; /* FALSE if the budget ran out; the rest is then 0 */
  guint64 loss;   /* how far the best total within reach fell */
  guint64 reach;  /* that total after the move */
  guint64 better; /* after a loss, a pick that would have lost nothing */
} YkReviewMove;

typedef struct {
  YkPosition *end;
  guint64 best; /* of the board: the best game seen, which may be this one */
  gboolean proven;
  GArray *moves;     /* a YkReviewMove for each pick */
  int first_mistake; /* the first move known to lose something, or -1 */
  gboolean complete; /* every move is known */
} YkReview;

/* Reviews the picks that led to `end`. `start` solves the same board with no picks made. */
YkReview *yk_review_new(const YkSolution *start, const YkPosition *end, const YkBudget *budget);
void yk_review_free(YkReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkReview, yk_review_free)

/* One of `shares` equal parts of the time that `budget` has left. */
YkBudget yk_review_share(const YkBudget *budget, guint shares);

static inline const YkReviewMove *yk_review_move(const YkReview *review, guint index) {
  return &g_array_index(review->moves, YkReviewMove, index);
}

/* A sentence on one move, and one on the whole game. The caller frees them. */
char *yk_review_move_text(const YkReview *review, guint index);
char *yk_review_verdict(const YkReview *review);
