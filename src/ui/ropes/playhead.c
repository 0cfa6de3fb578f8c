#include "ui/ropes/playhead.h"

#define LEAST_MILLISECONDS 900.0
#define ROPE_MILLISECONDS 5000.0 /* for a rope of average time to burn from one end */

static void on_frame(double progress, gpointer view) {
  yk_canvas_refresh(yk_view_canvas(view), YK_REFRESH_STILL);
}

YkPlayhead yk_playhead_new(gpointer view) {
  AdwAnimationTarget *target = adw_callback_animation_target_new(on_frame, view, NULL);
  AdwAnimation *animation = adw_timed_animation_new(view, 0, 1, 0, target);
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(animation), ADW_LINEAR);
  return (YkPlayhead){animation};
}

void yk_playhead_move(YkPlayhead *playhead, const YkRopeSet *set, YkTicks from, YkTicks to) {
  const double ropes = (double)(to - from) * set->count / (double)set->total;
  const double milliseconds =
      CLAMP(ropes * ROPE_MILLISECONDS, LEAST_MILLISECONDS, ROPE_MILLISECONDS);
  playhead->from = from;
  playhead->to = to;
  adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(playhead->animation),
                                   from < to ? (guint)milliseconds : 0);
  adw_animation_play(playhead->animation);
}

YkBurnFrame yk_playhead_frame(const YkPlayhead *playhead, const YkBurnState *burn) {
  const double progress = adw_animation_get_value(playhead->animation);
  if (progress >= 1)
    return (YkBurnFrame){burn, playhead->to};
  return (YkBurnFrame){burn, playhead->from, progress * (double)(playhead->to - playhead->from)};
}
