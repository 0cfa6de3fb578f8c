/* The review of the game so far. The clicker goes through it take by take. */
#include "base/language.h"
#include "ui/nim/views.h"

struct _YkNimReview {
  YkView parent;
  YkCanvas *canvas;
  GtkLabel *advice;
  guint hidden; /* how many of the last takes the clicker has stepped back over */
};

G_DEFINE_FINAL_TYPE(YkNimReview, yk_nim_review, YK_TYPE_VIEW)

static guint shown_takes(YkNimReview *self) {
  const guint count = yk_nim_take_count(yk_nim_view_game(self));
  return count - MIN(self->hidden, count);
}

static YkScene *compose(gpointer self, YkRect room) {
  return yk_nim_review_scene(room, yk_nim_view_game(self), shown_takes(self));
}

static void on_play(YkNimReview *self) {
  yk_view_show_other(self, "play", NULL);
}

static void on_activated(YkNimReview *self, guint64 take) {
  if (yk_view_commit(self, yk_page_rewound(yk_view_page(self), (guint)take - 1), NULL))
    on_play(self);
}

static gboolean step(YkView *view, int direction) {
  YkNimReview *self = YK_NIM_REVIEW(view);
  if ((direction > 0 ? self->hidden : shown_takes(self)) == 0)
    return FALSE;
  self->hidden -= (guint)direction;
  yk_canvas_refresh(self->canvas, YK_REFRESH_STILL);
  yk_canvas_reveal(self->canvas, shown_takes(self));
  return TRUE;
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkNimReview *self = YK_NIM_REVIEW(view);
  self->hidden = 0;
  gtk_label_set_text(self->advice, yk_page_move_count(page)
                                       ? _("Click a take to play on from just before it.")
                                       : _("Play a game first. Each take is then judged here."));
  yk_canvas_refresh(self->canvas, YK_REFRESH_FIT);
}

static void yk_nim_review_class_init(YkNimReviewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/nim/review.ui");
  gtk_widget_class_bind_template_child(widget_class, YkNimReview, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkNimReview, advice);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_play);
}

static void yk_nim_review_init(YkNimReview *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  yk_canvas_set_composer(self->canvas, compose, self);
}
