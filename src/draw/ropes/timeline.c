#include "draw/ropes/timeline.h"

#include "base/language.h"
#include "model/ropes/words.h"

#define WATCH_HEIGHT 36.0
#define AXIS_HEIGHT 42.0 /* two rows of figures, for moments that lie close */
#define NAME_WIDTH 84.0

typedef struct {
  const YkBurnState *burn;
  YkRect bars;
  double span;   /* ticks across */
  YkTicks known; /* the last moment shown */
  double end;    /* ticks up to which the bars reach */
} Timeline;

static double row_height(const YkRopeSet *set) {
  return set->count <= 3 ? 26 : 18;
}

double yk_timeline_height(const YkRopeSet *set) {
  return WATCH_HEIGHT + set->count * row_height(set) + AXIS_HEIGHT;
}

static double x_at(const Timeline *line, double ticks) {
  return line->bars.x + line->bars.width * MIN(ticks, line->end) / line->span;
}

/* A band for each flame: the upper one for the left end. Its area is the rope's burning time. */
static void draw_rope(YkScene *scene, const Timeline *line, guint rope) {
  const double height = row_height(line->burn->set), top = line->bars.y + rope * height;
  const double band = 0.3 * height, out = x_at(line, (double)yk_burn_out_time(line->burn, rope));
  yk_scene_printf(scene, (YkRect){line->bars.x - NAME_WIDTH, top, NAME_WIDTH - 12, height},
                  (YkFont){14, YK_INK(MUTED), YK_ALIGN_RIGHT, .minor = TRUE}, _("Rope %u"),
                  rope + 1);
  yk_scene_box(scene, (YkRect){line->bars.x, top + 0.12 * height, line->bars.width, 0.76 * height},
               3, (YkPen){.fill = YK_INK(PANEL)});
  for (YkRopeEnd end = YK_END_LEFT; end <= YK_END_RIGHT; end++) {
    if (line->burn->lit[rope][end] > line->known)
      continue;
    const double x = x_at(line, (double)line->burn->lit[rope][end]);
    yk_scene_box(scene,
                 (YkRect){x, top + 0.2 * height - 0.5 + end * (band + 1), MAX(out - x, 3), band}, 2,
                 (YkPen){.fill = YK_INK(FLAME)});
  }
}

static void draw_moments(YkScene *scene, const Timeline *line) {
  const YkFont font = {16, .bold = TRUE, .minor = TRUE};
  const double bottom = line->bars.y + line->bars.height;
  double taken[2] = {-G_MAXDOUBLE, -G_MAXDOUBLE};
  YkTicks moments[YK_MAX_ROPES + 1];
  const guint count = yk_burn_moments(line->burn, moments);
  for (guint i = 0; i < count && moments[i] <= line->known; i++) {
    g_autofree char *text = yk_rope_set_time_text(line->burn->set, moments[i]);
    const double x = x_at(line, (double)moments[i]), width = MIN(yk_text_width(font, text), 72);
    const guint row = x - width / 2 < taken[0];
    const gboolean fits = x - width / 2 >= taken[row] && x > taken[0] - 6;
    yk_scene_line(scene, (YkPoint){x, line->bars.y}, (YkPoint){x, bottom + 4 + 18 * (row && fits)},
                  (YkPen){.stroke = YK_INK(MUTED), .width = 1});
    if (!fits)
      continue;
    yk_scene_text(scene, (YkRect){x - width / 2, bottom + 5 + 18 * row, width, 18}, font, text);
    taken[0] = MAX(taken[0], x + 4); /* the line to a lower figure must stay clear too */
    taken[row] = x + width / 2 + 8;
  }
  yk_scene_text(scene, (YkRect){line->bars.x - NAME_WIDTH, bottom + 5, NAME_WIDTH - 12, 18},
                (YkFont){14, YK_INK(MUTED), YK_ALIGN_RIGHT, .minor = TRUE}, _("Minutes"));
}

static void draw_watch(YkScene *scene, const Timeline *line) {
  const YkBurnState *burn = line->burn;
  if (burn->watch_start > line->known)
    return;
  const double from = x_at(line, (double)burn->watch_start),
               to = x_at(line, (double)burn->watch_stop);
  const double y = line->bars.y - 6;
  const gboolean stopped = burn->watch_stop <= line->known;
  const YkPoint bracket[] = {{from, y + 5}, {from, y}, {to, y}, {to, y + 5}};
  yk_scene_box(scene, (YkRect){from, y, to - from, line->bars.height + 6}, 0,
               (YkPen){.fill = yk_ink_faded(YK_INK(ACCENT), 88)});
  yk_scene_polyline(scene, bracket, stopped ? 4 : 3, (YkPen){.stroke = YK_INK(ACCENT), .width = 3});
  if (!stopped)
    return;
  g_autofree char *text = yk_ropes_time_words(burn->set, yk_burn_measured(burn));
  yk_scene_text(scene, yk_rect_around((YkPoint){(from + to) / 2, y - 13}, 120, 20),
                (YkFont){19, YK_INK(ACCENT), .bold = TRUE}, text);
}

void yk_timeline_draw(YkScene *scene, YkRect box, const YkBurnFrame *frame) {
  const YkBurnState *burn = frame->burn;
  Timeline line = {burn,
                   {box.x + NAME_WIDTH, box.y + WATCH_HEIGHT, box.width - NAME_WIDTH - 40,
                    burn->set->count * row_height(burn->set)},
                   .known = frame->moment,
                   .end = (double)frame->moment + frame->beyond};
  /* The scale must not tell when the next rope burns out. */
  line.span = line.end;
  for (guint rope = 0; rope < burn->set->count; rope++)
    line.span = MAX(line.span, (double)burn->set->time[rope]);
  for (guint rope = 0; rope < burn->set->count; rope++)
    draw_rope(scene, &line, rope);
  draw_moments(scene, &line);
  draw_watch(scene, &line);
}
