/* Where the events are made: every outcome once for A and once for B. */
#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/card.h"
#include "draw/probability/scenes.h"
#include "draw/probability/venn-art.h"

#include <math.h>

#define GAP 20
#define HEADING 44
#define LEAST_CARD 30 /* past this the panels grow downwards, to be scrolled */

static YkGrid grid_for(const YkCards *outcomes, YkRect area) {
  double shape = yk_card_width(yk_cards_at(outcomes, outcomes->len - 1), 1);
  YkGrid grid = yk_grid_fit(area, outcomes->len, (YkPoint){84 * shape, 84}, 12);
  if (grid.height >= LEAST_CARD)
    return grid;
  grid = (YkGrid){{area.x, area.y}, LEAST_CARD * shape, LEAST_CARD, 4, .count = outcomes->len};
  grid.columns = (guint)MAX(1, (area.width + grid.gap) / (grid.width + grid.gap));
  grid.columns -= grid.columns > 5 ? grid.columns % 5 : 0;
  grid.width = (area.width + grid.gap) / grid.columns - grid.gap;
  return grid;
}

static void draw_choice(YkScene *scene, YkRect box, guint side, guint64 id, gboolean chosen) {
  const guint64 card = YK_PROBABILITY_ID_VALUE(id);
  g_autofree char *number = yk_number_text(card);
  g_autofree char *label = g_strdup_printf(_("Card %1$s in %2$s"), number, side ? "B" : "A");
  yk_scene_begin(scene, (YkItem){id, YK_ROLE_TOGGLE, box, label, chosen});
  YkCardState member = side ? YK_CARD_DUE : YK_CARD_SELECTED;
  yk_card_draw(scene, box, card, (YkCardLook){chosen ? member : YK_CARD_IDLE, .plain = TRUE});
  yk_scene_end(scene);
}

static void draw_panel(YkScene *scene, YkRect panel, const YkExperiment *experiment, guint side) {
  const YkCards *outcomes = experiment->outcomes;
  YkRect area = {panel.x + 14, panel.y + HEADING, panel.width - 28, panel.height - HEADING - 14};
  YkGrid grid = grid_for(outcomes, area);
  YkRect last = yk_grid_cell(&grid, outcomes->len - 1);
  panel.height = MAX(panel.height, last.y + last.height + 14 - panel.y);
  yk_scene_box(scene, panel, 14, (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
  g_autofree char *caption = yk_event_caption(experiment, side);
  yk_scene_label(scene, (YkRect){area.x, panel.y + 6, area.width, HEADING - 10},
                 (YkFont){22, yk_event_pen(side, 0).stroke, .bold = TRUE}, caption);
  guint64 id = 0;
  for (guint i = 0; i < outcomes->len; i++) {
    guint64 card = yk_cards_at(outcomes, i);
    id = yk_probability_card_id(YK_PROBABILITY_IN_A + side, card, id);
    draw_choice(scene, yk_grid_cell(&grid, i), side, id,
                yk_cards_find(experiment->events[side], card) >= 0);
  }
}

YkScene *yk_events_scene(YkRect room, const YkProbability *state) {
  YkScene *scene = yk_scene_new();
  YkSceneInfo *info = yk_scene_info(scene);
  info->title = g_strdup(_("The events A and B"));
  if (!state->experiment->outcomes) {
    yk_venn_draw_full(scene, (YkRect){0, 0, 510, 340}, state->experiment, 0, YK_EVENT_ALL, FALSE);
    return scene;
  }
  double panel = (room.width - GAP) / 2;
  for (guint side = 0; side < 2; side++)
    draw_panel(scene, (YkRect){side * (panel + GAP), 0, panel, room.height}, state->experiment,
               side);
  info->scrolls = yk_scene_bounds(scene).height > room.height + 4;
  return scene;
}
