/* Stepping through a view: what is revealed, the actions that change it, and playing. */
#include "ui/view/private.h"

/* Playing takes no longer than this in all, unless it would then be too quick to follow. */
enum { PLAY_MILLISECONDS = 30000, QUICKEST_INTERVAL = 40 };

static gconstpointer ask(gpointer view, const YkTask *task, GVariant *argument,
                         const GError **error) {
  return yk_view_result(view, task, argument, error);
}

static gconstpointer ask_for_count(gpointer view, const YkTask *task, GVariant *argument,
                                   const GError **error) {
  gconstpointer result = yk_view_result(view, task, argument, error);
  yk_view_private(view)->waiting |= !result && yk_view_is_busy(view);
  return result;
}

guint yk_view_reveal_count(gpointer view) {
  const YkViewPrivate *self = yk_view_private(view);
  yk_view_page(view);
  const YkFigureState state = {self->page, 0, yk_plain_cards(), .ask = ask_for_count,
                               .source = view};
  return self->figure ? yk_figure_reveal_count(self->figure, &state) : 0;
}

guint yk_view_revealed(gpointer view) {
  const guint count = yk_view_reveal_count(view);
  return MIN(yk_view_private(view)->revealed, count);
}

YkFigureState yk_view_state(gpointer view) {
  return (YkFigureState){yk_view_page(view), yk_view_revealed(view),
                         yk_plain_cards(),   .asked = yk_view_private(view)->asked,
                         .ask = ask,         .source = view};
}

guint yk_view_opening_reveals(YkView *view) {
  const YkViewPrivate *self = yk_view_private(view);
  if (self->figure->reveals_moves)
    return YK_REVEAL_ALL;
  if (yk_presenting())
    return 0;
  if (self->figure->read_revealed)
    return self->figure->read_revealed(self->page);
  return self->figure->opens_answered ? YK_REVEAL_ALL : 0;
}

void yk_view_reveal(gpointer view, guint revealed) {
  YkViewPrivate *self = yk_view_private(view);
  if (!self->figure)
    return;
  if (!self->play_step)
    g_clear_handle_id(&self->play_timer, g_source_remove);
  const YkPage *page = yk_view_page(view);
  if (self->figure->with_revealed && !yk_presenting()) {
    YkPage *next = self->figure->with_revealed(page, MIN(revealed, yk_view_reveal_count(view)));
    /* A whole run of playing is one step of the history. */
    (self->play_step ? yk_view_amend : yk_view_commit)(view, next, NULL);
    return;
  }
  self->revealed = revealed;
  g_clear_pointer(&self->rewound, yk_page_unref);
  yk_view_refresh(view);
}

/* Until the answer is known, so is not how much of it there is. A press is then kept for it. */
static gboolean can_reveal(YkView *view, int direction) {
  const YkViewPrivate *self = yk_view_private(view);
  const guint count = yk_view_reveal_count(view);
  if (self->waiting && self->figure && self->figure->reveal_count)
    return direction > 0 ? self->revealed != YK_REVEAL_ALL : self->revealed > 0;
  return direction > 0 ? self->revealed < count : MIN(self->revealed, count) > 0;
}

static gboolean reveal_one(YkView *view, int direction) {
  const YkViewPrivate *self = yk_view_private(view);
  if (!can_reveal(view, direction))
    return FALSE;
  if (!self->waiting)
    yk_view_reveal(view, yk_view_revealed(view) + (guint)direction);
  else if (self->revealed != YK_REVEAL_ALL)
    yk_view_reveal(view, self->revealed + (guint)direction);
  return TRUE;
}

static gboolean step_by_hand(YkView *view, int direction) {
  yk_view_set_playing(view, FALSE);
  return YK_VIEW_GET_CLASS(view)->step(view, direction);
}

gboolean yk_view_skip(YkView *view, int direction) {
  const YkFigure *figure = yk_view_figure(view);
  if (!figure || !figure->next_stop || !can_reveal(view, direction))
    return step_by_hand(view, direction);
  const YkFigureState state = yk_view_state(view);
  yk_view_reveal(view, figure->next_stop(&state, direction));
  return TRUE;
}

static gboolean on_play_timer(gpointer view) {
  YkViewPrivate *self = yk_view_private(view);
  self->play_step = TRUE;
  YK_VIEW_GET_CLASS(view)->step(view, +1);
  self->play_step = FALSE;
  if (!YK_VIEW_GET_CLASS(view)->can_step(view, +1))
    yk_view_set_playing(view, FALSE);
  return G_SOURCE_CONTINUE;
}

void yk_view_set_playing(gpointer view, gboolean playing) {
  YkViewPrivate *self = yk_view_private(view);
  const YkViewClass *class = YK_VIEW_GET_CLASS(view);
  if (playing == (self->play_timer != 0))
    return;
  g_clear_handle_id(&self->play_timer, g_source_remove);
  if (playing && class->can_step(view, +1)) {
    const guint count = yk_view_reveal_count(view);
    const guint spread = PLAY_MILLISECONDS / MAX(count, 1);
    self->play_timer = g_timeout_add(MIN(MAX(spread, QUICKEST_INTERVAL), class->play_interval),
                                     on_play_timer, view);
  }
  if (gtk_widget_get_mapped(view))
    yk_view_show_stepping(view);
  else
    self->stale = TRUE;
}

void yk_view_show_stepping(YkView *view) {
  YkViewPrivate *self = yk_view_private(view);
  const YkViewClass *class = YK_VIEW_GET_CLASS(view);
  GtkWidget *widget = GTK_WIDGET(view);
  if (!self->figure)
    return;
  const guint count = yk_view_reveal_count(view);
  /* What is added later, such as a pupil's work, must not come already answered. */
  if (yk_presenting() && !self->waiting)
    self->revealed = MIN(self->revealed, count);
  const gboolean back = class->can_step(view, -1), forward = class->can_step(view, +1);
  gtk_widget_action_set_enabled(widget, "view.back", back);
  gtk_widget_action_set_enabled(widget, "view.restart", can_reveal(view, -1));
  gtk_widget_action_set_enabled(widget, "view.forward", forward);
  gtk_widget_action_set_enabled(widget, "view.skip", forward);
  gtk_widget_action_set_enabled(widget, "view.play", forward);
  gtk_widget_action_set_enabled(widget, "view.finish", can_reveal(view, +1));
  /* A game is played, not stepped through, until someone steps back in it. */
  const gboolean wanted = self->figure->reveals_moves ? forward : back || forward;
  yk_transport_show(self->transport,
                    (YkTransportLook){.wanted = wanted,
                                      .single = count == 1 && !self->figure->reveals_moves,
                                      .at_end = !forward,
                                      .playable = class->play_interval > 0,
                                      .playing = self->play_timer != 0});
}

static void on_action(GtkWidget *widget, const char *action, GVariant *parameter) {
  YkView *view = YK_VIEW(widget);
  if (g_str_equal(action, "view.back") || g_str_equal(action, "view.forward"))
    step_by_hand(view, g_str_equal(action, "view.back") ? -1 : +1);
  else if (g_str_equal(action, "view.skip"))
    yk_view_skip(view, +1);
  else if (g_str_equal(action, "view.play"))
    yk_view_set_playing(view, !yk_view_private(view)->play_timer && step_by_hand(view, +1));
  else
    yk_view_reveal(view, g_str_equal(action, "view.restart") ? 0 : YK_REVEAL_ALL);
}

void yk_view_install_stepping(YkViewClass *class) {
  static const char *const actions[] = {"view.back",    "view.forward", "view.skip",
                                        "view.restart", "view.finish",  "view.play"};
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), actions[i], NULL, on_action);
  class->can_step = can_reveal;
  class->step = reveal_one;
}
