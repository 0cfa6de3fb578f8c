/* Rules that make an event out of number cards, such as "even" or "at most 5". */
#pragma once

#include "base/cards.h"

typedef enum {
  YK_EVENT_RULE_CHOSEN, /* no rule: the cards were chosen one by one */
  YK_EVENT_RULE_EVEN,
  YK_EVENT_RULE_ODD,
  YK_EVENT_RULE_PRIME,
  YK_EVENT_RULE_AT_MOST, /* this and those after it need the number k */
  YK_EVENT_RULE_AT_LEAST,
  YK_EVENT_RULE_MULTIPLES,
  YK_EVENT_RULE_DIVISORS,
  YK_EVENT_RULES,
} YkEventRuleKind;

typedef struct {
  YkEventRuleKind kind;
  guint64 k;
} YkEventRule;

static inline gboolean yk_event_rule_needs_number(YkEventRuleKind kind) {
  return kind >= YK_EVENT_RULE_AT_MOST;
}

/* The event that `text` makes of `outcomes`, rising and with no repeats. The text is a rule
 * ("even", "at most 5", "3의 배수"), cards as on a board, or empty for the empty event. `rule` may
 * be NULL. Returns NULL, with the cause, for a card that is no outcome. The caller frees the cards.
 */
YkCards *yk_event_read(const char *text, const YkCards *outcomes, YkEventRule *rule,
                       GError **error);

/* The text of a rule, the same in every language, for yk_event_read(). The caller frees it. */
char *yk_event_rule_text(YkEventRule rule);

/* "multiples of 3", or "multiples of k" if k is 0; translated. The caller frees it. */
char *yk_event_rule_describe(YkEventRule rule);
