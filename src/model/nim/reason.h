/* Why a starting pile is won or lost, told by smaller piles: what each first take leads to.
 *
 * A take leaves a smaller pile, and a limit. The chart says who wins that pile with no limit but
 * "not all", so the limit matters twice: a high one lets the other player take all the rest, and a
 * low one may forbid every take that wins the smaller pile. */
#pragma once

#include "base/cards.h"

typedef enum {
  YK_NIM_REST_IS_TAKEN, /* the limit allows all the rest */
  YK_NIM_TRAP,          /* the same, though the pile left is one that its first player loses */
  YK_NIM_IS_ANSWERED,   /* the pile left is won, by a take within the limit */
  YK_NIM_LEAVES_LOST,   /* the pile left is lost by whoever moves; this and the next win */
  YK_NIM_OUT_OF_REACH,  /* the pile left is won only by takes past the limit */
} YkNimReasonKind;

typedef struct {
  YkNimReasonKind kind;
  YkCards *takes; /* rising */
  guint64 left;   /* by the first of `takes` */
  guint64 answer; /* the least take that wins a starting pile of `left`, or 0 */
} YkNimReason;

/* A new array of YkNimReason that meets each first take once, and a trap once more. Those that lose
 * come first. `pile` is from 2 to YK_NIM_MAX_CHART. */
GArray *yk_nim_reasons(guint64 pile);

static inline gboolean yk_nim_reason_wins(const YkNimReason *reason) {
  return reason->kind >= YK_NIM_LEAVES_LOST;
}

/* The caller frees it. */
char *yk_nim_reason_words(const YkNimReason *reason);
