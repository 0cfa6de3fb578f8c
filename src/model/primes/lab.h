/* A page of the primes lab. It has no moves: its set-up holds each view's numbers, and how far the
 * class has got with them. The functions that make a page give it to the caller. */
#pragma once

#include "model/page.h"
#include "model/primes/factor-tree.h"
#include "model/primes/sieve.h"
#include "model/primes/trial.h"

#define YK_MAX_COMPARED 5

typedef enum {
  YK_LAB_FACTORED, /* the root of the factor tree */
  YK_LAB_TRIED,    /* the number on trial */
  YK_LAB_DIVISIONS,
  YK_LAB_CHART, /* the sieve's last number */
  YK_LAB_STEP,
  YK_LAB_COUNTED, /* primes are counted up to this */
  YK_LAB_VALUES,
} YkLabValue;

typedef struct {
  guint64 values[YK_LAB_VALUES];
  YkFactorTree *tree;
  YkCards *compared;
  YkTrial trial;
  YkSieve *sieve;
} YkLab;

extern const YkActivity yk_primes_activity;

static inline const YkLab *yk_lab(const YkPage *page) {
  return yk_page_state(page);
}

/* A new number starts its view's work afresh. */
YkPage *yk_lab_with_value(const YkPage *page, YkLabValue which, guint64 value);

/* The same from typed text. NULL if that is no number, or past the value's limits. */
YkPage *yk_lab_with_text(const YkPage *page, YkLabValue which, const char *text, GError **error);

YkPage *yk_lab_with_odd_only(const YkPage *page, gboolean odd_only);
YkPage *yk_lab_with_compared(const YkPage *page, const YkCards *numbers);

/* A NULL `tree` leaves only the root. */
YkPage *yk_lab_with_tree(const YkPage *page, const YkFactorTree *tree);

/* The divisors of `number` as board text, or NULL if no board can hold them. The caller frees it.
 */
char *yk_lab_divisor_board(guint64 number, GError **error);
