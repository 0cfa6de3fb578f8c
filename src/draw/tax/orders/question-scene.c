#include "draw/tax/orders/question-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/card.h"
#include "draw/stage.h"
#include "draw/tax/board-layout.h"
#include "model/tax/pictures/words.h"

#define PANEL_WIDTH 270
#define GAP 10
#define LEAST_FACTORED_HEIGHT 60 /* lower cards have factors too small for the back row */
#define MOST_CARDS_READ 100      /* a larger board is there only for its shape */
#define LONGEST_LIST 44          /* characters; the board shows a longer set */

typedef struct {
  const char *question;
  char *caption, *answer; /* owned; the answer is NULL while unknown */
} Row;

static void draw_board(YkScene *scene, YkRect area, const YkBoard *board, const YkCards *picked,
                       gboolean plain) {
  if (yk_board_size(board) == 0)
    return;
  g_autofree YkBoardLayout *layout =
      yk_board_layout(board, area, (YkBoardFit){plain, .largest = 100});
  yk_board_links_draw(scene, board, layout);
  for (guint i = 0; i < yk_board_size(board); i++) {
    const guint64 card = yk_board_card(board, i);
    YkCardLook look = {.plain = plain || layout->boxes[i].height < LEAST_FACTORED_HEIGHT};
    if (picked)
      look.state = yk_cards_find(picked, card) >= 0 ? YK_CARD_KEPT : YK_CARD_IDLE;
    yk_card_draw(scene, layout->boxes[i], card, look);
  }
}

static void draw_blank_row(YkScene *scene, YkRect box, const Row *row) {
  yk_scene_box(scene, box, 12, (YkPen){.stroke = YK_INK(LINE)});
  box = yk_rect_inset(box, GAP);
  yk_scene_label(scene, yk_cut_top(&box, 30, 0), (YkFont){19}, row->question);
}

static void draw_row(YkScene *scene, YkRect box, const Row *row, gboolean answered, gboolean next) {
  yk_scene_box(scene, box, 12,
               next ? (YkPen){yk_ink_pale(YK_INK(ACCENT)), YK_INK(ACCENT), 2}
                    : (YkPen){YK_INK(PANEL)});
  box = yk_rect_inset(box, GAP);
  yk_scene_label(scene, yk_cut_top(&box, 30, 0),
                 (YkFont){19, next ? YK_INK(TEXT) : YK_INK(MUTED), .bold = next},
                 answered ? row->caption : row->question);
  const char *text = answered ? row->answer : "?";
  if (!text)
    text = "…";
  const glong length = g_utf8_strlen(text, -1);
  YkFont font = {length > 10 ? 27 : 46, answered ? YK_INK(ACCENT) : YK_INK(MUTED), .bold = TRUE};
  yk_stage_caption(scene, box, font, text);
}

static char *picks_text(const YkCards *picks) {
  g_autofree char *list = picks->len > 0 ? yk_cards_join(picks, ", ") : g_strdup(_("No picks"));
  if (strlen(list) <= LONGEST_LIST)
    return g_steal_pointer(&list);
  g_autofree char *count = yk_number_text(picks->len);
  return g_strdup_printf(ngettext("%s card", "%s cards", picks->len), count);
}

YkScene *yk_order_questions_scene(const YkBoard *board, const YkSolution *solution,
                                  const YkOrders *orders, YkQuestionsLook look, YkRect room) {
  const gboolean unproven = solution && !yk_solution_is_proven(solution);
  g_autoptr(YkCards) set =
      solution && yk_solution_has_sets(solution) ? yk_solution_set(solution, 0) : NULL;
  const Row rows[YK_ORDER_QUESTIONS] = {
      {_("What is the best total?"),
       g_strdup(unproven ? _("Best so far, unproven") : _("Best total")),
       solution ? yk_number_text(yk_solution_best(solution)) : NULL},
      {_("Which cards score it?"),
       set ? yk_optimal_set_caption(solution, 0) : g_strdup(_("Optimal sets")),
       set ? picks_text(set) : NULL},
      {_("In how many orders?"), g_strdup(yk_orders_caption(orders)), yk_orders_figure(orders)},
  };
  YkScene *scene = yk_stage_new(room, yk_orders_board_title(_("Optimal orders"), board), &room);
  YkRect panel = yk_cut_right(&room, PANEL_WIDTH, 3 * GAP);
  panel = yk_rect_around(yk_rect_centre(panel), panel.width - 2, MIN(panel.height, 420) - 2);
  const double height = (panel.height + GAP) / YK_ORDER_QUESTIONS - GAP;
  draw_board(scene, yk_rect_inset(room, 4), board, look.answered >= 2 ? set : NULL, look.plain);
  yk_scene_info(scene)->anchor = yk_rect_centre(panel);
  yk_scene_info(scene)->overview = yk_board_size(board) > MOST_CARDS_READ;
  for (guint i = 0; i < YK_ORDER_QUESTIONS; i++) {
    const YkRect box = yk_cut_top(&panel, height, GAP);
    if (look.paper && i >= look.answered)
      draw_blank_row(scene, box, &rows[i]);
    else
      draw_row(scene, box, &rows[i], i < look.answered, i == look.answered);
    g_free(rows[i].caption);
    g_free(rows[i].answer);
  }
  return scene;
}
