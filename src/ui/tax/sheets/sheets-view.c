#include "ui/tax/sheets/sheets-view.h"

#include "figure/tax/sheets/sheets.h"
#include "figure/tax/sheets/tasks.h"
#include "ui/paper/preview.h"
#include "ui/tax/web/web-button.h"
#include "ui/widgets/field.h"

struct _YkSheetsView {
  YkView parent;
  YkField *title, *seed;
  GtkToggleButton *key, *cards, *a4, *letter;
  GtkCheckButton *factors, *boxes, *full_keys;
  GtkWidget *questions, *seed_row;
  YkPreview *preview;
  YkSheetKind kind;
  YkPage *edited;     /* the page as it was last edited here, until its boards are stored */
  YkPage *made;       /* the page that the preview is of */
  gboolean following; /* the controls are being set from the page */
};

typedef struct {
  YkPage *page;
  YkSheetKind kind;
} Wanted;

G_DEFINE_FINAL_TYPE(YkSheetsView, yk_sheets_view, YK_TYPE_VIEW)

gboolean yk_sheets_commit(gpointer view, const YkSheetPlan *plan) {
  g_autoptr(GError) error = NULL;
  YkSheetsView *sheets = YK_SHEETS_VIEW(gtk_widget_get_ancestor(view, yk_sheets_view_get_type()));
  YkPage *page = yk_page_with_sheet_plan(yk_view_page(view), plan, &error);
  g_clear_pointer(&sheets->edited, yk_page_unref);
  sheets->edited = page ? yk_page_ref(page) : NULL;
  return yk_view_commit(view, page, &error);
}

static YkDocument *make(gconstpointer input, const YkBudget *budget, GError **error) {
  const Wanted *wanted = input;
  return yk_sheets_new(wanted->page, wanted->kind, budget, error);
}

static void wanted_free(gpointer data) {
  yk_page_unref(((Wanted *)data)->page);
  g_free(data);
}

static void remake(YkSheetsView *view) {
  g_clear_pointer(&view->made, yk_page_unref);
  view->made = yk_page_ref(yk_view_page(view));
  Wanted wanted = {yk_page_ref(yk_view_page(view)), view->kind};
  yk_preview_make(view->preview, make, g_memdup2(&wanted, sizeof wanted), wanted_free);
}

static void on_kind_clicked(YkSheetsView *view, GtkToggleButton *button) {
  view->kind = button == view->key     ? YK_SHEET_KEY
               : button == view->cards ? YK_SHEET_CARDS
                                       : YK_SHEET_WORKSHEET;
  remake(view);
  yk_view_refresh(view);
}

static void on_title_entered(YkSheetsView *view, const char *text) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(view));
  g_free(plan->title);
  plan->title = g_strdup(text);
  yk_sheets_commit(view, plan);
}

static void on_paper_clicked(YkSheetsView *view, GtkToggleButton *button) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(view));
  g_free(plan->paper);
  plan->paper = g_strdup(button == view->letter ? "letter" : "a4");
  yk_sheets_commit(view, plan);
}

static void on_seed_entered(YkSheetsView *view) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(view));
  guint64 seed = 0;
  if (!yk_field_read_number(view->seed, 0, G_MAXUINT32, &seed))
    return;
  plan->query.seed = (guint32)seed;
  yk_sheets_commit(view, plan);
}

static void on_option_toggled(YkSheetsView *view) {
  if (view->following)
    return;
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(view));
  plan->factors = gtk_check_button_get_active(view->factors);
  plan->boxes = gtk_check_button_get_active(view->boxes);
  plan->full_keys = gtk_check_button_get_active(view->full_keys);
  yk_sheets_commit(view, plan);
}

/* As part of the edit that asked for them, so that only looking at a lesson never changes it. */
static void store_boards(YkSheetsView *view, const YkPage *page) {
  const YkBoardSet *set = yk_view_result(view, &yk_board_set_task, NULL, NULL);
  YkPage *stored = set ? yk_page_with_board_set(page, set, NULL) : NULL;
  if (!stored)
    return;
  g_clear_pointer(&view->edited, yk_page_unref);
  yk_page_unref(view->made);
  view->made = yk_page_ref(stored);
  yk_view_amend(view, stored, NULL);
}

static void show_page(YkView *base, const YkPage *page, const YkPage *before) {
  YkSheetsView *view = YK_SHEETS_VIEW(base);
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(page);
  view->following = TRUE;
  yk_field_show(view->title, plan->title);
  gtk_entry_set_placeholder_text(GTK_ENTRY(view->title), yk_page_title(page));
  gtk_toggle_button_set_active(yk_sheets_paper(plan) == YK_PAPER_A4 ? view->a4 : view->letter,
                               TRUE);
  gtk_check_button_set_active(view->factors, plan->factors);
  gtk_check_button_set_active(view->boxes, plan->boxes);
  gtk_check_button_set_active(view->full_keys, plan->full_keys);
  yk_field_show_number(view->seed, plan->query.seed);
  view->following = FALSE;
  gtk_widget_set_visible(view->seed_row, plan->class_set);
  gtk_widget_set_visible(view->questions, view->kind == YK_SHEET_WORKSHEET);
  gtk_widget_set_visible(GTK_WIDGET(view->boxes), view->kind == YK_SHEET_WORKSHEET);
  gtk_widget_set_visible(GTK_WIDGET(view->full_keys),
                         view->kind == YK_SHEET_KEY && plan->class_set);
  /* Moves are not on the sheets. */
  if (!view->made || yk_page_setup(view->made) != yk_page_setup(page) ||
      !g_str_equal(yk_page_title(view->made), yk_page_title(page)))
    remake(view);
  if (page == view->edited && plan->class_set && !yk_stored_boards(page))
    store_boards(view, page);
}

static void finalize(GObject *object) {
  g_clear_pointer(&YK_SHEETS_VIEW(object)->edited, yk_page_unref);
  g_clear_pointer(&YK_SHEETS_VIEW(object)->made, yk_page_unref);
  G_OBJECT_CLASS(yk_sheets_view_parent_class)->finalize(object);
}

static void yk_sheets_view_class_init(YkSheetsViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->show_page = show_page;
  g_type_ensure(YK_TYPE_PREVIEW);
  g_type_ensure(YK_TYPE_WEB_BUTTON);
  g_type_ensure(yk_class_set_editor_get_type());
  g_type_ensure(yk_questions_editor_get_type());
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/sheets/sheets-view.ui");
  gtk_widget_class_bind_template_child(widget_class, YkSheetsView, title);
  gtk_widget_class_bind_template_child(widget_class, YkSheetsView, key);
  gtk_widget_class_bind_template_child(widget_class, YkSheetsView, cards);
  gtk_widget_class_bind_template_child(widget_class, YkSheetsView, a4);
  gtk_widget_class_bind_template_child(widget_class, YkSheetsView, letter);
  gtk_widget_class_bind_template_child(widget_class, YkSheetsView, factors);
  gtk_widget_class_bind_template_child(widget_class, YkSheetsView, questions);
  gtk_widget_class_bind_template_child(widget_class, YkSheetsView, preview);
  gtk_widget_class_bind_template_child(widget_class, YkSheetsView, seed);
  gtk_widget_class_bind_template_child(widget_class, YkSheetsView, seed_row);
  gtk_widget_class_bind_template_child(widget_class, YkSheetsView, boxes);
  gtk_widget_class_bind_template_child(widget_class, YkSheetsView, full_keys);
  gtk_widget_class_bind_template_callback(widget_class, on_seed_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_title_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_paper_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_option_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_kind_clicked);
}

static void yk_sheets_view_init(YkSheetsView *view) {
  gtk_widget_init_template(GTK_WIDGET(view));
}
