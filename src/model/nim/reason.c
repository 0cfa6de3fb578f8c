#include "model/nim/reason.h"

#include "base/language.h"
#include "base/text/sentence.h"
#include "model/nim/strategy.h"

enum { MOST_ANSWERED_APART = 4 };

static YkNimReason reason_for(guint64 pile, guint64 take) {
  const guint64 left = pile - take;
  g_autoptr(YkCards) answers = yk_nim_winning_takes(yk_nim_opening(left));
  const guint64 answer = answers->len ? yk_cards_at(answers, 0) : 0;
  const YkNimReasonKind kind = 2 * take >= left     ? YK_NIM_REST_IS_TAKEN
                               : answer == 0        ? YK_NIM_LEAVES_LOST
                               : answer <= 2 * take ? YK_NIM_IS_ANSWERED
                                                    : YK_NIM_OUT_OF_REACH;
  return (YkNimReason){kind, yk_cards_new_from(&take, 1), left, answer};
}

static void clear_reason(gpointer reason) {
  g_array_unref(((YkNimReason *)reason)->takes);
}

/* Joins the reasons of one kind into the first, if there are more than `most`. */
static void join(GArray *reasons, YkNimReasonKind kind, guint most) {
  YkNimReason *all = (YkNimReason *)reasons->data;
  guint first = 0, count = 0;
  for (guint i = reasons->len; i-- > 0;)
    if (all[i].kind == kind) {
      first = i;
      count++;
    }
  if (count <= most)
    return;
  for (guint i = first + 1; i < first + count; i++)
    yk_cards_add(all[first].takes, yk_cards_at(all[i].takes, 0));
  g_array_remove_range(reasons, first + 1, count - 1);
}

/* The sort is stable, so takes stay rising. */
static int compare_kinds(gconstpointer one, gconstpointer other) {
  return (int)MIN(((const YkNimReason *)one)->kind, YK_NIM_LEAVES_LOST) -
         (int)MIN(((const YkNimReason *)other)->kind, YK_NIM_LEAVES_LOST);
}

GArray *yk_nim_reasons(guint64 pile) {
  GArray *reasons = g_array_new(FALSE, FALSE, sizeof(YkNimReason));
  g_array_set_clear_func(reasons, clear_reason);
  for (guint64 take = 1; take < pile; take++) {
    const YkNimReason reason = reason_for(pile, take);
    g_array_append_val(reasons, reason);
  }
  const guint64 trap = yk_nim_trap(yk_nim_opening(pile));
  if (trap) {
    const YkNimReason reason = {YK_NIM_TRAP, yk_cards_new_from(&trap, 1), pile - trap};
    g_array_append_val(reasons, reason);
  }
  g_array_sort(reasons, compare_kinds);
  join(reasons, YK_NIM_REST_IS_TAKEN, 1);
  join(reasons, YK_NIM_IS_ANSWERED, MOST_ANSWERED_APART);
  return reasons;
}

/* "1, 2, 4–9" */
static char *takes_words(const YkCards *takes) {
  GString *text = g_string_new(NULL);
  for (guint first = 0, last; first < takes->len; first = last + 1) {
    last = first;
    while (last + 1 < takes->len && yk_cards_at(takes, last + 1) == yk_cards_at(takes, last) + 1)
      last++;
    g_string_append_printf(text, first ? ", %u" : "%u", (guint)yk_cards_at(takes, first));
    if (last > first)
      g_string_append_printf(text, "%s%u", C_("range", "–"), (guint)yk_cards_at(takes, last));
  }
  return g_string_free(text, FALSE);
}

char *yk_nim_reason_words(const YkNimReason *reason) {
  const guint take = (guint)yk_cards_at(reason->takes, 0), left = (guint)reason->left;
  const guint answer = (guint)reason->answer;
  g_autofree char *takes = takes_words(reason->takes);
  switch (reason->kind) {
  case YK_NIM_REST_IS_TAKEN:
    return yk_sentence(reason->takes->len > 1 ? _("Taking %u or more lets B take the rest.")
                                              : _("Taking %u lets B take the rest."),
                       take);
  case YK_NIM_TRAP:
    return yk_sentence(
        _("A trap: taking %1$u leaves the losing pile %2$u, but B may take up to %3$u."), take,
        left, 2 * take);
  case YK_NIM_IS_ANSWERED:
    if (reason->takes->len > 1)
      return yk_sentence(_("Taking %s leaves a pile that B wins by a take within the limit."),
                         takes);
    return yk_sentence(_("Taking %1$u leaves %2$u, which B wins by taking %3$u."), take, left,
                       answer);
  case YK_NIM_LEAVES_LOST:
    return yk_sentence(_("Taking %1$u leaves %2$u, and whoever starts from there loses."), take,
                       left);
  case YK_NIM_OUT_OF_REACH:
    return yk_sentence(_("Taking %1$u leaves %2$u. B needs to take %3$u, but may take only %4$u."),
                       take, left, answer, 2 * take);
  }
  g_assert_not_reached();
}
