#include "draw/tax/explain/table-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/tax/explain/buttons.h"
#include "draw/tax/explain/parts.h"
#include "model/tax/explain/commentary.h"

#include <math.h>

#define HEADING_HEIGHT 40.0
#define HEAD_HEIGHT 28.0
#define LEAST_ROW (YK_LEAST_CARD + 5.0)
#define LARGEST_ROW 72.0
#define BLOCK_GAP 20.0
#define LEAST_BAR 50.0 /* shorter bars all look alike */
#define LEAST_TAX_WIDTH 96.0
#define PLAY_WIDTH 40.0
#define MOST_TAX_CARDS 8

typedef struct {
  const YkTableShown *shown;
  YkScene *scene;
  guint64 largest_card, sum;
  guint64 highest;  /* among the totals that show, so that a bar hints at no hidden one */
  gboolean settled; /* every total shows and is proven, so the best can be marked */
  double card_width, tax_width, guess_width, number_width;
} Table;

static const YkFirstRow *answer_of(const Table *table, const YkTableRow *row) {
  return table->shown->table && row->revealed ? yk_first_table_find(table->shown->table, row->card)
                                              : NULL;
}

static void survey(Table *table) {
  table->settled = TRUE;
  for (guint i = 0; i < table->shown->count; i++) {
    const YkTableRow *row = &table->shown->rows[i];
    const YkFirstRow *answer = answer_of(table, row);
    table->largest_card = MAX(table->largest_card, row->card);
    table->sum += row->card;
    table->highest = MAX(table->highest, answer ? answer->best : 0);
    table->settled &= answer && answer->proven;
  }
}

static void draw_title(YkScene *scene, YkRect cell, YkAlign align, const char *title,
                       const char *brief) {
  const YkFont font = {YK_LEAST_WORDS, YK_INK(MUTED), align, TRUE};
  if (cell.width > 0)
    yk_scene_text(scene, cell, font, yk_text_width(font, title) < cell.width - 8 ? title : brief);
}

static void draw_head(const Table *table, YkRect row) {
  draw_title(table->scene, yk_cut_left(&row, table->card_width, 8), YK_ALIGN_CENTRE,
             _("First card"), C_("column", "Card"));
  draw_title(table->scene, yk_cut_left(&row, table->tax_width - 8, 0), YK_ALIGN_LEFT,
             _("The collector takes"), C_("column", "Tax"));
  draw_title(table->scene, yk_cut_left(&row, table->guess_width, 8), YK_ALIGN_CENTRE,
             _("Our guess"), C_("column", "Guess"));
  draw_title(table->scene, row, YK_ALIGN_LEFT, _("Best total"), C_("column", "Best"));
}

typedef struct {
  guint count;
  guint64 cards[MOST_TAX_CARDS];
} Tax;

static void draw_tax_cards(YkScene *scene, YkRect box, double zoom, gconstpointer data) {
  const Tax *tax = data;
  const double height = MIN(box.height - 5, YK_LEAST_CARD + 2), more = 24;
  for (guint i = 0; i < tax->count; i++) {
    const double width = i < MOST_TAX_CARDS ? yk_card_width(tax->cards[i], height) : INFINITY;
    if (width + (i + 1 < tax->count ? more : 0) > box.width && tax->count > 1) {
      yk_scene_text(scene, box, (YkFont){YK_LEAST_NUMERAL, YK_INK(MUTED), YK_ALIGN_LEFT}, "⋯");
      return;
    }
    const YkRect place = yk_cut_left(&box, MIN(width, box.width), 4);
    yk_card_draw(scene, yk_rect_around(yk_rect_centre(place), place.width, height), tax->cards[i],
                 (YkCardLook){YK_CARD_TAKEN, .plain = TRUE});
  }
}

/* Returns the cards as text. The caller frees it. */
static char *draw_tax(const Table *table, YkRect cell, guint64 card) {
  const YkBoard *board = table->shown->board;
  const YkIndexes divisors =
      yk_board_divisors(board, (guint)yk_cards_find(yk_board_cards(board), card));
  Tax tax = {divisors.count};
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < MIN(tax.count, MOST_TAX_CARDS); i++) {
    tax.cards[i] = yk_board_card(board, divisors.at[i]);
    g_string_append_printf(text, "%s%" G_GUINT64_FORMAT, i ? ", " : "", tax.cards[i]);
  }
  yk_cut_left(&cell, 8, 0);
  if (cell.width > 0)
    yk_scene_detail(table->scene, cell, draw_tax_cards, &tax, sizeof tax);
  return g_string_free(g_string_append(text, tax.count > MOST_TAX_CARDS ? ", …" : ""), FALSE);
}

static double number_size(double row_height) {
  return CLAMP(row_height * 0.48, YK_LEAST_NUMERAL, 30);
}

static YkRect field_in(YkRect cell) {
  return yk_rect_inset(cell, MAX(4, cell.height * 0.1));
}

static void draw_guess(const Table *table, YkRect cell, const YkTableRow *row, const char *name) {
  const gboolean selected = row->card == table->shown->selected;
  const YkFirstRow *answer = answer_of(table, row);
  const YkRect box = field_in(cell);
  g_autofree char *text = row->guess ? yk_number_text(row->guess) : g_strdup("");
  const gboolean judged = row->guess && answer && answer->proven,
                 right = judged && row->guess == answer->best;
  yk_stage_button(table->scene, yk_button_id(YK_BUTTON_TALLY, row->card), box,
                  !judged ? _("Guess for card %1$s: %2$s")
                  : right ? _("Guess for card %1$s: %2$s, right")
                          : _("Guess for card %1$s: %2$s, wrong"),
                  name, row->guess ? text : C_("guess", "none"));
  yk_scene_box(
      table->scene, box, 8,
      (YkPen){YK_INK(SURFACE), selected ? YK_INK(ACCENT) : YK_INK(LINE), selected ? 3 : 1});
  yk_scene_text(table->scene, yk_rect_narrow(box, 4), (YkFont){number_size(cell.height)}, text);
  if (judged)
    yk_stage_verdict(table->scene, (YkPoint){box.x + box.width - 1, box.y + 6}, 9, right);
  yk_scene_end(table->scene);
}

static void draw_answer(const Table *table, YkRect cell, const YkFirstRow *answer, const char *name,
                        const char *tax) {
  const gboolean best = table->settled && answer->best == table->highest;
  g_autofree char *total = yk_total_text(answer->best, answer->proven);
  yk_stage_name(table->scene, cell, _("First card %1$s: the collector takes %2$s; best total %3$s"),
                name, tax, total);
  const double size = number_size(cell.height);
  const YkPoint play = yk_rect_centre(yk_cut_right(&cell, PLAY_WIDTH, 0));
  yk_cut_left(&cell, 8, 0);
  yk_scene_text(table->scene, yk_cut_left(&cell, table->number_width, 10),
                (YkFont){size, best ? YK_INK(ACCENT) : YK_INK(TEXT), YK_ALIGN_RIGHT, TRUE}, total);
  const double length = (cell.width - 6) * (double)answer->best / (double)table->highest;
  if (cell.width >= LEAST_BAR)
    yk_scene_box(table->scene,
                 (YkRect){cell.x, cell.y + (cell.height - size * 0.6) / 2, length, size * 0.6},
                 MIN(4, length / 2), (YkPen){best ? YK_INK(ACCENT) : YK_INK(LINE)});
  if (table->shown->paper)
    return;
  yk_stage_button(table->scene, yk_button_id(YK_BUTTON_BEST_AFTER, answer->card),
                  yk_rect_around(play, 32, 32), _("Replay the best game after card %s"), name);
  yk_stage_play_sign(table->scene, play, 16);
  yk_scene_end(table->scene);
}

static void draw_row(const Table *table, YkRect area, const YkTableRow *row) {
  const YkFirstRow *answer = answer_of(table, row);
  const gboolean best = table->settled && answer->best == table->highest;
  g_autofree char *name = yk_card_numeral(row->card);
  yk_stage_rule_above(table->scene, area);
  const double height = MAX(YK_LEAST_CARD, area.height * 0.84);
  const YkPoint first = yk_rect_centre(yk_cut_left(&area, table->card_width, 0));
  yk_card_draw(table->scene,
               yk_rect_around(first, yk_card_width(table->largest_card, height) + 10, height),
               row->card,
               (YkCardLook){best ? YK_CARD_KEPT : YK_CARD_NORMAL,
                            table->shown->plain || yk_too_small_for_factors(height), best});
  const YkRect tax_cell = yk_cut_left(&area, table->tax_width, 0);
  g_autofree char *tax = row->revealed ? draw_tax(table, tax_cell, row->card) : NULL;
  if (!row->revealed && table->shown->paper && tax_cell.width > 0)
    yk_blank_draw(table->scene, field_in(tax_cell), TRUE);
  if (table->shown->guessing)
    draw_guess(table, yk_cut_left(&area, table->guess_width, 0), row, name);
  if (answer) {
    draw_answer(table, area, answer, name, tax);
  } else if (row->revealed) {
    yk_scene_text(table->scene, area, (YkFont){20, YK_INK(MUTED)}, "…");
  } else {
    yk_stage_button(table->scene, yk_button_id(YK_BUTTON_REVEAL, row->card), field_in(area),
                    _("Reveal card %s"), name);
    yk_blank_draw(table->scene, field_in(area), table->shown->paper);
    yk_scene_end(table->scene);
  }
}

/* Columns are sized by the cards, not the answers, so they stay put as rows are revealed. Returns
 * the least width of a block of rows, which has no room for the tax. */
static double size_columns(Table *table, double row_height) {
  g_autofree char *sum = yk_number_text(table->sum);
  table->card_width = yk_card_width(table->largest_card, row_height * 0.86) + 22;
  table->number_width = yk_text_width((YkFont){number_size(row_height), .bold = TRUE}, sum) + 4;
  table->guess_width = table->shown->guessing ? MAX(64, table->number_width + 26) : 0;
  return table->card_width + table->guess_width + table->number_width + PLAY_WIDTH + 8;
}

/* The tax comes first, and takes it all unless the bars can have enough too. */
static void share_spare_width(Table *table, double spare) {
  const double margin = CLAMP((spare - LEAST_TAX_WIDTH) * 0.1, 0, 30);
  const double beside_bars = 150 + spare * 0.25;
  table->card_width += margin;
  spare -= margin;
  if (spare >= LEAST_TAX_WIDTH)
    table->tax_width = spare - beside_bars >= LEAST_BAR + 10 ? beside_bars : spare - 10;
}

YkScene *yk_table_scene(const YkTableShown *shown, YkRect room) {
  Table table = {shown, yk_stage_new(room, g_strdup(_("First cards")), &room)};
  survey(&table);
  yk_stage_caption(table.scene, yk_cut_top(&room, HEADING_HEIGHT, 0), (YkFont){23, .bold = TRUE},
                   shown->heading);

  const guint most_rows = (guint)((room.height - HEAD_HEIGHT) / LEAST_ROW);
  const guint most_blocks =
      MAX(1, (guint)((room.width + BLOCK_GAP) / (size_columns(&table, LEAST_ROW) + BLOCK_GAP)));
  const guint blocks = MIN(most_blocks, (shown->count + most_rows - 1) / most_rows);
  const guint rows = MIN(most_rows, (shown->count + blocks - 1) / blocks);
  const double width = (room.width + BLOCK_GAP) / blocks - BLOCK_GAP;
  double height = MIN(LARGEST_ROW, (room.height - HEAD_HEIGHT) / rows);
  if (size_columns(&table, height) > width)
    height = LEAST_ROW;
  share_spare_width(&table, width - size_columns(&table, height));

  /* Each screenful has heads of its own, since they scroll away with it. Paper takes only one. */
  const gboolean longer = shown->count > rows * blocks;
  for (guint i = 0; i < shown->count; i++) {
    const guint block = i / rows, screen = block / blocks;
    const YkRect head = {(block % blocks) * (width + BLOCK_GAP),
                         room.y + screen * (room.height + 16), width, HEAD_HEIGHT};
    const YkRect area = {head.x, head.y + HEAD_HEIGHT + (i % rows) * height, width, height};
    if (i % rows == 0)
      draw_head(&table, head);
    if (longer && shown->paper && i + 1 == rows * blocks) {
      yk_scene_text(table.scene, area, (YkFont){24, YK_INK(MUTED)}, "⋮");
      return table.scene;
    }
    draw_row(&table, area, &shown->rows[i]);
  }
  yk_scene_info(table.scene)->scrolls = longer;
  return table.scene;
}
