/* The ropes in words, for the pictures and the command line alike. The caller frees each string. */
#pragma once

#include "model/ropes/plan.h"

/* "7.5 min" */
char *yk_ropes_time_words(const YkKit *kit, YkTicks ticks);

/* What happened at `moment`, as sentences with `separator` between them. */
char *yk_ropes_moment_words(const YkFire *fire, YkTicks moment, const char *separator);

/* How many ropes the plan takes and when it measures, or why there is no plan. */
char *yk_ropes_verdict_words(const YkRopePlan *plan, const YkKit *kit, const mpq_t target);
