/* Chooses between the page's board and a class set, asks for that set, and lists its boards. */
#include "base/language.h"
#include "figure/tax/sheets/tasks.h"
#include "model/tax/game.h"
#include "ui/tax/sheets/sheets-view.h"
#include "ui/widgets/field.h"

struct _YkClassSetEditor {
  YkView parent;
  GtkToggleButton *one_board, *class_set;
  GtkWidget *query, *levels, *single, *opener;
  GtkDropDown *kind; /* mixed levels, and then each goal */
  YkField *easy, *middle, *hard, *count, *size, *largest;
  GtkLabel *repeats;
  GtkBox *boards;
  gboolean following; /* the controls are being set from the page */
};

G_DEFINE_FINAL_TYPE(YkClassSetEditor, yk_class_set_editor, YK_TYPE_VIEW)

static void on_source(YkClassSetEditor *editor) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(editor));
  plan->class_set = gtk_toggle_button_get_active(editor->class_set);
  yk_sheets_commit(editor, plan);
}

static void on_kind(YkClassSetEditor *editor) {
  if (editor->following)
    return;
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(editor));
  const guint row = gtk_drop_down_get_selected(editor->kind);
  plan->count = yk_class_set_count(plan);
  plan->mixed = row == 0;
  if (row > 0)
    yk_sheet_plan_set_goal(plan, row - 1);
  yk_sheets_commit(editor, plan);
}

static gboolean read_count(YkField *field, guint least, guint most, guint *count) {
  guint64 number = *count;
  const gboolean valid = yk_field_read_number(field, least, most, &number);
  *count = (guint)number;
  return valid;
}

static void on_number_entered(YkClassSetEditor *editor) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(editor));
  const gboolean valid =
      plan->mixed
          ? read_count(editor->easy, 0, YK_MAX_CLASS_SET, &plan->levels[YK_GOAL_EASY]) &&
                read_count(editor->middle, 0, YK_MAX_CLASS_SET, &plan->levels[YK_GOAL_MIDDLE]) &&
                read_count(editor->hard, 0, YK_MAX_CLASS_SET, &plan->levels[YK_GOAL_HARD])
          : read_count(editor->count, 1, YK_MAX_CLASS_SET, &plan->count) &&
                read_count(editor->size, YK_FINDER_LEAST_SIZE, YK_FINDER_MOST_SIZE,
                           &plan->query.size) &&
                yk_field_read_number(editor->largest, 1, YK_FINDER_LARGEST, &plan->query.largest);
  if (valid)
    yk_sheets_commit(editor, plan);
}

static void on_other_boards(YkClassSetEditor *editor) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(editor));
  plan->query.seed++;
  yk_sheets_commit(editor, plan);
}

static void on_board_clicked(GtkWidget *button, const char *cards) {
  g_autofree char *text = g_strdup(cards);
  GtkWidget *editor = gtk_widget_get_ancestor(button, YK_TYPE_VIEW);
  gtk_menu_button_popdown(GTK_MENU_BUTTON(YK_CLASS_SET_EDITOR(editor)->opener));
  yk_view_send(editor, yk_tax_activity.id, text);
}

static void on_list_shown(YkClassSetEditor *editor) {
  const YkBoardSet *set = yk_view_result(editor, &yk_board_set_task, NULL, NULL);
  yk_box_empty(editor->boards);
  for (guint i = 0; set && i < set->boards->len; i++) {
    char *cards = yk_cards_join(yk_board_cards(yk_board_set_at(set, i)), ", ");
    g_autofree char *text = g_strdup_printf("#%u: %s", i + 1, cards);
    GtkWidget *button = gtk_button_new_with_label(text);
    g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "xalign", 0.0F, "ellipsize",
                 PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(button, "flat");
    g_object_set_data_full(G_OBJECT(button), "cards", cards, g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_board_clicked), cards);
    gtk_box_append(editor->boards, button);
  }
}

static void show_page(YkView *base, const YkPage *page, const YkPage *before) {
  YkClassSetEditor *editor = YK_CLASS_SET_EDITOR(base);
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(page);
  editor->following = TRUE;
  yk_field_show_number(editor->easy, plan->levels[YK_GOAL_EASY]);
  yk_field_show_number(editor->middle, plan->levels[YK_GOAL_MIDDLE]);
  yk_field_show_number(editor->hard, plan->levels[YK_GOAL_HARD]);
  yk_field_show_number(editor->count, plan->count);
  yk_field_show_number(editor->size, plan->query.size);
  yk_field_show_number(editor->largest, plan->query.largest);
  gtk_drop_down_set_selected(editor->kind, plan->mixed ? 0 : plan->query.goal + 1);
  gtk_toggle_button_set_active(plan->class_set ? editor->class_set : editor->one_board, TRUE);
  editor->following = FALSE;
  const YkBoardSet *set =
      plan->class_set ? yk_view_result(editor, &yk_board_set_task, NULL, NULL) : NULL;
  g_autofree char *repeats = set ? yk_board_set_repeats_text(set) : NULL;
  gtk_label_set_text(editor->repeats, repeats ? repeats : "");
  gtk_widget_set_visible(GTK_WIDGET(editor->repeats), repeats != NULL);
  gtk_widget_set_visible(editor->query, plan->class_set);
  gtk_widget_set_visible(editor->levels, plan->mixed);
  gtk_widget_set_visible(editor->single, !plan->mixed);
  gtk_widget_set_sensitive(editor->opener, set != NULL);
}

static void yk_class_set_editor_class_init(YkClassSetEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/yaksu/tax/sheets/class-set-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, one_board);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, class_set);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, query);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, levels);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, single);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, opener);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, kind);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, easy);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, middle);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, hard);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, count);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, size);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, largest);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, repeats);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, boards);
  gtk_widget_class_bind_template_callback(widget_class, on_source);
  gtk_widget_class_bind_template_callback(widget_class, on_number_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_other_boards);
  gtk_widget_class_bind_template_callback(widget_class, on_list_shown);
}

static void yk_class_set_editor_init(YkClassSetEditor *editor) {
  gtk_widget_init_template(GTK_WIDGET(editor));
  g_autoptr(GtkStringList) titles = gtk_string_list_new((const char *[]){_("Mixed levels"), NULL});
  for (YkGoal goal = 0; goal < YK_GOAL_COUNT; goal++)
    gtk_string_list_append(titles, yk_goal_title(goal));
  gtk_drop_down_set_model(editor->kind, G_LIST_MODEL(titles));
  g_signal_connect_object(editor->kind, "notify::selected", G_CALLBACK(on_kind), editor,
                          G_CONNECT_SWAPPED);
}
