#include "ui/tax/orders/summary.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "ui/widgets/field.h"

#define UNKNOWN "…"
#define LARGE_CHARACTERS 20
#define LONGEST_LINE 600 /* more than any window shows; laying out a longer one is slow */
#define BROKEN_LINE 44

struct _YkOrdersSummary {
  GtkBox parent;
  GtkLabel *best_caption, *best, *set_caption, *set, *whole_set, *count_caption, *count,
      *whole_count;
  GtkWidget *set_button, *set_arrows, *previous_set, *next_set, *set_jump, *count_button, *count_on;
  YkField *set_field;

  YkSolving *solving;
  YkSolution *solution; /* NULL until it has its sets */
  guint64 index;
};

G_DEFINE_FINAL_TYPE(YkOrdersSummary, yk_orders_summary, GTK_TYPE_BOX)

/* Sets past what 64 bits can number cannot be chosen. */
static guint64 sets_to_choose(const YkOrdersSummary *summary) {
  mpz_srcptr count = yk_solution_set_count(summary->solution);
  return mpz_fits_ulong_p(count) ? mpz_get_ui(count) : G_MAXUINT64;
}

/* GTK takes seconds to wrap thousands of digits, so a long text comes already broken at commas. */
static void show_whole(GtkLabel *label, const char *text) {
  const gboolean is_long = strlen(text) > LONGEST_LINE;
  g_autoptr(GString) lines = g_string_new(NULL);
  for (gsize i = 0, start = 0; text[i]; i++) {
    g_string_append_c(lines, text[i]);
    if (is_long && text[i] == ',' && i - start >= BROKEN_LINE) {
      g_string_append_c(lines, '\n');
      start = i += text[i + 1] == ' ' ? 1 : 0;
    }
  }
  gtk_label_set_wrap(label, !is_long);
  gtk_label_set_text(label, lines->str);
}

static void show_best(YkOrdersSummary *summary, const YkSolution *solution) {
  g_autofree char *best = solution ? yk_number_text(yk_solution_best(solution)) : NULL;
  gboolean unproven = solution && !yk_solution_is_proven(solution);
  gtk_label_set_text(summary->best_caption,
                     unproven ? _("Best so far, unproven") : _("Best total"));
  gtk_label_set_text(summary->best, best ? best : UNKNOWN);
}

static void show_set(YkOrdersSummary *summary) {
  guint64 sets = summary->solution ? sets_to_choose(summary) : 0;
  gtk_widget_set_sensitive(summary->set_button, sets > 0);
  gtk_widget_set_visible(summary->set_arrows, sets > 1);
  gtk_widget_set_visible(summary->set_jump, sets > 2);
  if (sets == 0) {
    gtk_label_set_text(summary->set_caption, _("Optimal sets"));
    gtk_label_set_text(summary->set, UNKNOWN);
    return;
  }
  g_autoptr(YkCards) set = yk_solution_set(summary->solution, summary->index);
  g_autofree char *cards = set->len > 0 ? yk_cards_join(set, ", ") : g_strdup(_("No picks"));
  g_autofree char *number = yk_number_text(summary->index + 1);
  g_autofree char *count = yk_count_text(yk_solution_set_count(summary->solution));
  g_autofree char *caption = g_strdup_printf(_("Optimal set %s of %s"), number, count);
  gtk_label_set_text(summary->set_caption, sets > 1 ? caption : _("The only optimal set"));
  g_autofree char *start = g_strndup(cards, LONGEST_LINE);
  gtk_label_set_text(summary->set, start);
  show_whole(summary->whole_set, cards);
  yk_field_show_number(summary->set_field, summary->index + 1);
  gtk_widget_set_sensitive(summary->previous_set, summary->index > 0);
  gtk_widget_set_sensitive(summary->next_set, summary->index + 1 < sets);
}

static char *estimate_in_words(const YkEstimate *estimate) {
  g_autofree char *low = yk_magnitude_text(MAX(0, estimate->log10 - estimate->error));
  g_autofree char *high = yk_magnitude_text(estimate->log10 + estimate->error);
  return g_strdup_printf(
      estimate->likely_low
          ? _("This is an estimate, and likely too low. Its 95%% interval is %s to %s.")
          : _("This is an estimate. Its 95%% interval is %s to %s."),
      low, high);
}

static void show_count(YkOrdersSummary *summary, const YkOrders *orders, gboolean busy) {
  const YkEstimate *estimate = orders ? yk_orders_estimate(orders) : NULL;
  gboolean exact = orders && yk_orders_is_exact(orders);
  const char *caption = _("Optimal orders");
  g_autofree char *count = NULL, *whole = NULL;
  if (exact) {
    count = yk_count_text(yk_orders_total(orders));
    whole = yk_number_text_big(yk_orders_total(orders));
  } else if (estimate) {
    caption = estimate->likely_low ? _("Orders (estimate, likely low)") : _("Orders (estimate)");
    count = yk_magnitude_text(estimate->log10);
    whole = estimate_in_words(estimate);
  } else {
    count = g_strdup(busy ? UNKNOWN : _("Not counted"));
    whole = g_strdup(_("The orders have not been counted."));
  }
  gtk_label_set_text(summary->count_caption, caption);
  gtk_label_set_text(summary->count, count);
  show_whole(summary->whole_count, whole);
  gtk_widget_set_sensitive(summary->count_button, summary->solution != NULL);
  gtk_widget_set_visible(summary->count_on, !exact && !busy);
}

void yk_orders_summary_show(YkOrdersSummary *summary, YkSolving *solving) {
  g_set_object(&summary->solving, solving);
  const YkSolution *solution = yk_solving_solution(solving);
  const YkOrders *orders = yk_solving_orders(solving);
  if (solution != summary->solution) {
    g_clear_pointer(&summary->solution, yk_solution_unref);
    if (solution && yk_solution_has_sets(solution))
      summary->solution = yk_solution_ref(solution);
    summary->index = 0;
    show_set(summary);
  }
  show_best(summary, solution);
  show_count(summary, orders, yk_solving_is_busy(solving));
  /* A number is never cut short, so long ones get smaller type. */
  glong length = g_utf8_strlen(gtk_label_get_text(summary->best), -1) +
                 g_utf8_strlen(gtk_label_get_text(summary->count), -1);
  (length > LARGE_CHARACTERS ? gtk_widget_add_css_class
                             : gtk_widget_remove_css_class)(GTK_WIDGET(summary), "long");
}

static void choose_set(YkOrdersSummary *summary, guint64 index) {
  summary->index = index;
  show_set(summary);
  g_signal_emit_by_name(summary, "set-chosen", index);
}

static void on_previous_set(YkOrdersSummary *summary) {
  choose_set(summary, summary->index - 1);
}

static void on_next_set(YkOrdersSummary *summary) {
  choose_set(summary, summary->index + 1);
}

static void on_set_entered(YkOrdersSummary *summary) {
  guint64 number = 0;
  if (summary->solution &&
      yk_field_read_number(summary->set_field, 1, sets_to_choose(summary), &number))
    choose_set(summary, number - 1);
}

static void on_count_on(YkOrdersSummary *summary) {
  gtk_menu_button_popdown(GTK_MENU_BUTTON(summary->count_button));
  yk_solving_persist(summary->solving);
}

static void dispose(GObject *object) {
  YkOrdersSummary *summary = YK_ORDERS_SUMMARY(object);
  g_clear_object(&summary->solving);
  g_clear_pointer(&summary->solution, yk_solution_unref);
  G_OBJECT_CLASS(yk_orders_summary_parent_class)->dispose(object);
}

static void yk_orders_summary_class_init(YkOrdersSummaryClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_signal_new("set-chosen", YK_TYPE_ORDERS_SUMMARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_UINT64);
  g_type_ensure(YK_TYPE_FIELD);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/orders/summary.ui");
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, best_caption);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, best);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, set_caption);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, set);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, whole_set);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, count_caption);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, count);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, whole_count);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, set_button);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, set_arrows);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, previous_set);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, next_set);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, set_jump);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, count_button);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, count_on);
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, set_field);
  gtk_widget_class_bind_template_callback(widget_class, on_previous_set);
  gtk_widget_class_bind_template_callback(widget_class, on_next_set);
  gtk_widget_class_bind_template_callback(widget_class, on_set_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_count_on);
}

static void yk_orders_summary_init(YkOrdersSummary *summary) {
  gtk_widget_init_template(GTK_WIDGET(summary));
  show_set(summary);
}
