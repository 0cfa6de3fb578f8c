/* The chart of who wins each starting pile. What the class has opened is saved with the page. */
#include "ui/nim/views.h"

struct _YkNimChart {
  YkView parent;
  YkCanvas *canvas;
  YkField *largest;
  GtkWidget *next, *all, *none;
};

G_DEFINE_FINAL_TYPE(YkNimChart, yk_nim_chart, YK_TYPE_VIEW)

static YkScene *compose(gpointer self, YkRect room) {
  return yk_nim_chart_scene(room, yk_nim_view_game(self));
}

/* The first pile from `start`, going by `stride`, that is open or closed as asked; or 0. */
static guint find_pile(const YkNimGame *game, guint start, int stride, gboolean open) {
  for (guint pile = start; pile >= 2 && pile <= game->chart; pile += (guint)stride)
    if ((yk_cards_find(game->opened, pile) >= 0) == open)
      return pile;
  return 0;
}

static void commit_opened(YkNimChart *self, YkCards *opened) {
  yk_cards_sort(opened);
  yk_view_commit(self, yk_nim_with_opened(yk_view_page(self), opened), NULL);
}

static void on_activated(YkNimChart *self, guint64 pile) {
  g_autoptr(YkCards) opened = yk_cards_copy(yk_nim_view_game(self)->opened);
  const int place = yk_cards_find(opened, pile);
  if (place >= 0)
    g_array_remove_index(opened, (guint)place);
  else
    yk_cards_add(opened, pile);
  commit_opened(self, opened);
}

static gboolean step(YkView *view, int direction) {
  const YkNimGame *game = yk_nim_view_game(view);
  const guint pile = find_pile(game, direction > 0 ? 2 : game->chart, direction, direction < 0);
  if (pile > 0)
    on_activated(YK_NIM_CHART(view), pile);
  return pile > 0;
}

static void open_next(YkView *view) {
  step(view, +1);
}

static void on_open_all(YkNimChart *self) {
  g_autoptr(YkCards) opened = yk_cards_new();
  for (guint pile = 2; pile <= yk_nim_view_game(self)->chart; pile++)
    yk_cards_add(opened, pile);
  commit_opened(self, opened);
}

static void on_close_all(YkNimChart *self) {
  g_autoptr(YkCards) opened = yk_cards_new();
  commit_opened(self, opened);
}

static void on_largest(YkNimChart *self) {
  yk_nim_enter_count(self, self->largest, "chart", 2, YK_NIM_MAX_CHART);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkNimChart *self = YK_NIM_CHART(view);
  const YkNimGame *game = yk_nim_game(page);
  const gboolean any_closed = find_pile(game, 2, +1, FALSE) > 0;
  yk_field_show_number(self->largest, game->chart);
  gtk_widget_set_sensitive(self->next, any_closed);
  gtk_widget_set_sensitive(self->all, any_closed);
  gtk_widget_set_sensitive(self->none, game->opened->len > 0);
  yk_canvas_refresh(self->canvas, YK_REFRESH_GLIDE);
}

static void yk_nim_chart_class_init(YkNimChartClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/nim/chart.ui");
  gtk_widget_class_bind_template_child(widget_class, YkNimChart, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkNimChart, largest);
  gtk_widget_class_bind_template_child(widget_class, YkNimChart, next);
  gtk_widget_class_bind_template_child(widget_class, YkNimChart, all);
  gtk_widget_class_bind_template_child(widget_class, YkNimChart, none);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_largest);
  gtk_widget_class_bind_template_callback(widget_class, open_next);
  gtk_widget_class_bind_template_callback(widget_class, on_open_all);
  gtk_widget_class_bind_template_callback(widget_class, on_close_all);
}

static void yk_nim_chart_init(YkNimChart *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  yk_canvas_set_composer(self->canvas, compose, self);
}
