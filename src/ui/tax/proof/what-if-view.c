#include "figure/tax/proof/figures.h"
#include "model/tax/game.h"
#include "ui/tax/proof/views.h"

struct _YkWhatIfView {
  YkView parent;
};

G_DEFINE_FINAL_TYPE(YkWhatIfView, yk_what_if_view, YK_TYPE_VIEW)

static void on_card(YkWhatIfView *self, guint64 id) {
  const YkPage *page = yk_view_page(self);
  const guint64 card = yk_board_card(yk_tax_board(page), (guint)id - 1);
  yk_view_commit(self, yk_with_what_if_card(page, card == yk_what_if_card(page) ? 0 : card), NULL);
}

static void yk_what_if_view_class_init(YkWhatIfViewClass *class) {
}

static void yk_what_if_view_init(YkWhatIfView *self) {
  GtkWidget *canvas = g_object_new(YK_TYPE_CANVAS, "vexpand", TRUE, NULL);
  g_signal_connect_swapped(canvas, "activated", G_CALLBACK(on_card), self);
  gtk_box_append(GTK_BOX(self), canvas);
}
