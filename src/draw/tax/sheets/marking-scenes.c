#include "draw/tax/sheets/marking-scenes.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/tax/board-layout.h"
#include "draw/tax/board-scene.h"
#include "draw/tax/explain/parts.h"

#define TYPE 15
#define ROW 32
#define GAP 10
#define MOST_COMMON 3
#define BAR 110

enum { VERDICT, NAME, BOARD, TOTAL, BEST, MISTAKE, REMOVE, COLUMNS };

static void cut_cells(YkRect row, YkRect *cells) {
  cells[REMOVE] = yk_cut_right(&row, ROW, 0);
  cells[VERDICT] = yk_cut_left(&row, 26, 6);
  cells[NAME] = yk_cut_left(&row, row.width * 0.24, GAP);
  cells[BOARD] = yk_cut_left(&row, 44, 4);
  cells[TOTAL] = yk_cut_left(&row, 52, 4);
  cells[BEST] = yk_cut_left(&row, 70, GAP);
  cells[MISTAKE] = row;
}

static void draw_common(YkScene *scene, YkRect *area, const YkMarking *marking) {
  if (!marking->common->len)
    return;
  yk_scene_label(scene, yk_cut_top(area, 26, 0), YK_NAME_FONT(TYPE),
                 _("Most common first mistakes"));
  const guint most = g_array_index(marking->common, YkCommonMistake, 0).count;
  for (guint i = 0; i < MIN(marking->common->len, MOST_COMMON); i++) {
    const YkCommonMistake *mistake = &g_array_index(marking->common, YkCommonMistake, i);
    YkRect line = yk_cut_top(area, 24, 0);
    yk_stage_name(scene, line, "%u × %s", mistake->count, mistake->text);
    const YkRect bar = yk_cut_left(&line, BAR, GAP);
    yk_scene_box(scene, (YkRect){bar.x, bar.y + 5, bar.width * mistake->count / most, 14}, 4,
                 (YkPen){YK_INK(RIVAL)});
    yk_scene_printf(scene, yk_cut_left(&line, 24, GAP),
                    (YkFont){TYPE, .align = YK_ALIGN_RIGHT, .bold = TRUE}, "%u", mistake->count);
    yk_scene_text(scene, line, (YkFont){TYPE, .align = YK_ALIGN_LEFT}, mistake->text);
  }
  yk_cut_top(area, GAP, 0);
}

static void draw_head(YkScene *scene, YkRect row) {
  const char *const heads[COLUMNS] = {[NAME] = C_("marks", "Name"),
                                      [BOARD] = C_("marks", "Board"),
                                      [TOTAL] = C_("marks", "Total"),
                                      [BEST] = _("Best total"),
                                      [MISTAKE] = _("First mistake")};
  YkRect cells[COLUMNS];
  cut_cells(row, cells);
  yk_scene_box(scene, row, 6, (YkPen){YK_INK(PANEL)});
  for (guint i = NAME; i <= MISTAKE; i++)
    yk_scene_text(
        scene, cells[i],
        (YkFont){13, YK_INK(MUTED), i == NAME || i == MISTAKE ? YK_ALIGN_LEFT : YK_ALIGN_CENTRE},
        heads[i]);
}

static void draw_remove(YkScene *scene, YkRect cell, guint64 id, const char *name) {
  const YkRect cross = yk_rect_around(yk_rect_centre(cell), 9, 9);
  const YkPen pen = {.stroke = YK_INK(MUTED)};
  yk_stage_button(scene, id, cell, _("Remove the answer of %s"), name);
  yk_scene_line(scene, (YkPoint){cross.x, cross.y}, (YkPoint){cross.x + 9, cross.y + 9}, pen);
  yk_scene_line(scene, (YkPoint){cross.x + 9, cross.y}, (YkPoint){cross.x, cross.y + 9}, pen);
  yk_scene_end(scene);
}

/* A long name or remark wraps, and its row grows. */
static double wrapped(YkScene *scene, YkRect cell, YkFont font, const char *text) {
  const double margin = (ROW - yk_text_height(font, "0", cell.width)) / 2;
  if (scene)
    yk_scene_paragraph(scene, (YkPoint){cell.x, cell.y + margin}, cell.width, font, text);
  return yk_text_height(font, text, cell.width) + 2 * margin;
}

static void draw_row(YkScene *scene, YkRect *area, const YkMarkedRow *row, guint64 id) {
  const YkAnswer *answer = row->answer;
  YkRect cells[COLUMNS];
  cut_cells((YkRect){area->x, area->y, area->width, ROW}, cells);
  g_autofree char *remark = yk_row_text(row);
  const YkFont name_font = YK_NAME_FONT(TYPE);
  YkFont font = {TYPE, row->mistake ? YK_INK(TEXT) : YK_INK(MUTED), YK_ALIGN_LEFT};
  if (answer->error) {
    font.ink = YK_INK(BAD);
    cells[MISTAKE] = yk_rect_union(cells[TOTAL], cells[MISTAKE]);
  }
  YkRect box = yk_cut_top(area,
                          MAX(wrapped(NULL, cells[NAME], name_font, answer->name),
                              wrapped(NULL, cells[MISTAKE], font, remark)),
                          0);
  yk_stage_rule_above(scene, (YkRect){box.x, area->y, box.width, 0});
  if (answer->error) {
    yk_stage_name(scene, box, _("Not marked: %1$s. %2$s"), answer->name, remark);
    yk_scene_box(scene, yk_rect_inset(box, 1), 6, (YkPen){yk_ink_pale(YK_INK(BAD))});
    yk_scene_text(scene, cells[VERDICT], (YkFont){TYPE + 3, YK_INK(BAD), .bold = TRUE}, "!");
  } else {
    g_autofree char *total = yk_number_text(answer->end->score);
    g_autofree char *best = yk_row_best_text(row);
    draw_remove(scene, cells[REMOVE], id + YK_REMOVE_ROW_ID, answer->name);
    box.width -= cells[REMOVE].width;
    yk_stage_button(scene, id, box, _("Review %1$s: %2$s of %3$s. %4$s"), answer->name, total, best,
                    remark);
    if (row->mistake == YK_MISTAKE_NONE)
      yk_stage_verdict(scene, yk_rect_centre(cells[VERDICT]), 10, TRUE);
    yk_scene_text(scene, cells[TOTAL], (YkFont){TYPE + 1, .bold = TRUE}, total);
    yk_scene_text(scene, cells[BEST], (YkFont){TYPE + 1}, best);
  }
  wrapped(scene, cells[NAME], name_font, answer->name);
  wrapped(scene, cells[MISTAKE], font, remark);
  if (answer->board)
    yk_scene_printf(scene, cells[BOARD], (YkFont){TYPE, YK_INK(MUTED)}, "#%u", answer->board);
  if (!answer->error)
    yk_scene_end(scene);
}

YkScene *yk_marking_scene(const YkMarking *marking, YkRect room) {
  if (!marking->answers->len)
    return yk_stage_notice(
        room, _("Marks"),
        _("Each pupil’s total, the best total and the first mistake will show here."));
  YkScene *scene = yk_scene_new();
  YkRect area = {0, 0, MAX(room.width, 560), room.height};
  yk_scene_reserve(scene, area);
  draw_common(scene, &area, marking);
  draw_head(scene, yk_cut_top(&area, 26, 2));
  for (guint i = 0; i < marking->answers->len; i++)
    draw_row(scene, &area, &marking->rows[i], i + 1);
  yk_scene_info(scene)->title = g_strdup(_("Marks"));
  yk_scene_info(scene)->scrolls = area.height < 0;
  return scene;
}

YkScene *yk_picks_scene(const YkPosition *position, YkRect room) {
  const YkBoard *board = position->board;
  YkScene *scene = yk_scene_new();
  g_autofree YkBoardLayout *layout =
      yk_board_layout(board, room, (YkBoardFit){.largest = 60, .least = 24});
  yk_scene_reserve(scene, room);
  yk_scene_info(scene)->title = g_strdup(_("The pupil’s board"));
  yk_scene_info(scene)->scrolls = layout->bounds.height > room.height + 1;
  for (guint i = 0; i < yk_board_size(board); i++) {
    static const YkCardState states[] = {[YK_HOLDER_BOARD] = YK_CARD_NORMAL,
                                         [YK_HOLDER_PLAYER] = YK_CARD_KEPT,
                                         [YK_HOLDER_COLLECTOR] = YK_CARD_IDLE};
    g_autofree char *label = yk_card_label(yk_board_card(board, i));
    yk_scene_begin(scene, (YkItem){yk_card_id(board, i), YK_ROLE_BUTTON, layout->boxes[i], label});
    yk_card_draw(scene, layout->boxes[i], yk_board_card(board, i),
                 (YkCardLook){states[position->holder[i]], .plain = TRUE});
    yk_chain_mark_draw(scene, layout->boxes[i], board, i);
    yk_scene_end(scene);
  }
  return scene;
}
