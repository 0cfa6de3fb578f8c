#include "draw/ropes/scenes.h"
#include "ui/canvas/canvas.h"
#include "ui/ropes/search.h"
#include "ui/ropes/views.h"

struct _YkRopesTimes {
  YkView parent;
  YkCanvas *canvas;
  YkJobBar *job_bar;
  GtkCheckButton *from_start;
  GtkWidget *advice, *again, *back, *next;
  YkRopesSearch search;
  YkRopeTimes *times; /* NULL until they are known */
  guint index;
};

G_DEFINE_FINAL_TYPE(YkRopesTimes, yk_ropes_times, YK_TYPE_VIEW)

static const YkRopePuzzle *puzzle_of(YkRopesTimes *self) {
  return yk_ropes_puzzle(yk_view_page(self));
}

static YkTimesWindow window_of(YkRopesTimes *self) {
  YkTimesWindow window = {self->times, gtk_check_button_get_active(self->from_start), self->index};
  yk_kit_to_ticks(self->times->kit, puzzle_of(self)->target, &window.target);
  return window;
}

static YkScene *compose(gpointer data, YkRect room) {
  YkRopesTimes *self = data;
  if (!self->times)
    return yk_ropes_search_scene(&self->search, room);
  const YkTimesWindow window = window_of(self);
  return yk_ropes_times_scene(&window, room);
}

static guint neighbour(YkRopesTimes *self, int direction) {
  if (!self->times)
    return G_MAXUINT;
  const YkTimesWindow window = window_of(self);
  return yk_times_window_turn(&window, direction);
}

static void refresh(YkRopesTimes *self) {
  gtk_widget_set_child_visible(self->advice, self->times != NULL);
  gtk_widget_set_sensitive(self->back, neighbour(self, -1) != G_MAXUINT);
  gtk_widget_set_sensitive(self->next, neighbour(self, +1) != G_MAXUINT);
  gtk_widget_set_visible(self->again, self->search.failure != NULL);
  yk_canvas_refresh(self->canvas, YK_REFRESH_FIT);
}

/* The list opens where the target is, or would be, so typing a target is also how to jump in it. */
static void show_target(YkRopesTimes *self) {
  if (self->times)
    self->index = yk_rope_times_seek(self->times, puzzle_of(self)->target);
  refresh(self);
}

static gpointer find_times(gconstpointer page, const YkBudget *budget, GError **error) {
  return yk_rope_times_find(yk_ropes_puzzle(page)->kit, budget, error);
}

static void take_times(gpointer owner, gpointer times, const GError *error) {
  YkRopesTimes *self = owner;
  self->times = times;
  self->search.failure = times ? NULL : g_strdup(error->message);
  show_target(self);
}

static void forget(YkRopesTimes *self) {
  yk_job_discard(g_steal_pointer(&self->times), (GDestroyNotify)yk_rope_times_free);
}

static void search(YkRopesTimes *self) {
  static const YkJobKind listing = {find_times, take_times, (GDestroyNotify)yk_page_unref,
                                    (GDestroyNotify)yk_rope_times_free};
  forget(self);
  yk_ropes_search_start(&self->search, &listing);
  refresh(self);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  if (!yk_ropes_search_is_current(&YK_ROPES_TIMES(view)->search))
    search(YK_ROPES_TIMES(view));
  else if (!mpq_equal(yk_ropes_puzzle(page)->target, yk_ropes_puzzle(before)->target))
    show_target(YK_ROPES_TIMES(view));
}

/* An edit and its undo can end the search while the tab is hidden, and leave the page as it was. */
static void map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(yk_ropes_times_parent_class)->map(widget);
  if (!yk_ropes_search_is_current(&YK_ROPES_TIMES(widget)->search))
    search(YK_ROPES_TIMES(widget));
}

static gboolean step(YkView *view, int direction) {
  YkRopesTimes *self = YK_ROPES_TIMES(view);
  const guint index = neighbour(self, direction);
  if (index == G_MAXUINT)
    return FALSE;
  self->index = index;
  refresh(self);
  return TRUE;
}

static void on_turn(YkRopesTimes *self, GtkWidget *button) {
  step(YK_VIEW(self), button == self->next ? +1 : -1);
}

static void on_time(YkRopesTimes *self, guint64 id) {
  g_autoptr(GError) error = NULL;
  g_autofree char *target = yk_kit_time_text(self->times->kit, self->times->at[id - 1].ticks);
  if (yk_view_commit(self, yk_ropes_with_target(yk_view_page(self), target, &error), &error))
    yk_view_show_other(self, "plan", NULL);
}

static void dispose(GObject *object) {
  G_OBJECT_CLASS(yk_ropes_times_parent_class)->dispose(object);
  yk_ropes_search_clear(&YK_ROPES_TIMES(object)->search);
  forget(YK_ROPES_TIMES(object));
}

static void yk_ropes_times_class_init(YkRopesTimesClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  widget_class->map = map;
  g_type_ensure(YK_TYPE_ROPES_SETUP);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/ropes/times.ui");
  gtk_widget_class_bind_template_child(widget_class, YkRopesTimes, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkRopesTimes, advice);
  gtk_widget_class_bind_template_child(widget_class, YkRopesTimes, job_bar);
  gtk_widget_class_bind_template_child(widget_class, YkRopesTimes, from_start);
  gtk_widget_class_bind_template_child(widget_class, YkRopesTimes, again);
  gtk_widget_class_bind_template_child(widget_class, YkRopesTimes, back);
  gtk_widget_class_bind_template_child(widget_class, YkRopesTimes, next);
  gtk_widget_class_bind_template_callback(widget_class, search);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_turn);
  gtk_widget_class_bind_template_callback(widget_class, on_time);
}

static void yk_ropes_times_init(YkRopesTimes *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  yk_ropes_search_init(&self->search, YK_VIEW(self), self->job_bar, FALSE);
  yk_canvas_set_composer(self->canvas, compose, self);
}
