#include "base/language.h"
#include "ui/ropes/playhead.h"
#include "ui/ropes/views.h"

struct _YkRopesPlay {
  YkView parent;
  GtkLabel *advice;
  GtkButton *watch;
  GtkWidget *restart;
  YkPlayhead playhead;
};

G_DEFINE_FINAL_TYPE(YkRopesPlay, yk_ropes_play, YK_TYPE_VIEW)

static const YkBurnState *burn_of(YkRopesPlay *self) {
  return &yk_ropes_puzzle(yk_view_page(self))->burn;
}

static gboolean is_timing(const YkBurnState *burn) {
  return !yk_burn_allows(burn, (YkBurnMove){YK_BURN_START_WATCH});
}

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  const YkRopePuzzle *puzzle = yk_ropes_puzzle(state->page);
  const YkBurnFrame frame = yk_playhead_frame(&YK_ROPES_PLAY(view)->playhead, &puzzle->burn);
  return yk_ropes_play_scene(puzzle, &frame, FALSE, room);
}

static void advise(YkRopesPlay *self) {
  g_autofree char *advice = yk_ropes_advice_words(yk_ropes_puzzle(yk_view_page(self)));
  const gboolean burning =
      adw_animation_get_state(self->playhead.animation) == ADW_ANIMATION_PLAYING;
  gtk_label_set_text(self->advice, burning ? _("Burning…") : advice);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkRopesPlay *self = YK_ROPES_PLAY(view);
  const YkBurnState *burn = &yk_ropes_puzzle(page)->burn;
  const gboolean one_move_on = before &&
                               yk_page_move_count(page) == yk_page_move_count(before) + 1 &&
                               yk_rope_set_equal(burn->set, yk_ropes_puzzle(before)->set);
  gtk_button_set_label(self->watch,
                       is_timing(burn) ? _("Stop the Stopwatch") : _("Start the Stopwatch"));
  gtk_widget_set_sensitive(self->restart, yk_view_reveal_count(view) > 0);
  yk_playhead_move(&self->playhead, burn->set,
                   one_move_on ? yk_ropes_puzzle(before)->burn.now : burn->now, burn->now);
  advise(self);
}

static gboolean play(YkRopesPlay *self, YkBurnMove move) {
  g_autoptr(GError) error = NULL;
  return yk_view_commit(self, yk_ropes_after(yk_view_page(self), move, &error), &error);
}

static void on_end(YkRopesPlay *self, guint64 id) {
  play(self, yk_rope_end_lighting(id));
}

static void on_burn(YkRopesPlay *self) {
  play(self, (YkBurnMove){YK_BURN_RUN});
}

static void on_watch(YkRopesPlay *self) {
  play(self, (YkBurnMove){is_timing(burn_of(self)) ? YK_BURN_STOP_WATCH : YK_BURN_START_WATCH});
}

/* With no move left to reveal, the clicker lets the ropes burn. */
static gboolean step(YkView *view, int direction) {
  YkRopesPlay *self = YK_ROPES_PLAY(view);
  const YkBurnMove run = {YK_BURN_RUN};
  return YK_VIEW_CLASS(yk_ropes_play_parent_class)->step(view, direction) ||
         (direction > 0 && yk_burn_allows(burn_of(self), run) && play(self, run));
}

static void dispose(GObject *object) {
  g_clear_object(&YK_ROPES_PLAY(object)->playhead.animation);
  G_OBJECT_CLASS(yk_ropes_play_parent_class)->dispose(object);
}

static void yk_ropes_play_class_init(YkRopesPlayClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  YK_VIEW_CLASS(class)->step = step;
  g_type_ensure(YK_TYPE_ROPES_SETUP);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/ropes/play.ui");
  gtk_widget_class_bind_template_child(widget_class, YkRopesPlay, advice);
  gtk_widget_class_bind_template_child(widget_class, YkRopesPlay, watch);
  gtk_widget_class_bind_template_child(widget_class, YkRopesPlay, restart);
  gtk_widget_class_bind_template_callback(widget_class, on_end);
  gtk_widget_class_bind_template_callback(widget_class, on_burn);
  gtk_widget_class_bind_template_callback(widget_class, on_watch);
  gtk_widget_class_bind_template_callback(widget_class, yk_view_start_again);
}

static void yk_ropes_play_init(YkRopesPlay *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->playhead = yk_playhead_new(self);
  g_signal_connect_swapped(self->playhead.animation, "done", G_CALLBACK(advise), self);
}
