#include "model/probability/event-rule.h"

#include "base/arithmetic/primes.h"
#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "base/text/number-text.h"
#include "base/text/typed-text.h"

/* English puts the number after the words, and Korean before them. Either is read in any language.
 */
static const struct {
  const char *english, *korean;
} words[YK_EVENT_RULES] = {
    [YK_EVENT_RULE_EVEN] = {"even", "짝수"},
    [YK_EVENT_RULE_ODD] = {"odd", "홀수"},
    [YK_EVENT_RULE_PRIME] = {"prime", "소수"},
    [YK_EVENT_RULE_AT_MOST] = {"at most", "이하"},
    [YK_EVENT_RULE_AT_LEAST] = {"at least", "이상"},
    [YK_EVENT_RULE_MULTIPLES] = {"multiples of", "의 배수"},
    [YK_EVENT_RULE_DIVISORS] = {"divisors of", "의 약수"},
};

static gboolean holds(YkEventRule rule, guint64 card) {
  switch (rule.kind) {
  case YK_EVENT_RULE_EVEN:
    return card % 2 == 0;
  case YK_EVENT_RULE_ODD:
    return card % 2 == 1;
  case YK_EVENT_RULE_PRIME:
    return yk_is_prime(card);
  case YK_EVENT_RULE_AT_MOST:
    return card <= rule.k;
  case YK_EVENT_RULE_AT_LEAST:
    return card >= rule.k;
  case YK_EVENT_RULE_MULTIPLES:
    return card % rule.k == 0;
  default:
    return rule.k % card == 0;
  }
}

/* What `text` holds besides the words of `kind`, or NULL if it does not hold them. */
static char *beside_words(const char *text, YkEventRuleKind kind) {
  const char *english = words[kind].english, *korean = words[kind].korean;
  if (g_ascii_strncasecmp(text, english, strlen(english)) == 0)
    return g_strdup(text + strlen(english));
  if (g_str_has_suffix(text, korean))
    return g_strndup(text, strlen(text) - strlen(korean));
  return NULL;
}

static gboolean read_rule(const char *text, YkEventRule *rule, GError **error) {
  for (YkEventRuleKind kind = YK_EVENT_RULE_EVEN; kind < YK_EVENT_RULES; kind++) {
    g_autofree char *rest = beside_words(text, kind);
    if (!rest || (*rest && !yk_event_rule_needs_number(kind)))
      continue;
    rule->kind = kind;
    return !yk_event_rule_needs_number(kind) ||
           yk_number_read(rest, 1, YK_MAX_CARD, &rule->k, error);
  }
  return TRUE;
}

static YkCards *read_chosen(const char *text, const YkCards *outcomes, GError **error) {
  g_autoptr(YkCards) cards = *text ? yk_card_text_read(text, error) : yk_cards_new();
  for (guint i = 0; cards && i < cards->len; i++) {
    if (yk_cards_find(outcomes, yk_cards_at(cards, i)) < 0) {
      g_autofree char *card = yk_number_text(yk_cards_at(cards, i));
      yk_refuse(error, _("Card %s is not one of the outcomes."), card);
      return NULL;
    }
  }
  return g_steal_pointer(&cards);
}

YkCards *yk_event_read(const char *text, const YkCards *outcomes, YkEventRule *rule,
                       GError **error) {
  g_autofree char *folded = yk_text_fold(text);
  YkEventRule found = {YK_EVENT_RULE_CHOSEN};
  if (!read_rule(folded, &found, error))
    return NULL;
  if (rule)
    *rule = found;
  if (found.kind == YK_EVENT_RULE_CHOSEN)
    return read_chosen(*folded ? text : "", outcomes, error);
  YkCards *cards = yk_cards_new();
  for (guint i = 0; i < outcomes->len; i++)
    if (holds(found, yk_cards_at(outcomes, i)))
      yk_cards_add(cards, yk_cards_at(outcomes, i));
  yk_cards_sort(cards);
  return cards;
}

char *yk_event_rule_text(YkEventRule rule) {
  if (!yk_event_rule_needs_number(rule.kind))
    return g_strdup(words[rule.kind].english);
  return g_strdup_printf("%s %" G_GUINT64_FORMAT, words[rule.kind].english, rule.k);
}

char *yk_event_rule_describe(YkEventRule rule) {
  g_autofree char *k = rule.k ? yk_number_text(rule.k) : g_strdup("k");
  switch (rule.kind) {
  case YK_EVENT_RULE_EVEN:
    return g_strdup(C_("event", "even"));
  case YK_EVENT_RULE_ODD:
    return g_strdup(C_("event", "odd"));
  case YK_EVENT_RULE_PRIME:
    return g_strdup(C_("event", "prime"));
  case YK_EVENT_RULE_AT_MOST:
    return g_strdup_printf(_("at most %s"), k);
  case YK_EVENT_RULE_AT_LEAST:
    return g_strdup_printf(_("at least %s"), k);
  case YK_EVENT_RULE_MULTIPLES:
    return g_strdup_printf(_("multiples of %s"), k);
  case YK_EVENT_RULE_DIVISORS:
    return g_strdup_printf(_("divisors of %s"), k);
  default:
    return g_strdup(_("chosen cards"));
  }
}
