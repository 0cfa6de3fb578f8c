/* A pupil's worksheet. It is given no solution, so it can hold no answer. */
#include "base/language.h"
#include "draw/paper/table.h"
#include "draw/tax/sheets/sheet.h"

#include <math.h>

#define ROW 27
#define WRITING_LINE 25
#define INDENT 22
#define ATTEMPTS 3

static void add_name_line(const YkSheet *sheet) {
  const struct {
    const char *label;
    double blank;
  } fields[] = {{C_("worksheet", "Name"), 150},
                {C_("worksheet", "No."), 44},
                {C_("worksheet", "Class"), 44},
                {C_("worksheet", "Grade"), 44}};
  YkRect row = yk_document_take(sheet->document, 38);
  YkScene *scene = yk_document_scene(sheet->document);
  double x = row.x + row.width, base = row.y + row.height - 3;
  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
    yk_scene_line(scene, (YkPoint){x - fields[i].blank, base}, (YkPoint){x, base},
                  (YkPen){.stroke = YK_INK(MUTED), .width = 0.7});
    double width = yk_text_width(YK_SHEET_TEXT, fields[i].label) + 6;
    x -= fields[i].blank + width;
    yk_scene_text(scene, (YkRect){x, base - 19, width, 20}, YK_SHEET_TEXT, fields[i].label);
    x -= 16;
  }
}

static double numbered_height(const YkSheet *sheet, const char *text) {
  return yk_text_height(YK_SHEET_TEXT, text, yk_document_rest(sheet->document).width - INDENT);
}

/* Returns the box of the text and the `below` that follows it. */
static YkRect add_numbered(const YkSheet *sheet, guint number, const char *text, double below) {
  YkRect box = yk_document_take(sheet->document, numbered_height(sheet, text) + below);
  YkScene *scene = yk_document_scene(sheet->document);
  g_autofree char *mark = g_strdup_printf("%u.", number);
  yk_scene_paragraph(scene, (YkPoint){box.x, box.y}, INDENT, YK_SHEET_TEXT, mark);
  yk_scene_paragraph(scene, (YkPoint){box.x + INDENT, box.y}, box.width - INDENT, YK_SHEET_TEXT,
                     text);
  return box;
}

static void add_rules(const YkSheet *sheet) {
  const char *rules[] = {
      _("You may pick a card only if one of its proper divisors (a divisor other than itself) is "
        "still on the board."),
      _("You keep the card. The collector takes all of its proper divisors that are still on the "
        "board."),
      _("When no pick is possible, the collector takes the rest. Make your total as large as you "
        "can."),
      _("Each chain has a card 1 of its own. Only a pick from that chain takes it."),
  };
  guint count = yk_board_rule(sheet->board) == YK_RULE_SEPARATE_ONES ? 4 : 3;
  yk_sheet_heading(sheet, C_("worksheet", "Rules"), 0);
  for (guint i = 0; i < count; i++)
    add_numbered(sheet, i + 1, rules[i], 1);
}

static void add_attempts(const YkSheet *sheet) {
  const YkColumn columns[] = {{C_("worksheet", "Game"), 0.08},
                              {_("My cards, in the order picked"), 0.44},
                              {_("The collector’s cards"), 0.35},
                              {_("My total"), 0.13}};
  /* A long game needs several lines of handwriting. */
  guint lines = CLAMP((yk_board_size(sheet->board) + 19) / 20, 1, 4);
  YkTable table = {sheet->document, columns, G_N_ELEMENTS(columns), 8 + 22 * lines};
  yk_sheet_heading(sheet, _("Play three games"), YK_TABLE_HEADING + ATTEMPTS * table.row_height);
  for (guint i = 0; i < ATTEMPTS; i++) {
    g_autofree char *number = g_strdup_printf("%u", i + 1);
    yk_table_row(&table, (const char *[]){number, NULL, NULL, NULL}, FALSE);
  }
}

/* The rows follow the board's size alone: which cards can come first is for pupils to find. */
static void add_first_cards(const YkSheet *sheet) {
  const char *first = _("First card"), *tax = _("The collector takes"), *best = _("Best total");
  const YkColumn one[] = {{first, 0.22}, {tax, 0.48}, {best, 0.3}};
  const YkColumn two[] = {{first, 0.12}, {tax, 0.25}, {best, 0.12}, {NULL, 0.02},
                          {first, 0.12}, {tax, 0.25}, {best, 0.12}};
  guint places = CLAMP(yk_board_size(sheet->board) - 1, 3, 12);
  gboolean doubled = places > 5;
  guint rows = doubled ? (places + 1) / 2 : places;
  YkTable table = {sheet->document, doubled ? two : one, doubled ? 7 : 3, ROW};
  yk_sheet_heading(sheet, _("Choose a first card. What is the best total that you can reach?"),
                   YK_TABLE_HEADING + rows * ROW);
  for (guint i = 0; i < rows; i++)
    yk_table_row(&table, (const char * [G_N_ELEMENTS(two)]){NULL}, FALSE);
}

/* The questions share what is left of the page. If that is too little, they get room on the next.
 */
static double room_to_answer(const YkSheet *sheet) {
  const GPtrArray *questions = sheet->plan->questions;
  double spare = yk_document_rest(sheet->document).height - YK_SHEET_HEADING;
  for (guint i = 0; i < questions->len; i++)
    spare -= numbered_height(sheet, questions->pdata[i]);
  double each = floor(spare / questions->len);
  return each >= WRITING_LINE + 6 ? MIN(each, 4 * WRITING_LINE + 10) : 3 * WRITING_LINE + 10;
}

static void add_questions(const YkSheet *sheet) {
  const GPtrArray *questions = sheet->plan->questions;
  if (!questions->len)
    return;
  double room = room_to_answer(sheet);
  int lines = (int)((room - 6) / WRITING_LINE);
  yk_sheet_heading(sheet, _("Think it over"), numbered_height(sheet, questions->pdata[0]) + room);
  for (guint i = 0; i < questions->len; i++) {
    YkRect box = add_numbered(sheet, i + 1, questions->pdata[i], room);
    for (int line = 0; line < lines; line++) {
      double y = box.y + box.height - 6 - line * (room - 6) / lines;
      yk_scene_line(yk_document_scene(sheet->document), (YkPoint){box.x + INDENT, y},
                    (YkPoint){box.x + box.width, y}, (YkPen){.stroke = YK_INK(LINE), .width = 0.7});
    }
  }
}

void yk_worksheet_add(const YkSheet *sheet) {
  yk_sheet_header(sheet);
  add_name_line(sheet);
  add_rules(sheet);
  yk_sheet_board(sheet, _("The board"), NULL);
  add_attempts(sheet);
  add_first_cards(sheet);
  add_questions(sheet);
}
