#include "base/language.h"
#include "draw/tax/explain/strategy-scene.h"
#include "model/tax/explain/strategy.h"
#include "ui/tax/explain/slides.h"
#include "ui/tax/solving.h"

#include <math.h>

struct _YkStrategySlide {
  YkSlide parent;
  YkJob *job;
  GPtrArray *games; /* the picks of each strategy, or NULL while they are being played */
};

G_DEFINE_FINAL_TYPE(YkStrategySlide, yk_strategy_slide, YK_TYPE_SLIDE)

static gpointer play_all(gconstpointer board, const YkBudget *budget, GError **error) {
  GPtrArray *games = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  for (YkStrategy strategy = 0; strategy < YK_STRATEGY_COUNT; strategy++)
    g_ptr_array_add(games, yk_strategy_play(strategy, board));
  return games;
}

static void played(gpointer slide, gpointer games, const GError *error) {
  YK_STRATEGY_SLIDE(slide)->games = games;
  yk_slide_refresh(slide);
}

static void update(YkSlide *slide, gboolean new_board) {
  static const YkJobKind kind = {play_all, played, (GDestroyNotify)yk_board_unref,
                                 (GDestroyNotify)g_ptr_array_unref};
  YkStrategySlide *self = YK_STRATEGY_SLIDE(slide);
  if (new_board) {
    g_clear_pointer(&self->games, g_ptr_array_unref);
    yk_job_start(self->job, &kind, yk_board_ref(yk_slide_board(slide)), INFINITY);
  }
  yk_slide_table(slide);
}

static YkScene *compose(YkSlide *slide, YkRect room) {
  const GPtrArray *games = YK_STRATEGY_SLIDE(slide)->games;
  const YkSolution *solution = yk_slide_solution(slide);
  if (!games || !solution)
    return NULL;
  return yk_strategy_scene(games, solution, yk_slide_table(slide), yk_plain_cards(), room);
}

static void act(YkSlide *slide, YkAct action, guint64 strategy) {
  const YkCards *game = YK_STRATEGY_SLIDE(slide)->games->pdata[strategy];
  if (action == YK_ACT_STRATEGY_FIRST)
    yk_slide_replay_best_after(slide, yk_cards_at(game, 0));
  else
    yk_solving_replay(slide,
                      action == YK_ACT_BEST ? yk_solution_order(yk_slide_solution(slide)) : game);
}

static void finalize(GObject *object) {
  g_clear_pointer(&YK_STRATEGY_SLIDE(object)->games, g_ptr_array_unref);
  G_OBJECT_CLASS(yk_strategy_slide_parent_class)->finalize(object);
}

static void yk_strategy_slide_class_init(YkStrategySlideClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_SLIDE_CLASS(class)->update = update;
  YK_SLIDE_CLASS(class)->compose = compose;
  YK_SLIDE_CLASS(class)->act = act;
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class),
                                              "/yaksu/tax/explain/strategy-slide.ui");
}

static void yk_strategy_slide_init(YkStrategySlide *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->job = yk_slide_add_job(self, _("Playing each strategy…"));
}
