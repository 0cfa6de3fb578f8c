/* The worksheet's questions: a text box for each. */
#include "base/language.h"
#include "model/tax/game.h"
#include "ui/tax/sheets/sheets-view.h"
#include "ui/typing.h"
#include "ui/widgets/word-wrap.h"

/* Rows are made when first needed and then only refilled, so that an edit never destroys the box in
 * use. */
typedef struct {
  GtkWidget *box, *remove;
  GtkTextView *text;
  YkTyping *typing;
} Row;

struct _YkQuestionsEditor {
  YkView parent;
  GtkBox *list;
  GtkWidget *add;
  Row rows[YK_MAX_QUESTIONS];
  guint made;
};

G_DEFINE_FINAL_TYPE(YkQuestionsEditor, yk_questions_editor, YK_TYPE_VIEW)

static void show_page(YkView *base, const YkPage *page, const YkPage *before);

static void commit_rows(YkQuestionsEditor *editor) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(editor));
  g_ptr_array_set_size(plan->questions, 0);
  for (guint i = 0; i < editor->made; i++)
    if (gtk_widget_get_visible(editor->rows[i].box))
      g_ptr_array_add(plan->questions, yk_typing_text(editor->rows[i].typing));
  yk_sheets_commit(editor, plan);
}

static void on_entered(gpointer editor, const char *text) {
  commit_rows(editor);
  show_page(editor, yk_view_page(editor), NULL);
}

static gboolean is_being_typed(const YkQuestionsEditor *editor) {
  for (guint i = 0; i < editor->made; i++)
    if (yk_typing_is_under_way(editor->rows[i].typing))
      return TRUE;
  return FALSE;
}

static gboolean finish_later(gpointer data) {
  YkQuestionsEditor *editor = data;
  for (guint i = 0; i < editor->made; i++)
    if (yk_typing_is_under_way(editor->rows[i].typing))
      yk_typing_finish(editor->rows[i].typing);
  return G_SOURCE_REMOVE;
}

/* A question is one paragraph, so Enter ends the edit. The commit may refill this very buffer,
 * which must not happen in the middle of an insertion. */
static void on_insert(GtkTextBuffer *buffer, GtkTextIter *at, const char *text, int length,
                      YkQuestionsEditor *editor) {
  if (length != 1 || text[0] != '\n')
    return;
  g_signal_stop_emission_by_name(buffer, "insert-text");
  g_idle_add_full(G_PRIORITY_HIGH, finish_later, g_object_ref(editor), g_object_unref);
}

static void on_remove(YkQuestionsEditor *editor, GtkWidget *button) {
  gtk_widget_set_visible(gtk_widget_get_parent(button), FALSE);
  on_entered(editor, NULL);
}

static void measure_again(gpointer data) {
  g_autoptr(GtkWidget) text = data;
  gtk_widget_queue_resize(text);
}

/* A text view learns its height while it is being placed, when it cannot ask for more. */
static void on_height_learned(GtkTextView *text) {
  g_idle_add_once(measure_again, g_object_ref(text));
}

static void make_row(YkQuestionsEditor *editor, guint index) {
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource("/yaksu/tax/sheets/question-row.ui");
  Row *row = &editor->rows[index];
  *row = (Row){GTK_WIDGET(gtk_builder_get_object(builder, "box")),
               GTK_WIDGET(gtk_builder_get_object(builder, "remove")),
               GTK_TEXT_VIEW(gtk_builder_get_object(builder, "text"))};
  g_autofree char *name = g_strdup_printf(_("Question %u"), index + 1);
  g_autofree char *removal = g_strdup_printf(_("Remove question %u"), index + 1);
  yk_set_accessible_name(row->text, name);
  yk_set_button_name(row->remove, removal);
  yk_word_wrap_buffer(gtk_text_view_get_buffer(row->text));
  g_signal_connect_object(gtk_text_view_get_buffer(row->text), "insert-text", G_CALLBACK(on_insert),
                          editor, 0);
  row->typing = yk_typing_new(GTK_WIDGET(row->text), on_entered, editor);
  yk_typing_take_words(row->typing);
  yk_typing_set_limit(row->typing, YK_MAX_QUESTION);
  g_signal_connect_object(row->remove, "clicked", G_CALLBACK(on_remove), editor, G_CONNECT_SWAPPED);
  g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(row->text)), "changed",
                          G_CALLBACK(on_height_learned), row->text, G_CONNECT_SWAPPED);
  gtk_box_append(editor->list, row->box);
}

static const Row *row_at(YkQuestionsEditor *editor, guint index) {
  while (editor->made <= index)
    make_row(editor, editor->made++);
  return &editor->rows[index];
}

static void fill_row(const Row *row, const char *question) {
  yk_typing_show(row->typing, question ? question : "");
  gtk_widget_set_visible(row->box, question != NULL);
}

static void show_page(YkView *base, const YkPage *page, const YkPage *before) {
  YkQuestionsEditor *editor = YK_QUESTIONS_EDITOR(base);
  /* The page holds no blank question, so the rows would shift under one that is being retyped. */
  if (is_being_typed(editor))
    return;
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(page);
  for (guint i = 0; i < MAX(editor->made, plan->questions->len); i++)
    fill_row(row_at(editor, i), i < plan->questions->len ? plan->questions->pdata[i] : NULL);
  gtk_widget_set_sensitive(editor->add, plan->questions->len < YK_MAX_QUESTIONS);
}

static void on_add(YkQuestionsEditor *editor) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(editor));
  const Row *row = row_at(editor, MIN(plan->questions->len, YK_MAX_QUESTIONS - 1));
  gtk_widget_set_visible(row->box, TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(row->text));
}

static void on_copy(YkQuestionsEditor *editor) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(editor));
  g_autofree char *text = yk_sheet_plan_questions_text(plan, yk_tax_board(yk_view_page(editor)));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(editor)), text);
  yk_notice(GTK_WIDGET(editor), _("The questions are copied."));
}

static void on_reset(YkQuestionsEditor *editor) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(yk_view_page(editor));
  yk_sheet_plan_reset_questions(plan);
  yk_sheets_commit(editor, plan);
}

static void yk_questions_editor_class_init(YkQuestionsEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/yaksu/tax/sheets/questions-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, YkQuestionsEditor, list);
  gtk_widget_class_bind_template_child(widget_class, YkQuestionsEditor, add);
  gtk_widget_class_bind_template_callback(widget_class, on_add);
  gtk_widget_class_bind_template_callback(widget_class, on_copy);
  gtk_widget_class_bind_template_callback(widget_class, on_reset);
}

static void yk_questions_editor_init(YkQuestionsEditor *editor) {
  gtk_widget_init_template(GTK_WIDGET(editor));
}
