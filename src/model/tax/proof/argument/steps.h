/* The steps of an argument: each a question, and its answer in whole sentences. */
#pragma once

#include "base/cards.h"

typedef enum {
  /* On a chain board */
  YK_ARGUMENT_CHAINS,
  YK_ARGUMENT_RISE,
  YK_ARGUMENT_TOP,
  YK_ARGUMENT_WORTH,
  YK_ARGUMENT_CONTEST,
  YK_ARGUMENT_TOTAL,
  YK_ARGUMENT_ORDERS,
  /* On 1–n */
  YK_ARGUMENT_ONE_GOES,
  YK_ARGUMENT_PRIMES_STAY,
  YK_ARGUMENT_LARGEST_PRIME,
  YK_ARGUMENT_SOLVER,
} YkArgumentStepKind;

/* A line of working, such as "8 > 2 + 4 = 6". */
typedef struct {
  guint64 prime; /* the chain that it is about, or 0 */
  gboolean strong;
  char *text;
} YkWorking;

/* All text is translated, and is no markup. */
typedef struct {
  YkArgumentStepKind kind;
  char *question; /* asked before the rest shows */
  const char *title;
  char *text;
  GArray *working; /* of YkWorking; a dozen short lines at most */
} YkArgumentStep;

/* A GArray of YkArgumentStep. */
typedef GArray YkArgumentSteps;

YkArgumentSteps *yk_argument_steps_new(void);

/* Adds a step, and takes `text`. The pointer lasts until the next step is added. */
YkArgumentStep *yk_argument_steps_add(YkArgumentSteps *steps, YkArgumentStepKind kind,
                                      const char *question, const char *title, char *text);

void yk_working_add(YkArgumentStep *step, guint64 prime, gboolean strong, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The most terms that a line of working lists. */
#define YK_WORKING_TERMS 6
