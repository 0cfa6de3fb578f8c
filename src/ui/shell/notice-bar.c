#include "ui/shell/notice-bar.h"

#include "ui/notice.h"
#include "ui/state.h"
#include "ui/widget.h"
#include "ui/widgets/readings.h"
#include "ui/widgets/word-wrap.h"

#define SECONDS_TO_READ 5
#define MOST_LINES 4

struct _YkNoticeBar {
  GtkBox parent;
  GtkLabel *text;
  GtkButton *offer;
  GtkWidget *close;
  gint64 failed_at; /* when the latest failure in it was told, or 0 if it holds none */
  YkPage *page;     /* that it is about; NULL until whatever sent it has finished */
  guint settling;
};

G_DEFINE_FINAL_TYPE(YkNoticeBar, yk_notice_bar, GTK_TYPE_BOX)

/* Blank, it keeps its height and shows nothing. */
static void set_blank(YkNoticeBar *bar, gboolean blank) {
  GtkWidget *widget = GTK_WIDGET(bar);
  graphene_rect_t bounds;
  const gboolean keeps_room = blank && gtk_widget_compute_bounds(widget, widget, &bounds);
  gtk_widget_set_size_request(widget, -1, keeps_room ? (int)bounds.size.height : -1);
  gtk_widget_set_opacity(widget, !blank);
  gtk_widget_set_visible(GTK_WIDGET(bar->text), !blank);
  gtk_widget_set_visible(bar->close, !blank);
}

static void dismiss(YkNoticeBar *bar) {
  bar->failed_at = 0;
  g_clear_pointer(&bar->page, yk_page_unref);
  gtk_widget_set_visible(GTK_WIDGET(bar), FALSE);
}

void yk_notice_bar_move_on(YkNoticeBar *bar) {
  if (!bar->settling && !bar->failed_at)
    dismiss(bar);
}

void yk_notice_bar_expire(YkNoticeBar *bar) {
  if (!bar->page || bar->failed_at)
    return;
  g_clear_pointer(&bar->page, yk_page_unref);
  set_blank(bar, TRUE);
}

static void on_edited(YkNoticeBar *bar) {
  if (bar->page != yk_current_page())
    yk_notice_bar_expire(bar);
}

static void settle(gpointer data) {
  YkNoticeBar *bar = data;
  bar->settling = 0;
  bar->page = yk_page_ref(yk_current_page());
}

/* A failure that nobody has had time to read stays, above the next notice. */
static char *after_unread_failures(const char *showing, const char *message) {
  if (strstr(showing, message))
    return g_strdup(showing);
  g_auto(GStrv) lines = g_strsplit(showing, "\n", MOST_LINES);
  if (g_strv_length(lines) == MOST_LINES)
    g_clear_pointer(&lines[MOST_LINES - 1], g_free);
  g_autofree char *kept = g_strjoinv("\n", lines);
  return g_strjoin("\n", kept, message, NULL);
}

static void show_notice(GSimpleAction *action, GVariant *parameter, gpointer data) {
  YkNoticeBar *bar = data;
  const char *message = NULL;
  gboolean lasting = FALSE;
  g_variant_get(parameter, "(&sb)", &message, &lasting);
  const gint64 now = g_get_monotonic_time();
  const gboolean unread =
      bar->failed_at && now - bar->failed_at < SECONDS_TO_READ * G_TIME_SPAN_SECOND;
  g_autofree char *text =
      unread ? after_unread_failures(gtk_label_get_text(bar->text), message) : g_strdup(message);
  bar->failed_at = lasting ? now : unread ? bar->failed_at : 0;
  gtk_label_set_text(bar->text, text);
  if (!unread)
    gtk_widget_set_visible(GTK_WIDGET(bar->offer), FALSE);
  yk_set_css_class(bar, "failure", bar->failed_at != 0);
  set_blank(bar, FALSE);
  gtk_widget_set_visible(data, TRUE);
  g_clear_pointer(&bar->page, yk_page_unref);
  if (!bar->settling)
    bar->settling = g_idle_add_once(settle, bar);
}

static void add_button(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const char *label = NULL, *target = NULL;
  g_variant_get(parameter, "(&s&s)", &label, &target);
  g_object_set(YK_NOTICE_BAR(data)->offer, "label", label, "action-name", target, "visible", TRUE,
               NULL);
}

void yk_notice_bar_attach(YkNoticeBar *bar, GtkApplicationWindow *window) {
  static const GActionEntry actions[] = {{"notice", show_notice, "(sb)"},
                                         {"notice-button", add_button, "(ss)"}};
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), bar);
  g_signal_connect_object(yk_workspace(), "changed", G_CALLBACK(on_edited), bar, G_CONNECT_SWAPPED);
  g_signal_connect_object(yk_workspace(), "noticed", G_CALLBACK(yk_notice), window,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(yk_workspace(), "unclear", G_CALLBACK(yk_readings_ask_for_file), window,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(yk_workspace(), "failed", G_CALLBACK(yk_notice_failure), window,
                          G_CONNECT_SWAPPED);
}

static void dispose(GObject *object) {
  g_clear_handle_id(&YK_NOTICE_BAR(object)->settling, g_source_remove);
  g_clear_pointer(&YK_NOTICE_BAR(object)->page, yk_page_unref);
  G_OBJECT_CLASS(yk_notice_bar_parent_class)->dispose(object);
}

static void yk_notice_bar_class_init(YkNoticeBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/shell/notice-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, YkNoticeBar, text);
  gtk_widget_class_bind_template_child(widget_class, YkNoticeBar, offer);
  gtk_widget_class_bind_template_child(widget_class, YkNoticeBar, close);
  gtk_widget_class_bind_template_callback(widget_class, dismiss);
}

static void yk_notice_bar_init(YkNoticeBar *bar) {
  gtk_widget_init_template(GTK_WIDGET(bar));
  yk_word_wrap_to_spare_width(bar->text);
}
