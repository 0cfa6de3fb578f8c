#include "figure/tax/web/board-html.h"

#include "base/arithmetic/primes.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/shape.h"
#include "draw/tax/board-layout.h"
#include "figure/tax/web/colours.h"

#include <math.h>

#define CARD 100          /* lengths are in hundredths of a card's height */
#define WIDEST_TOWERS 900 /* a phone has no room for more */
#define ALWAYS_FITTING 5  /* characters of factors */
#define MOST_FOLDED 60    /* more cards in half rows would take too much scrolling */

void yk_html_add(GString *html, const char *element, const char *text) {
  g_autofree char *escaped = g_markup_escape_text(text, -1);
  g_string_append_printf(html, "<%s>%s</%s>", element, escaped, element);
}

static YkBoardLayout *lay_out(const YkBoard *board) {
  const YkRect area = {0, 0, 100 * CARD, 100 * CARD};
  g_autofree YkBoardLayout *layout = yk_board_layout(board, area, (YkBoardFit){.largest = CARD});
  return layout->towers && layout->bounds.width > WIDEST_TOWERS
             ? yk_board_layout(board, area, (YkBoardFit){.plain = TRUE, .largest = CARD})
             : g_steal_pointer(&layout);
}

/* page.css makes rows from their length. Where rows are too long for a phone, it folds them. */
static void add_shape(GString *html, const YkBoard *board, const YkBoardLayout *layout) {
  const guint size = yk_board_size(board);
  g_autofree char *largest = yk_card_numeral(yk_board_card(board, size - 1));
  guint columns = 1;
  while (columns < size && layout->boxes[columns].y == layout->boxes[0].y)
    columns++;
  const double width = layout->boxes[0].width;
  const guint folded = size <= MOST_FOLDED ? (guint)CLAMP(6.2 * CARD / width, 1, 5) : columns;
  g_string_append_printf(html,
                         "<div class=%s style=--width:%ld;--height:%ld;--card:%ld;--digits:%zu",
                         layout->towers ? "towers" : "rows", lround(layout->bounds.width),
                         lround(layout->bounds.height), lround(width), strlen(largest));
  if (!layout->towers)
    g_string_append_printf(html, ";--columns:%u;--folded:%u", columns, MIN(folded, columns));
  g_string_append_c(html, '>');
}

static void add_links(GString *html, const YkBoard *board, const YkBoardLayout *layout) {
  g_autoptr(YkScene) scene = yk_scene_new();
  yk_board_links_draw(scene, board, layout);
  guint count = 0;
  const YkShape *lines = yk_scene_shapes(scene, &count);
  const YkRect all = layout->bounds;
  g_string_append_printf(html, "<svg viewBox='0 0 %ld %ld'>", lround(all.width),
                         lround(all.height));
  for (YkInk hue = YK_INK(HUE); hue.colour < YK_COLOUR_HUE + YK_HUES; hue.colour++) {
    g_autoptr(GString) path = g_string_new(NULL);
    for (guint i = 0; i < count; i++) {
      const YkPoint *ends = lines[i].data;
      if (lines[i].pen.stroke.colour == hue.colour)
        g_string_append_printf(path, "M%ld %ld %ld %ld", lround(ends[0].x - all.x),
                               lround(ends[0].y - all.y), lround(ends[1].x - all.x),
                               lround(ends[1].y - all.y));
    }
    if (path->len)
      g_string_append_printf(html, "<path class=%c d='%s'/>", yk_web_hue_class(hue), path->str);
  }
  g_string_append(html, "</svg>");
}

static void add_factors(GString *html, guint64 card) {
  const YkFactors factors = yk_factorise(card);
  g_autoptr(GString) product = g_string_new(NULL);
  glong length = -1;
  for (guint i = 0; i < factors.count; i++) {
    g_autofree char *power = yk_power_text(factors.at[i].prime, factors.at[i].exponent);
    length += g_utf8_strlen(power, -1) + 1;
    g_string_append_printf(product, "<i class=%c>%s</i>",
                           yk_web_hue_class(yk_ink_prime(factors.at[i].prime)), power);
  }
  if (length > ALWAYS_FITTING)
    g_string_append_printf(html, "<small style=--length:%ld>%s</small>", length, product->str);
  else
    g_string_append_printf(html, "<small>%s</small>", product->str);
}

/* `factorised` holds the numbers whose factors have been written. */
static void add_card(GString *html, const YkWebBoard *board, const YkBoardLayout *layout,
                     guint index, GHashTable *factorised) {
  const guint64 card = yk_board_card(board->board, index);
  const guint64 chain = yk_board_chain_of_one(board->board, index);
  g_string_append(html, "<button");
  if (layout->towers)
    g_string_append_printf(html, " style=--x:%ld;--y:%ld",
                           lround(layout->boxes[index].x - layout->bounds.x),
                           lround(layout->boxes[index].y - layout->bounds.y));
  g_string_append_printf(html, ">%" G_GUINT64_FORMAT, card);
  if (chain && !layout->towers)
    g_string_append_printf(html, "<small class=%c>(%" G_GUINT64_FORMAT ")</small>",
                           yk_web_hue_class(yk_ink_prime(chain)), chain);
  if (board->factors && card > 1 && g_hash_table_add(factorised, g_memdup2(&card, sizeof card)))
    add_factors(html, card);
  g_string_append(html, "</button>");
}

static void add_board(GString *html, const YkWebBoard *board, GHashTable *factorised) {
  const guint size = yk_board_size(board->board);
  g_autofree YkBoardLayout *layout = lay_out(board->board);
  g_autofree char *heading = g_strdup_printf(_("Board %u"), board->number);
  g_string_append(html, board->factors ? "<section class=factors>" : "<section>");
  yk_html_add(html, "h2", heading);
  add_shape(html, board->board, layout);
  if (layout->towers)
    add_links(html, board->board, layout);
  for (guint i = 0; i < size; i++)
    add_card(html, board, layout, i, factorised);
  g_string_append(html, "</div>");
  if (yk_board_rule(board->board) == YK_RULE_SEPARATE_ONES)
    yk_html_add(html, "p",
                _("Each chain has a card 1 of its own. Only a pick from that chain takes it."));
  g_string_append(html, "</section>\n");
}

char *yk_boards_html(const GArray *boards) {
  g_autoptr(GHashTable) factorised =
      g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  GString *html = g_string_new(NULL);
  for (guint i = 0; i < boards->len; i++)
    add_board(html, &g_array_index(boards, YkWebBoard, i), factorised);
  return g_string_free(html, FALSE);
}
