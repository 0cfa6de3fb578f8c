/* Answers held against the best play on their boards. */
#pragma once

#include "model/tax/marking/answers.h"

#define YK_MARKING_SECONDS 60 /* a fitting budget */

typedef enum {
  YK_MISTAKE_NONE,
  YK_MISTAKE_UNKNOWN,       /* the budget ran out */
  YK_MISTAKE_LARGEST_PRIME, /* began with the largest prime */
  YK_MISTAKE_LARGEST_CARD,  /* took the largest card that could be picked */
  YK_MISTAKE_TOO_EARLY,     /* some best game has the card, but not at this turn */
  YK_MISTAKE_WRONG_CARD,    /* no best game has it */
  YK_MISTAKE_OTHER,
  YK_MISTAKE_STOPPED, /* no pick lost anything, but picks remain */
} YkMistake;

typedef struct {
  const YkAnswer *answer; /* if that has an error, the rest is 0 */
  guint64 best;
  gboolean proven;
  YkMistake mistake;    /* the first */
  guint pick;           /* which pick that was, from 1; or 0 */
  guint64 card, better; /* its card, and one that would have lost nothing */
} YkMarkedRow;

typedef struct {
  char *text; /* translated */
  guint count;
} YkCommonMistake;

typedef struct {
  YkAnswers *answers;
  YkMarkedRow *rows; /* one for each answer */
  guint marked, perfect;
  GArray *common; /* of YkCommonMistake, the most common first */
} YkMarking;

/* References `answers`. */
YkMarking *yk_marking_new(YkAnswers *answers, const YkBudget *budget);
void yk_marking_free(YkMarking *marking);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkMarking, yk_marking_free)

/* The caller frees all that these return. */

/* A row's first mistake, or its error, in a few words. */
char *yk_row_text(const YkMarkedRow *row);

/* Its best total, which says so if it is not proven. */
char *yk_row_best_text(const YkMarkedRow *row);

/* What answers with the same kind of mistake have in common; with `card`, unless that is 0. */
char *yk_mistake_text(YkMistake mistake, guint64 card);

/* How many reached the best total. */
char *yk_marking_summary(const YkMarking *marking);

/* For spreadsheets, in which no name is taken for a formula. */
GBytes *yk_marking_csv(const YkMarking *marking);
