/* What the writers of an argument's steps share. The caller frees every string returned. */
#pragma once

#include "model/tax/explain/argument.h"

/* Adds a step, and takes `text`. The pointer lasts until the next step is added. */
YkArgumentStep *yk_step_add(YkArgument *argument, YkArgumentStepKind kind, const char *title,
                            char *text);

void yk_step_work(YkArgumentStep *step, guint64 prime, gboolean strong, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* A number as its card shows it. */
char *yk_step_number(guint64 number);

/* Like yk_cards_join(), with dots for the middle of a long list. */
char *yk_step_list(const YkCards *cards, const char *separator);

/* "2 + 8 = 10"; or just the one term, or "0". */
char *yk_step_sum(const YkCards *terms);

void yk_chain_steps_add(YkArgument *argument);
