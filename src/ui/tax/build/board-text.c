#include "ui/tax/build/board-text.h"

#include "base/error.h"
#include "base/file.h"
#include "base/job.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "base/text/typed-text.h"
#include "model/tax/game.h"
#include "ui/notice.h"
#include "ui/widgets/readings.h"

/* A text view takes long to lay out more than this, so longer text goes straight to the board. */
#define LONGEST_INSERTION 20000
#define WORDS_A_LINE 200

struct _YkBoardText {
  YkView parent;
  GtkTextView *field;
  GtkLabel *problem;
  GtkBox *readings;
  GtkWidget *use;
  YkJob *reading;
  YkCards *typed; /* valid, and not yet the board */
  char *dropped;
  gboolean filling, using;
};

G_DEFINE_FINAL_TYPE(YkBoardText, yk_board_text, YK_TYPE_VIEW)

static void use_reading(gpointer data, const char *reading);

/* Takes `cards`. */
static void preview(YkBoardText *view, YkCards *cards, const GError *problem) {
  gboolean had = view->typed != NULL;
  g_clear_pointer(&view->typed, g_array_unref);
  view->typed = cards;
  gtk_label_set_text(view->problem, problem ? yk_error_question(problem) : "");
  yk_readings_offer(view->readings, problem, use_reading, view);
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

static void use_cards(YkBoardText *view, const YkCards *cards) {
  if (yk_view_commit(view, yk_tax_with_cards(yk_view_page(view), cards), NULL))
    fill(view);
}

static void use_reading(gpointer data, const char *reading) {
  YkBoardText *view = data;
  g_autoptr(YkCards) cards = yk_card_text_read(reading, NULL);
  gtk_widget_grab_focus(GTK_WIDGET(view->field));
  use_cards(view, cards);
}

static gpointer read_text(gconstpointer text, const YkBudget *budget, GError **error) {
  return yk_card_text_read(text, error);
}

static gpointer read_file(gconstpointer path, const YkBudget *budget, GError **error) {
  g_autoptr(GString) bytes = yk_file_check_ordinary(path, NULL)
                                 ? yk_file_read_bytes(path, YK_CARD_TEXT_MEGABYTES, NULL)
                                 : NULL;
  g_autofree char *text = bytes ? yk_text_decode(bytes, YK_DECODE_NUMBERS, NULL) : NULL;
  return text && !yk_text_is_lesson(text) ? yk_card_text_read(text, error) : NULL;
}

/* A file that is not board text is the workspace's to open, or to refuse. */
static void use_read(gpointer data, gpointer result, const GError *error) {
  YkBoardText *view = data;
  g_autoptr(YkCards) cards = result;
  if (yk_error_readings(error))
    preview(view, NULL, error);
  else if (error)
    yk_notice(data, error->message);
  else if (!cards)
    yk_workspace_open(yk_workspace(), view->dropped);
  else
    use_cards(view, cards);
}

/* Pasted or dragged in. */
static void on_insert(YkBoardText *view, GtkTextIter *place, const char *text, int length,
                      GtkTextBuffer *buffer) {
  static const YkJobKind reading = {read_text, use_read, g_free, (GDestroyNotify)g_array_unref};
  if (view->filling || length <= LONGEST_INSERTION)
    return;
  g_signal_stop_emission_by_name(buffer, "insert-text");
  yk_job_start(view->reading, &reading, g_strndup(text, (gsize)length), 60);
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

static void on_drop(GtkWidget *widget, const char *action, GVariant *path) {
  static const YkJobKind reading = {read_file, use_read, g_free, (GDestroyNotify)g_array_unref};
  YkBoardText *view = YK_BOARD_TEXT(widget);
  g_free(view->dropped);
  view->dropped = g_variant_dup_bytestring(path, NULL);
  yk_job_start(view->reading, &reading, g_strdup(view->dropped), 60);
}

static void finalize(GObject *object) {
  g_clear_pointer(&YK_BOARD_TEXT(object)->typed, g_array_unref);
  g_object_unref(YK_BOARD_TEXT(object)->reading);
  g_free(YK_BOARD_TEXT(object)->dropped);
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
  gtk_widget_class_bind_template_child(widget_class, YkBoardText, readings);
  gtk_widget_class_bind_template_child(widget_class, YkBoardText, use);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_insert);
  gtk_widget_class_bind_template_callback(widget_class, on_focus_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
  gtk_widget_class_bind_template_callback(widget_class, use_typed);
  gtk_widget_class_install_action(widget_class, "drop.file", "ay", on_drop);
}

static void yk_board_text_init(YkBoardText *view) {
  view->reading = yk_job_new(view);
  gtk_widget_init_template(GTK_WIDGET(view));
}
