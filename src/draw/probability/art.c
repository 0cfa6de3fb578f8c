#include "draw/activity-art.h"
#include "draw/probability/venn-art.h"
#include "model/probability/probability.h"

static YkScene *thumbnail(const YkPage *page) {
  const YkProbability *state = yk_probability(page);
  YkScene *scene = yk_scene_new();
  yk_venn_draw(scene, (YkRect){0, 0, 84, 56}, state->experiment->chances, state->ask, state->given);
  return scene;
}

const YkActivityArt yk_probability_art = {.thumbnail = thumbnail};
