#include "draw/tax/explain/strategy-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/tax/explain/buttons.h"
#include "draw/tax/explain/parts.h"
#include "model/tax/explain/commentary.h"

#define HEAD_HEIGHT 30.0
#define HEADING_HEIGHT 40.0

typedef enum { NAME, FIRST, THROUGHOUT, AFTERWARDS, VERDICT, COLUMNS } Column;

static YkRect cell_of(YkRect row, Column column) {
  static const double edges[COLUMNS + 1] = {0.012, 0.24, 0.35, 0.63, 0.81, 1};
  return (YkRect){row.x + row.width * edges[column], row.y,
                  row.width * (edges[column + 1] - edges[column]) - 10, row.height};
}

static void draw_head(YkScene *scene, YkRect row) {
  const char *heads[] = {_("Strategy"), _("First card"), _("Followed throughout"),
                         _("Best play after it"), _("Verdict")};
  for (Column column = 0; column < COLUMNS; column++)
    yk_scene_text(scene, cell_of(row, column),
                  (YkFont){YK_LEAST_WORDS, YK_INK(MUTED),
                           column == FIRST ? YK_ALIGN_CENTRE : YK_ALIGN_LEFT, TRUE},
                  heads[column]);
}

static void draw_blank(YkScene *scene, YkRect row, Column first, Column last, gboolean paper) {
  const YkRect cells = yk_rect_union(cell_of(row, first), cell_of(row, last));
  yk_blank_draw(scene, yk_rect_around(yk_rect_centre(cells), cells.width, row.height - 16), paper);
}

/* Draws `text` large, and returns the place for a line under it if there is to be one. */
static YkRect draw_upper(YkScene *scene, YkRect cell, double size, const char *text,
                         gboolean lower) {
  cell = yk_rect_around(yk_rect_centre(cell), cell.width, size + 6 + (lower ? 24 : 0));
  yk_scene_text(scene, yk_cut_top(&cell, size + 6, 0),
                (YkFont){size, .align = YK_ALIGN_LEFT, .bold = TRUE}, text);
  return cell;
}

/* Ends the button that the caller began. `picks` may be NULL. */
static void draw_game(YkScene *scene, YkRect cell, const char *total, const YkCards *picks,
                      gboolean paper) {
  if (!paper)
    yk_stage_play_sign(scene, yk_rect_centre(yk_cut_left(&cell, 34, 10)), 17);
  cell = draw_upper(scene, cell, 27, total, picks != NULL);
  if (picks)
    yk_order_draw(scene, cell, YK_INK(MUTED), picks);
  yk_scene_end(scene);
}

static void draw_first(YkScene *scene, YkRect row, guint64 card, YkCardLook look) {
  const YkRect cell = cell_of(row, FIRST);
  yk_card_draw(
      scene,
      yk_rect_around(yk_rect_centre(cell), CLAMP(yk_card_width(card, 59), 60, cell.width), 59),
      card, look);
}

static void draw_verdict(YkScene *scene, YkRect row, const YkStrategiesShown *shown,
                         YkStrategy strategy) {
  const YkCards *game = shown->games->pdata[strategy];
  const YkStrategyOutcome outcome = yk_strategy_outcome(game, shown->solution, shown->table);
  const char *name = yk_strategy_name(strategy), *verdict = yk_strategy_verdict(outcome);
  g_autofree char *total = yk_total_text(outcome.best, outcome.best == outcome.upper_bound);
  yk_stage_button(scene, yk_button_id(YK_BUTTON_STRATEGY_FIRST, strategy), cell_of(row, AFTERWARDS),
                  _("Replay “%1$s” with best play after its first card: %2$s"), name, total);
  draw_game(scene, cell_of(row, AFTERWARDS), total, NULL, shown->paper);

  YkRect cell = cell_of(row, VERDICT);
  YkFont font = {18, YK_INK(MUTED), YK_ALIGN_LEFT, TRUE};
  yk_stage_name(scene, cell, "%s: %s", name, verdict);
  if (outcome.fails || outcome.works) {
    yk_stage_verdict(scene, yk_rect_centre(yk_cut_left(&cell, 26, 6)), 13, outcome.works);
    font.ink = outcome.works ? YK_INK(GOOD) : YK_INK(BAD);
  }
  cell.width += 10;
  yk_scene_paragraph(
      scene,
      (YkPoint){cell.x, cell.y + (cell.height - yk_text_height(font, verdict, cell.width)) / 2},
      cell.width, font, verdict);
}

static void draw_strategy(YkScene *scene, YkRect row, const YkStrategiesShown *shown,
                          YkStrategy strategy) {
  const char *name = yk_strategy_name(strategy);
  yk_stage_rule_above(scene, row);
  yk_stage_name(scene, cell_of(row, NAME), "%s, %s", name, yk_strategy_rule(strategy));
  yk_scene_text(scene, draw_upper(scene, cell_of(row, NAME), 22, name, TRUE),
                (YkFont){YK_LEAST_WORDS, YK_INK(MUTED), YK_ALIGN_LEFT}, yk_strategy_rule(strategy));
  if (shown->games && shown->table && shown->revealed == YK_STRATEGY_REVEALS)
    draw_verdict(scene, row, shown, strategy);
  else
    draw_blank(scene, row, AFTERWARDS, VERDICT, shown->paper);
  if (!shown->games || shown->revealed <= strategy) {
    draw_blank(scene, row, FIRST, THROUGHOUT, shown->paper);
    return;
  }
  const YkCards *game = shown->games->pdata[strategy];
  g_autofree char *total = yk_number_text(yk_cards_sum(game));
  draw_first(scene, row, yk_cards_at(game, 0), (YkCardLook){.plain = shown->plain});
  yk_stage_button(scene, yk_button_id(YK_BUTTON_STRATEGY, strategy), cell_of(row, THROUGHOUT),
                  _("Replay “%1$s” throughout: %2$s"), name, total);
  draw_game(scene, cell_of(row, THROUGHOUT), total, game, shown->paper);
}

static void draw_best(YkScene *scene, YkRect row, const YkStrategiesShown *shown) {
  const gboolean showing = shown->solution && shown->revealed > YK_STRATEGY_COUNT &&
                           yk_solution_order(shown->solution)->len > 0;
  const gboolean proven = !showing || yk_solution_is_proven(shown->solution);
  const char *name = proven ? _("The best game") : _("Best found so far");
  yk_scene_box(scene, row, 12, (YkPen){YK_INK(PANEL)});
  draw_upper(scene, cell_of(row, NAME), 22, name, FALSE);
  if (!showing) {
    draw_blank(scene, row, FIRST, THROUGHOUT, shown->paper);
    return;
  }
  const YkCards *game = yk_solution_order(shown->solution);
  draw_first(scene, row, yk_cards_at(game, 0), (YkCardLook){YK_CARD_KEPT, shown->plain, proven});
  g_autofree char *total = yk_total_text(yk_solution_best(shown->solution), proven);
  const YkRect cell = yk_rect_union(cell_of(row, THROUGHOUT), cell_of(row, VERDICT));
  yk_stage_button(scene, yk_button_id(YK_BUTTON_STRATEGY, YK_STRATEGY_COUNT), cell,
                  _("Replay “%1$s” throughout: %2$s"), name, total);
  draw_game(scene, cell, total, game, shown->paper);
}

YkScene *yk_strategy_scene(const YkStrategiesShown *shown, YkRect room) {
  YkScene *scene = yk_stage_new(room, g_strdup(_("Strategies")), &room);
  yk_stage_caption(scene, yk_cut_top(&room, HEADING_HEIGHT, 0), (YkFont){23, .bold = TRUE},
                   shown->heading);
  draw_head(scene, yk_cut_top(&room, HEAD_HEIGHT, 0));
  const double height = MIN(84, room.height / (YK_STRATEGY_COUNT + 1));
  for (YkStrategy strategy = 0; strategy < YK_STRATEGY_COUNT; strategy++)
    draw_strategy(scene, yk_cut_top(&room, height, 0), shown, strategy);
  draw_best(scene, yk_cut_top(&room, height, 0), shown);
  return scene;
}
