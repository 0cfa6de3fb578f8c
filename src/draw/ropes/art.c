#include "base/language.h"
#include "draw/activity-art.h"
#include "draw/ropes/rope.h"
#include "model/ropes/puzzle.h"

static YkScene *thumbnail(const YkPage *page) {
  const YkRopePuzzle *puzzle = yk_ropes_puzzle(page);
  const YkBurnState burn = yk_burn_state_new(puzzle->set);
  const guint shown = MIN(puzzle->set->count, 3);
  YkScene *scene = yk_scene_new();
  yk_scene_reserve(scene, (YkRect){0, 0, 150, 56});
  for (guint rope = 0; rope < shown; rope++) {
    const double middle = 28 + 16 * (rope - (shown - 1) / 2.0);
    yk_rope_draw(scene, (YkRect){12, middle - 14, 76, 28}, &(YkBurnFrame){&burn}, rope);
    if (rope == 0)
      yk_flame_draw(scene, (YkPoint){11, middle + 6}, 18, 0.1);
  }
  g_autofree char *target = yk_minutes_text(puzzle->target);
  yk_scene_printf(scene, (YkRect){96, 0, 54, 56}, (YkFont){16, .bold = TRUE}, _("%s min"), target);
  return scene;
}

const YkActivityArt yk_ropes_art = {.thumbnail = thumbnail};
