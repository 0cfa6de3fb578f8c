/* What a Probability page says of its experiment and its question. The caller frees each string. */
#pragma once

#include "model/probability/probability.h"

/* "A: even", or "A" alone if no rule made it. `side` is 0 for A and 1 for B. */
char *yk_event_caption(const YkExperiment *experiment, guint side);

/* The whole experiment on one line: "Outcomes: 1-10 · A: even · B: 1-5". */
char *yk_experiment_caption(const YkExperiment *experiment);

/* How large `event` is: "3" cards, or the probability "3/10". */
char *yk_event_size_text(const YkExperiment *experiment, YkEvent event);

/* The question about cards without symbols: "even or at most 5". */
char *yk_question_words(const YkProbability *state);

/* "= 2/10 = 1/5", from the table's own figures to lowest terms. NULL where it is undefined. */
char *yk_question_working(const YkProbability *state);

/* "P(A∩B) = 2/10 = 1/5", or why it is undefined. */
char *yk_question_answer(const YkProbability *state);

/* What to look for in the diagram, unless `asked`; or once `revealed` why there is no answer. */
char *yk_question_remark(const YkProbability *state, gboolean revealed, gboolean asked);
