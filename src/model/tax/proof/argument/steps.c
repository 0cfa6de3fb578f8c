#include "model/tax/proof/argument/steps.h"

#include "base/text/sentence.h"

static void working_clear(gpointer working) {
  g_free(((YkWorking *)working)->text);
}

static void step_clear(gpointer data) {
  YkArgumentStep *step = data;
  g_free(step->question);
  g_free(step->text);
  g_array_unref(step->working);
}

YkArgumentSteps *yk_argument_steps_new(void) {
  YkArgumentSteps *steps = g_array_new(FALSE, FALSE, sizeof(YkArgumentStep));
  g_array_set_clear_func(steps, step_clear);
  return steps;
}

YkArgumentStep *yk_argument_steps_add(YkArgumentSteps *steps, YkArgumentStepKind kind,
                                      const char *question, const char *title, char *text) {
  YkArgumentStep step = {kind, g_strdup(question), title, text,
                         g_array_new(FALSE, FALSE, sizeof(YkWorking))};
  g_array_set_clear_func(step.working, working_clear);
  g_array_append_val(steps, step);
  return &g_array_index(steps, YkArgumentStep, steps->len - 1);
}

void yk_working_add(YkArgumentStep *step, guint64 prime, gboolean strong, const char *format, ...) {
  va_list values;
  va_start(values, format);
  YkWorking working = {prime, strong, yk_sentence_valist(format, values)};
  va_end(values);
  g_array_append_val(step->working, working);
}
