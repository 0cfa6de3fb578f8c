#include "draw/tax/orders/before-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/card.h"
#include "draw/tax/orders/before-choices.h"
#include "draw/tax/orders/before-layout.h"
#include "draw/tax/orders/caption.h"
#include "draw/tree/links.h"

#define CLEARANCE 22
#define MOST_COLUMNS 8
#define OVERHANGS_TRIED 12

static const double sentence_widths[] = {900, 620, 480, 360};
#define WIDTHS_TRIED G_N_ELEMENTS(sentence_widths)

/* Where the choices go, beside one layout of the arrows. */
typedef struct {
  YkPoint corner;
  const YkChoiceTexts *texts;
  guint columns;
  double scale;
} Plan;

static void consider(Plan *best, Plan plan, YkPoint size, YkRect arrows, YkPoint room) {
  YkRect whole = yk_rect_union(arrows, (YkRect){plan.corner.x, plan.corner.y, size.x, size.y});
  plan.scale = yk_scale_in(room, whole);
  if (plan.scale > best->scale * 1.02)
    *best = plan;
}

/* Most boards begin with a thin line of forced picks, and the choices fit in the room under it. */
static Plan plan_for(const YkBefore *before, const YkBeforeLayout *layout,
                     const YkChoiceTexts *wrapped, YkPoint room) {
  YkRect arrows = layout->bounds;
  if (before->choices->len == 0)
    return (Plan){.scale = yk_scale_in(room, arrows)};
  Plan best = {0};
  for (guint i = 0; i < WIDTHS_TRIED * MOST_COLUMNS; i++) {
    const YkChoiceTexts *texts = &wrapped[i / MOST_COLUMNS];
    const guint columns = 1 + i % MOST_COLUMNS;
    YkPoint size = yk_choices_size(texts, columns);
    for (guint k = 0; k < OVERHANGS_TRIED; k++) {
      double left = -24.0 * k;
      double floor =
          yk_before_layout_floor(layout, before->picks->len, left + size.x + CLEARANCE / 2.0);
      YkPoint under = {left, MAX(floor + CLEARANCE, arrows.height - size.y)};
      consider(&best, (Plan){under, texts, columns}, size, arrows, room);
    }
    YkPoint beside = {arrows.width + CLEARANCE, (arrows.height - size.y) / 2};
    consider(&best, (Plan){beside, texts, columns}, size, arrows, room);
  }
  return best;
}

static void draw_tray(YkScene *scene, YkRect box) {
  yk_scene_box(scene, box, 8, (YkPen){YK_INK(PANEL), YK_INK(LINE), 1});
}

static YkPen arrow_pen(gboolean live) {
  return (YkPen){.stroke = live ? YK_INK(MUTED) : (YkInk){YK_COLOUR_LINE, .wash = 35},
                 .width = 1.6,
                 .arrow = TRUE};
}

/* An arrow is spent once every pick at its tail has been made. */
static void draw_arrows(YkScene *scene, const YkBefore *before, const YkBeforeLayout *layout,
                        const guint8 *made) {
  guint count = before->picks->len;
  g_autofree guint8 *waiting = g_new0(guint8, count);
  for (guint pick = 0; pick < count; pick++)
    waiting[layout->groups[pick]] |= !made[pick];
  for (int live = FALSE; live <= TRUE; live++)
    for (guint i = 0; i < layout->routes->len; i++) {
      const YkRoute *route = &g_array_index(layout->routes, YkRoute, i);
      if (waiting[route->arrow.from] == live)
        yk_link_draw(scene, &g_array_index(route->points, YkPoint, 0), route->points->len,
                     layout->direction, arrow_pen(live));
    }
}

static char *spoken_name(guint64 card, YkCardState state) {
  g_autofree char *number = yk_card_numeral(card);
  if (state == YK_CARD_KEPT)
    return g_strdup_printf(_("Card %s, picked"), number);
  return g_strdup_printf(
      state == YK_CARD_SELECTED ? _("Card %s, may come next") : _("Card %s, must wait"), number);
}

static void draw_cards(YkScene *scene, const YkBefore *before, const YkBeforeLayout *layout,
                       const guint8 *made, const YkCards *next) {
  for (guint i = 0; i < layout->trays->len; i++)
    draw_tray(scene, g_array_index(layout->trays, YkRect, i));
  for (guint pick = 0; pick < before->picks->len; pick++) {
    guint64 card = yk_cards_at(before->picks, pick);
    YkCardState state = yk_cards_find(next, card) >= 0 ? YK_CARD_SELECTED : YK_CARD_NORMAL;
    if (made[pick])
      state = YK_CARD_KEPT;
    g_autofree char *name = spoken_name(card, state);
    yk_scene_begin(
        scene, (YkItem){card, YK_ROLE_TOGGLE, layout->cards[pick], name, state == YK_CARD_KEPT});
    yk_card_draw(scene, layout->cards[pick], card, (YkCardLook){state, .large = TRUE});
    yk_scene_end(scene);
  }
  for (guint i = 0; i < before->choices->len; i++) {
    YkRect box = layout->cards[g_array_index(before->choices, YkBeforeChoice, i).pick];
    yk_diamond_draw(scene, (YkPoint){box.x + box.width - 2, box.y + 2});
  }
}

static void add_legend(YkLegend legend, const YkBefore *before, const YkBeforeLayout *layout,
                       gboolean playing) {
  if (before->arrows->len > 0) {
    YkRect sample = yk_legend_add(&legend, 26, _("must come before"));
    yk_scene_line(legend.scene, yk_link_entry(sample, YK_TREE_RIGHT),
                  yk_link_exit(sample, YK_TREE_RIGHT), arrow_pen(TRUE));
  }
  if (layout->trays->len > 0 && (before->arrows->len > 0 || before->choices->len == 0))
    draw_tray(legend.scene,
              yk_legend_add(&legend, 28,
                            before->arrows->len > 0
                                ? _("its arrows hold for each card")
                                : _("no arrows: none of these must come before another")));
  if (!playing)
    return;
  yk_scene_box(legend.scene, yk_rect_inset(yk_legend_add(&legend, 20, _("may come next")), 1.5), 3,
               (YkPen){yk_ink_pale(YK_INK(ACCENT)), YK_INK(ACCENT), 3});
}

static YkLegend add_title(YkScene *scene, const YkSolution *solution, guint64 set, YkPoint room) {
  g_autofree char *number = yk_number_text(set + 1);
  g_autofree char *count = yk_count_text(yk_solution_set_count(solution));
  g_autofree char *kind = g_strdup_printf(_("Before, for optimal set %s of %s"), number, count);
  gboolean several = mpz_cmp_ui(yk_solution_set_count(solution), 1) > 0;
  return yk_caption(scene, several ? kind : C_("picture", "Before"), solution, room);
}

YkScene *yk_before_scene_new(const YkBefore *before, const YkSolution *solution,
                             const YkCards *path, YkPoint room) {
  if (before->picks->len == 0)
    return yk_caption_no_picks(solution);
  g_autoptr(YkBeforeLayout) right = yk_before_layout_new(before, YK_TREE_RIGHT, room);
  g_autoptr(YkBeforeLayout) down = yk_before_layout_new(before, YK_TREE_DOWN, room);
  YkChoiceTexts wrapped[WIDTHS_TRIED];
  for (guint i = 0; i < WIDTHS_TRIED; i++)
    wrapped[i] = yk_choice_texts(before, sentence_widths[i]);
  Plan right_plan = plan_for(before, right, wrapped, room);
  Plan down_plan = plan_for(before, down, wrapped, room);
  gboolean turned = right_plan.scale < 1.5 && down_plan.scale > right_plan.scale * 1.1;
  const YkBeforeLayout *layout = turned ? down : right;
  Plan plan = turned ? down_plan : right_plan;

  g_autofree guint8 *made = g_new0(guint8, before->picks->len);
  for (guint i = 0; path && i < path->len; i++)
    made[yk_cards_find(before->picks, yk_cards_at(path, i))] = TRUE;
  g_autoptr(YkCards) next = path ? yk_before_next_picks(before, path) : yk_cards_new();
  YkScene *scene = yk_scene_new();
  yk_scene_reserve(scene, yk_rect_inset(layout->bounds, -7));
  draw_arrows(scene, before, layout, made);
  draw_cards(scene, before, layout, made, next);
  if (before->choices->len > 0)
    yk_choices_draw(scene, plan.corner, plan.texts, plan.columns, before, made);
  for (guint i = 0; i < WIDTHS_TRIED; i++)
    yk_choice_texts_clear(&wrapped[i]);
  if (next->len > 0)
    yk_scene_info(scene)->anchor =
        yk_rect_centre(layout->cards[yk_cards_find(before->picks, yk_cards_at(next, 0))]);
  add_legend(add_title(scene, solution, before->set, room), before, layout, path != NULL);
  return scene;
}
