#include "draw/tax/orders/map-scene.h"

#include "base/language.h"
#include "draw/card.h"
#include "draw/tax/orders/caption.h"
#include "draw/tax/orders/map-layout.h"
#include "draw/tree/links.h"

#include <math.h>

#define THINNEST 1.1
#define THICKEST 11
#define STRIP_CARD_HEIGHT 26
#define STRIP_ROWS 3

typedef struct {
  const YkOrderMap *map;
  YkMapLayout layout;
  YkScene *scene;
  int chosen;            /* a position, or -1 */
  const guint8 *through; /* for each position, whether it shares a path with the chosen one */
} Drawing;

static gboolean is_lit(const Drawing *drawing, const YkMapStep *step) {
  return drawing->through[step->from] && drawing->through[step->to];
}

/* The width grows with the square root of the step's share of the orders, so that rare steps stay
 * visible beside common ones. */
static double width_of(const YkOrderMap *map, const YkMapStep *step) {
  mpz_srcptr total = yk_order_map_position(map, 0)->ways_on;
  if (mpz_sgn(total) == 0)
    return 2.5;
  long in_power = 0, on_power = 0, total_power = 0;
  double share = mpz_get_d_2exp(&in_power, yk_order_map_position(map, step->from)->ways_in) *
                 mpz_get_d_2exp(&on_power, yk_order_map_position(map, step->to)->ways_on) /
                 mpz_get_d_2exp(&total_power, total);
  return MAX(THINNEST, THICKEST * sqrt(ldexp(share, (int)(in_power + on_power - total_power))));
}

static void draw_links(const Drawing *drawing, gboolean lit) {
  const YkMapLayout *layout = &drawing->layout;
  for (guint i = 0; i < drawing->map->steps->len; i++) {
    const YkMapStep *step = yk_order_map_step(drawing->map, i);
    if (is_lit(drawing, step) != lit)
      continue;
    YkPoint ends[] = {yk_link_exit(layout->cells[i], layout->direction),
                      yk_link_entry(layout->positions[step->to], layout->direction)};
    YkInk ink = lit ? yk_ink_faded(yk_line_hue(step->card), 35) : yk_ink_faded(YK_INK(LINE), 70);
    yk_link_draw(drawing->scene, ends, 2, layout->direction,
                 (YkPen){.stroke = ink, .width = width_of(drawing->map, step)});
  }
}

static void draw_cell(const Drawing *drawing, guint index) {
  const YkMapStep *step = yk_order_map_step(drawing->map, index);
  YkRect cell = drawing->layout.cells[index];
  gboolean lit = is_lit(drawing, step);
  YkInk hue = yk_line_hue(step->card);
  if (lit)
    yk_scene_box(drawing->scene, yk_rect_inset(cell, 1), 4, (YkPen){yk_ink_pale(hue)});
  yk_scene_printf(drawing->scene, cell,
                  (YkFont){YK_MAP_FONT_SIZE, lit ? hue : YK_INK(MUTED), .bold = lit},
                  "%" G_GUINT64_FORMAT, step->card);
}

static void draw_edge_of_map(YkScene *scene, YkRect box, YkInk stroke) {
  yk_scene_box(scene, box, 5, (YkPen){YK_INK(SURFACE), stroke, 1, .dashed = TRUE});
  YkPoint centre = yk_rect_centre(box);
  for (int dot = -1; dot <= 1; dot++)
    yk_scene_ellipse(scene, yk_rect_around((YkPoint){centre.x + 6 * dot, centre.y}, 3, 3),
                     (YkPen){stroke});
}

static char *spoken_name(const YkOrderMap *map, guint index) {
  const YkMapPosition *position = yk_order_map_position(map, index);
  g_autoptr(YkCards) picks = yk_order_map_first_path(map, index);
  yk_cards_sort(picks);
  g_autofree char *text = yk_cards_join(picks, " ");
  if (picks->len == 0)
    return g_strdup(C_("tree", "Start"));
  return g_strdup_printf(
      position->last ? _("End, with the picks %s") : _("Position with the picks %s"), text);
}

static void draw_position(const Drawing *drawing, guint index) {
  const YkMapPosition *position = yk_order_map_position(drawing->map, index);
  YkScene *scene = drawing->scene;
  YkRect box = drawing->layout.positions[index];
  gboolean chosen = (int)index == drawing->chosen;
  YkInk stroke = drawing->through[index] ? YK_INK(MUTED) : yk_ink_faded(YK_INK(LINE), 40);
  g_autofree char *name = spoken_name(drawing->map, index);
  yk_scene_begin(scene, (YkItem){index + 1, YK_ROLE_TOGGLE, box, name, chosen});
  if (chosen)
    yk_scene_box(scene, yk_rect_inset(box, -4), 9, (YkPen){YK_INK(ACCENT)});
  if (position->last) {
    yk_scene_box(scene, box, 14, (YkPen){drawing->through[index] ? YK_INK(GOOD) : YK_INK(MUTED)});
    yk_scene_printf(scene, box, (YkFont){YK_MAP_FONT_SIZE, YK_INK(SURFACE), .bold = TRUE},
                    "%" G_GUINT64_FORMAT, position->score);
  } else if (position->steps == 0) {
    draw_edge_of_map(scene, box, stroke);
  } else {
    yk_scene_box(scene, box, 5, (YkPen){YK_INK(SURFACE), stroke, 1});
  }
  for (guint k = 0; k < position->steps; k++)
    draw_cell(drawing, position->first_step + k);
  yk_scene_end(scene);
  yk_scene_reserve(scene, yk_rect_inset(box, -4));
}

/* The whole board in small cards, as it stands after `path`, unless it has too many. */
static void draw_strip(YkLegend *legend, const YkBoard *board, const YkCards *path) {
  static const YkCardState states[] = {[YK_HOLDER_BOARD] = YK_CARD_NORMAL,
                                       [YK_HOLDER_PLAYER] = YK_CARD_KEPT,
                                       [YK_HOLDER_COLLECTOR] = YK_CARD_TAKEN};
  guint size = yk_board_size(board);
  double width = yk_card_width(yk_board_card(board, size - 1), STRIP_CARD_HEIGHT) + 2;
  guint most = MAX(1, (guint)(legend->width / (width + 3))), rows = (size + most - 1) / most;
  if (rows > STRIP_ROWS)
    return;
  yk_scene_box(legend->scene, yk_legend_add(legend, 18, C_("legend", "yours")), 4,
               (YkPen){YK_INK(ACCENT)});
  yk_scene_box(legend->scene, yk_legend_add(legend, 18, C_("legend", "collector’s")), 4,
               (YkPen){yk_ink_pale(YK_INK(RIVAL)), YK_INK(RIVAL), 1});
  g_autoptr(YkPosition) position = yk_position_new_after(board, path, NULL);
  guint columns = (size + rows - 1) / rows;
  YkRect key = yk_scene_bounds(legend->scene);
  double left = key.x + (key.width - columns * (width + 3)) / 2;
  for (guint i = 0; i < size; i++) {
    guint row = i / columns;
    YkRect box = {left + i % columns * (width + 3),
                  key.y - 4 - (rows - row) * (STRIP_CARD_HEIGHT + 3), width, STRIP_CARD_HEIGHT};
    yk_card_draw(legend->scene, box, yk_board_card(board, i),
                 (YkCardLook){states[position->holder[i]]});
  }
}

static void draw_key(YkLegend *legend, const YkOrderMap *map) {
  YkRect sample = yk_legend_add(legend, 18, _("a position and its next picks"));
  yk_scene_box(legend->scene, sample, 4, (YkPen){YK_INK(SURFACE), YK_INK(MUTED), 1});
  yk_scene_line(legend->scene, yk_link_entry(sample, YK_TREE_RIGHT),
                yk_link_exit(sample, YK_TREE_RIGHT), (YkPen){.stroke = YK_INK(LINE), .width = 1});
  if (mpz_sgn(yk_order_map_position(map, 0)->ways_on) > 0) {
    sample = yk_legend_add(legend, 24, _("wider: more orders"));
    for (int line = 0; line < 2; line++)
      yk_scene_box(legend->scene, (YkRect){sample.x, sample.y + 3 + 6 * line, 24, 2 + 6 * line}, 4,
                   (YkPen){YK_INK(MUTED)});
  }
  yk_legend_add_hues(legend);
  if (!map->finished)
    draw_edge_of_map(legend->scene, yk_legend_add(legend, 30, _("goes on")), YK_INK(MUTED));
}

/* Says above the map that it is only a part. */
static void draw_notice(YkScene *scene, const YkOrderMap *map) {
  guint first = map->opening->len + 1;
  guint last = map->opening->len + yk_order_map_position(map, map->positions->len - 1)->layer;
  g_autofree char *text = g_strdup_printf(
      map->finished ? _("This is the part of the Map for picks %u–%u, from one chosen position.")
                    : _("The Map is too large to show whole. This is the part for picks %u–%u."),
      first, last);
  const YkFont font = {16, YK_INK(MUTED), .bold = TRUE};
  YkRect bounds = yk_scene_bounds(scene);
  YkPoint centre = {yk_rect_centre(bounds).x, bounds.y - 18};
  yk_scene_label(scene, yk_rect_around(centre, yk_text_width(font, text), 24), font, text);
}

YkScene *yk_map_scene_new(const YkOrderMap *map, const YkSolution *solution, const YkCards *path,
                          YkPoint room) {
  if (yk_solution_best(solution) == 0)
    return yk_caption_no_picks(solution);
  int found = yk_order_map_find(map, path);
  g_autofree guint8 *through = yk_order_map_through(map, (guint)MAX(found, 0));
  g_auto(YkMapLayout) layout = yk_map_layout(map, room);
  Drawing drawing = {map, layout, yk_scene_new(), path->len > 0 ? found : -1, through};
  draw_links(&drawing, FALSE);
  draw_links(&drawing, TRUE);
  for (guint i = 0; i < map->positions->len; i++)
    draw_position(&drawing, i);

  YkSceneInfo *info = yk_scene_info(drawing.scene);
  info->largest_zoom = YK_MAP_LARGEST_ZOOM;
  info->anchor = yk_rect_centre(layout.positions[MAX(found, 0)]);
  gboolean whole = map->finished && map->opening->len == 0;
  if (!whole)
    draw_notice(drawing.scene, map);
  yk_caption_title(drawing.scene, C_("picture", "Map"), solution);
  YkLegend legend = yk_legend_for(drawing.scene, room.x);
  draw_key(&legend, map);
  draw_strip(&legend, yk_solution_position(solution)->board, found < 0 ? map->opening : path);
  return drawing.scene;
}
