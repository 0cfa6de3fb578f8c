#include "ui/tax/build/board-text.h"

#include "base/file.h"
#include "base/job.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "model/tax/game.h"

/* A text view takes long to lay out more than this, so longer text goes straight to the board. */
#define LONGEST_INSERTION 20000
#define WORDS_A_LINE 200

struct _YkBoardText {
  YkView parent;
  GtkTextView *field;
  GtkLabel *problem;
  GtkWidget *use;
  YkJob *reading;
  YkCards *typed; /* valid, and not yet the board */
  gboolean filling, using;
};

G_DEFINE_FINAL_TYPE(YkBoardText, yk_board_text, YK_TYPE_VIEW)

/* Takes `cards`. */
static void preview(YkBoardText *view, YkCards *cards, const GError *problem) {
  gboolean had = view->typed != NULL;
  g_clear_pointer(&view->typed, g_array_unref);
  view->typed = cards;
  gtk_label_set_text(view->problem, problem ? problem->message : "");
  gtk_widget_set_visible(GTK_WIDGET(view->problem), problem != NULL);
  gtk_widget_set_sensitive(view->use, cards != NULL);
  if (cards || had)
    g_signal_emit_by_name(view, "previewed", cards);
}

static void fill(YkBoardText *view) {
  g_autoptr(YkCards) cards = yk_tax_cards(yk_view_page(view));
  g_autofree char *text = yk_card_text_write(cards);
  /* Short paragraphs, since the view lays out each one whole. */
  guint words = 0;
  for (char *space = strchr(text, ' '); space; space = strchr(space + 1, ' '))
    if (++words % WORDS_A_LINE == 0)
      *space = '\n';
  view->filling = TRUE;
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(view->field), text, -1);
  view->filling = FALSE;
  preview(view, NULL, NULL);
}

static void show_page(YkView *base, const YkPage *page, const YkPage *before) {
  YkBoardText *view = YK_BOARD_TEXT(base);
  if (!view->using && (!before || !yk_board_equal(yk_tax_board(page), yk_tax_board(before))))
    fill(view);
}

static void on_changed(YkBoardText *view, GtkTextBuffer *buffer) {
  if (view->filling)
    return;
  g_autofree char *text = NULL;
  g_autoptr(GError) error = NULL;
  g_object_get(buffer, "text", &text, NULL);
  YkCards *cards = *text ? yk_card_text_read(text, &error) : NULL;
  preview(view, cards, error);
}

/* The text stays as it was typed. */
static void use_typed(YkBoardText *view) {
  if (!view->typed || view->using)
    return;
  view->using = TRUE;
  yk_view_commit(view, yk_tax_with_cards(yk_view_page(view), view->typed), NULL);
  preview(view, NULL, NULL);
  view->using = FALSE;
}

static void use_text(YkBoardText *view, const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(YkCards) cards = yk_card_text_read(text, &error);
  if (yk_view_commit(view, cards ? yk_tax_with_cards(yk_view_page(view), cards) : NULL, &error))
    fill(view);
}

static void on_insert(YkBoardText *view, GtkTextIter *place, const char *text, int length,
                      GtkTextBuffer *buffer) {
  if (view->filling || length <= LONGEST_INSERTION)
    return;
  g_signal_stop_emission_by_name(buffer, "insert-text");
  g_object_set_data_full(G_OBJECT(view), "pasted", g_strndup(text, (gsize)length), g_free);
}

static void on_pasted(YkBoardText *view) {
  g_autofree char *text = g_object_steal_data(G_OBJECT(view), "pasted");
  if (text)
    use_text(view, text);
}

static void on_focus_changed(YkBoardText *view) {
  /* Not when the window goes behind another, from which more may be copied. */
  if (!gtk_widget_is_focus(GTK_WIDGET(view->field)) && gtk_widget_get_mapped(GTK_WIDGET(view)))
    use_typed(view);
}

static gboolean on_key(YkBoardText *view, guint key, guint code, GdkModifierType held) {
  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || (held & GDK_SHIFT_MASK))
    return FALSE;
  use_typed(view);
  return TRUE;
}

static gpointer read_file(gconstpointer path, const YkBudget *budget, GError **error) {
  return yk_file_read(path, YK_CARD_TEXT_MEGABYTES, error);
}

static void file_read(gpointer view, gpointer result, const GError *error) {
  g_autofree char *text = result;
  if (text)
    use_text(view, text);
  else
    yk_notice_failure(view, error->message);
}

static gboolean on_drop(YkBoardText *view, const GValue *value) {
  static const YkJobKind reading = {read_file, file_read, g_free, g_free};
  const GSList *files = g_value_get_boxed(value);
  char *path = files ? g_file_get_path(files->data) : NULL;
  if (path && g_str_has_suffix(path, ".yaksu")) {
    yk_workspace_open(yk_workspace(), path);
    g_free(path);
  } else if (path) {
    yk_job_start(view->reading, &reading, path, 60);
  }
  return files != NULL;
}

static void finalize(GObject *object) {
  g_clear_pointer(&YK_BOARD_TEXT(object)->typed, g_array_unref);
  g_object_unref(YK_BOARD_TEXT(object)->reading);
  G_OBJECT_CLASS(yk_board_text_parent_class)->finalize(object);
}

static void yk_board_text_class_init(YkBoardTextClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->show_page = show_page;
  g_signal_new("previewed", YK_TYPE_BOARD_TEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/build/board-text.ui");
  gtk_widget_class_bind_template_child(widget_class, YkBoardText, field);
  gtk_widget_class_bind_template_child(widget_class, YkBoardText, problem);
  gtk_widget_class_bind_template_child(widget_class, YkBoardText, use);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_insert);
  gtk_widget_class_bind_template_callback(widget_class, on_pasted);
  gtk_widget_class_bind_template_callback(widget_class, on_focus_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
  gtk_widget_class_bind_template_callback(widget_class, use_typed);
}

static void yk_board_text_init(YkBoardText *view) {
  view->reading = yk_job_new(view);
  gtk_widget_init_template(GTK_WIDGET(view));
  /* Ahead of the text view, which would insert the file's name. */
  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(target), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), view);
  gtk_widget_add_controller(GTK_WIDGET(view), GTK_EVENT_CONTROLLER(target));
}
