#include "draw/tax/proof/argument-scene.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/board-layout.h"
#include "draw/tax/proof/argument-cards.h"
#include "draw/tax/proof/formulas.h"
#include "draw/tax/proof/signs.h"

#define LINE_HEIGHT 31.0
#define FORMULA_HEIGHT 76.0
#define GAP 10.0
#define LEAST_TEXT_WIDTH 400.0

static const YkFont title_font = {25, .align = YK_ALIGN_LEFT, .bold = TRUE};

static YkScene *working_scene(const YkArgumentStep *step) {
  YkScene *scene = yk_scene_new();
  for (guint i = 0; i < step->working->len; i++) {
    const YkWorking *line = &g_array_index(step->working, YkWorking, i);
    YkRect box = {0, i * LINE_HEIGHT, 0, LINE_HEIGHT};
    if (line->prime) {
      const YkFont font = {YK_PROOF_NUMERAL, YK_INK(SURFACE), .bold = TRUE};
      g_autofree char *prime = yk_card_numeral(line->prime);
      const YkRect chip = {0, box.y + 2, MAX(38, yk_text_width(font, prime) + 8), LINE_HEIGHT - 4};
      yk_scene_box(scene, chip, 8, (YkPen){yk_ink_prime(line->prime)});
      yk_scene_text(scene, chip, font, prime);
      box.x = chip.width + GAP;
    }
    const YkFont font = {YK_PROOF_NUMERAL, line->strong ? YK_INK(ACCENT) : YK_INK(TEXT),
                         YK_ALIGN_LEFT, line->strong};
    box.width = yk_text_width(font, line->text);
    yk_scene_text(scene, box, font, line->text);
  }
  return scene;
}

static void draw_formula(YkScene *scene, YkRect panel, const YkArgument *argument, guint step) {
  g_autoptr(YkScene) formula = yk_formula_scene(argument, step);
  yk_scene_box(scene, panel, 12, (YkPen){YK_INK(PANEL)});
  yk_scene_place(scene, yk_rect_inset(panel, 6), 1, formula);
  yk_stage_name(scene, panel, "%s", yk_scene_info(formula)->title);
}

static void draw_answer(YkScene *scene, YkRect column, const YkArgumentStep *step) {
  g_autoptr(YkScene) working = working_scene(step);
  const double fixed = yk_text_height(title_font, step->title, column.width) +
                       yk_scene_bounds(working).height + 2 * GAP;
  YkFont font = {YK_PROOF_NUMERAL, .align = YK_ALIGN_LEFT};
  while (font.size > YK_PROOF_SENTENCE &&
         fixed + yk_text_height(font, step->text, column.width) > column.height)
    font.size -= 0.5;
  yk_cut_top(&column,
             MAX(0, column.height - fixed - yk_text_height(font, step->text, column.width)) / 2, 0);
  yk_cut_top(&column,
             yk_stage_paragraph(scene, (YkPoint){column.x, column.y}, column.width, title_font,
                                step->title),
             GAP);
  yk_cut_top(
      &column,
      yk_stage_paragraph(scene, (YkPoint){column.x, column.y}, column.width, font, step->text),
      GAP);
  column.height = yk_stage_place_first(scene, column, 1, working);
  const double height = column.height / MAX(step->working->len, 1);
  for (guint i = 0; i < step->working->len; i++)
    yk_stage_name(scene, yk_cut_top(&column, height, 0), "%s",
                  g_array_index(step->working, YkWorking, i).text);
}

/* Towers are tall, so the words stand beside them. */
static YkScene *chain_slide(const YkArgument *argument, YkArgumentLook look, YkRect room) {
  const YkArgumentStep *step = yk_argument_step(argument, look.step);
  YkScene *scene = yk_stage_new(room, g_strdup(_("Why the best first card is best")), &room);
  room = yk_rect_inset(room, 6);
  const YkRect most = {0, 0, MIN(room.width * 0.5, room.width - LEAST_TEXT_WIDTH - 2 * GAP),
                       room.height};
  g_autofree YkBoardLayout *layout =
      yk_board_layout(yk_argument_board(argument), most, (YkBoardFit){.largest = 84, .least = 30});
  const double width = CLAMP(layout->bounds.width + 2 * GAP, room.width * 0.36, most.width);
  const YkRect used =
      yk_argument_cards_draw(scene, yk_cut_left(&room, width, 2 * GAP), argument, look);
  if (used.height > room.height)
    yk_scene_info(scene)->scrolls = TRUE;
  if (!look.answered) {
    yk_stage_caption(scene, room, (YkFont){28, YK_INK(ACCENT), YK_ALIGN_LEFT, TRUE},
                     step->question);
    return scene;
  }
  if (look.with_formula)
    draw_formula(scene, yk_cut_bottom(&room, FORMULA_HEIGHT, GAP / 2), argument, look.step);
  draw_answer(scene, room, step);
  return scene;
}

YkScene *yk_argument_slide(const YkArgument *argument, YkArgumentLook look, YkRect room) {
  if (argument->chain)
    return chain_slide(argument, look, room);
  const YkArgumentStep *step = yk_argument_step(argument, look.step);
  g_autofree char *headline = look.answered && step->kind == YK_ARGUMENT_SOLVER
                                  ? yk_argument_summary(argument)
                                  : g_strdup(look.answered ? step->title : step->question);
  const YkProofWords words = {look.answered ? step->text : "", headline, !look.answered};
  YkRect area;
  YkScene *scene = yk_proof_stage_new(room, _("Why the best first card is best"), &words, &area);
  yk_proof_stage_end(scene, &words, area, yk_argument_cards_draw(scene, area, argument, look));
  return scene;
}

YkScene *yk_argument_scene(const YkArgument *argument, guint step) {
  YkScene *scene = yk_scene_new();
  g_autoptr(YkScene) working = working_scene(yk_argument_step(argument, step));
  const YkRect cards = yk_argument_cards_draw(scene, (YkRect){0, 0, 560, 300}, argument,
                                              (YkArgumentLook){step, TRUE});
  yk_scene_reserve(scene, yk_rect_inset(cards, -GAP));
  yk_scene_place(
      scene,
      (YkRect){cards.x + cards.width + 36, cards.y, yk_scene_bounds(working).width, cards.height},
      1, working);
  return scene;
}
