#include "draw/tax/explain/argument-scene.h"

#include "base/arithmetic/primes.h"
#include "draw/tax/explain/chain-columns.h"

#define LINE_HEIGHT 36.0
#define CELL 56.0
#define CELL_GAP 8.0
#define MOST_CELLS 60

typedef struct {
  const YkArgument *argument;
  YkArgumentStepKind kind;
} Viewpoint;

static YkCardState rise_state(const YkArgument *argument, YkChain chain, guint exponent) {
  const guint picked = yk_argument_example_exponent(argument);
  const gboolean shared = yk_board_rule(yk_argument_board(argument)) == YK_RULE_SHARED_ONE;
  if (chain.prime != argument->example.prime && !(shared && exponent == 0))
    return YK_CARD_NORMAL;
  if (exponent <= picked)
    return exponent == picked ? YK_CARD_KEPT : YK_CARD_TAKEN;
  return exponent == picked + 1 ? YK_CARD_IDLE : YK_CARD_NORMAL;
}

static YkCardState worth_state(YkChain chain, guint exponent) {
  if (exponent == 0 || (exponent == 1 && chain.length % 2))
    return YK_CARD_NORMAL;
  return yk_chain_is_picked(chain, exponent, FALSE) ? YK_CARD_KEPT : YK_CARD_TAKEN;
}

static YkCardLook chain_look(YkChain chain, guint exponent, gconstpointer data) {
  const Viewpoint *view = data;
  const YkRule rule = yk_board_rule(yk_argument_board(view->argument));
  switch (view->kind) {
  case YK_ARGUMENT_CHAINS:
    return (YkCardLook){YK_CARD_NORMAL};
  case YK_ARGUMENT_RISE:
    return (YkCardLook){rise_state(view->argument, chain, exponent)};
  case YK_ARGUMENT_TOP:
    return (YkCardLook){exponent == chain.length ? YK_CARD_SELECTED : YK_CARD_NORMAL};
  case YK_ARGUMENT_WORTH:
    return (YkCardLook){worth_state(chain, exponent)};
  case YK_ARGUMENT_CONTEST:
    if (exponent == 1 && chain.length % 2)
      return (YkCardLook){YK_CARD_SELECTED,
                          .starred = yk_chain_has_one(chain, rule, view->argument->answer)};
    return (YkCardLook){exponent ? worth_state(chain, exponent) : YK_CARD_DUE};
  default:
    return yk_chain_best_look(chain, exponent, rule, view->argument->answer);
  }
}

static YkCardLook loose_look(const Viewpoint *view, guint64 card) {
  const YkArgument *argument = view->argument;
  switch (view->kind) {
  case YK_ARGUMENT_BREAK:
    return (YkCardLook){card == argument->why.card ? YK_CARD_SELECTED : YK_CARD_NORMAL};
  case YK_ARGUMENT_ONE_GOES:
    return (YkCardLook){card == 1 ? YK_CARD_DUE : YK_CARD_NORMAL};
  case YK_ARGUMENT_SOLVER: {
    const YkCards *order = yk_solution_order(argument->solution);
    for (guint i = 0; i < order->len; i++)
      if (yk_cards_at(order, i) == card)
        return (YkCardLook){YK_CARD_KEPT,
                            .starred = i == 0 && yk_solution_is_proven(argument->solution)};
    return (YkCardLook){YK_CARD_TAKEN};
  }
  default:
    if (view->kind == YK_ARGUMENT_LARGEST_PRIME && card == argument->largest_prime)
      return (YkCardLook){YK_CARD_KEPT, .starred = TRUE};
    return (YkCardLook){card == 1           ? YK_CARD_TAKEN
                        : yk_is_prime(card) ? YK_CARD_IDLE
                                            : YK_CARD_NORMAL};
  }
}

/* The board with a place for the card that it lacks. Of a large one, the first cards and those
 * around `focus`, with 0 for each stretch left out. */
static YkCards *loose_cells(const YkCards *board, guint64 missing, guint64 focus) {
  g_autoptr(YkCards) cards = yk_cards_copy(board);
  if (missing)
    yk_cards_add(cards, missing);
  yk_cards_sort(cards);
  const int centre = yk_cards_find(cards, focus);
  YkCards *cells = yk_cards_new();
  for (guint i = 0; i < cards->len; i++) {
    const guint64 card = yk_cards_at(cards, i);
    if (cards->len <= MOST_CELLS || i < 19 || ABS((int)i - centre) <= 7 || card == missing)
      yk_cards_add(cells, card);
    else if (yk_cards_at(cells, cells->len - 1))
      yk_cards_add(cells, 0);
  }
  return cells;
}

static YkScene *loose_cards(const Viewpoint *view) {
  const YkArgument *argument = view->argument;
  const guint64 missing = argument->why.kind == YK_BREAK_NO_ONE ? 1 : argument->why.missing;
  const guint64 focus =
      view->kind == YK_ARGUMENT_BREAK ? argument->why.card : argument->largest_prime;
  g_autoptr(YkCards) cells =
      loose_cells(yk_board_cards(yk_argument_board(argument)), missing, focus);
  guint64 largest = 0;
  for (guint i = 0; i < cells->len; i++)
    largest = MAX(largest, yk_cards_at(cells, i));
  const YkPoint size = {MAX(CELL, yk_card_width(largest, CELL)), CELL};
  guint columns = 1;
  while (columns * columns * size.x < cells->len * size.y)
    columns++;
  const YkGrid grid = {{0, 0}, size.x, size.y, CELL_GAP, columns, cells->len};
  YkScene *scene = yk_scene_new();
  for (guint i = 0; i < cells->len; i++) {
    const guint64 card = yk_cards_at(cells, i);
    const YkRect box = yk_grid_cell(&grid, i);
    yk_scene_reserve(scene, yk_rect_inset(box, -10));
    if (card)
      yk_card_draw(scene, box, card,
                   card == missing ? (YkCardLook){YK_CARD_ABSENT} : loose_look(view, card));
    else
      yk_scene_text(scene, box, (YkFont){24, YK_INK(MUTED)}, "⋯");
  }
  return scene;
}

YkScene *yk_argument_cards(const YkArgument *argument, guint step) {
  const Viewpoint view = {argument, yk_argument_step(argument, step)->kind};
  if (!argument->chains)
    return loose_cards(&view);
  return yk_chain_columns(argument->shown, argument->chains->len,
                          yk_board_rule(yk_argument_board(argument)), chain_look, &view);
}

YkScene *yk_argument_working(const YkArgument *argument, guint step) {
  const GArray *lines = yk_argument_step(argument, step)->working;
  YkScene *scene = yk_scene_new();
  for (guint i = 0; i < lines->len; i++) {
    const YkWorking *line = &g_array_index(lines, YkWorking, i);
    YkRect box = {0, i * LINE_HEIGHT, 0, LINE_HEIGHT};
    if (line->prime) {
      const YkRect chip = {0, box.y + 4, 40, LINE_HEIGHT - 8};
      yk_scene_box(scene, chip, 8, (YkPen){yk_ink_prime(line->prime)});
      yk_scene_printf(scene, yk_rect_inset(chip, 3), (YkFont){18, YK_INK(SURFACE), .bold = TRUE},
                      "%" G_GUINT64_FORMAT, line->prime);
      box.x = chip.width + 12;
    }
    const YkFont font = {22, line->strong ? YK_INK(ACCENT) : YK_INK(TEXT), YK_ALIGN_LEFT,
                         line->strong};
    box.width = yk_text_width(font, line->text);
    yk_scene_text(scene, box, font, line->text);
  }
  return scene;
}

YkScene *yk_argument_scene(const YkArgument *argument, guint step) {
  g_autoptr(YkScene) cards = yk_argument_cards(argument, step);
  g_autoptr(YkScene) working = yk_argument_working(argument, step);
  const YkRect left = yk_scene_bounds(cards), right = yk_scene_bounds(working);
  YkScene *scene = yk_scene_new();
  yk_scene_place(scene, left, 1, cards);
  if (right.width > 0)
    yk_scene_place(scene, (YkRect){left.x + left.width + 36, left.y, right.width, left.height}, 1,
                   working);
  return scene;
}
