#include "draw/tax/explain/strategy-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/tax/explain/props.h"
#include "model/tax/explain/steps.h"
#include "model/tax/explain/strategy.h"

#define HEAD_HEIGHT 34.0

typedef enum { NAME, FIRST, THROUGHOUT, AFTERWARDS, VERDICT, COLUMNS } Column;

static YkRect cell_of(YkRect row, Column column) {
  static const double edges[COLUMNS + 1] = {0.012, 0.24, 0.36, 0.66, 0.86, 1};
  return (YkRect){row.x + row.width * edges[column], row.y,
                  row.width * (edges[column + 1] - edges[column]) - 10, row.height};
}

static void draw_head(YkScene *scene, YkRect row) {
  const char *heads[] = {_("Strategy"), _("First card"), _("Followed throughout"),
                         _("Best play after it"), _("Verdict")};
  for (Column column = NAME; column < COLUMNS; column++)
    yk_scene_text(
        scene, cell_of(row, column),
        (YkFont){15, YK_INK(MUTED), column == FIRST ? YK_ALIGN_CENTRE : YK_ALIGN_LEFT, TRUE},
        heads[column]);
}

/* A large line over a small one, or alone if `lesser` is NULL. */
static void draw_pair(YkScene *scene, YkRect cell, double size, const char *text,
                      const char *lesser) {
  cell = yk_rect_around(yk_rect_centre(cell), cell.width, size + 6 + (lesser ? 20 : 0));
  yk_scene_text(scene, yk_cut_top(&cell, size + 6, 0),
                (YkFont){size, .align = YK_ALIGN_LEFT, .bold = TRUE}, text);
  if (lesser)
    yk_scene_text(scene, cell, (YkFont){15, YK_INK(MUTED), YK_ALIGN_LEFT}, lesser);
}

/* Ends the button that the caller began. */
static void draw_game(YkScene *scene, YkRect cell, const char *total, const char *lesser) {
  yk_stage_play_sign(scene, yk_rect_centre(yk_cut_left(&cell, 34, 10)), 17);
  draw_pair(scene, cell, 26, total, lesser);
  yk_scene_end(scene);
}

static void draw_first(YkScene *scene, YkRect row, guint64 card, YkCardLook look) {
  const YkRect cell = cell_of(row, FIRST);
  const double height = MIN(row.height - 14, 60);
  yk_card_draw(scene,
               yk_rect_around(yk_rect_centre(cell),
                              MIN(cell.width, MAX(60, yk_card_width(card, height))), height),
               card, look);
}

static void draw_verdict(YkScene *scene, YkRect cell, const char *name, YkStrategyOutcome outcome) {
  const gboolean fails = outcome.fails, works = outcome.works;
  const char *verdict = fails   ? C_("strategy", "Fails")
                        : works ? C_("strategy", "Works")
                                : C_("strategy", "Unproven");
  yk_stage_name(scene, cell, "%s: %s", name, verdict);
  if (fails || works)
    yk_stage_verdict(scene, yk_rect_centre(yk_cut_left(&cell, 26, 8)), 13, works);
  yk_scene_text(scene, cell,
                (YkFont){20,
                         fails   ? YK_INK(BAD)
                         : works ? YK_INK(GOOD)
                                 : YK_INK(MUTED),
                         YK_ALIGN_LEFT, TRUE},
                verdict);
}

static void draw_afterwards(YkScene *scene, YkRect row, YkStrategy strategy,
                            YkStrategyOutcome outcome) {
  const YkRect cell = cell_of(row, AFTERWARDS);
  g_autofree char *total = yk_total_text(outcome.best, outcome.best == outcome.upper_bound);
  yk_stage_button(scene, yk_act_id(YK_ACT_STRATEGY_FIRST, strategy), cell,
                  _("Replay “%1$s” with best play after its first card: %2$s"),
                  yk_strategy_name(strategy), total);
  draw_game(scene, cell, total, NULL);
}

static void draw_strategy(YkScene *scene, YkRect row, YkStrategy strategy, const YkCards *game) {
  yk_stage_rule_above(scene, row);
  draw_pair(scene, cell_of(row, NAME), 21, yk_strategy_name(strategy), yk_strategy_rule(strategy));
  g_autofree char *total = yk_number_text(yk_cards_sum(game));
  g_autofree char *order = yk_step_list(game, " → ");
  yk_stage_button(scene, yk_act_id(YK_ACT_STRATEGY, strategy), cell_of(row, THROUGHOUT),
                  _("Replay “%1$s” throughout: %2$s"), yk_strategy_name(strategy), total);
  draw_game(scene, cell_of(row, THROUGHOUT), total, order);
}

static void draw_best(YkScene *scene, YkRect row, const YkSolution *solution, gboolean plain) {
  const gboolean proven = yk_solution_is_proven(solution);
  const YkCards *game = yk_solution_order(solution);
  const char *name = proven ? _("The best game") : _("Best found so far");
  yk_scene_box(scene, row, 12, (YkPen){YK_INK(PANEL)});
  draw_pair(scene, cell_of(row, NAME), 21, name, NULL);
  draw_first(scene, row, yk_cards_at(game, 0), (YkCardLook){YK_CARD_KEPT, plain, proven});
  g_autofree char *total = yk_total_text(yk_solution_best(solution), proven);
  g_autofree char *order = yk_step_list(game, " → ");
  const YkRect cell = yk_rect_union(cell_of(row, THROUGHOUT), cell_of(row, AFTERWARDS));
  yk_stage_button(scene, yk_act_id(YK_ACT_BEST, 0), cell, _("Replay “%1$s” throughout: %2$s"), name,
                  total);
  draw_game(scene, cell, total, order);
}

YkScene *yk_strategy_scene(const GPtrArray *games, const YkSolution *solution,
                           const YkFirstTable *table, gboolean plain, YkRect room) {
  if (yk_solution_order(solution)->len == 0)
    return yk_stage_notice(room, _("Strategies"),
                           _("No card on this board can be picked, so the best total is 0."));
  YkScene *scene = yk_stage_new(room, g_strdup(_("Strategies")), &room);
  draw_head(scene, yk_cut_top(&room, HEAD_HEIGHT, 0));
  const double height = MIN(84, (room.height - 28) / (YK_STRATEGY_COUNT + 1));
  for (YkStrategy strategy = 0; strategy < YK_STRATEGY_COUNT; strategy++) {
    const YkRect row = yk_cut_top(&room, height, 0);
    const guint64 card = yk_cards_at(games->pdata[strategy], 0);
    draw_strategy(scene, row, strategy, games->pdata[strategy]);
    draw_first(scene, row, card, (YkCardLook){.plain = plain});
    if (!table)
      continue;
    const YkStrategyOutcome outcome = yk_strategy_outcome(games->pdata[strategy], solution, table);
    draw_afterwards(scene, row, strategy, outcome);
    draw_verdict(scene, cell_of(row, VERDICT), yk_strategy_name(strategy), outcome);
  }
  draw_best(scene, yk_cut_top(&room, height, 0), solution, plain);
  yk_scene_label(
      scene, yk_cut_top(&room, 28, 0), (YkFont){15, YK_INK(MUTED)},
      _("A strategy fails when even the best play after its first card misses the best total."));
  return scene;
}
