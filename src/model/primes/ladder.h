/* The division ladder. One number is divided by its smallest prime until a prime is left. Several
 * are divided by the primes common to all, which gives their gcd, and then by those that any two
 * share, which gives their lcm. */
#pragma once

#include "base/cards.h"

#define YK_MAX_COMPARED 5
/* A longer ladder is not drawn. */
#define YK_MOST_RUNGS_DRAWN 10

typedef struct {
  guint64 numbers[YK_MAX_COMPARED];
  guint64 prime; /* divides those that it can, to give the next row; 0 in the last row */
} YkLadderRow;

typedef struct {
  guint width;  /* how many numbers a row has */
  guint rungs;  /* how many divisions there are: one fewer than rows */
  guint common; /* the first so many divide every number */
  GArray *rows;
} YkLadder;

/* From 1 to YK_MAX_COMPARED numbers. Only a single one may be 0. */
YkLadder *yk_ladder_new(const guint64 *numbers, guint count);
void yk_ladder_free(YkLadder *ladder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkLadder, yk_ladder_free)

static inline const YkLadderRow *yk_ladder_row(const YkLadder *ladder, guint index) {
  return &g_array_index(ladder->rows, YkLadderRow, index);
}

/* What a class has seen of a ladder. It reveals the common rungs, the gcd if there are several
 * numbers, the other rungs, and last the whole product: the factorisation or the lcm. */
typedef struct {
  guint rungs;
  gboolean gcd, product;
} YkLadderShown;

guint yk_ladder_reveal_count(const YkLadder *ladder);
YkLadderShown yk_ladder_shown(const YkLadder *ladder, guint revealed);

/* "2 × 3 = 6", from the common rungs; and the same from every rung and the last row. These are only
 * the result if the ladder is too long to draw. The caller frees them. */
char *yk_ladder_gcd_text(const YkLadder *ladder);
char *yk_ladder_product_text(const YkLadder *ladder);

/* What to do next. */
const char *yk_ladder_advice(const YkLadder *ladder, YkLadderShown shown);
