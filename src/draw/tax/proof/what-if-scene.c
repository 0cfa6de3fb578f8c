#include "draw/tax/proof/what-if-scene.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/board-layout.h"
#include "draw/tax/proof/boxes.h"
#include "draw/tax/proof/signs.h"

#define BOX_SHARE 0.42
#define MOST_BOX_SHARE 0.55

static const YkBoard *board_of(const YkWhatIfShown *shown) {
  return yk_solution_position(shown->solution)->board;
}

static guint8 *marks_of(const YkWhatIfShown *shown) {
  const YkBoard *board = board_of(shown);
  const YkWhatIf *what_if = shown->what_if;
  guint8 *marks = g_new0(guint8, yk_board_size(board));
  if (shown->answered)
    yk_marks_set(board, marks, yk_solution_order(shown->solution), YK_MARK_YOURS);
  if (shown->answered && what_if) {
    yk_marks_set(board, marks, what_if->gained, YK_MARK_YOURS);
    yk_marks_set(board, marks, what_if->lost, YK_MARK_CROSSED);
  }
  return marks;
}

static void draw_plus(YkScene *scene, YkRect card) {
  const double size = CLAMP(card.height * 0.42, 18, 28), arm = size * 0.27;
  const YkPoint at = {card.x + card.width - size * 0.28, card.y + size * 0.2};
  const YkPen pen = {.stroke = YK_INK(SURFACE), .width = size * 0.13};
  yk_scene_ellipse(scene, yk_rect_around(at, size, size), (YkPen){YK_INK(GOOD), YK_INK(SURFACE)});
  yk_scene_line(scene, (YkPoint){at.x - arm, at.y}, (YkPoint){at.x + arm, at.y}, pen);
  yk_scene_line(scene, (YkPoint){at.x, at.y - arm}, (YkPoint){at.x, at.y + arm}, pen);
}

static YkRect draw_cards(YkScene *scene, YkRect area, const YkWhatIfShown *shown,
                         const guint8 *marks) {
  const YkBoard *board = board_of(shown);
  const YkWhatIf *what_if = shown->what_if;
  g_autofree YkBoardLayout *layout = yk_board_layout(
      board, yk_rect_inset(area, 8), (YkBoardFit){shown->plain, 84, yk_least_card(board)});
  yk_board_links_draw(scene, board, layout);
  for (guint i = 0; i < yk_board_size(board); i++) {
    const guint64 card = yk_board_card(board, i);
    const gboolean chosen = what_if && what_if->card == card;
    const YkProofCardLook look = {marks[i], chosen, .plain = shown->plain};
    g_autofree char *label = yk_proof_card_label(card, look);
    yk_scene_begin(scene, (YkItem){i + 1, YK_ROLE_TOGGLE, layout->boxes[i], label, chosen});
    yk_proof_card_draw(scene, layout->boxes[i], card, look);
    if (what_if && shown->answered && yk_cards_find(what_if->gained, card) >= 0)
      draw_plus(scene, layout->boxes[i]);
    yk_scene_end(scene);
  }
  return layout->bounds;
}

/* Takes its place from the right of `room`. Its cards are on the board too, so here they are no
 * items. */
static void draw_box(YkScene *scene, YkRect *room, const YkWhatIfShown *shown,
                     const guint8 *marks) {
  const YkBoxes *boxes = shown->what_if->boxes;
  g_autoptr(YkScene) picture = yk_scene_new();
  yk_boxes_draw(
      picture, (YkRect){0, 0, room->width * BOX_SHARE - 8, room->height - 8},
      &(YkBoxesLook){board_of(shown), marks, boxes, 1, 1, .printed = TRUE, .last_only = TRUE});
  const double width = CLAMP(yk_scene_bounds(picture).width + 8, room->width * BOX_SHARE,
                             room->width * MOST_BOX_SHARE);
  const YkRect place = yk_scene_place(scene, yk_cut_right(room, width, 4), 1, picture);
  yk_stage_name(scene, place, "%s", yk_scene_item(picture, 0)->label);
}

YkScene *yk_what_if_scene(const YkWhatIfShown *shown, YkRect room) {
  const YkWhatIf *what_if = shown->what_if;
  g_autofree char *text =
      !what_if
          ? g_strdup(
                shown->paper || !shown->answered
                    ? ""
                    : _("Click a card of the best game to give it up, or any other card to insist on it."))
      : shown->answered ? yk_what_if_reason(what_if)
                        : g_strdup("");
  g_autofree char *headline =
      shown->answered ? yk_what_if_answer(shown->solution, what_if) : yk_what_if_question(what_if);
  const YkProofWords words = {text, headline, !shown->answered};
  YkRect area;
  YkScene *scene = yk_proof_stage_new(room, _("What if?"), &words, &area);
  g_autofree guint8 *marks = marks_of(shown);
  YkRect left = area;
  if (what_if && shown->answered && what_if->boxes->len > 0)
    draw_box(scene, &left, shown, marks);
  yk_proof_stage_end(scene, &words, area, draw_cards(scene, left, shown, marks));
  return scene;
}
