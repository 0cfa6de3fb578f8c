#include "base/language.h"
#include "draw/ropes/scenes.h"
#include "draw/ropes/timeline.h"
#include "model/ropes/words.h"

#include <math.h>

#define HEADING_HEIGHT 42.0
#define WATCH_WIDTH 150.0
#define WATCH_HEIGHT 186.0

static YkPoint on_dial(YkPoint centre, double radius, double turns) {
  return (YkPoint){centre.x + radius * sin(2 * G_PI * turns),
                   centre.y - radius * cos(2 * G_PI * turns)};
}

static void draw_dial(YkScene *scene, YkPoint centre, double radius, double turns, YkInk ink) {
  enum { ARC = 48 };
  yk_scene_line(scene, centre, on_dial(centre, 1.2 * radius, 0),
                (YkPen){.stroke = ink, .width = 8});
  yk_scene_line(scene, centre, on_dial(centre, 1.16 * radius, 0.125),
                (YkPen){.stroke = ink, .width = 7});
  yk_scene_box(scene, yk_rect_around(on_dial(centre, 1.24 * radius, 0), 26, 9), 4,
               (YkPen){.fill = ink});
  yk_scene_ellipse(scene, yk_rect_around(centre, 2 * radius, 2 * radius),
                   (YkPen){YK_INK(SURFACE), ink, 5});
  YkPoint swept[ARC + 2] = {centre};
  for (guint i = 0; i <= ARC; i++)
    swept[i + 1] = on_dial(centre, 0.86 * radius, MIN(turns, 1) * i / ARC);
  if (turns > 0)
    yk_scene_polyline(scene, swept, G_N_ELEMENTS(swept), (YkPen){.fill = {ink.colour, 72}});
  for (guint mark = 0; mark < 12; mark++)
    yk_scene_line(scene, on_dial(centre, (mark % 3 ? 0.78 : 0.68) * radius, mark / 12.0),
                  on_dial(centre, 0.86 * radius, mark / 12.0),
                  (YkPen){.stroke = YK_INK(MUTED), .width = mark % 3 ? 1.5 : 2.5});
  yk_scene_line(scene, centre, on_dial(centre, 0.8 * radius, turns),
                (YkPen){.stroke = ink, .width = 3.5});
  yk_scene_ellipse(scene, yk_rect_around(centre, 11, 11), (YkPen){.fill = ink});
}

/* One turn of the hand is an hour, as on a clock. */
static void draw_stopwatch(YkScene *scene, YkRect area, const YkBurnFrame *frame, gboolean solved) {
  const YkBurnState *burn = frame->burn;
  const gboolean started = burn->watch_start <= frame->moment;
  const gboolean running = started && burn->watch_stop > frame->moment;
  const YkTicks ticks = started ? MIN(burn->watch_stop, frame->moment) - burn->watch_start : 0;
  const double minutes = ((double)ticks + running * frame->beyond) * mpq_get_d(burn->set->tick);
  const YkInk ink = solved ? YK_INK(GOOD) : started ? YK_INK(ACCENT) : YK_INK(MUTED);
  const char *state = running   ? _("Stopwatch running")
                      : started ? _("Stopwatch stopped")
                                : C_("ropes", "Stopwatch");
  g_autofree char *reading = running && frame->beyond > 0
                                 ? g_strdup_printf(_("about %.0f min"), minutes)
                                 : yk_ropes_time_words(burn->set, ticks);
  const YkRect box = yk_rect_around(yk_rect_centre(area), WATCH_WIDTH, WATCH_HEIGHT);
  draw_dial(scene, (YkPoint){yk_rect_centre(box).x, box.y + 72}, 54, minutes / 60, ink);
  yk_scene_label(scene, (YkRect){box.x, box.y + 136, box.width, 30},
                 (YkFont){26, ink, .bold = TRUE}, reading);
  yk_scene_label(scene, (YkRect){box.x, box.y + 167, box.width, 18},
                 (YkFont){14, YK_INK(MUTED), .minor = TRUE}, state);
}

YkScene *yk_ropes_play_scene(const YkRopePuzzle *puzzle, const YkBurnFrame *frame, gboolean paper,
                             YkRect room) {
  const double timeline = yk_timeline_height(puzzle->set);
  const double middle = MAX(WATCH_HEIGHT, yk_ropes_least_height(puzzle->set));
  YkRect area;
  YkScene *scene =
      yk_ropes_stage_new(room, _("Ropes"), HEADING_HEIGHT + middle + timeline, paper, &area);
  const gboolean solved = yk_ropes_is_solved(puzzle);
  g_autofree char *task = yk_ropes_task_words(puzzle, solved);
  yk_scene_label(scene, yk_cut_top(&area, HEADING_HEIGHT, 0),
                 (YkFont){26, solved ? YK_INK(GOOD) : YK_INK(TEXT), .bold = TRUE}, task);
  yk_timeline_draw(scene, yk_cut_bottom(&area, timeline, 0), frame);
  draw_stopwatch(scene, yk_cut_right(&area, WATCH_WIDTH, 12), frame, solved);
  yk_ropes_draw(scene, area, frame, !paper);
  return scene;
}
