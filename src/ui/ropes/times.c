/* Every time that can be measured. Once all is revealed, steps turn the screenfuls of a long list.
 */
#include "ui/ropes/views.h"

struct _YkRopesTimes {
  YkView parent;
  GtkCheckButton *from_start;
  GtkWidget *advice;
  guint index;
  gboolean placed; /* `index` has been chosen for this page's list */
};

G_DEFINE_FINAL_TYPE(YkRopesTimes, yk_ropes_times_view, YK_TYPE_VIEW)

static YkScreenful screenful_of(YkRopesTimes *self) {
  const YkFigureState state = yk_view_state(self);
  return (YkScreenful){yk_ropes_times(&state), gtk_check_button_get_active(self->from_start),
                       self->index};
}

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  return yk_ropes_times_figure_scene(state, screenful_of(YK_ROPES_TIMES(view)), room);
}

/* The list opens where the target is, or would be, so typing a target is also how to jump in it. */
static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkRopesTimes *self = YK_ROPES_TIMES(view);
  const YkRopeTimes *times = screenful_of(self).times;
  if (page != before || !self->placed || yk_view_revealed(view) == 0)
    self->index =
        times && !yk_presenting() ? yk_rope_times_seek(times, yk_ropes_puzzle(page)->target) : 0;
  self->placed = times != NULL;
  gtk_widget_set_child_visible(self->advice, yk_view_revealed(view) > 0);
}

static guint neighbour(YkView *view, int direction) {
  const YkScreenful screenful = screenful_of(YK_ROPES_TIMES(view));
  return screenful.times && yk_view_revealed(view) == yk_view_reveal_count(view)
             ? yk_screenful_turn(&screenful, direction)
             : G_MAXUINT;
}

static gboolean can_step(YkView *view, int direction) {
  return neighbour(view, direction) != G_MAXUINT ||
         YK_VIEW_CLASS(yk_ropes_times_view_parent_class)->can_step(view, direction);
}

static gboolean step(YkView *view, int direction) {
  const guint index = neighbour(view, direction);
  if (index == G_MAXUINT)
    return YK_VIEW_CLASS(yk_ropes_times_view_parent_class)->step(view, direction);
  YK_ROPES_TIMES(view)->index = index;
  yk_view_refresh(view);
  return TRUE;
}

static void on_time(YkRopesTimes *self, guint64 id) {
  g_autoptr(GError) error = NULL;
  const YkRopeTimes *times = screenful_of(self).times;
  g_autofree char *target = yk_rope_set_time_text(times->set, times->at[id - 1].ticks);
  if (yk_view_commit(self, yk_ropes_with_target(yk_view_page(self), target, &error), &error))
    yk_view_show_other(self, "plan", NULL);
}

static void yk_ropes_times_view_class_init(YkRopesTimesClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  YK_VIEW_CLASS(class)->can_step = can_step;
  YK_VIEW_CLASS(class)->step = step;
  g_type_ensure(YK_TYPE_ROPES_SETUP);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/ropes/times.ui");
  gtk_widget_class_bind_template_child(widget_class, YkRopesTimes, advice);
  gtk_widget_class_bind_template_child(widget_class, YkRopesTimes, from_start);
  gtk_widget_class_bind_template_callback(widget_class, yk_view_refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_time);
}

static void yk_ropes_times_view_init(YkRopesTimes *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
