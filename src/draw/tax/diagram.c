#include "draw/tax/diagram.h"

#include "draw/card.h"
#include "draw/tax/board-layout.h"

#include <math.h>

#define CARD_HEIGHT 68
#define GAP 10
#define LEVEL_GAP 26

static YkPoint card_size(const YkBoard *board) {
  return (YkPoint){yk_card_width(yk_board_card(board, yk_board_size(board) - 1), CARD_HEIGHT),
                   CARD_HEIGHT};
}

typedef struct {
  guint index;
  double pull; /* towards the middle of the cards that it stands on */
} Place;

/* Of arrays of Place. A card stands one level above the highest of its divisors. */
static GPtrArray *sort_into_levels(const YkBoard *board) {
  GPtrArray *levels = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autofree guint *level = g_new0(guint, yk_board_size(board));
  for (guint i = 0; i < yk_board_size(board); i++) {
    YkIndexes covers = yk_board_covers(board, i);
    for (guint j = 0; j < covers.count; j++)
      level[i] = MAX(level[i], level[covers.at[j]] + 1);
    if (level[i] == levels->len)
      g_ptr_array_add(levels, g_array_new(FALSE, FALSE, sizeof(Place)));
    g_array_append_vals(levels->pdata[level[i]], &(Place){i, 0}, 1);
  }
  return levels;
}

static guint count_rows(const GPtrArray *levels, guint length) {
  guint rows = 0;
  for (guint i = 0; i < levels->len; i++)
    rows += (((GArray *)levels->pdata[i])->len + length - 1) / length;
  return rows;
}

/* A level too long for the room wraps. This is the row length that makes the cards largest. */
static guint best_row_length(const GPtrArray *levels, YkPoint card, YkRect room) {
  guint longest = 1, best = 1;
  for (guint i = 0; i < levels->len; i++)
    longest = MAX(longest, ((GArray *)levels->pdata[i])->len);
  double best_zoom = 0;
  for (guint length = longest; length >= 1; length--) {
    guint rows = count_rows(levels, length);
    double zoom = MIN(room.width / (length * (card.x + GAP)),
                      room.height / (rows * (card.y + GAP) + (levels->len - 1) * LEVEL_GAP));
    /* Unbroken levels are worth somewhat smaller cards. */
    zoom = MIN(zoom, 1) * (length == longest ? 1.35 : 1);
    if (zoom > best_zoom) {
      best_zoom = zoom;
      best = length;
    }
  }
  return best;
}

/* Height that the cards leave over goes between the levels, where the lines need it. */
static double level_gap(const GPtrArray *levels, guint length, YkPoint card, YkRect room) {
  double height = MAX(room.height, length * (card.x + GAP) * room.height / room.width);
  double spare = height - count_rows(levels, length) * (card.y + GAP);
  return CLAMP(spare / MAX(levels->len - 1, 1), LEVEL_GAP, 4 * LEVEL_GAP);
}

/* Width that they leave over goes between the cards, for the same reason. */
static double spread(const GPtrArray *levels, guint length, YkPoint card, YkRect room) {
  const double height = count_rows(levels, length) * (card.y + GAP) + (levels->len - 1) * LEVEL_GAP;
  const double width = MAX(room.width, height * room.width / room.height);
  return CLAMP(width / (length * (card.x + GAP)), 1, 2);
}

static int by_pull(gconstpointer a, gconstpointer b) {
  const Place *x = a, *y = b;
  return fabs(x->pull - y->pull) > 1e-6 ? (x->pull > y->pull) - (x->pull < y->pull) : 0;
}

static void order_level(const YkBoard *board, GArray *level, const YkRect *boxes) {
  for (guint i = 0; i < level->len; i++) {
    Place *place = &g_array_index(level, Place, i);
    YkIndexes covers = yk_board_covers(board, place->index);
    for (guint j = 0; j < covers.count; j++)
      place->pull += boxes[covers.at[j]].x / covers.count;
  }
  g_array_sort(level, by_pull);
}

static void lay_out_levels(const YkBoard *board, YkRect room, YkRect *boxes) {
  const YkPoint card = card_size(board);
  g_autoptr(GPtrArray) levels = sort_into_levels(board);
  const guint length = best_row_length(levels, card, room);
  const double pitch = (card.x + GAP) * spread(levels, length, card, room);
  double y = 0;
  for (guint i = 0; i < levels->len; i++) {
    GArray *level = levels->pdata[i];
    order_level(board, level, boxes);
    const guint rows = (level->len + length - 1) / length, columns = (level->len + rows - 1) / rows;
    const double across = pitch * MIN(1.5, (double)length / columns);
    /* Column by column, so that neighbours in the order stay near each other. */
    for (guint j = 0; j < level->len; j++) {
      guint column = j / rows, row = j % rows;
      boxes[g_array_index(level, Place, j).index] = (YkRect){
          (column - (columns - 1) / 2.0) * across, y - row * (card.y + GAP), card.x, card.y};
    }
    y -= rows * (card.y + GAP) + level_gap(levels, length, card, room);
  }
}

YkRect *yk_diagram_layout(const YkBoard *board, YkRect room, gboolean plain) {
  g_autofree YkBoardLayout *layout =
      yk_board_layout(board, room, (YkBoardFit){plain, CARD_HEIGHT, CARD_HEIGHT, plain ? 0 : 0.3});
  YkRect *boxes = g_memdup2(layout->boxes, yk_board_size(board) * sizeof(YkRect));
  if (!plain && !layout->towers)
    lay_out_levels(board, room, boxes);
  return boxes;
}
