#include "draw/tax/play-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/card.h"
#include "draw/stage.h"
#include "draw/tax/board-layout.h"
#include "draw/tax/board-scene.h"

#define LARGEST_CARD 168
#define LEAST_CARD 40
#define TRAY_HEAD 44
#define GAP 14
#define MOST_COPIED 200

typedef struct {
  YkScene *scene;
  const YkPosition *position;
  YkPlayLook look;
  guint64 largest;
} Table;

static YkCardState state_on_table(const Table *table, guint index, const guint8 *due) {
  if (yk_board_card(table->position->board, index) == table->look.selected)
    return YK_CARD_SELECTED;
  if (due[index])
    return YK_CARD_DUE;
  return YK_CARD_NORMAL;
}

static char *label_on_table(guint64 card, YkCardLook look) {
  g_autofree char *name = yk_card_label(card);
  if (look.state == YK_CARD_DUE)
    return g_strdup_printf(_("%s, would go to the collector"), name);
  return look.starred ? g_strdup_printf(_("%s, a best pick"), name) : g_steal_pointer(&name);
}

static void draw_table(const Table *table, const YkBoardLayout *layout) {
  const YkPosition *position = table->position;
  const YkBoard *board = position->board;
  g_autofree guint8 *due = g_new0(guint8, yk_board_size(board));
  int selected = yk_cards_find(yk_board_cards(board), table->look.selected);
  YkIndexes divisors = {0};
  if (selected >= 0 && !table->look.plain)
    divisors = yk_board_divisors(board, (guint)selected);
  for (guint i = 0; i < divisors.count; i++)
    due[divisors.at[i]] = TRUE;

  yk_board_links_draw(table->scene, board, layout);
  for (guint i = 0; i < yk_board_size(board); i++) {
    const guint64 card = yk_board_card(board, i);
    const YkRect box = layout->boxes[i];
    if (position->holder[i] != YK_HOLDER_BOARD) {
      yk_scene_box(table->scene, box, MIN(box.width, box.height) * 0.15,
                   (YkPen){.stroke = yk_ink_faded(YK_INK(LINE), 45), .dashed = TRUE});
      continue;
    }
    YkCardLook look = {state_on_table(table, i, due), table->look.plain,
                       table->look.starred && yk_cards_find(table->look.starred, card) >= 0};
    g_autofree char *label = label_on_table(card, look);
    yk_scene_begin(table->scene, (YkItem){yk_card_id(board, i), YK_ROLE_TOGGLE, box, label,
                                          look.state == YK_CARD_SELECTED});
    yk_card_draw(table->scene, box, card, look);
    if (!layout->towers)
      yk_chain_mark_draw(table->scene, box, board, i);
    yk_scene_end(table->scene);
  }
}

static int by_turn(gconstpointer a, gconstpointer b, gpointer turn) {
  return ((const guint16 *)turn)[*(const guint *)a] - ((const guint16 *)turn)[*(const guint *)b];
}

/* The indexes of a holder's cards, in the order that they came. */
static GArray *held_by(const YkPosition *position, YkHolder holder) {
  GArray *held = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < yk_board_size(position->board); i++)
    if (position->holder[i] == holder)
      g_array_append_val(held, i);
  g_array_sort_with_data(held, by_turn, position->turn);
  return held;
}

static void draw_total(YkScene *scene, YkRect head, const YkPosition *position, YkHolder holder) {
  const gboolean player = holder == YK_HOLDER_PLAYER;
  const YkInk ink = player ? YK_INK(ACCENT) : YK_INK(RIVAL);
  g_autofree char *total = yk_number_text(player ? position->score : position->collected);
  g_autofree char *label = player ? g_strdup_printf(_("Your total: %s"), total)
                                  : g_strdup_printf(_("The collector’s total: %s"), total);
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = head, .label = label});
  yk_scene_text(scene, (YkRect){head.x, head.y, head.width * 0.36, head.height},
                (YkFont){head.height * 0.52, ink, YK_ALIGN_LEFT, TRUE},
                player ? C_("tray", "You") : C_("tray", "Collector"));
  yk_scene_text(scene, (YkRect){head.x + head.width * 0.38, head.y, head.width * 0.62, head.height},
                (YkFont){head.height * 0.74, ink, YK_ALIGN_RIGHT, TRUE}, total);
  yk_scene_end(scene);
}

static void draw_tray(const Table *table, YkRect tray, YkHolder holder) {
  const YkBoard *board = table->position->board;
  const gboolean player = holder == YK_HOLDER_PLAYER;
  YkInk tint = yk_ink_faded(player ? YK_INK(ACCENT) : YK_INK(RIVAL), 92);
  yk_scene_box(table->scene, tray, 16, (YkPen){tint, yk_ink_faded(tint, 70)});
  draw_total(table->scene, (YkRect){tray.x + 18, tray.y + 3, tray.width - 36, TRAY_HEAD},
             table->position, holder);

  g_autoptr(GArray) held = held_by(table->position, holder);
  YkRect floor = {tray.x + 12, tray.y + TRAY_HEAD + 3, tray.width - 24,
                  tray.height - TRAY_HEAD - 12};
  YkGrid grid = yk_grid_fit(floor, held->len, (YkPoint){yk_card_width(table->largest, 76), 76}, 8);
  grid.origin.x = floor.x;
  for (guint i = 0; i < held->len; i++) {
    const guint index = g_array_index(held, guint, i);
    YkRect box = yk_grid_cell(&grid, i);
    yk_scene_begin(table->scene, (YkItem){yk_card_id(board, index), YK_ROLE_GROUP, box});
    yk_card_draw(table->scene, box, yk_board_card(board, index),
                 (YkCardLook){player ? YK_CARD_KEPT : YK_CARD_TAKEN, .plain = TRUE});
    yk_scene_end(table->scene);
  }
}

/* Where the trays scroll out of sight, the totals stay in view. */
static YkScene *totals_legend(const YkPosition *position) {
  YkScene *legend = yk_scene_new();
  draw_total(legend, (YkRect){0, 0, 300, 36}, position, YK_HOLDER_PLAYER);
  draw_total(legend, (YkRect){380, 0, 300, 36}, position, YK_HOLDER_COLLECTOR);
  return legend;
}

/* The trays go beside the board or under it, wherever that leaves the cards larger. */
static YkBoardLayout *share_out(const YkBoard *board, YkRect room, gboolean plain, YkRect *trays) {
  const YkBoardFit fit = {plain, LARGEST_CARD, LEAST_CARD};
  YkRect left = room, top = room;
  YkRect side = yk_cut_right(&left, room.width * 0.36, GAP);
  YkRect foot = yk_cut_bottom(&top, MAX(room.height * 0.34, 120), GAP);
  g_autofree YkBoardLayout *beside = yk_board_layout(board, yk_rect_inset(left, 5), fit);
  g_autofree YkBoardLayout *above = yk_board_layout(board, yk_rect_inset(top, 5), fit);
  if (beside->bounds.height <= left.height && beside->boxes[0].height >= above->boxes[0].height) {
    trays[0] = yk_cut_top(&side, (side.height - GAP) / 2, GAP);
    trays[1] = side;
    return g_steal_pointer(&beside);
  }
  if (above->bounds.height > top.height) {
    foot.y = above->bounds.y + above->bounds.height + GAP;
    foot.height = MAX(foot.height, above->bounds.height * 0.6);
  }
  trays[0] = yk_cut_left(&foot, (foot.width - GAP) / 2, GAP);
  trays[1] = foot;
  return g_steal_pointer(&above);
}

YkScene *yk_cards_scene(const YkBoard *board, YkRect room, gboolean plain) {
  if (yk_board_size(board) == 0)
    return yk_board_scene(board, room, (YkBoardLook){0});
  g_autoptr(YkPosition) start = yk_position_new(board);
  const Table table = {yk_scene_new(), start, {plain}};
  g_autofree YkBoardLayout *layout =
      yk_board_layout(board, yk_rect_inset(room, 5), (YkBoardFit){plain, LARGEST_CARD});
  draw_table(&table, layout);
  return table.scene;
}

YkScene *yk_play_scene(const YkPosition *position, YkRect room, YkPlayLook look) {
  const guint size = yk_board_size(position->board);
  if (size == 0)
    return yk_board_scene(position->board, room, (YkBoardLook){0});
  const Table table = {yk_scene_new(), position, look, yk_board_card(position->board, size - 1)};
  YkSceneInfo *info = yk_scene_info(table.scene);
  info->title = g_strdup(_("Tax Collector"));
  YkRect trays[2];
  g_autofree YkBoardLayout *layout =
      share_out(position->board, yk_rect_inset(room, 1), look.plain, trays);
  info->scrolls = trays[1].y + trays[1].height > room.height;
  info->legend = info->scrolls ? totals_legend(position) : NULL;
  info->bare = size <= MOST_COPIED ? yk_cards_scene(position->board, room, look.plain) : NULL;
  yk_scene_reserve(table.scene, room);
  draw_table(&table, layout);
  draw_tray(&table, trays[0], YK_HOLDER_PLAYER);
  draw_tray(&table, trays[1], YK_HOLDER_COLLECTOR);
  return table.scene;
}
