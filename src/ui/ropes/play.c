#include "base/language.h"
#include "draw/ropes/scenes.h"
#include "ui/ropes/playhead.h"
#include "ui/ropes/views.h"

struct _YkRopesPlay {
  YkView parent;
  YkCanvas *canvas;
  GtkLabel *advice;
  GtkButton *watch;
  GtkWidget *restart;
  YkPlayhead playhead;
};

G_DEFINE_FINAL_TYPE(YkRopesPlay, yk_ropes_play, YK_TYPE_VIEW)

static const YkFire *fire_of(YkRopesPlay *self) {
  return &yk_ropes_puzzle(yk_view_page(self))->fire;
}

static gboolean is_timing(const YkFire *fire) {
  return !yk_fire_allows(fire, (YkFireMove){YK_FIRE_START_WATCH});
}

static YkScene *compose(gpointer data, YkRect room) {
  YkRopesPlay *self = data;
  const YkFireFrame frame = yk_playhead_frame(&self->playhead, fire_of(self));
  return yk_ropes_play_scene(yk_ropes_puzzle(yk_view_page(self)), &frame, room);
}

static gboolean has_rope_left(const YkFire *fire) {
  for (guint rope = 0; rope < fire->kit->count; rope++)
    if (yk_fire_burn_out(fire, rope) > fire->now)
      return TRUE;
  return FALSE;
}

static char *advice_words(const YkRopePuzzle *puzzle) {
  const YkFire *fire = &puzzle->fire;
  g_autofree char *now = yk_kit_time_text(fire->kit, fire->now);
  g_autofree char *measured = yk_kit_time_text(fire->kit, yk_fire_measured(fire));
  const gulong number = g_str_equal(now, "1") ? 1 : 2; /* every fraction is plural */
  if (yk_ropes_is_solved(puzzle))
    return g_strdup(_("What other times can these ropes measure?"));
  if (fire->watch_stop != YK_NEVER)
    return g_strdup_printf(_("The stopwatch shows %s min, which is not the target."), measured);
  if (!has_rope_left(fire))
    return g_strdup_printf(ngettext("%s min has passed, and every rope has burnt out.",
                                    "%s min have passed, and every rope has burnt out.", number),
                           now);
  if (fire->now > 0)
    return g_strdup_printf(
        ngettext("%s min has passed. Now you may light an end, or use the stopwatch.",
                 "%s min have passed. Now you may light an end, or use the stopwatch.", number),
        now);
  return g_strdup(yk_fire_next_burn_out(fire) == YK_NEVER
                      ? _("Click the match at an end of a rope to light it.")
                      : _("Light more ends, start the stopwatch, or let the ropes burn."));
}

static void advise(YkRopesPlay *self) {
  g_autofree char *advice = advice_words(yk_ropes_puzzle(yk_view_page(self)));
  const gboolean burning =
      adw_animation_get_state(self->playhead.animation) == ADW_ANIMATION_PLAYING;
  gtk_label_set_text(self->advice, burning ? _("Burning…") : advice);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkRopesPlay *self = YK_ROPES_PLAY(view);
  const YkFire *fire = &yk_ropes_puzzle(page)->fire;
  const gboolean one_move_on = before &&
                               yk_page_move_count(page) == yk_page_move_count(before) + 1 &&
                               yk_kit_equal(fire->kit, yk_ropes_puzzle(before)->kit);
  gtk_button_set_label(self->watch,
                       is_timing(fire) ? _("Stop the Stopwatch") : _("Start the Stopwatch"));
  gtk_widget_set_sensitive(self->restart, yk_page_move_count(page) > 0);
  yk_playhead_move(&self->playhead, fire->kit,
                   one_move_on ? yk_ropes_puzzle(before)->fire.now : fire->now, fire->now);
  advise(self);
}

static gboolean play(YkRopesPlay *self, YkFireMove move) {
  g_autoptr(GError) error = NULL;
  return yk_view_commit(self, yk_ropes_after(yk_view_page(self), move, &error), &error);
}

static void on_end(YkRopesPlay *self, guint64 id) {
  play(self, yk_rope_end_lighting(id));
}

static void on_burn(YkRopesPlay *self) {
  play(self, (YkFireMove){YK_FIRE_RUN});
}

static void on_watch(YkRopesPlay *self) {
  play(self, (YkFireMove){is_timing(fire_of(self)) ? YK_FIRE_STOP_WATCH : YK_FIRE_START_WATCH});
}

static void on_restart(YkRopesPlay *self) {
  yk_view_commit(self, yk_page_rewound(yk_view_page(self), 0), NULL);
}

/* With no move to redo, the clicker lets the ropes burn. */
static gboolean step(YkView *view, int direction) {
  YkRopesPlay *self = YK_ROPES_PLAY(view);
  const YkFireMove run = {YK_FIRE_RUN};
  return yk_view_step_history(view, direction) ||
         (direction > 0 && yk_fire_allows(fire_of(self), run) && play(self, run));
}

static void dispose(GObject *object) {
  yk_playhead_clear(&YK_ROPES_PLAY(object)->playhead);
  G_OBJECT_CLASS(yk_ropes_play_parent_class)->dispose(object);
}

static void yk_ropes_play_class_init(YkRopesPlayClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  g_type_ensure(YK_TYPE_ROPES_SETUP);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/ropes/play.ui");
  gtk_widget_class_bind_template_child(widget_class, YkRopesPlay, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkRopesPlay, advice);
  gtk_widget_class_bind_template_child(widget_class, YkRopesPlay, watch);
  gtk_widget_class_bind_template_child(widget_class, YkRopesPlay, restart);
  gtk_widget_class_bind_template_callback(widget_class, on_end);
  gtk_widget_class_bind_template_callback(widget_class, on_burn);
  gtk_widget_class_bind_template_callback(widget_class, on_watch);
  gtk_widget_class_bind_template_callback(widget_class, on_restart);
}

static void yk_ropes_play_init(YkRopesPlay *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  yk_playhead_init(&self->playhead, self->canvas);
  g_signal_connect_swapped(self->playhead.animation, "done", G_CALLBACK(advise), self);
  yk_canvas_set_composer(self->canvas, compose, self);
}
