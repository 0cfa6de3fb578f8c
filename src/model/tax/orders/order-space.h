/* A solution's cases, parts and sets, numbered and ready for walking. Immutable. */
#pragma once

#include "model/tax/orders/precedence.h"
#include "model/tax/solver/solution.h"

#define YK_NO_CASE G_MAXUINT

typedef struct {
  YkPrecedence *precedence;
  guint part;
  gsize first_word, first_live_word; /* its place in a cursor's arrays */
} YkSpaceSet;

typedef struct {
  guint first_set, end_set;
} YkSpacePart;

typedef struct {
  guint64 opening;
  guint part_count;
  guint *parts;
} YkSpaceCase;

/* A card's place in one of the sets that pick it. */
typedef struct {
  guint set, pick;
} YkSetPick;

typedef struct {
  YkSolution *solution;
  guint set_count, part_count, case_count;
  YkSpaceSet *sets;
  YkSpacePart *parts;
  YkSpaceCase *cases;
  gsize words, live_words, bytes;

  YkCards *cards;     /* every card that some optimal order picks, rising */
  GArray **set_picks; /* for each of them, of YkSetPick, by set */
  guint *first_in;    /* for each of them, the only case that could begin with it, or YK_NO_CASE */
} YkOrderSpace;

/* `solution` has its sets. NULL if `budget`, which may be NULL, is not enough. */
YkOrderSpace *yk_order_space_new(const YkSolution *solution, const YkBudget *budget);
void yk_order_space_free(YkOrderSpace *space);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkOrderSpace, yk_order_space_free)
