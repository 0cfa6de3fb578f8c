#include "ui/shell/notices.h"

#include "ui/notice.h"
#include "ui/state.h"
#include "ui/widgets/readings.h"

#define SECONDS_SHOWN 5
#define MOST_LINES 4

static AdwToast *showing;
static gint64 failed_at; /* when the latest failure in it was told, or 0 if it holds none */

static void on_dismissed(AdwToast *toast) {
  if (showing == toast)
    g_clear_weak_pointer(&showing);
}

static AdwToast *new_toast(void) {
  /* A toast's own title is markup, and is cut to one line. */
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "max-width-chars", 80, "xalign", 0.0, NULL);
  gtk_widget_add_css_class(label, "notice");
  AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "custom-title", label, NULL);
  g_signal_connect(toast, "dismissed", G_CALLBACK(on_dismissed), NULL);
  return toast;
}

static const char *text_showing(void) {
  return showing ? gtk_label_get_text(GTK_LABEL(adw_toast_get_custom_title(showing))) : "";
}

/* A failure that nobody has had time to read stays, above the next notice. */
static char *after_unread_failures(const char *message) {
  g_auto(GStrv) lines = g_strsplit(text_showing(), "\n", MOST_LINES);
  if (strstr(text_showing(), message))
    return g_strdup(text_showing());
  if (g_strv_length(lines) == MOST_LINES)
    g_clear_pointer(&lines[MOST_LINES - 1], g_free);
  g_autofree char *kept = g_strjoinv("\n", lines);
  return g_strjoin("\n", kept, message, NULL);
}

/* A toast that is showing takes the new message, and adding it again restarts its time. Dismissing
 * one that is still sliding in makes libadwaita 1.2 use freed memory. */
static void show_notice(GSimpleAction *action, GVariant *parameter, gpointer overlay) {
  const char *message = NULL;
  gboolean lasting = FALSE;
  g_variant_get(parameter, "(&sb)", &message, &lasting);
  const gint64 now = g_get_monotonic_time();
  gboolean unread = showing && failed_at && now - failed_at < SECONDS_SHOWN * G_TIME_SPAN_SECOND;
  g_autofree char *text = unread ? after_unread_failures(message) : g_strdup(message);
  failed_at = lasting ? now : unread ? failed_at : 0;
  AdwToast *toast = showing ? g_object_ref(showing) : new_toast();
  gtk_label_set_text(GTK_LABEL(adw_toast_get_custom_title(toast)), text);
  if (!unread)
    adw_toast_set_button_label(toast, NULL);
  adw_toast_set_timeout(toast, failed_at ? 0 : SECONDS_SHOWN);
  g_set_weak_pointer(&showing, toast);
  adw_toast_overlay_add_toast(overlay, toast);
}

static void add_button(GSimpleAction *action, GVariant *parameter, gpointer overlay) {
  const char *label = NULL, *target = NULL;
  g_variant_get(parameter, "(&s&s)", &label, &target);
  if (showing)
    g_object_set(showing, "button-label", label, "action-name", target, NULL);
}

void yk_notices_attach(GtkApplicationWindow *window, AdwToastOverlay *overlay) {
  static const GActionEntry actions[] = {{"notice", show_notice, "(sb)"},
                                         {"notice-button", add_button, "(ss)"}};
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), overlay);
  g_signal_connect_object(yk_workspace(), "noticed", G_CALLBACK(yk_notice), window,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(yk_workspace(), "unclear", G_CALLBACK(yk_readings_ask_for_file), window,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(yk_workspace(), "failed", G_CALLBACK(yk_notice_failure), window,
                          G_CONNECT_SWAPPED);
}
