/* A pupil's worksheet, in the order of the lesson: guess, play, compare first cards, explain. It is
 * given no solution, so it can hold no answer. */
#include "base/language.h"
#include "draw/paper/table.h"
#include "draw/stage.h"
#include "draw/tax/sheets/sheet.h"

#include <math.h>

#define GAMES 3
#define ROW 24
#define BULLET 12
#define BLANK_LINE 27
#define LEAST_ANSWER_ROOM (YK_WRITING_LINE + 6)

#define MOST_CARDS_BESIDE_RULES 20
#define MOST_CARDS_IN_A_ROW 20
#define MOST_CARDS_TO_CROSS_OUT 200
#define SMALL_CARD 26
#define SMALL_GAP 4
#define GAME_NUMBER 26

static double draw_rules(const YkSheet *sheet, YkScene *scene, YkRect area) {
  const char *rules[] = {
      _("You may pick a card only if one of its proper divisors (a divisor other than itself) is "
        "still on the board."),
      _("You keep the card. The collector takes all of its proper divisors that are still on the "
        "board."),
      _("When no pick is possible, the collector takes the rest. Make your total as large as you "
        "can."),
      _("Each chain has a card 1 of its own. Only a pick from that chain takes it."),
  };
  const guint count = yk_board_rule(sheet->board) == YK_RULE_SEPARATE_ONES ? 4 : 3;
  double height = YK_SHEET_HEADING - 9;
  yk_scene_text(scene, (YkRect){area.x, area.y, area.width, height},
                (YkFont){15, .align = YK_ALIGN_LEFT, .bold = TRUE}, C_("worksheet", "Rules"));
  for (guint i = 0; i < count; i++) {
    yk_scene_paragraph(scene, (YkPoint){area.x, area.y + height}, BULLET, YK_SHEET_TEXT, "•");
    height += 2 + yk_scene_paragraph(scene, (YkPoint){area.x + BULLET, area.y + height},
                                     area.width - BULLET, YK_SHEET_TEXT, rules[i]);
  }
  return height;
}

static void add_rules_and_board(const YkSheet *sheet) {
  const guint size = yk_board_size(sheet->board);
  const gboolean beside =
      size <= MOST_CARDS_BESIDE_RULES && yk_board_card(sheet->board, size - 1) < 10000;
  yk_document_skip(sheet->document, 12);
  YkRect rules = yk_document_rest(sheet->document);
  YkRect area = yk_cut_right(&rules, beside ? rules.width * 0.44 : 0, beside ? 18 : 0);
  area.height = draw_rules(sheet, yk_document_scene(sheet->document), rules);
  if (!beside) {
    yk_document_take(sheet->document, area.height);
    yk_sheet_board(sheet, _("The board"), NULL);
    return;
  }
  const double rules_height = area.height;
  area.height = MAX(area.height, size <= 8 ? 176 : 150);
  g_autofree YkBoardLayout *layout = yk_sheet_layout(sheet, area);
  yk_sheet_draw_board(sheet, layout, NULL);
  yk_document_take(sheet->document,
                   MAX(rules_height, layout->bounds.y + layout->bounds.height - area.y));
}

/* `label`, and a line to write on that is `width` long, or for 0 fills `row`. Both are cut off it.
 */
static void draw_blank(YkScene *scene, YkRect *row, const char *label, double width) {
  const YkRect text = yk_cut_left(row, yk_text_width(YK_SHEET_TEXT, label), 6);
  const YkRect blank = yk_cut_left(row, width > 0 ? width : row->width, 14);
  const double y = blank.y + blank.height - 3;
  yk_scene_text(scene, (YkRect){text.x, y - 18, text.width + 1, 20}, YK_SHEET_TEXT, label);
  yk_scene_line(scene, (YkPoint){blank.x, y}, (YkPoint){blank.x + blank.width, y},
                (YkPen){.stroke = YK_INK(MUTED), .width = 0.7});
}

static void add_guess(const YkSheet *sheet) {
  yk_paper_heading(sheet->document, _("Guess before you play"), ROW);
  YkRect row = yk_document_take(sheet->document, ROW);
  draw_blank(yk_document_scene(sheet->document), &row, _("The best first card will be"), 56);
  draw_blank(yk_document_scene(sheet->document), &row, C_("worksheet", "because"), 0);
}

static YkGrid cards_to_cross_out(const YkSheet *sheet) {
  const guint size = yk_board_size(sheet->board);
  const double room = yk_document_rest(sheet->document).width - GAME_NUMBER + SMALL_GAP;
  const double width = yk_large_card_width(yk_board_card(sheet->board, size - 1), SMALL_CARD);
  const guint columns =
      MIN(MIN(size, MOST_CARDS_IN_A_ROW), (guint)(room / (0.8 * width + SMALL_GAP)));
  return (YkGrid){{0},     MIN(MAX(width, 38), room / columns - SMALL_GAP), SMALL_CARD, SMALL_GAP,
                  columns, size <= MOST_CARDS_TO_CROSS_OUT ? size : 0};
}

static void add_game(const YkSheet *sheet, guint number) {
  YkGrid grid = cards_to_cross_out(sheet);
  const guint rows = (grid.count + grid.columns - 1) / grid.columns;
  const guint lines = CLAMP((yk_board_size(sheet->board) + 29) / 30, 1, 4);
  const double cards = rows * (SMALL_CARD + SMALL_GAP) - SMALL_GAP;
  YkRect box = yk_document_take(sheet->document, cards + lines * BLANK_LINE + 10);
  YkScene *scene = yk_document_scene(sheet->document);
  yk_cut_top(&box, 6, 0);
  const YkRect margin = yk_cut_left(&box, GAME_NUMBER, 0);
  yk_scene_printf(scene, (YkRect){margin.x, margin.y, margin.width, SMALL_CARD},
                  (YkFont){15, .align = YK_ALIGN_LEFT, .bold = TRUE}, "%u", number);
  grid.origin = (YkPoint){box.x, box.y};
  for (guint i = 0; i < grid.count; i++)
    yk_sheet_draw_card(sheet, yk_grid_cell(&grid, i), i,
                       (YkCardLook){.plain = TRUE, .large = TRUE});
  yk_cut_top(&box, cards, 0);
  for (guint line = 1; line <= lines; line++) {
    YkRect row = yk_cut_top(&box, BLANK_LINE, 0);
    YkRect total = yk_cut_right(&row, 140, 14);
    draw_blank(scene, &row, line == 1 ? _("My cards, in the order picked") : "", 0);
    if (line == lines)
      draw_blank(scene, &total, _("My total"), 0);
  }
}

static void add_games(const YkSheet *sheet) {
  yk_paper_heading(sheet->document,
                   _("Play three games: circle your cards, and cross out the collector’s"),
                   3 * BLANK_LINE);
  for (guint number = 1; number <= GAMES; number++)
    add_game(sheet, number);
}

static double questions_height(const YkSheet *sheet) {
  double height = YK_SHEET_HEADING;
  for (guint i = 0; i < sheet->plan->questions->len; i++)
    height += yk_paper_numbered_height(sheet->document,
                                       yk_sheet_plan_question(sheet->plan, i, sheet->board));
  return height;
}

/* The rows follow the board's size alone: which cards can come first is for pupils to find. A few
 * rows less are better than a second sheet. */
static void add_first_cards(const YkSheet *sheet) {
  const char *first = _("First card"), *tax = _("The collector takes"), *best = _("Best total");
  const YkColumn columns[] = {{first, 0.12}, {tax, 0.25}, {best, 0.12}, {NULL, 0.02},
                              {first, 0.12}, {tax, 0.25}, {best, 0.12}};
  const double spare = yk_document_rest(sheet->document).height - YK_SHEET_HEADING -
                       YK_TABLE_HEADING - questions_height(sheet) -
                       sheet->plan->questions->len * LEAST_ANSWER_ROOM;
  const guint wanted = CLAMP(yk_board_size(sheet->board) / 2, 2, 6);
  const guint rows = spare >= 2 * ROW ? MIN(wanted, (guint)(spare / ROW)) : wanted;
  YkTable table = {sheet->document, columns, G_N_ELEMENTS(columns), ROW};
  yk_paper_heading(sheet->document,
                   _("Choose a first card. What is the best total that you can reach?"),
                   YK_TABLE_HEADING + rows * ROW);
  for (guint i = 0; i < rows; i++)
    yk_table_row(&table, (const char * [G_N_ELEMENTS(columns)]){NULL}, FALSE);
}

/* The questions share what is left of the page. If that is too little, they get room on the next.
 */
static void add_questions(const YkSheet *sheet) {
  const guint count = sheet->plan->questions->len;
  if (!count)
    return;
  const double each =
      floor((yk_document_rest(sheet->document).height - questions_height(sheet)) / count);
  const double room =
      each >= LEAST_ANSWER_ROOM ? MIN(each, 4 * YK_WRITING_LINE + 10) : 3 * YK_WRITING_LINE + 10;
  for (guint i = 0; i < count; i++) {
    const char *question = yk_sheet_plan_question(sheet->plan, i, sheet->board);
    if (i == 0)
      yk_paper_heading(sheet->document, _("Think it over"),
                       yk_paper_numbered_height(sheet->document, question) + room);
    yk_paper_writing_lines(sheet->document,
                           yk_paper_numbered(sheet->document, i + 1, question, room), room);
  }
}

void yk_worksheet_add(const YkSheet *sheet) {
  yk_sheet_header(sheet);
  yk_paper_name_line(sheet->document);
  add_rules_and_board(sheet);
  add_guess(sheet);
  add_games(sheet);
  add_first_cards(sheet);
  add_questions(sheet);
}
