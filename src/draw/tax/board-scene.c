#include "draw/tax/board-scene.h"

#include "base/arithmetic/primes.h"
#include "base/language.h"
#include "draw/card.h"
#include "draw/tax/diagram.h"

#define SEPARATE_ONE (G_GUINT64_CONSTANT(1) << 50)
/* More lines than this hide the cards, so only those of the selected card are drawn. */
#define MOST_LINES 160

guint64 yk_card_id(const YkBoard *board, guint index) {
  guint64 chain = yk_board_chain_of_one(board, index);
  return chain ? SEPARATE_ONE | chain : yk_board_card(board, index);
}

guint64 yk_card_of_id(guint64 id) {
  return id & SEPARATE_ONE ? 1 : id;
}

char *yk_card_label(guint64 card) {
  char digits[24];
  g_snprintf(digits, sizeof digits, "%" G_GUINT64_FORMAT, card);
  return g_strdup_printf(_("Card %s"), digits);
}

void yk_chain_mark_draw(YkScene *scene, YkRect box, const YkBoard *board, guint index) {
  guint64 prime = yk_board_chain_of_one(board, index);
  if (!prime)
    return;
  YkRect tag = {box.x + box.width * 0.08, box.y + box.height * 0.72, box.width * 0.84,
                box.height * 0.2};
  yk_scene_printf(scene, tag,
                  (YkFont){box.height * 0.23, yk_ink_prime(prime), .bold = TRUE, .minor = TRUE},
                  "(%" G_GUINT64_FORMAT ")", prime);
}

/* A line wears the colour of the prime that it multiplies by. */
static YkInk line_ink(const YkBoard *board, guint below, guint above) {
  guint64 ratio = yk_board_card(board, above) / yk_board_card(board, below);
  return yk_is_prime(ratio) ? yk_ink_prime(ratio) : YK_INK(MUTED);
}

static void draw_line(YkScene *scene, YkRect below, YkRect above, YkPen pen) {
  YkPoint from = {yk_rect_centre(below).x, below.y};
  YkPoint to = {yk_rect_centre(above).x, above.y + above.height};
  double bend = (from.y - to.y) * 0.4;
  yk_scene_curve(scene, (YkPoint[]){from, {from.x, from.y - bend}, {to.x, to.y + bend}, to}, 4,
                 pen);
}

static void draw_lines(YkScene *scene, const YkBoard *board, const YkRect *boxes, const guint8 *lit,
                       gboolean any_lit) {
  guint lines = 0, lit_lines = 0;
  for (guint i = 0; i < yk_board_size(board); i++) {
    lines += yk_board_covers(board, i).count;
    lit_lines += lit[i] ? yk_board_covers(board, i).count : 0;
  }
  guint8 fade = any_lit ? 85 : lines > 24 ? 60 : 20;
  for (guint i = 0; i < yk_board_size(board); i++) {
    YkIndexes covers = yk_board_covers(board, i);
    gboolean strong = lit[i] && lit_lines <= MOST_LINES;
    for (guint j = 0; j < covers.count && (strong || lines <= MOST_LINES); j++) {
      YkInk ink = yk_ink_faded(line_ink(board, covers.at[j], i), strong ? 0 : fade);
      draw_line(scene, boxes[covers.at[j]], boxes[i], (YkPen){.stroke = ink, strong ? 4 : 2.5});
    }
  }
}

static YkScene *empty_scene(YkRect room) {
  YkScene *scene = yk_scene_new();
  YkRect card = yk_rect_around(yk_rect_centre(room), 70, 80);
  yk_scene_reserve(scene, room);
  card.y -= 30;
  yk_scene_box(scene, card, 12, (YkPen){.stroke = YK_INK(LINE), .width = 2, .dashed = TRUE});
  yk_scene_label(scene, (YkRect){0, card.y + 96, room.width, 30}, (YkFont){18, YK_INK(MUTED)},
                 _("The board has no cards yet."));
  return scene;
}

YkScene *yk_board_scene(const YkBoard *board, YkRect room, YkBoardLook look) {
  const guint size = yk_board_size(board);
  if (size == 0)
    return empty_scene(room);
  YkScene *scene = yk_scene_new();
  yk_scene_info(scene)->title = g_strdup(_("The board"));
  yk_scene_info(scene)->largest_zoom = 1.4;
  g_autofree YkRect *boxes = yk_diagram_layout(board, room, look.plain);
  yk_scene_info(scene)->anchor = yk_rect_centre(boxes[0]);

  g_autofree guint8 *lit = g_new0(guint8, size);
  gboolean any_lit = FALSE;
  for (guint i = 0; i < size && !look.plain; i++) {
    if (yk_card_id(board, i) != look.selected)
      continue;
    YkIndexes divisors = yk_board_divisors(board, i);
    for (guint j = 0; j < divisors.count; j++)
      lit[divisors.at[j]] = TRUE;
    any_lit = lit[i] = TRUE;
  }
  if (!look.plain)
    draw_lines(scene, board, boxes, lit, any_lit);
  for (guint i = 0; i < size; i++) {
    const guint64 id = yk_card_id(board, i);
    g_autofree char *label = yk_card_label(yk_board_card(board, i));
    YkCardState state = id == look.selected ? YK_CARD_SELECTED
                        : lit[i]            ? YK_CARD_DUE
                                            : YK_CARD_NORMAL;
    yk_scene_begin(scene, (YkItem){id, YK_ROLE_TOGGLE, boxes[i], label, id == look.selected});
    yk_card_draw(scene, boxes[i], yk_board_card(board, i), (YkCardLook){state, look.plain});
    yk_chain_mark_draw(scene, boxes[i], board, i);
    yk_scene_end(scene);
  }
  return scene;
}
