#include "ui/tax/orders/list-bar.h"

#include "base/error.h"
#include "base/job.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "base/text/number-text.h"
#include "model/tax/orders/orders-csv.h"
#include "ui/export.h"
#include "ui/widgets/field.h"

/* A board of 5,000 cards has fewer than 5000! orders, which has 16,326 digits. */
#define MOST_RANK_DIGITS 17000
#define SOME_ROWS 1000

struct _YkListBar {
  GtkBox parent;
  YkField *search, *jump;
  GtkWidget *random, *pages, *previous, *next;
  GtkLabel *verdict;
  YkOrderBrowser *browser;
};

G_DEFINE_FINAL_TYPE(YkListBar, yk_list_bar, GTK_TYPE_BOX)

static void hold(YkListBar *bar, const YkOrderBrowser *browser) {
  yk_job_discard(bar->browser, (GDestroyNotify)yk_order_browser_unref);
  bar->browser = browser ? yk_order_browser_ref(browser) : NULL;
}

void yk_list_bar_show(YkListBar *bar, const YkOrderBrowser *browser) {
  gboolean showing = browser && browser->picture == YK_PICTURE_LIST;
  hold(bar, showing ? browser : NULL);
  gtk_widget_set_visible(GTK_WIDGET(bar), showing);
  if (!showing)
    return;
  const gboolean long_list = !yk_order_list_is_whole(browser->list);
  const gboolean counted = browser->orders != NULL;
  gtk_widget_set_visible(GTK_WIDGET(bar->jump), long_list && counted);
  gtk_widget_set_visible(bar->random, long_list && counted);
  gtk_widget_set_visible(bar->pages, long_list);
  gtk_widget_set_sensitive(bar->previous, counted && mpz_sgn(browser->list->rank) > 0);
  gtk_widget_set_sensitive(bar->next, browser->list->next != NULL);
  gtk_label_set_text(bar->verdict, browser->remark ? browser->remark : "");
  gtk_widget_set_visible(GTK_WIDGET(bar->verdict), browser->remark != NULL);
}

static YkBrowseRequest *new_request(YkBrowseRequestKind kind) {
  return yk_browse_request_new(YK_PICTURE_LIST, kind, 0);
}

static void ask(YkListBar *bar, YkBrowseRequest *request) {
  g_signal_emit_by_name(bar, "request", request);
}

static void on_random(YkListBar *bar) {
  ask(bar, new_request(YK_BROWSE_RANDOM));
}

static void on_previous(YkListBar *bar) {
  ask(bar, new_request(YK_BROWSE_PREVIOUS_PAGE));
}

static void on_next(YkListBar *bar) {
  ask(bar, new_request(YK_BROWSE_NEXT_PAGE));
}

static void on_search(YkListBar *bar, const char *text) {
  g_autoptr(GError) error = NULL;
  YkCards *picks =
      yk_field_is_blank(bar->search) ? yk_cards_new() : yk_card_text_read_order(text, &error);
  if (!picks) {
    yk_field_refuse(bar->search, error);
    return;
  }
  YkBrowseRequest *request = new_request(YK_BROWSE_SEARCH);
  request->cards = picks;
  ask(bar, request);
}

static gboolean read_rank(const char *text, mpz_srcptr total, mpz_ptr rank, GError **error) {
  if (!yk_number_read_big(text, MOST_RANK_DIGITS, rank, error))
    return FALSE;
  g_autofree char *last = yk_number_text_big(total);
  if (mpz_sgn(rank) == 0 || mpz_cmp(rank, total) > 0)
    return yk_refuse(error, _("The orders are numbered from 1 to %s."), last);
  mpz_sub_ui(rank, rank, 1);
  return TRUE;
}

static void on_jump(YkListBar *bar, const char *text) {
  if (yk_field_is_blank(bar->jump) || !bar->browser || !bar->browser->orders)
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(YkBrowseRequest) request = new_request(YK_BROWSE_JUMP);
  if (read_rank(text, yk_orders_total(bar->browser->orders), request->rank, &error))
    ask(bar, g_steal_pointer(&request));
  else
    yk_field_refuse(bar->jump, error);
}

static gpointer all_as_csv(gconstpointer input, const YkBudget *budget, GError **error) {
  g_autoptr(YkOrderIter) iter =
      yk_order_iter_new(((const YkOrderBrowser *)input)->solution, NULL, budget, error);
  return iter ? yk_orders_csv(iter, G_MAXUINT64, error) : NULL;
}

static gpointer some_as_csv(gconstpointer input, const YkBudget *budget, GError **error) {
  const YkOrderBrowser *browser = input;
  g_autoptr(YkOrderIter) iter =
      yk_order_iter_new(browser->solution, browser->list->rows->pdata[0], budget, error);
  return iter ? yk_orders_csv(iter, SOME_ROWS, error) : NULL;
}

static void on_export(GtkWidget *bar, const char *action, GVariant *parameter) {
  yk_export_file(bar, _("Optimal orders"), "csv",
                 g_str_equal(action, "list.export-all") ? all_as_csv : some_as_csv,
                 yk_order_browser_ref(YK_LIST_BAR(bar)->browser),
                 (GDestroyNotify)yk_order_browser_unref);
}

static void dispose(GObject *object) {
  hold(YK_LIST_BAR(object), NULL);
  G_OBJECT_CLASS(yk_list_bar_parent_class)->dispose(object);
}

static void yk_list_bar_class_init(YkListBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_signal_new("request", YK_TYPE_LIST_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
  g_type_ensure(YK_TYPE_FIELD);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/orders/list-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, YkListBar, search);
  gtk_widget_class_bind_template_child(widget_class, YkListBar, jump);
  gtk_widget_class_bind_template_child(widget_class, YkListBar, random);
  gtk_widget_class_bind_template_child(widget_class, YkListBar, pages);
  gtk_widget_class_bind_template_child(widget_class, YkListBar, previous);
  gtk_widget_class_bind_template_child(widget_class, YkListBar, next);
  gtk_widget_class_bind_template_child(widget_class, YkListBar, verdict);
  gtk_widget_class_bind_template_callback(widget_class, on_search);
  gtk_widget_class_bind_template_callback(widget_class, on_jump);
  gtk_widget_class_bind_template_callback(widget_class, on_random);
  gtk_widget_class_bind_template_callback(widget_class, on_previous);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
  gtk_widget_class_install_action(widget_class, "list.export-all", NULL, on_export);
  gtk_widget_class_install_action(widget_class, "list.export-some", NULL, on_export);
}

static void yk_list_bar_init(YkListBar *bar) {
  gtk_widget_init_template(GTK_WIDGET(bar));
}
