/* The ropes in words, for the pictures and the command line alike. The caller frees each string. */
#pragma once

#include "model/ropes/plan.h"
#include "model/ropes/puzzle.h"

/* "7.5 min" */
char *yk_ropes_time_words(const YkRopeSet *set, YkTicks ticks);

/* What happened at `moment`, as sentences with `separator` between them. */
char *yk_ropes_moment_words(const YkBurnState *burn, YkTicks moment, const char *separator);

/* How many ropes the plan takes and when it measures, or why there is no plan. */
char *yk_ropes_verdict_words(const YkRopePlan *plan, const YkRopeSet *set, const mpq_t target);

/* What has happened in a game, or what to do next. */
char *yk_ropes_advice_words(const YkRopePuzzle *puzzle);

/* The headings of a game, of a plan that is not yet revealed, and of the list of times. A plan
 * that a step has `asked` for only names the target. */
char *yk_ropes_task_words(const YkRopePuzzle *puzzle, gboolean solved);
char *yk_ropes_question_words(const YkRopePuzzle *puzzle, gboolean asked);
char *yk_ropes_count_words(guint times);
