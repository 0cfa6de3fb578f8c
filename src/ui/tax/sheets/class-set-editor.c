/* Chooses between the page's board and a class set, and what the finder is asked for. */
#include "ui/tax/sheets/sheets-view.h"
#include "ui/widgets/field.h"

struct _YkClassSetEditor {
  YkView parent;
  GtkToggleButton *one_board, *class_set;
  GtkWidget *query;
  GtkDropDown *recipe;
  YkField *count, *size, *largest, *seed;
  gboolean following; /* the controls are being set from the page */
};

G_DEFINE_FINAL_TYPE(YkClassSetEditor, yk_class_set_editor, YK_TYPE_VIEW)

static void on_choice(YkClassSetEditor *editor) {
  if (editor->following)
    return;
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(editor));
  plan->class_set = gtk_toggle_button_get_active(editor->class_set);
  plan->mixed = FALSE;
  plan->query.goal = gtk_drop_down_get_selected(editor->recipe);
  yk_sheets_commit(editor, plan);
}

static void on_number_entered(YkClassSetEditor *editor) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(editor));
  guint64 count = 0, size = 0, seed = 0;
  if (!yk_field_read_number(editor->count, 1, YK_MAX_CLASS_SET, &count) ||
      !yk_field_read_number(editor->size, YK_FINDER_LEAST_SIZE, YK_FINDER_MOST_SIZE, &size) ||
      !yk_field_read_number(editor->largest, 1, YK_FINDER_LARGEST, &plan->query.largest) ||
      !yk_field_read_number(editor->seed, 0, G_MAXUINT32, &seed))
    return;
  plan->count = (guint)count;
  plan->query.size = (guint)size;
  plan->query.seed = (guint32)seed;
  yk_sheets_commit(editor, plan);
}

static void on_other_boards(YkClassSetEditor *editor) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(editor));
  plan->query.seed++;
  yk_sheets_commit(editor, plan);
}

static void show_page(YkView *base, const YkPage *page, const YkPage *before) {
  YkClassSetEditor *editor = YK_CLASS_SET_EDITOR(base);
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(page);
  editor->following = TRUE;
  yk_field_show_number(editor->count, plan->count);
  yk_field_show_number(editor->size, plan->query.size);
  yk_field_show_number(editor->largest, plan->query.largest);
  yk_field_show_number(editor->seed, plan->query.seed);
  gtk_drop_down_set_selected(editor->recipe, plan->query.goal);
  gtk_toggle_button_set_active(plan->class_set ? editor->class_set : editor->one_board, TRUE);
  gtk_widget_set_visible(editor->query, plan->class_set);
  editor->following = FALSE;
}

static void yk_class_set_editor_class_init(YkClassSetEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/yaksu/tax/sheets/class-set-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, one_board);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, class_set);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, query);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, recipe);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, count);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, size);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, largest);
  gtk_widget_class_bind_template_child(widget_class, YkClassSetEditor, seed);
  gtk_widget_class_bind_template_callback(widget_class, on_choice);
  gtk_widget_class_bind_template_callback(widget_class, on_number_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_other_boards);
}

static void yk_class_set_editor_init(YkClassSetEditor *editor) {
  gtk_widget_init_template(GTK_WIDGET(editor));
  g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
  for (YkGoal goal = 0; goal < YK_GOAL_COUNT; goal++)
    gtk_string_list_append(titles, yk_goal_title(goal));
  gtk_drop_down_set_model(editor->recipe, G_LIST_MODEL(titles));
  g_signal_connect_object(editor->recipe, "notify::selected", G_CALLBACK(on_choice), editor,
                          G_CONNECT_SWAPPED);
}
