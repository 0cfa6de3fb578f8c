#include "draw/tax/board-layout.h"

#include "draw/card.h"
#include "model/tax/explain/chains.h"

#define MOST_TOWERS 12
#define TALLEST_TOWER 7
#define MOST_IN_ONE_ROW 8
#define MOST_IN_FIVES 20
#define MOST_IN_TENS 100

/* Until a layout is placed, lengths are in heights of a card. */

static gboolean is_one_to_n(const YkBoard *board) {
  const guint size = yk_board_size(board);
  return yk_board_rule(board) == YK_RULE_SHARED_ONE && yk_board_card(board, size - 1) == size;
}

static YkChains *towers_of(const YkBoard *board) {
  g_autoptr(YkChains) chains = yk_chains_find(yk_board_cards(board), NULL);
  if (!chains || chains->len > MOST_TOWERS || is_one_to_n(board))
    return NULL;
  for (guint i = 0; i < chains->len; i++)
    if (yk_chains_at(chains, i).length > TALLEST_TOWER)
      return NULL;
  return g_steal_pointer(&chains);
}

static void lay_out_towers(const YkBoard *board, const YkChains *chains, double width, double gap,
                           YkRect *boxes) {
  const double across = width + gap + 0.2, up = 1 + MAX(gap, 0.18);
  const gboolean separate = yk_board_rule(board) == YK_RULE_SEPARATE_ONES;
  /* More room above a shared 1, for the lines that fan out of it. */
  boxes[0] = (YkRect){across * (chains->len - 1) / 2, chains->len > 1 ? 0.16 : 0, width, 1};
  for (guint column = 0; column < chains->len; column++) {
    const YkChain chain = yk_chains_at(chains, column);
    if (separate)
      boxes[column] = (YkRect){across * column, 0, width, 1};
    for (guint exponent = 1; exponent <= chain.length; exponent++)
      boxes[yk_cards_find(yk_board_cards(board), yk_chain_card(chain, exponent))] =
          (YkRect){across * column, -up * exponent, width, 1};
  }
}

static guint rows_of(guint count, guint columns) {
  return (count + columns - 1) / columns;
}

/* Only a board that is too large to take in at a glance lets its area choose. */
static guint row_length(const YkBoard *board, YkRect area, YkPoint pitch, double least) {
  const guint size = yk_board_size(board);
  if (size <= MOST_IN_ONE_ROW && is_one_to_n(board))
    return size;
  if (size <= MOST_IN_FIVES)
    return is_one_to_n(board) ? 5 : rows_of(size, rows_of(size, 5));
  guint columns = 10;
  while (size > MOST_IN_TENS && area.width / ((columns + 10) * pitch.x) >
                                    MAX(least, area.height / (rows_of(size, columns) * pitch.y)))
    columns += 10;
  return columns;
}

static void place(YkBoardLayout *layout, guint size, YkRect area, YkBoardFit fit) {
  YkRect whole = layout->boxes[0];
  for (guint i = 1; i < size; i++)
    whole = yk_rect_union(whole, layout->boxes[i]);
  const double scale =
      MIN(MIN(fit.largest, area.width / whole.width), MAX(fit.least, area.height / whole.height));
  layout->bounds = yk_rect_around(yk_rect_centre(area), whole.width * scale, whole.height * scale);
  layout->bounds.y = MAX(layout->bounds.y, area.y);
  for (YkRect *box = layout->boxes; box < layout->boxes + size; box++)
    *box = (YkRect){layout->bounds.x + (box->x - whole.x) * scale,
                    layout->bounds.y + (box->y - whole.y) * scale, box->width * scale, scale};
}

YkBoardLayout *yk_board_layout(const YkBoard *board, YkRect area, YkBoardFit fit) {
  const guint size = yk_board_size(board);
  YkBoardLayout *layout = g_malloc0(sizeof *layout + size * sizeof(YkRect));
  const double width = MAX(yk_card_width(yk_board_card(board, size - 1), 1), 0.95);
  const double gap = fit.gap > 0 ? fit.gap : 0.13;
  g_autoptr(YkChains) chains = fit.plain ? NULL : towers_of(board);
  layout->towers = chains != NULL;
  if (chains) {
    lay_out_towers(board, chains, MAX(width, 1.1), gap, layout->boxes);
  } else {
    const guint columns = row_length(board, area, (YkPoint){width + gap, 1 + gap}, fit.least);
    const YkGrid grid = {{0, 0}, width, 1, gap, columns, size};
    for (guint i = 0; i < size; i++)
      layout->boxes[i] = yk_grid_cell(&grid, i);
  }
  place(layout, size, area, fit);
  return layout;
}

void yk_board_links_draw(YkScene *scene, const YkBoard *board, const YkBoardLayout *layout) {
  for (guint i = 0; layout->towers && i < yk_board_size(board); i++) {
    const YkIndexes covers = yk_board_covers(board, i);
    if (covers.count == 0)
      continue;
    const YkRect above = layout->boxes[i], below = layout->boxes[covers.at[0]];
    const guint64 prime = yk_board_card(board, i) / yk_board_card(board, covers.at[0]);
    yk_scene_line(scene, (YkPoint){yk_rect_centre(below).x, below.y},
                  (YkPoint){yk_rect_centre(above).x, above.y + above.height},
                  (YkPen){.stroke = yk_ink_prime(prime), .width = CLAMP(above.height / 28, 1, 4)});
  }
}
