/* The review of the game so far. */
#include "base/language.h"
#include "ui/nim/views.h"

struct _YkNimReview {
  YkView parent;
  GtkLabel *advice;
};

G_DEFINE_FINAL_TYPE(YkNimReview, yk_nim_review, YK_TYPE_VIEW)

static void on_activated(YkNimReview *self, guint64 take) {
  if (yk_view_commit(self, yk_page_rewound(yk_view_page(self), (guint)take - 1), NULL))
    yk_view_show_other(self, "play", NULL);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  gtk_label_set_text(YK_NIM_REVIEW(view)->advice,
                     yk_page_move_count(page)
                         ? _("Click a take to play on from just before it.")
                         : _("Play a game first. Each take is then judged here."));
  /* Another game is another question. */
  if (before && before != page)
    yk_view_reveal(view, yk_presenting() ? 0 : YK_REVEAL_ALL);
}

static void yk_nim_review_class_init(YkNimReviewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/nim/review.ui");
  gtk_widget_class_bind_template_child(widget_class, YkNimReview, advice);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void yk_nim_review_init(YkNimReview *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
