#include "ui/shell/notices.h"

#include "ui/notice.h"
#include "ui/state.h"

#define SECONDS_SHOWN 5

static AdwToast *showing;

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

/* A toast that is showing takes the new message, and adding it again restarts its time. Dismissing
 * one that is still sliding in makes libadwaita 1.2 use freed memory. */
static void show_notice(GSimpleAction *action, GVariant *parameter, gpointer overlay) {
  const char *message = NULL;
  gboolean lasting = FALSE;
  g_variant_get(parameter, "(&sb)", &message, &lasting);
  AdwToast *toast = showing ? g_object_ref(showing) : new_toast();
  gtk_label_set_text(GTK_LABEL(adw_toast_get_custom_title(toast)), message);
  adw_toast_set_timeout(toast, lasting ? 0 : SECONDS_SHOWN);
  g_set_weak_pointer(&showing, toast);
  adw_toast_overlay_add_toast(overlay, toast);
}

void yk_notices_attach(GtkApplicationWindow *window, AdwToastOverlay *overlay) {
  static const GActionEntry action = {"notice", show_notice, "(sb)"};
  g_action_map_add_action_entries(G_ACTION_MAP(window), &action, 1, overlay);
  g_signal_connect_object(yk_workspace(), "noticed", G_CALLBACK(yk_notice), window,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(yk_workspace(), "failed", G_CALLBACK(yk_notice_failure), window,
                          G_CONNECT_SWAPPED);
}
