#include "draw/tax/explain/vote-scene.h"

#include "base/language.h"
#include "draw/tax/explain/buttons.h"
#include "draw/tax/explain/parts.h"

#define LEAST_BAND 120.0
#define LEAST_SCALE 8 /* hands, so that the first one does not fill the screen */

static void draw_column(YkScene *scene, YkRect column, const YkVoteShown *shown, guint index,
                        guint64 most) {
  const guint64 card = yk_cards_at(shown->cards, index), hands = shown->hands[index];
  const guint64 largest = yk_cards_at(shown->cards, shown->cards->len - 1);
  const double shape = MAX(1, yk_card_width(largest, 1));
  const double height =
      CLAMP(MIN(column.width * 0.84 / shape, column.height * 0.26), YK_LEAST_CARD, 84);
  g_autofree char *name = yk_card_numeral(card);
  yk_stage_button(scene, yk_button_id(YK_BUTTON_TALLY, card), column,
                  _("Hands for card %1$s: %2$u"), name, (guint)hands);
  column = yk_rect_around(yk_rect_centre(column), height * shape, column.height - 8);
  yk_card_draw(scene, yk_cut_bottom(&column, height, 8), card,
               (YkCardLook){card == shown->selected ? YK_CARD_SELECTED : YK_CARD_NORMAL,
                            shown->plain || yk_too_small_for_factors(height)});
  yk_scene_box(scene, column, 10,
               shown->paper ? (YkPen){.stroke = YK_INK(LINE), .width = 1} : (YkPen){YK_INK(PANEL)});
  const double size = MAX(22, height * 0.46);
  const double length =
      (column.height - size - 12) * (double)hands / (double)MAX(most, LEAST_SCALE);
  if (hands > 0) {
    const YkInk ink = hands == most ? YK_INK(ACCENT) : (YkInk){YK_COLOUR_ACCENT, 50};
    yk_scene_box(scene, yk_cut_bottom(&column, length, 2), MIN(10, length / 2), (YkPen){ink});
    yk_scene_printf(scene, yk_cut_bottom(&column, size + 8, 0),
                    (YkFont){size, hands == most ? YK_INK(ACCENT) : YK_INK(TEXT), .bold = TRUE},
                    "%u", (guint)hands);
  }
  yk_scene_end(scene);
}

YkScene *yk_vote_scene(const YkVoteShown *shown, YkRect room) {
  YkScene *scene = yk_stage_new(room, g_strdup(_("Vote")), &room);
  if (!shown->asked)
    yk_stage_caption(scene, yk_cut_top(&room, 44, 4), (YkFont){28, .bold = TRUE},
                     _("Hands up: which card would you pick first?"));
  const guint count = shown->cards->len;
  guint64 most = 0;
  for (guint i = 0; i < count; i++)
    most = MAX(most, shown->hands[i]);
  const double least =
      MAX(48, yk_card_width(yk_cards_at(shown->cards, count - 1), YK_LEAST_CARD) + 10);
  const guint fit = (guint)(room.width / least), bands = (count + fit - 1) / fit;
  const guint columns = (count + bands - 1) / bands;
  const double width = MIN(140, room.width / columns),
               height = MAX(LEAST_BAND, room.height / bands);
  const YkGrid grid = {
      {(room.width - columns * width) / 2, room.y}, width, height, 0, columns, count};
  const guint in_view = (guint)((room.height + 1) / height) * columns;
  for (guint i = 0; i < (shown->paper ? MIN(count, in_view) : count); i++) {
    if (shown->paper && count > in_view && i + 1 == in_view)
      yk_scene_text(scene, yk_grid_cell(&grid, i), (YkFont){24, YK_INK(MUTED)}, "⋯");
    else
      draw_column(scene, yk_grid_cell(&grid, i), shown, i, most);
  }
  yk_scene_info(scene)->scrolls = count > in_view && !shown->paper;
  return scene;
}
