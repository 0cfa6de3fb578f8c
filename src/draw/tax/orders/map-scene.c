#include "draw/tax/orders/map-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/card.h"
#include "draw/tax/orders/caption.h"
#include "draw/tax/orders/map-layout.h"
#include "draw/tree/links.h"

#include <math.h>

#define THINNEST 1.2
#define THICKEST 9
#define DOT 15
#define MOST_CARDS_IN_LAYER 9 /* a map with more shows dots */

/* In the order of painting. */
typedef enum { STEP_ASIDE, STEP_PLAIN, STEP_AHEAD, STEP_NEXT, STEP_MADE, STEP_STATES } StepState;

typedef struct {
  const YkOrderMap *map;
  YkMapLayout layout;
  gboolean stacked;
  const guint8 *states; /* a StepState for each step */
  YkScene *scene;
} Drawing;

/* `path` ends at the position `chosen`. */
static guint8 *states_of(const YkOrderMap *map, const YkCards *path, guint chosen) {
  g_autofree guint8 *through = yk_order_map_through(map, chosen);
  const guint depth = yk_order_map_position(map, chosen)->layer;
  guint8 *states = g_new0(guint8, map->steps->len);
  for (guint i = 0, at = 0; i < map->steps->len; i++) {
    const YkMapStep *step = yk_order_map_step(map, i);
    const guint layer = yk_order_map_position(map, step->from)->layer;
    if (path && step->from == chosen) {
      states[i] = STEP_NEXT;
    } else if (layer >= depth && through[step->from]) {
      states[i] = chosen > 0 ? STEP_AHEAD : STEP_PLAIN;
    } else if (path && step->from == at &&
               step->card == yk_cards_at(path, map->opening->len + layer)) {
      states[i] = STEP_MADE;
      at = step->to;
    }
  }
  return states;
}

static gboolean is_narrow(const YkOrderMap *map) {
  g_autofree guint *cards = g_new0(guint, map->positions->len);
  for (guint i = 0; i < map->positions->len; i++) {
    const YkMapPosition *position = yk_order_map_position(map, i);
    cards[position->layer] += position->steps;
    if (cards[position->layer] > MOST_CARDS_IN_LAYER)
      return FALSE;
  }
  return TRUE;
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

static void draw_links(const Drawing *drawing, StepState state) {
  static const YkInk inks[] = {[STEP_ASIDE] = {YK_COLOUR_LINE, .wash = 55},
                               [STEP_PLAIN] = {YK_COLOUR_ACCENT, .wash = 62},
                               [STEP_AHEAD] = {YK_COLOUR_ACCENT, .wash = 55},
                               [STEP_NEXT] = {YK_COLOUR_ACCENT, .wash = 55},
                               [STEP_MADE] = {YK_COLOUR_ACCENT}};
  const YkMapLayout *layout = &drawing->layout;
  for (guint i = 0; i < drawing->map->steps->len; i++) {
    const YkMapStep *step = yk_order_map_step(drawing->map, i);
    if (drawing->states[i] != state)
      continue;
    YkPoint ends[] = {yk_rect_centre(layout->positions[step->from]),
                      yk_rect_centre(layout->cards[i])};
    if (drawing->stacked && step->from > 0)
      ends[0] = yk_link_exit(layout->positions[step->from], YK_TREE_RIGHT);
    if (drawing->stacked)
      ends[1] = yk_link_entry(layout->cards[i], YK_TREE_RIGHT);
    const double width = state == STEP_MADE ? THICKEST * 0.75 : width_of(drawing->map, step);
    yk_link_draw(drawing->scene, ends, 2, YK_TREE_RIGHT,
                 (YkPen){.stroke = inks[state], .width = width});
  }
}

static void draw_dot(YkScene *scene, YkPoint centre, YkInk ink) {
  yk_scene_ellipse(scene, yk_rect_around(centre, DOT, DOT), (YkPen){ink, YK_INK(GROUND), 2});
}

/* The sign that the map goes on to the right of `from`. */
static void draw_more(YkScene *scene, YkPoint from) {
  for (int dot = 1; dot <= 3; dot++)
    yk_scene_ellipse(scene, yk_rect_around((YkPoint){from.x + 8 * dot, from.y}, 4, 4),
                     (YkPen){YK_INK(MUTED)});
}

static void draw_total(YkScene *scene, YkPoint from, guint64 score) {
  const YkFont font = {26, YK_INK(GOOD), YK_ALIGN_LEFT, .bold = TRUE};
  g_autofree char *total = yk_number_text(score);
  const double width = yk_text_width(font, total) + 1;
  yk_scene_text(scene, (YkRect){from.x + 6, from.y - 15, width, 30}, font, total);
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

/* The cards of the steps that lead to a position, or else its dot. */
static void draw_arrivals(const Drawing *drawing, guint index) {
  static const YkCardState looks[] = {
      [STEP_ASIDE] = YK_CARD_IDLE, [STEP_NEXT] = YK_CARD_SELECTED, [STEP_MADE] = YK_CARD_KEPT};
  const YkOrderMap *map = drawing->map;
  const YkRect box = drawing->layout.positions[index];
  guint8 strongest = index == 0 ? STEP_PLAIN : STEP_ASIDE;
  if (box.height > 2 * YK_PICK_HEIGHT)
    yk_scene_box(drawing->scene, box, 8, (YkPen){YK_INK(PANEL), YK_INK(MUTED), 1});
  for (guint i = 0; i < map->steps->len && yk_order_map_step(map, i)->from < index; i++) {
    if (yk_order_map_step(map, i)->to != index)
      continue;
    const guint8 state = drawing->states[i];
    strongest = MAX(strongest, state);
    if (drawing->stacked || state >= STEP_NEXT)
      yk_card_draw(drawing->scene, drawing->layout.cards[i], yk_order_map_step(map, i)->card,
                   (YkCardLook){looks[state], .large = TRUE});
  }
  if (index == 0 || (!drawing->stacked && strongest < STEP_NEXT))
    draw_dot(drawing->scene, yk_rect_centre(box),
             strongest == STEP_ASIDE ? YK_INK(LINE) : YK_INK(ACCENT));
}

static void draw_position(const Drawing *drawing, guint index, gboolean chosen) {
  const YkMapPosition *position = yk_order_map_position(drawing->map, index);
  const YkRect box = drawing->layout.positions[index];
  g_autofree char *name = spoken_name(drawing->map, index);
  yk_scene_begin(drawing->scene, (YkItem){index + 1, YK_ROLE_TOGGLE, box, name, chosen});
  draw_arrivals(drawing, index);
  if (position->last)
    draw_total(drawing->scene, yk_link_exit(box, YK_TREE_RIGHT), position->score);
  else if (position->steps == 0)
    draw_more(drawing->scene, yk_link_exit(box, YK_TREE_RIGHT));
  yk_scene_end(drawing->scene);
  yk_scene_reserve(drawing->scene, yk_rect_inset(box, -2));
}

static void draw_key(YkLegend *legend, const YkOrderMap *map, gboolean stacked) {
  if (stacked)
    yk_legend_add_box(legend, (YkPen){YK_INK(PANEL), YK_INK(MUTED), 1},
                      _("picks that reach the same position"));
  else
    draw_dot(legend->scene, yk_rect_centre(yk_legend_add(legend, DOT, _("a position"))),
             YK_INK(ACCENT));
  if (mpz_sgn(yk_order_map_position(map, 0)->ways_on) > 0) {
    const YkRect sample = yk_legend_add(legend, 24, _("a pick; wider carries more orders"));
    for (int line = 0; line < 2; line++)
      yk_scene_box(legend->scene, (YkRect){sample.x, sample.y + 3 + 6 * line, 24, 2 + 6 * line}, 4,
                   (YkPen){{YK_COLOUR_ACCENT, .wash = 55}});
  }
}

/* Says above the map that it is only a part. */
static void draw_notice(YkScene *scene, const YkOrderMap *map) {
  guint first = map->opening->len + 1;
  guint last = map->opening->len + yk_order_map_position(map, map->positions->len - 1)->layer;
  g_autofree char *text = g_strdup_printf(
      map->finished ? _("This is the part of the Map for picks %u–%u, from one chosen position.")
                    : _("The Map is too large to show whole. This is the part for picks %u–%u."),
      first, last);
  const YkFont font = {21, YK_INK(MUTED)};
  const YkRect bounds = yk_scene_bounds(scene);
  yk_scene_label(scene, (YkRect){bounds.x, bounds.y - 30, yk_text_width(font, text), 28}, font,
                 text);
}

YkScene *yk_map_scene_new(const YkOrderMap *map, const YkSolution *solution, const YkCards *path,
                          YkPoint room) {
  if (yk_solution_best(solution) == 0)
    return yk_caption_no_picks(solution);
  const guint chosen = path ? (guint)MAX(yk_order_map_find(map, path), 0) : 0;
  const gboolean stacked = !path || is_narrow(map);
  g_autofree guint8 *states = states_of(map, path, chosen);
  g_auto(YkMapLayout) layout = yk_map_layout(map, stacked, room);
  const Drawing drawing = {map, layout, stacked, states, yk_scene_new()};
  for (StepState state = STEP_ASIDE; state < STEP_STATES; state++)
    draw_links(&drawing, state);
  for (guint i = 0; i < map->positions->len; i++)
    draw_position(&drawing, i, i > 0 && i == chosen);
  yk_scene_info(drawing.scene)->anchor = yk_rect_centre(layout.positions[chosen]);
  if (!map->finished || map->opening->len > 0)
    draw_notice(drawing.scene, map);
  YkLegend legend = yk_caption(drawing.scene, C_("picture", "Map"), solution, room);
  draw_key(&legend, map, stacked);
  return drawing.scene;
}
