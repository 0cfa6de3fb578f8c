#include "draw/tax/explain/scoreboard-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/tax/explain/buttons.h"
#include "draw/tax/explain/parts.h"

#define ROWS 8
#define MOST_COLUMNS 4
#define LARGEST_ROW 68.0
#define COLUMN_GAP 18.0
#define EMPTY_ROWS 5
#define BOARD_SHARE 0.53

typedef struct {
  const YkScoreboardShown *shown;
  YkScene *scene;
  guint64 highest, leading; /* the second leaves out totals that are shown to be impossible */
  double name_width;        /* at the size 1 */
  gboolean narrow;          /* names lie on their bars */
} Board;

static gboolean is_proven(const YkScoreboardShown *shown) {
  return shown->best > 0 && shown->best == shown->upper_bound;
}

static gboolean is_impossible(const YkScoreboardShown *shown, const YkAttempt *attempt) {
  return shown->upper_bound > 0 && attempt->total > shown->upper_bound;
}

static char *label_of(const YkScoreboardShown *shown, const YkAttempt *attempt, const char *total) {
  if (is_impossible(shown, attempt))
    return g_strdup_printf(_("%1$s: total %2$s, which no game reaches"), attempt->name, total);
  if (!attempt->picks)
    return g_strdup_printf(_("%1$s: total %2$s, not checked"), attempt->name, total);
  g_autofree char *label = g_strdup_printf(_("%1$s: total %2$s"), attempt->name, total);
  g_autofree char *order = shown->orders ? yk_cards_join(attempt->picks, " → ") : NULL;
  return g_strjoin("; ", label, order, NULL);
}

/* How the total stands to the best one. */
static void draw_loss(const Board *board, YkRect cell, const YkAttempt *attempt) {
  const YkScoreboardShown *shown = board->shown;
  const double radius = MIN(cell.height * 0.36, 17);
  if (is_impossible(shown, attempt))
    yk_stage_verdict(board->scene, yk_rect_centre(cell), radius * 0.85, FALSE);
  else if (is_proven(shown) && attempt->total == shown->best)
    yk_star_draw(board->scene, yk_rect_centre(cell), radius, (YkPen){YK_INK(GOLD)});
  else if (is_proven(shown))
    yk_scene_printf(board->scene, cell, (YkFont){YK_LEAST_NUMERAL, YK_INK(BAD), .bold = TRUE},
                    "−%" G_GUINT64_FORMAT, shown->best - attempt->total);
}

static void draw_entry(const Board *board, YkRect row, guint index) {
  const YkScoreboardShown *shown = board->shown;
  const YkAttempt *attempt = yk_attempts_at(shown->attempts, index);
  const gboolean leads = attempt->total == board->leading;
  g_autofree char *total = yk_number_text(attempt->total), *widest = yk_number_text(board->highest);
  g_autofree char *label = label_of(shown, attempt, total);
  yk_stage_button(board->scene, yk_button_id(YK_BUTTON_ATTEMPT, index), row, "%s", label);
  if ((int)index == shown->selected)
    yk_scene_box(board->scene, yk_rect_inset(row, 1), 10, (YkPen){.stroke = YK_INK(ACCENT), 2});
  row = yk_rect_inset(row, MAX(2.5, row.height * 0.09));
  const YkFont name = YK_NAME_FONT(CLAMP(row.height * 0.54, YK_LEAST_NUMERAL, 27));
  const YkFont number = {MAX(22, row.height * 0.72), leads ? YK_INK(ACCENT) : YK_INK(TEXT),
                         YK_ALIGN_RIGHT, TRUE};
  if (shown->best > 0)
    draw_loss(board,
              yk_cut_right(
                  &row,
                  MIN(yk_text_width(YK_NAME_FONT(YK_LEAST_NUMERAL), widest) + 22, row.width * 0.3),
                  4),
              attempt);
  yk_scene_text(board->scene,
                yk_cut_right(&row, MIN(yk_text_width(number, widest) + 4, row.width * 0.45), 8),
                number, total);
  const YkRect name_box =
      board->narrow
          ? row
          : yk_cut_left(&row, MIN(board->name_width * name.size + 14, row.width * 0.36), 4);

  /* A total with no picks to back it has a dashed outline. */
  YkRect bar = row;
  bar.width *= (double)attempt->total / (double)MAX(MAX(board->highest, shown->best), 1);
  yk_scene_box(board->scene, row, 8, (YkPen){YK_INK(PANEL)});
  yk_scene_box(board->scene, bar, MIN(8, bar.width / 2),
               (YkPen){{YK_COLOUR_ACCENT, leads ? 55 : 78},
                       attempt->picks ? YK_INK(NONE) : YK_INK(ACCENT),
                       .dashed = TRUE});
  yk_name_draw(board->scene, yk_rect_narrow(name_box, 6), name, attempt->name);
  if (shown->orders && attempt->picks)
    yk_order_draw(board->scene, yk_rect_narrow(row, 10), YK_INK(TEXT), attempt->picks);
  else if (shown->orders)
    yk_scene_text(board->scene, yk_rect_narrow(row, 10),
                  (YkFont){YK_LEAST_NUMERAL, YK_INK(MUTED), YK_ALIGN_LEFT}, _("No picks given"));
  yk_scene_end(board->scene);
}

static void draw_empty_rows(YkScene *scene, YkRect room) {
  for (guint i = 0; i < EMPTY_ROWS; i++) {
    const YkRect row = yk_rect_inset(yk_cut_top(&room, LARGEST_ROW, 0), 7);
    yk_scene_box(scene, row, 8,
                 (YkPen){.stroke = yk_ink_faded(YK_INK(LINE), 30 + 14 * i), .dashed = TRUE});
    if (i == 0)
      yk_stage_caption(scene, yk_rect_narrow(row, 8), (YkFont){19, YK_INK(MUTED)},
                       _("Each group’s total goes here."));
  }
}

YkScene *yk_scoreboard_scene(const YkScoreboardShown *shown, YkRect room) {
  Board board = {shown, yk_stage_new(room, g_strdup(_("Scoreboard")), &room)};
  yk_stage_caption(board.scene, yk_cut_top(&room, 52, 6), (YkFont){34, .bold = TRUE},
                   shown->heading);
  YkRect beside = room;
  const YkRect cards = yk_cut_right(&beside, room.width * BOARD_SHARE, COLUMN_GAP);
  if (shown->board && shown->count <= ROWS &&
      yk_waiting_board_draw(board.scene, yk_rect_inset(cards, 4), shown->board, shown->plain))
    room = beside;
  else if (shown->board && shown->count == 0 &&
           yk_waiting_board_draw(board.scene, room, shown->board, shown->plain))
    return board.scene;
  if (shown->count == 0) {
    draw_empty_rows(board.scene, room);
    return board.scene;
  }
  board.highest = yk_attempts_at(shown->attempts, shown->ranking[0])->total;
  for (guint i = 0; i < shown->count; i++) {
    const YkAttempt *attempt = yk_attempts_at(shown->attempts, shown->ranking[i]);
    board.name_width = MAX(board.name_width, yk_text_width(YK_NAME_FONT(1), attempt->name));
    board.leading = MAX(board.leading, is_impossible(shown, attempt) ? 0 : attempt->total);
  }
  board.narrow = shown->count > YK_MOST_ORDERS_SHOWN;
  const guint columns = MIN(MOST_COLUMNS, (shown->count + ROWS - 1) / ROWS);
  const guint rows = (shown->count + columns - 1) / columns;
  const double width = (room.width + COLUMN_GAP) / columns - COLUMN_GAP;
  const double height = MIN(LARGEST_ROW, room.height / rows);
  for (guint i = 0; i < shown->count; i++) {
    const guint column = i / rows;
    draw_entry(&board,
               (YkRect){column * (width + COLUMN_GAP), room.y + (i % rows) * height, width, height},
               shown->ranking[i]);
  }
  return board.scene;
}
