#include "ui/probability/views.h"

#include "base/language.h"

static const YkViewKind kinds[] = {
    {"events", N_("Events"), yk_events_view_get_type},
    {"diagram", N_("Diagram"), yk_diagram_view_get_type},
    {"formulas", N_("Formulas"), yk_formulas_view_get_type},
    {"independence", N_("Independence"), yk_independence_view_get_type},
    {"draws", N_("Draws"), yk_draws_view_get_type},
    {NULL},
};

const YkActivityViews yk_probability_views = {kinds, .opening = 1};

gboolean yk_probability_step_answers(GtkToggleButton *answers, int direction) {
  gboolean shown = gtk_toggle_button_get_active(answers);
  gtk_toggle_button_set_active(answers, direction > 0);
  return shown != (direction > 0);
}
