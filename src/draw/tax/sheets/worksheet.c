/* A pupil's worksheet. It is given no solution, so it can hold no answer. */
#include "base/language.h"
#include "draw/paper/table.h"
#include "draw/tax/sheets/sheet.h"

#include <math.h>

#define ROW 27
#define ATTEMPTS 3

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
  yk_paper_heading(sheet->document, C_("worksheet", "Rules"), 0);
  for (guint i = 0; i < count; i++)
    yk_paper_numbered(sheet->document, i + 1, rules[i], 1);
}

static void add_attempts(const YkSheet *sheet) {
  const YkColumn columns[] = {{C_("worksheet", "Game"), 0.08},
                              {_("My cards, in the order picked"), 0.44},
                              {_("The collector’s cards"), 0.35},
                              {_("My total"), 0.13}};
  /* A long game needs several lines of handwriting. */
  guint lines = CLAMP((yk_board_size(sheet->board) + 19) / 20, 1, 4);
  YkTable table = {sheet->document, columns, G_N_ELEMENTS(columns), 8 + 22 * lines};
  yk_paper_heading(sheet->document, _("Play three games"),
                   YK_TABLE_HEADING + ATTEMPTS * table.row_height);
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
  yk_paper_heading(sheet->document,
                   _("Choose a first card. What is the best total that you can reach?"),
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
    spare -= yk_paper_numbered_height(sheet->document, questions->pdata[i]);
  double each = floor(spare / questions->len);
  return each >= YK_WRITING_LINE + 6 ? MIN(each, 4 * YK_WRITING_LINE + 10)
                                     : 3 * YK_WRITING_LINE + 10;
}

static void add_questions(const YkSheet *sheet) {
  const GPtrArray *questions = sheet->plan->questions;
  if (!questions->len)
    return;
  double room = room_to_answer(sheet);
  yk_paper_heading(sheet->document, _("Think it over"),
                   yk_paper_numbered_height(sheet->document, questions->pdata[0]) + room);
  for (guint i = 0; i < questions->len; i++) {
    YkRect box = yk_paper_numbered(sheet->document, i + 1, questions->pdata[i], room);
    yk_paper_writing_lines(sheet->document, box, room);
  }
}

void yk_worksheet_add(const YkSheet *sheet) {
  yk_sheet_header(sheet);
  yk_paper_name_line(sheet->document);
  add_rules(sheet);
  yk_sheet_board(sheet, _("The board"), NULL);
  add_attempts(sheet);
  add_first_cards(sheet);
  add_questions(sheet);
}
