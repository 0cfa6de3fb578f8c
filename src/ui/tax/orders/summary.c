#include "ui/tax/orders/summary.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "model/tax/pictures/words.h"
#include "ui/widget.h"
#include "ui/widgets/field.h"

#define UNKNOWN "…"
#define LARGE_CHARACTERS 16
#define LARGE_SET_CHARACTERS 36
#define LONGEST_LINE 600 /* more than any window shows; laying out a longer one is slow */
#define BROKEN_LINE 44

struct _YkOrdersSummary {
  GtkBox parent;
  GtkLabel *best_caption, *best, *set_caption, *set, *whole_set, *count_caption, *count,
      *whole_count;
  GtkWidget *set_button, *set_arrows, *previous_set, *next_set, *set_jump, *count_button;
  YkField *set_field;

  guint64 sets, index; /* sets past what 64 bits can number cannot be chosen */
};

G_DEFINE_FINAL_TYPE(YkOrdersSummary, yk_orders_summary, GTK_TYPE_BOX)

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

static void show_set(YkOrdersSummary *summary, const YkSolution *solution) {
  const guint64 sets = summary->sets;
  gtk_widget_set_sensitive(summary->set_button, sets > 0);
  gtk_widget_set_visible(summary->set_arrows, sets > 1);
  gtk_widget_set_visible(summary->set_jump, sets > 2);
  if (sets == 0) {
    gtk_label_set_text(summary->set_caption, _("Optimal sets"));
    gtk_label_set_text(summary->set, UNKNOWN);
    return;
  }
  g_autoptr(YkCards) set = yk_solution_set(solution, summary->index);
  g_autofree char *cards = set->len > 0 ? yk_cards_join(set, ", ") : g_strdup(_("No picks"));
  g_autofree char *caption = yk_optimal_set_caption(solution, summary->index);
  gtk_label_set_text(summary->set_caption, caption);
  g_autofree char *start = g_strndup(cards, LONGEST_LINE);
  gtk_label_set_text(summary->set, start);
  show_whole(summary->whole_set, cards);
  yk_field_show_number(summary->set_field, summary->index + 1);
  gtk_widget_set_sensitive(summary->previous_set, summary->index > 0);
  gtk_widget_set_sensitive(summary->next_set, summary->index + 1 < sets);
}

static void show_count(YkOrdersSummary *summary, const YkOrders *orders, gboolean busy) {
  g_autofree char *count = yk_orders_figure(orders), *whole = yk_orders_in_full(orders);
  const char *none = busy ? UNKNOWN : _("Not counted");
  const gboolean plain =
      orders && yk_orders_is_exact(orders) && !yk_count_is_rounded(yk_orders_total(orders));
  gtk_label_set_text(summary->count_caption, yk_orders_caption(orders));
  gtk_label_set_text(summary->count, count ? count : none);
  show_whole(summary->whole_count, whole);
  gtk_menu_button_set_always_show_arrow(GTK_MENU_BUTTON(summary->count_button), count && !plain);
}

static guint64 sets_to_choose(const YkSolution *solution) {
  if (!solution || !yk_solution_has_sets(solution))
    return 0;
  mpz_srcptr count = yk_solution_set_count(solution);
  return mpz_fits_ulong_p(count) ? mpz_get_ui(count) : G_MAXUINT64;
}

void yk_orders_summary_show(YkOrdersSummary *summary, const YkSolution *solution,
                            const YkOrders *orders, guint64 set, gboolean busy) {
  summary->sets = sets_to_choose(solution);
  summary->index = set;
  show_best(summary, solution);
  show_set(summary, solution);
  show_count(summary, orders, busy);
  /* A number is never cut short, so long ones get smaller type. */
  glong length = g_utf8_strlen(gtk_label_get_text(summary->best), -1) +
                 g_utf8_strlen(gtk_label_get_text(summary->count), -1);
  yk_set_css_class(summary, "long", length > LARGE_CHARACTERS);
  yk_set_css_class(summary, "long-set",
                   strlen(gtk_label_get_text(summary->set)) > LARGE_SET_CHARACTERS);
}

static void choose_set(YkOrdersSummary *summary, guint64 index) {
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
  if (summary->sets > 0 && yk_field_read_number(summary->set_field, 1, summary->sets, &number))
    choose_set(summary, number - 1);
}

static void yk_orders_summary_class_init(YkOrdersSummaryClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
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
  gtk_widget_class_bind_template_child(widget_class, YkOrdersSummary, set_field);
  gtk_widget_class_bind_template_callback(widget_class, on_previous_set);
  gtk_widget_class_bind_template_callback(widget_class, on_next_set);
  gtk_widget_class_bind_template_callback(widget_class, on_set_entered);
}

static void yk_orders_summary_init(YkOrdersSummary *summary) {
  gtk_widget_init_template(GTK_WIDGET(summary));
}
