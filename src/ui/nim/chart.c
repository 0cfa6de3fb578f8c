/* The chart of who wins each starting pile. A click opens a pile out of turn, or asks why. */
#include "ui/nim/views.h"

struct _YkNimChart {
  YkView parent;
  YkField *largest;
  YkCards *clicked; /* while presenting; otherwise the page keeps what is open */
  guint explained, revealed;
};

G_DEFINE_FINAL_TYPE(YkNimChart, yk_nim_chart, YK_TYPE_VIEW)

static YkCards *open_piles(YkNimChart *self) {
  const YkFigureState state = yk_view_state(self);
  return yk_nim_open_piles(&state,
                           yk_presenting() ? self->clicked : yk_nim_view_game(self)->opened);
}

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  YkNimChart *self = YK_NIM_CHART(view);
  g_autoptr(YkCards) piles = open_piles(self);
  return yk_nim_chart_scene(room, yk_nim_game(state->page)->chart, piles,
                            yk_cards_find(piles, self->explained) >= 0 ? self->explained : 0,
                            state->asked, FALSE);
}

/* A click on the pile that is being explained closes it again. */
static void on_activated(YkNimChart *self, guint64 pile) {
  g_autoptr(YkCards) piles = open_piles(self);
  if (pile == self->explained || yk_cards_find(piles, pile) < 0) {
    yk_cards_toggle(piles, pile);
    if (!yk_presenting())
      yk_view_commit(self, yk_nim_with_opened(yk_view_page(self), piles), NULL);
    else if (pile - 2 >= self->revealed)
      yk_cards_toggle(self->clicked, pile);
  }
  self->explained = (guint)pile;
  yk_view_refresh(self);
}

static void on_largest(YkNimChart *self) {
  yk_nim_enter_count(self, self->largest, "chart", 2, YK_NIM_MAX_CHART);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkNimChart *self = YK_NIM_CHART(view);
  if (self->revealed != yk_view_revealed(view))
    self->explained = yk_view_revealed(view) + 1;
  self->revealed = yk_view_revealed(view);
  yk_field_show_number(self->largest, yk_nim_game(page)->chart);
}

static void finalize(GObject *object) {
  g_array_unref(YK_NIM_CHART(object)->clicked);
  G_OBJECT_CLASS(yk_nim_chart_parent_class)->finalize(object);
}

static void yk_nim_chart_class_init(YkNimChartClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/nim/chart.ui");
  gtk_widget_class_bind_template_child(widget_class, YkNimChart, largest);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_largest);
}

static void yk_nim_chart_init(YkNimChart *self) {
  self->clicked = yk_cards_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}
