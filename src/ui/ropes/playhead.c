#include "ui/ropes/playhead.h"

#define LEAST_MILLISECONDS 900.0
#define ROPE_MILLISECONDS 5000.0 /* for a rope of average time to burn from one end */

static void on_frame(double progress, gpointer playhead) {
  yk_canvas_refresh(((YkPlayhead *)playhead)->canvas, YK_REFRESH_STILL);
}

void yk_playhead_init(YkPlayhead *playhead, YkCanvas *canvas) {
  AdwAnimationTarget *target = adw_callback_animation_target_new(on_frame, playhead, NULL);
  *playhead = (YkPlayhead){canvas, adw_timed_animation_new(GTK_WIDGET(canvas), 0, 1, 0, target)};
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(playhead->animation), ADW_LINEAR);
}

void yk_playhead_clear(YkPlayhead *playhead) {
  g_clear_object(&playhead->animation);
}

void yk_playhead_move(YkPlayhead *playhead, const YkKit *kit, YkTicks from, YkTicks to) {
  const double ropes = (double)(to - from) * kit->count / (double)kit->total;
  const double milliseconds =
      CLAMP(ropes * ROPE_MILLISECONDS, LEAST_MILLISECONDS, ROPE_MILLISECONDS);
  playhead->from = from;
  playhead->to = to;
  adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(playhead->animation),
                                   from < to ? (guint)milliseconds : 0);
  adw_animation_play(playhead->animation);
  yk_canvas_refresh(playhead->canvas, YK_REFRESH_STILL);
}

YkFireFrame yk_playhead_frame(const YkPlayhead *playhead, const YkFire *fire) {
  const double progress = adw_animation_get_value(playhead->animation);
  if (progress >= 1)
    return (YkFireFrame){fire, playhead->to};
  return (YkFireFrame){fire, playhead->from, progress * (double)(playhead->to - playhead->from)};
}
