#include "draw/tax/explain/table-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/tax/explain/props.h"

#include <math.h>

#define SUMMARY_HEIGHT 40.0
#define HEAD_HEIGHT 28.0
#define LEAST_ROW 34.0
#define LARGEST_ROW 72.0
#define BLOCK_GAP 24.0
#define LEAST_BAR 20.0 /* shorter bars all look alike */
#define MOST_TAX_CARDS 8

typedef struct {
  const YkTableShown *shown;
  YkScene *scene;
  guint64 largest_card;
  guint64 highest;  /* among the totals that show, so that a bar hints at no hidden one */
  gboolean settled; /* every total shows and is proven, so the best can be marked */
  double card_width, tax_width, guess_width, number_width;
} Table;

static guint index_of(const Table *table, guint64 card) {
  return (guint)yk_cards_find(yk_board_cards(table->shown->board), card);
}

static gboolean is_revealed(const Table *table, guint64 card) {
  return !table->shown->revealed || table->shown->revealed[index_of(table, card)];
}

static const YkFirstRow *answer_of(const Table *table, guint64 card) {
  if (!table->shown->table || !is_revealed(table, card))
    return NULL;
  return yk_first_table_find(table->shown->table, card);
}

static void survey(Table *table) {
  table->settled = TRUE;
  for (guint i = 0; i < table->shown->rows->len; i++) {
    const guint64 card = yk_cards_at(table->shown->rows, i);
    const YkFirstRow *answer = answer_of(table, card);
    table->largest_card = MAX(table->largest_card, card);
    table->highest = MAX(table->highest, answer ? answer->best : 0);
    table->settled &= answer && answer->proven;
  }
}

static char *summary_text(const Table *table) {
  if (!table->settled) {
    const gboolean cut_short =
        table->shown->table && !yk_first_table_is_proven(table->shown->table);
    return g_strdup(cut_short
                        ? _("A total marked ≥ can be reached, but is not proven to be the best.")
                        : _("Which first card leads to the highest total?"));
  }
  g_autoptr(YkCards) first = yk_cards_new();
  for (guint i = 0; i < yk_first_table_size(table->shown->table); i++)
    if (yk_first_table_row(table->shown->table, i)->best == table->highest)
      yk_cards_add(first, yk_first_table_row(table->shown->table, i)->card);
  g_autofree char *best = yk_number_text(table->highest);
  if (first->len > 6)
    return g_strdup_printf(_("The best total is %1$s, and %2$u first cards reach it."), best,
                           first->len);
  g_autofree char *list = yk_cards_join(first, ", ");
  return g_strdup_printf(first->len == 1
                             ? _("The best total is %1$s. Only the first card %2$s reaches it.")
                             : _("The best total is %1$s. The first cards %2$s all reach it."),
                         best, list);
}

static void draw_head(const Table *table, YkRect row) {
  const YkFont font = {15, YK_INK(MUTED), .bold = TRUE},
               left = {15, YK_INK(MUTED), YK_ALIGN_LEFT, TRUE};
  yk_scene_text(table->scene, yk_cut_left(&row, table->card_width, 8), font, _("First card"));
  yk_scene_text(table->scene, yk_cut_left(&row, table->tax_width - 18, 10), left,
                _("The collector takes"));
  if (table->shown->guesses)
    yk_scene_text(table->scene, yk_cut_left(&row, table->guess_width, 8), font, _("Our guess"));
  yk_scene_text(table->scene, row, left, _("Best total"));
}

typedef struct {
  guint count;
  guint64 cards[MOST_TAX_CARDS];
} Tax;

static void draw_tax_cards(YkScene *scene, YkRect box, double zoom, gconstpointer data) {
  const Tax *tax = data;
  const double height = MIN(box.height - 8, 43), more = 44;
  for (guint i = 0; i < tax->count; i++) {
    const double width = i < MOST_TAX_CARDS ? yk_card_width(tax->cards[i], height) : INFINITY;
    if (width + (i + 1 < tax->count ? more : 0) > box.width && (i > 0 || tax->count > 1)) {
      yk_scene_printf(scene, box, (YkFont){16, YK_INK(MUTED), YK_ALIGN_LEFT}, "+%u",
                      tax->count - i);
      return;
    }
    const YkRect place = yk_cut_left(&box, MIN(width, box.width), 4);
    yk_card_draw(scene, yk_rect_around(yk_rect_centre(place), place.width, height), tax->cards[i],
                 (YkCardLook){YK_CARD_TAKEN, .plain = TRUE});
  }
}

/* Returns the cards as text. The caller frees it. */
static char *draw_tax(const Table *table, YkRect cell, guint64 card) {
  const YkIndexes divisors = yk_board_divisors(table->shown->board, index_of(table, card));
  Tax tax = {divisors.count};
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < MIN(tax.count, MOST_TAX_CARDS); i++) {
    tax.cards[i] = yk_board_card(table->shown->board, divisors.at[i]);
    g_string_append_printf(text, "%s%" G_GUINT64_FORMAT, i ? ", " : "", tax.cards[i]);
  }
  yk_cut_left(&cell, 8, 0);
  yk_scene_detail(table->scene, cell, draw_tax_cards, &tax, sizeof tax);
  return g_string_free(g_string_append(text, tax.count > MOST_TAX_CARDS ? ", …" : ""), FALSE);
}

static double number_size(YkRect row) {
  return CLAMP(row.height * 0.48, 19, 30);
}

static void draw_guess(const Table *table, YkRect cell, guint64 card, const char *name) {
  const guint64 guess = table->shown->guesses[index_of(table, card)];
  const gboolean selected = card == table->shown->selected;
  const YkFirstRow *answer = answer_of(table, card);
  YkRect box = yk_rect_inset(cell, MAX(4, cell.height * 0.1));
  g_autofree char *text = guess ? yk_number_text(guess) : g_strdup("");
  const gboolean judged = guess && answer && answer->proven,
                 right = judged && guess == answer->best;
  yk_stage_button(table->scene, yk_act_id(YK_ACT_GUESS, card), box,
                  !judged ? _("Guess for card %1$s: %2$s")
                  : right ? _("Guess for card %1$s: %2$s, right")
                          : _("Guess for card %1$s: %2$s, wrong"),
                  name, guess ? text : C_("guess", "none"));
  yk_scene_box(
      table->scene, box, 8,
      (YkPen){YK_INK(SURFACE), selected ? YK_INK(ACCENT) : YK_INK(LINE), selected ? 3 : 1});
  if (judged) {
    box.width -= 22;
    yk_stage_verdict(table->scene, (YkPoint){box.x + box.width + 7, box.y + box.height / 2}, 10,
                     right);
  }
  yk_scene_text(table->scene, yk_rect_inset(box, 4), (YkFont){number_size(cell) * 0.9}, text);
  yk_scene_end(table->scene);
}

static void draw_cover(const Table *table, YkRect cell, guint64 card, const char *name) {
  const YkRect box = yk_rect_inset(cell, MAX(4, cell.height * 0.1));
  yk_stage_button(table->scene, yk_act_id(YK_ACT_REVEAL, card), box, _("Reveal card %s"), name);
  yk_scene_box(table->scene, box, 8, (YkPen){yk_ink_pale(YK_INK(ACCENT))});
  yk_scene_text(table->scene, box, (YkFont){number_size(cell), YK_INK(ACCENT), .bold = TRUE}, "?");
  yk_scene_end(table->scene);
}

static void draw_answer(const Table *table, YkRect cell, const YkFirstRow *answer, const char *name,
                        const char *tax) {
  const gboolean best = table->settled && answer->best == table->highest;
  g_autofree char *total = yk_total_text(answer->best, answer->proven);
  yk_stage_name(table->scene, cell, _("First card %1$s: the collector takes %2$s; best total %3$s"),
                name, tax, total);
  const double size = number_size(cell), radius = MIN(cell.height * 0.38, 17);
  const YkRect play =
      yk_rect_around((YkPoint){cell.x + cell.width - radius - 6, cell.y + cell.height / 2},
                     2 * radius, 2 * radius);
  yk_cut_left(&cell, 8, 0);
  yk_scene_text(table->scene, yk_cut_left(&cell, table->number_width, 0),
                (YkFont){size, best ? YK_INK(ACCENT) : YK_INK(TEXT), YK_ALIGN_RIGHT, TRUE}, total);
  const double longest = cell.width - 2 * radius - 28;
  const double length = longest * (double)answer->best / (double)table->highest;
  if (longest >= LEAST_BAR)
    yk_scene_box(table->scene,
                 (YkRect){cell.x + 10, cell.y + (cell.height - size * 0.6) / 2, length, size * 0.6},
                 MIN(4, length / 2), (YkPen){best ? YK_INK(ACCENT) : YK_INK(LINE)});
  yk_stage_button(table->scene, yk_act_id(YK_ACT_BEST_AFTER, answer->card), play,
                  _("Replay the best game after card %s"), name);
  yk_stage_play_sign(table->scene, yk_rect_centre(play), radius);
  yk_scene_end(table->scene);
}

static void draw_row(const Table *table, YkRect row, guint64 card) {
  const YkFirstRow *answer = answer_of(table, card);
  const gboolean best = table->settled && answer->best == table->highest;
  g_autofree char *name = g_strdup_printf("%" G_GUINT64_FORMAT, card);
  yk_stage_rule_above(table->scene, row);
  const YkRect first = yk_cut_left(&row, table->card_width, 0);
  const double height = row.height * 0.82;
  const double width = MIN(first.width - 8, MAX(56, yk_card_width(table->largest_card, height)));
  yk_card_draw(table->scene, yk_rect_around(yk_rect_centre(first), width, height), card,
               (YkCardLook){best ? YK_CARD_KEPT : YK_CARD_NORMAL, table->shown->plain, best});
  const YkRect tax_cell = yk_cut_left(&row, table->tax_width, 0);
  g_autofree char *tax = is_revealed(table, card) ? draw_tax(table, tax_cell, card) : NULL;
  if (table->shown->guesses)
    draw_guess(table, yk_cut_left(&row, table->guess_width, 0), card, name);
  if (answer)
    draw_answer(table, row, answer, name, tax);
  else if (!tax)
    draw_cover(table, row, card, name);
  else
    yk_scene_text(table->scene, yk_rect_inset(row, 8), (YkFont){20, YK_INK(MUTED), YK_ALIGN_LEFT},
                  "…");
}

/* Columns are sized by the cards, not the answers, so they stay put as rows are revealed. Returns
 * the least width of a block of rows. */
static double size_columns(Table *table, double row_height) {
  g_autofree char *sum = yk_number_text(yk_cards_sum(table->shown->rows));
  table->card_width = MAX(76, yk_card_width(table->largest_card, row_height * 0.82) + 12);
  table->number_width =
      yk_text_width((YkFont){number_size((YkRect){.height = row_height}), .bold = TRUE}, sum) + 4;
  table->guess_width = table->shown->guesses ? table->number_width + 44 : 0;
  table->tax_width = MAX(128, table->card_width + 50);
  return table->card_width + table->tax_width + table->guess_width + table->number_width + 60;
}

YkScene *yk_table_scene(const YkTableShown *shown, YkRect room) {
  const guint count = shown->rows->len;
  if (count == 0)
    return yk_stage_notice(room, _("First cards"),
                           _("No card on this board can be picked, so the best total is 0."));
  Table table = {shown, yk_stage_new(room, g_strdup(_("First cards")), &room)};
  survey(&table);
  g_autofree char *summary = summary_text(&table);
  yk_scene_label(table.scene, yk_cut_top(&room, SUMMARY_HEIGHT, 0), (YkFont){22, .bold = TRUE},
                 summary);

  const guint most_rows = (guint)((room.height - HEAD_HEIGHT) / LEAST_ROW);
  const guint most_blocks =
      MAX(1, (guint)((room.width + BLOCK_GAP) / (size_columns(&table, LEAST_ROW) + BLOCK_GAP)));
  const guint blocks = MIN(most_blocks, (count + most_rows - 1) / most_rows);
  const guint rows = MIN(most_rows, (count + blocks - 1) / blocks);
  const double height = MIN(LARGEST_ROW, (room.height - HEAD_HEIGHT) / rows);
  const double width = (room.width + BLOCK_GAP) / blocks - BLOCK_GAP;
  const double spare = width - size_columns(&table, height);
  table.tax_width += spare * (spare > 0 ? 0.35 : 1);

  /* Each screenful has heads of its own, since they scroll away with it. */
  for (guint i = 0; i < count; i++) {
    const guint block = i / rows, screen = block / blocks;
    const YkRect head = {(block % blocks) * (width + BLOCK_GAP),
                         room.y + screen * (room.height + 16), width, HEAD_HEIGHT};
    if (i % rows == 0)
      draw_head(&table, head);
    draw_row(&table, (YkRect){head.x, head.y + HEAD_HEIGHT + (i % rows) * height, width, height},
             yk_cards_at(shown->rows, i));
  }
  if (count > rows * blocks)
    yk_stage_scroll(table.scene);
  return table.scene;
}
