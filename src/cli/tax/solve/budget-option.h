/* --threads and --time-limit, for the commands that solve a board. */
#pragma once

#include "base/budget.h"
#include "base/language.h"

typedef struct {
  char *threads, *time_limit;
} YkBudgetOption;

extern YkBudgetOption yk_budget_option;

/* Put these among the command's GOptionEntry. */
// clang-format off
#define YK_BUDGET_OPTION_ENTRIES                                                                   \
  {"threads", 0, 0, G_OPTION_ARG_FILENAME, &yk_budget_option.threads,                              \
   N_("Use this many threads (one for each core unless given)"), "N"},                             \
  {"time-limit", 0, 0, G_OPTION_ARG_FILENAME, &yk_budget_option.time_limit,                        \
   N_("Stop after this long (60 unless given)"), N_("SECONDS")}
// clang-format on

/* Sets `budget`, whose time starts now. */
gboolean yk_budget_option_read(YkBudget *budget, GError **error);
