#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "draw/card.h"
#include "draw/legend.h"
#include "draw/ropes/scenes.h"
#include "draw/tree/links.h"

#define LINE_HEIGHT 74.0
#define GAP 8.0
#define CHIP_HEIGHT 56.0
#define ROWS 4
#define ROW_WIDTH 880.0
#define ZERO_WIDTH 30.0
#define TOTAL_WIDTH 120.0
#define MOST_MARKS 400

static guint listed_count(const YkScreenful *screenful) {
  return screenful->only_from_start ? screenful->times->from_start_count : screenful->times->count;
}

static guint index_at(const YkScreenful *screenful, guint place) {
  return screenful->only_from_start ? screenful->times->from_start[place] : place;
}

/* How many listed times are shorter than `ticks`. */
static guint count_below(const YkScreenful *screenful, YkTicks ticks) {
  guint low = 0, high = listed_count(screenful);
  while (low < high) {
    const guint middle = low + (high - low) / 2;
    if (screenful->times->at[index_at(screenful, middle)].ticks < ticks)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static double x_at(YkRect line, const YkRopeSet *set, YkTicks ticks) {
  return line.x + line.width * (double)ticks / (double)set->total;
}

/* Marks above the line for times from the start, and below it for the others. However many there
 * are, each stretch of the line gets at most one of each. */
static void draw_marks(YkScene *scene, YkRect line, const YkScreenful *screenful) {
  const YkRopeTimes *times = screenful->times;
  const YkScreenful all = {times}, from_start = {times, TRUE};
  const YkTicks stretch = times->set->total / MOST_MARKS + 1;
  const double y = yk_rect_centre(line).y, width = times->count < 100 ? 3 : 1.2;
  for (guint first = 0, next; first < times->count; first = next) {
    const YkTicks ticks = times->at[first].ticks;
    const guint starts =
        count_below(&from_start, ticks + stretch) - count_below(&from_start, ticks);
    const double x = x_at(line, times->set, ticks);
    next = count_below(&all, ticks + stretch);
    if (starts > 0)
      yk_scene_line(scene, (YkPoint){x, y}, (YkPoint){x, y - 16},
                    (YkPen){.stroke = YK_INK(ACCENT), .width = width});
    if (starts < next - first && !screenful->only_from_start)
      yk_scene_line(scene, (YkPoint){x, y}, (YkPoint){x, y + 16},
                    (YkPen){.stroke = YK_INK(RIVAL), .width = width});
  }
}

static void draw_number_line(YkScene *scene, YkRect line, const YkScreenful *screenful, guint first,
                             guint end) {
  const YkRopeTimes *times = screenful->times;
  const double y = yk_rect_centre(line).y;
  if (end - first < listed_count(screenful)) {
    const double from = x_at(line, times->set, times->at[index_at(screenful, first)].ticks);
    const double to = x_at(line, times->set, times->at[index_at(screenful, end - 1)].ticks);
    yk_scene_box(scene, (YkRect){from - 4, y - 24, to - from + 8, 48}, 4,
                 (YkPen){YK_INK(PANEL), YK_INK(MUTED)});
  }
  draw_marks(scene, line, screenful);
  yk_scene_line(scene, (YkPoint){line.x, y}, (YkPoint){line.x + line.width, y},
                (YkPen){.stroke = YK_INK(TEXT), .width = 2});
  g_autofree char *total = yk_ropes_time_words(times->set, times->set->total);
  yk_scene_text(scene, (YkRect){line.x - ZERO_WIDTH, line.y, ZERO_WIDTH - 10, line.height},
                (YkFont){22, .align = YK_ALIGN_RIGHT}, "0");
  yk_scene_text(scene, (YkRect){line.x + line.width + 12, line.y, TOTAL_WIDTH - 12, line.height},
                (YkFont){22, .align = YK_ALIGN_LEFT}, total);
}

static YkPen chip_pen(gboolean from_start) {
  return from_start ? (YkPen){yk_ink_pale(YK_INK(ACCENT)), YK_INK(ACCENT), 2}
                    : (YkPen){YK_INK(SURFACE), YK_INK(RIVAL), 2, .dashed = TRUE};
}

static void draw_chip(YkScene *scene, YkRect box, const YkScreenful *screenful, guint index) {
  const YkRopeTime *time = &screenful->times->at[index];
  g_autofree char *minutes = yk_rope_set_time_text(screenful->times->set, time->ticks);
  g_autofree char *ropes =
      g_strdup_printf(ngettext("%u rope", "%u ropes", time->ropes), time->ropes);
  g_autofree char *label =
      g_strdup_printf(time->from_start ? _("%1$s min, from the start, %2$s")
                                       : _("%1$s min, only between two burn-outs, %2$s"),
                      minutes, ropes);
  const double size = box.height / CHIP_HEIGHT;
  yk_scene_begin(scene, (YkItem){(guint64)index + 1, YK_ROLE_BUTTON, box, label});
  yk_scene_box(scene, box, 10 * size, chip_pen(time->from_start));
  yk_scene_text(scene, (YkRect){box.x + 6, box.y + 6 * size, box.width - 12, 26 * size},
                (YkFont){22 * size, .bold = TRUE}, minutes);
  yk_scene_text(scene, (YkRect){box.x + 6, box.y + 33 * size, box.width - 12, 16 * size},
                (YkFont){MAX(15, 12 * size), YK_INK(MUTED), .minor = TRUE}, ropes);
  if (time->ticks == screenful->target)
    yk_star_draw(scene, (YkPoint){box.x + box.width - 5, box.y + 5}, 11,
                 (YkPen){YK_INK(SPARK), YK_INK(GOLD)});
  yk_scene_end(scene);
}

static void add_legend(YkScene *scene, const YkScreenful *screenful, guint first, guint end,
                       double width) {
  const YkRopeTimes *times = screenful->times;
  g_autofree char *starts =
      g_strdup_printf(_("From the start: %s"), yk_digits(times->from_start_count).text);
  g_autofree char *others = g_strdup_printf(_("Only between two burn-outs: %s"),
                                            yk_digits(times->count - times->from_start_count).text);
  g_autofree char *place =
      g_strdup_printf(C_("times", "%1$s–%2$s of %3$s"), yk_digits(first + 1).text,
                      yk_digits(end).text, yk_digits(listed_count(screenful)).text);
  YkLegend legend = yk_legend_for(scene, width);
  yk_legend_add_box(&legend, chip_pen(TRUE), starts);
  yk_legend_add_box(&legend, chip_pen(FALSE), others);
  if (end - first == listed_count(screenful))
    return;
  yk_legend_add(&legend, 0, place);
  yk_stage_name(scene, (YkRect){0, 40, width, LINE_HEIGHT}, "%s", place);
}

/* The same for every screenful, from a sample of the times. */
static double chip_width(const YkRopeTimes *times) {
  gsize longest = 0;
  for (guint i = 0; i < times->count; i += times->count / 64 + 1) {
    g_autofree char *text = yk_rope_set_time_text(times->set, times->at[i].ticks);
    longest = MAX(longest, strlen(text));
  }
  return CLAMP(12.0 * (double)longest + 16, 84, 240);
}

/* Sets the places in the list that the screenful runs between, and returns how many it can hold.
 * That does not depend on the room, so a new window size turns no page. */
static guint find_screenful(const YkScreenful *screenful, guint *first, guint *end) {
  const YkRopeTimes *times = screenful->times;
  const guint most = ROWS * (guint)(ROW_WIDTH / (chip_width(times) + GAP));
  *first = count_below(screenful, times->at[MIN(screenful->index, times->count - 1)].ticks) / most *
           most;
  *end = MIN(*first + most, listed_count(screenful));
  return most;
}

guint yk_screenful_turn(const YkScreenful *screenful, int direction) {
  guint first, end;
  find_screenful(screenful, &first, &end);
  if (direction < 0)
    return first > 0 ? index_at(screenful, first - 1) : G_MAXUINT;
  return end < listed_count(screenful) ? index_at(screenful, end) : G_MAXUINT;
}

static void draw_link(YkScene *scene, YkRect line, YkRect chip, const YkRopeTimes *times,
                      guint index) {
  const YkPoint ends[] = {{x_at(line, times->set, times->at[index].ticks), yk_rect_centre(line).y},
                          yk_link_entry(chip, YK_TREE_DOWN)};
  yk_link_draw(scene, ends, 2, YK_TREE_DOWN, (YkPen){.stroke = YK_INK(LINE)});
}

YkScene *yk_ropes_times_scene(const char *heading, const YkScreenful *screenful, YkRect room) {
  const YkRopeTimes *times = screenful->times;
  guint first, end;
  const guint most = find_screenful(screenful, &first, &end),
              shown = MIN(most, listed_count(screenful));
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("Every time that can be measured")), &area);
  yk_scene_label(scene, yk_cut_top(&area, 40, 0), (YkFont){24, .bold = TRUE}, heading);
  add_legend(scene, screenful, first, end, area.width);

  YkRect line = yk_cut_top(&area, LINE_HEIGHT, 0);
  yk_cut_left(&line, ZERO_WIDTH, 0);
  yk_cut_right(&line, TOTAL_WIDTH, 0);
  const YkGrid grid = yk_grid_fit(yk_rect_inset(area, 6), shown,
                                  (YkPoint){1.6 * chip_width(times), 1.6 * CHIP_HEIGHT}, 1.6 * GAP);
  for (guint i = first; i < end; i++) {
    if (grid.columns >= shown)
      draw_link(scene, line, yk_grid_cell(&grid, i - first), times, index_at(screenful, i));
    draw_chip(scene, yk_grid_cell(&grid, i - first), screenful, index_at(screenful, i));
  }
  draw_number_line(scene, line, screenful, first, end);
  return scene;
}
