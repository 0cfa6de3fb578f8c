#include "model/tax/explain/steps.h"

#define MOST_TERMS 6

static void working_clear(gpointer working) {
  g_free(((YkWorking *)working)->text);
}

YkArgumentStep *yk_step_add(YkArgument *argument, YkArgumentStepKind kind, const char *title,
                            char *text) {
  YkArgumentStep step = {kind, title, text, g_array_new(FALSE, FALSE, sizeof(YkWorking))};
  g_array_set_clear_func(step.working, working_clear);
  g_array_append_val(argument->steps, step);
  return &g_array_index(argument->steps, YkArgumentStep, argument->steps->len - 1);
}

void yk_step_work(YkArgumentStep *step, guint64 prime, gboolean strong, const char *format, ...) {
  va_list values;
  va_start(values, format);
  YkWorking working = {prime, strong, g_strdup_vprintf(format, values)};
  va_end(values);
  g_array_append_val(step->working, working);
}

char *yk_step_number(guint64 number) {
  return g_strdup_printf("%" G_GUINT64_FORMAT, number);
}

char *yk_step_list(const YkCards *cards, const char *separator) {
  if (cards->len <= MOST_TERMS)
    return yk_cards_join(cards, separator);
  g_autoptr(YkCards) head = yk_cards_new_from((const guint64 *)cards->data, MOST_TERMS / 2);
  g_autofree char *start = yk_cards_join(head, separator);
  g_autofree char *last = yk_step_number(yk_cards_at(cards, cards->len - 1));
  return g_strjoin(separator, start, "⋯", last, NULL);
}

char *yk_step_sum(const YkCards *terms) {
  g_autofree char *sum = yk_step_number(yk_cards_sum(terms));
  if (terms->len < 2)
    return g_steal_pointer(&sum);
  g_autofree char *list = yk_step_list(terms, " + ");
  return g_strconcat(list, " = ", sum, NULL);
}
