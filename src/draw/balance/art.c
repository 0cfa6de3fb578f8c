#include "draw/activity-art.h"
#include "draw/balance/scales.h"
#include "model/balance/puzzle.h"

static YkScene *thumbnail(const YkPage *page) {
  const YkBalanceSetup setup = yk_balance_puzzle(page)->setup;
  const YkScales scales = yk_scales_place((YkRect){0, 0, 98, 56}, -1);
  YkScene *scene = yk_scene_new();
  yk_scene_reserve(scene, (YkRect){0, 0, 150, 56});
  yk_scales_draw(scene, &scales, -1);
  yk_ball_draw(scene, (YkRect){110, 10, 36, 36}, setup.balls,
               setup.unknown ? YK_BALL_MAYBE_EITHER : YK_BALL_MAYBE_HEAVY);
  return scene;
}

const YkActivityArt yk_balance_art = {.thumbnail = thumbnail};
