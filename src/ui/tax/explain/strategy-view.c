#include "draw/tax/explain/buttons.h"
#include "figure/tax/figures.h"
#include "model/tax/explain/strategy.h"
#include "ui/tax/explain/views.h"
#include "ui/tax/play-view.h"

struct _YkStrategyView {
  YkView parent;
};

G_DEFINE_FINAL_TYPE(YkStrategyView, yk_strategy_view, YK_TYPE_VIEW)

static void on_activated(YkStrategyView *self, guint64 id) {
  const guint64 strategy = yk_button_subject(id);
  const GPtrArray *games = yk_view_result(self, &yk_strategies_task, NULL, NULL);
  if (strategy == YK_STRATEGY_COUNT)
    yk_play_replay(self, yk_solution_order(yk_view_result(self, &yk_solution_task, NULL, NULL)));
  else if (yk_button_kind(id) == YK_BUTTON_STRATEGY)
    yk_play_replay(self, games->pdata[strategy]);
  else
    yk_play_replay_best_after(self, yk_cards_at(games->pdata[strategy], 0));
}

static void yk_strategy_view_class_init(YkStrategyViewClass *class) {
}

static void yk_strategy_view_init(YkStrategyView *self) {
  GtkWidget *canvas = g_object_new(YK_TYPE_CANVAS, "vexpand", TRUE, NULL);
  g_signal_connect_swapped(canvas, "activated", G_CALLBACK(on_activated), self);
  gtk_box_append(GTK_BOX(self), canvas);
}
