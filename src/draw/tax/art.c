#include "draw/activity-art.h"

#include "draw/card.h"
#include "model/tax/game.h"

#define MOST_CARDS 12

/* The first cards and, past an ellipsis, the last. */
static YkScene *thumbnail(const YkPage *page) {
  g_autoptr(YkCards) cards = yk_tax_cards(page);
  YkScene *scene = yk_scene_new();
  const guint shown = MIN(cards->len, MOST_CARDS);
  YkGrid grid = yk_grid_fit((YkRect){0, 0, 150, 50}, shown, (YkPoint){32, 36}, 4);
  for (guint i = 0; i < shown; i++) {
    guint64 card = yk_cards_at(cards, i == shown - 1 ? cards->len - 1 : i);
    if (shown < cards->len && i == shown - 2)
      yk_scene_text(scene, yk_grid_cell(&grid, i), (YkFont){14}, "…");
    else
      yk_card_draw(scene, yk_grid_cell(&grid, i), card, (YkCardLook){.plain = TRUE});
  }
  yk_scene_reserve(scene, (YkRect){0, 0, 150, 50});
  return scene;
}

const YkActivityArt yk_tax_art = {thumbnail};
