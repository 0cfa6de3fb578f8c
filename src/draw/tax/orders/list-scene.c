#include "draw/tax/orders/list-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/card.h"
#include "draw/tax/orders/caption.h"

#define CARD_HEIGHT YK_PICK_HEIGHT
#define GAP 3
#define ROW_GAP 5
#define RANK_WIDTH 124
#define SHORT_RANK_WIDTH 48
#define RANK_CHARACTERS 7 /* a longer rank shows only its end, and the heading has the rest */
#define COLUMN_GAP 28
#define HEADING 110 /* with the controls that the window has above the List */

typedef struct {
  double card_width, rank_width;
  guint cards_in_line;
  guint rows_in_column, columns;
  YkPoint row; /* its size */
} Page;

static Page page_for(const YkSolution *solution, YkPoint room) {
  const YkBoard *board = yk_solution_position(solution)->board;
  guint64 largest = yk_board_size(board) > 0 ? yk_board_card(board, yk_board_size(board) - 1) : 1;
  guint picks = MAX(yk_solution_order(solution)->len, 1);
  Page page = {.card_width = yk_large_card_width(largest, CARD_HEIGHT), .rank_width = RANK_WIDTH};
  page.cards_in_line = MAX(1, (guint)((room.x - RANK_WIDTH) / (page.card_width + GAP)));
  guint lines = (picks + page.cards_in_line - 1) / page.cards_in_line;
  page.row = (YkPoint){RANK_WIDTH + MIN(picks, page.cards_in_line) * (page.card_width + GAP),
                       lines * (CARD_HEIGHT + GAP) + ROW_GAP};
  page.rows_in_column = CLAMP((guint)((room.y - HEADING) / page.row.y), 1, 10);
  page.columns = CLAMP((guint)((room.x + COLUMN_GAP) / (page.row.x + COLUMN_GAP)), 1, 3);
  return page;
}

guint yk_list_page_size(const YkSolution *solution, YkPoint room) {
  Page page = page_for(solution, room);
  return page.rows_in_column * page.columns;
}

/* The number of a row, from 1; NULL if unknown. */
static char *rank_text(const YkOrderList *list, guint row) {
  if (mpz_sgn(list->rank) < 0)
    return NULL;
  mpz_t rank;
  mpz_init(rank);
  mpz_add_ui(rank, list->rank, row + 1);
  char *text = yk_number_text_big(rank);
  mpz_clear(rank);
  return text;
}

static void draw_rank(YkScene *scene, YkRect row, double width, const char *rank) {
  gsize length = strlen(rank), cut = length > RANK_CHARACTERS ? length - RANK_CHARACTERS : 0;
  yk_scene_printf(scene, (YkRect){row.x, row.y, width - 12, CARD_HEIGHT},
                  (YkFont){24.5, YK_INK(MUTED), YK_ALIGN_RIGHT}, "%s%s", cut ? "…" : "",
                  rank + cut);
}

static guint shared_length(const YkCards *a, const YkCards *b) {
  guint length = 0;
  while (length < MIN(a->len, b->len) && yk_cards_at(a, length) == yk_cards_at(b, length))
    length++;
  return length;
}

static YkRect card_box(const Page *page, YkPoint corner, guint index) {
  guint line = index / page->cards_in_line;
  return (YkRect){corner.x + page->rank_width +
                      index % page->cards_in_line * (page->card_width + GAP),
                  corner.y + line * (CARD_HEIGHT + GAP), page->card_width, CARD_HEIGHT};
}

/* Returns where the row went. */
static YkRect draw_row(YkScene *scene, const Page *page, YkPoint corner, const YkOrderList *list,
                       guint index, const YkCards *path) {
  const YkCards *order = list->rows->pdata[index];
  guint lit = yk_order_begins(order, path) ? path->len : 0;
  guint repeated =
      index % page->rows_in_column ? shared_length(order, list->rows->pdata[index - 1]) : 0;
  YkRect row = {corner.x, corner.y, page->rank_width, CARD_HEIGHT};
  for (guint i = 0; i < order->len; i++)
    row = yk_rect_union(row, card_box(page, corner, i));
  g_autofree char *rank = rank_text(list, index), *picks = yk_cards_join(order, " → ");
  g_autofree char *name = rank ? g_strdup_printf(_("Order %s: %s"), rank, picks) : g_strdup(picks);
  yk_scene_begin(scene, (YkItem){index + 1, YK_ROLE_TOGGLE, row, name, lit == order->len});
  if (rank)
    draw_rank(scene, row, page->rank_width, rank);
  for (guint i = 0; i < order->len; i++) {
    YkCardLook look = {i < repeated ? YK_CARD_IDLE : YK_CARD_NORMAL, .large = TRUE};
    if (i < lit)
      look.state = YK_CARD_KEPT;
    yk_card_draw(scene, card_box(page, corner, i), yk_cards_at(order, i), look);
  }
  yk_scene_end(scene);
  return row;
}

static void draw_heading(YkScene *scene, const YkOrderList *list, const YkOrders *orders) {
  g_autofree char *first = rank_text(list, 0), *last = rank_text(list, list->rows->len - 1);
  if (!first || yk_order_list_is_whole(list))
    return;
  g_autofree char *total =
      orders && yk_orders_is_exact(orders) ? yk_count_text(yk_orders_total(orders)) : NULL;
  g_autofree char *heading = NULL;
  if (strlen(last) > RANK_CHARACTERS || !total)
    heading = g_strdup_printf(_("From order %s"), first);
  else
    heading = g_strdup_printf(_("Orders %s–%s of %s"), first, last, total);
  YkRect rows = yk_scene_bounds(scene);
  YkFont font = {21, YK_INK(MUTED), YK_ALIGN_LEFT};
  double width = MAX(rows.width - RANK_WIDTH, 320), height = yk_text_height(font, heading, width);
  YkRect box = {RANK_WIDTH, -height - 6, width, height};
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = box, .label = heading});
  yk_scene_paragraph(scene, (YkPoint){box.x, box.y}, width, font, heading);
  yk_scene_end(scene);
}

YkScene *yk_list_scene_new(const YkOrderList *list, const YkSolution *solution,
                           const YkOrders *orders, const YkCards *path, YkPoint room) {
  if (yk_solution_best(solution) == 0)
    return yk_caption_no_picks(solution);
  Page page = page_for(solution, room);
  /* A few short orders share the columns, and are then enlarged. */
  const guint columns = MIN(page.columns, MAX(2, (list->rows->len - 1) / page.rows_in_column + 1));
  if (yk_order_list_is_whole(list))
    page.rank_width = SHORT_RANK_WIDTH;
  if (yk_order_list_is_whole(list) && list->rows->len > 4)
    page.rows_in_column = (list->rows->len + columns - 1) / columns;
  YkScene *scene = yk_scene_new();
  YkPoint at = {0, 0};
  for (guint i = 0; i < list->rows->len; i++) {
    if (i > 0 && i % page.rows_in_column == 0)
      at = (YkPoint){yk_scene_bounds(scene).width + COLUMN_GAP, 0};
    at.y += draw_row(scene, &page, at, list, i, path).height + GAP + ROW_GAP;
  }
  draw_heading(scene, list, orders);
  YkLegend legend = yk_caption(scene, C_("picture", "List"), solution, room);
  yk_legend_add_box(&legend, (YkPen){YK_INK(PANEL), yk_ink_faded(YK_INK(LINE), 50), 1},
                    _("the same as in the row above"));
  return scene;
}
