#include "ui/notice.h"

static void send(GtkWidget *widget, const char *message, gboolean lasting) {
  gtk_widget_activate_action(widget, "win.notice", "(sb)", message, lasting);
}

void yk_notice(GtkWidget *widget, const char *message) {
  send(widget, message, FALSE);
}

void yk_notice_failure(GtkWidget *widget, const char *message) {
  send(widget, message, TRUE);
}

void yk_notice_offer(GtkWidget *widget, const char *message, const char *label,
                     const char *action) {
  yk_notice_failure(widget, message);
  gtk_widget_activate_action(widget, "win.notice-button", "(ss)", label, action);
}
