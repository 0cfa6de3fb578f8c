#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/card.h"
#include "draw/ropes/scenes.h"
#include "draw/ropes/words.h"
#include "draw/tree/links.h"

#define LINE_HEIGHT 74.0
#define KEY_HEIGHT 30.0
#define GAP 8.0
#define CHIP_HEIGHT 56.0
#define ROWS 4
#define ROW_WIDTH 880.0
#define ZERO_WIDTH 30.0
#define TOTAL_WIDTH 90.0
#define MOST_MARKS 400

static guint listed_count(const YkTimesWindow *window) {
  return window->only_from_start ? window->times->from_start_count : window->times->count;
}

static guint index_at(const YkTimesWindow *window, guint place) {
  return window->only_from_start ? window->times->from_start[place] : place;
}

/* How many listed times are shorter than `ticks`. */
static guint count_below(const YkTimesWindow *window, YkTicks ticks) {
  guint low = 0, high = listed_count(window);
  while (low < high) {
    const guint middle = low + (high - low) / 2;
    if (window->times->at[index_at(window, middle)].ticks < ticks)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static double x_at(YkRect line, const YkKit *kit, YkTicks ticks) {
  return line.x + line.width * (double)ticks / (double)kit->total;
}

/* Marks above the line for times from the start, and below it for the others. However many there
 * are, each stretch of the line gets at most one of each. */
static void draw_marks(YkScene *scene, YkRect line, const YkTimesWindow *window) {
  const YkRopeTimes *times = window->times;
  const YkTimesWindow all = {times}, from_start = {times, TRUE};
  const YkTicks stretch = times->kit->total / MOST_MARKS + 1;
  const double y = yk_rect_centre(line).y, width = times->count < 100 ? 3 : 1.2;
  for (guint first = 0, next; first < times->count; first = next) {
    const YkTicks ticks = times->at[first].ticks;
    const guint starts =
        count_below(&from_start, ticks + stretch) - count_below(&from_start, ticks);
    const double x = x_at(line, times->kit, ticks);
    next = count_below(&all, ticks + stretch);
    if (starts > 0)
      yk_scene_line(scene, (YkPoint){x, y}, (YkPoint){x, y - 16},
                    (YkPen){.stroke = YK_INK(ACCENT), .width = width});
    if (starts < next - first && !window->only_from_start)
      yk_scene_line(scene, (YkPoint){x, y}, (YkPoint){x, y + 16},
                    (YkPen){.stroke = YK_INK(RIVAL), .width = width});
  }
}

static void draw_number_line(YkScene *scene, YkRect line, const YkTimesWindow *window, guint first,
                             guint end) {
  const YkRopeTimes *times = window->times;
  const double y = yk_rect_centre(line).y;
  if (end - first < listed_count(window)) {
    const double from = x_at(line, times->kit, times->at[index_at(window, first)].ticks);
    const double to = x_at(line, times->kit, times->at[index_at(window, end - 1)].ticks);
    yk_scene_box(scene, (YkRect){from - 4, y - 24, to - from + 8, 48}, 4,
                 (YkPen){YK_INK(PANEL), YK_INK(MUTED)});
  }
  draw_marks(scene, line, window);
  yk_scene_line(scene, (YkPoint){line.x, y}, (YkPoint){line.x + line.width, y},
                (YkPen){.stroke = YK_INK(TEXT), .width = 2});
  g_autofree char *total = yk_ropes_time_words(times->kit, times->kit->total);
  yk_scene_text(scene, (YkRect){line.x - ZERO_WIDTH, line.y, ZERO_WIDTH - 10, line.height},
                (YkFont){16, .align = YK_ALIGN_RIGHT}, "0");
  yk_scene_text(scene, (YkRect){line.x + line.width + 12, line.y, TOTAL_WIDTH - 12, line.height},
                (YkFont){16, .align = YK_ALIGN_LEFT}, total);
}

static YkPen chip_pen(gboolean from_start) {
  return from_start ? (YkPen){yk_ink_pale(YK_INK(ACCENT)), YK_INK(ACCENT), 2}
                    : (YkPen){YK_INK(SURFACE), YK_INK(RIVAL), 2, .dashed = TRUE};
}

static void draw_chip(YkScene *scene, YkRect box, const YkTimesWindow *window, guint index) {
  const YkRopeTime *time = &window->times->at[index];
  g_autofree char *minutes = yk_kit_time_text(window->times->kit, time->ticks);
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
                (YkFont){21 * size, .bold = TRUE}, minutes);
  yk_scene_text(scene, (YkRect){box.x + 6, box.y + 33 * size, box.width - 12, 16 * size},
                (YkFont){MAX(13, 10 * size), YK_INK(MUTED)}, ropes);
  if (time->ticks == window->target)
    yk_star_draw(scene, (YkPoint){box.x + box.width - 5, box.y + 5}, 11,
                 (YkPen){YK_INK(SPARK), YK_INK(GOLD)});
  yk_scene_end(scene);
}

static double draw_key(YkScene *scene, YkPoint at, gboolean from_start, guint count) {
  const YkFont font = {15, .align = YK_ALIGN_LEFT};
  g_autofree char *number = yk_number_text(count);
  g_autofree char *text = g_strdup_printf(
      from_start ? _("From the start: %s") : _("Only between two burn-outs: %s"), number);
  const double width = yk_text_width(font, text);
  yk_scene_box(scene, (YkRect){at.x, at.y + 6, 30, KEY_HEIGHT - 12}, 5, chip_pen(from_start));
  yk_scene_label(scene, (YkRect){at.x + 38, at.y, width, KEY_HEIGHT}, font, text);
  return at.x + width + 62;
}

static void draw_foot(YkScene *scene, YkRect box, const YkTimesWindow *window, guint first,
                      guint end) {
  const YkRopeTimes *times = window->times;
  double x = draw_key(scene, (YkPoint){box.x, box.y}, TRUE, times->from_start_count);
  x = draw_key(scene, (YkPoint){x, box.y}, FALSE, times->count - times->from_start_count);
  if (end - first == listed_count(window))
    return;
  g_autofree char *from = yk_number_text(first + 1), *to = yk_number_text(end);
  g_autofree char *all = yk_number_text(listed_count(window));
  g_autofree char *place = g_strdup_printf(C_("times", "%1$s–%2$s of %3$s"), from, to, all);
  yk_scene_label(scene, (YkRect){x, box.y, box.x + box.width - x, box.height},
                 (YkFont){15, YK_INK(MUTED), YK_ALIGN_RIGHT}, place);
}

/* The same for every screenful, from a sample of the times. */
static double chip_width(const YkRopeTimes *times) {
  gsize longest = 0;
  for (guint i = 0; i < times->count; i += times->count / 64 + 1) {
    g_autofree char *text = yk_kit_time_text(times->kit, times->at[i].ticks);
    longest = MAX(longest, strlen(text));
  }
  return CLAMP(12.0 * (double)longest + 16, 84, 240);
}

/* Sets the places in the list that the screenful runs between, and returns how many it can hold.
 * That does not depend on the room, so a new window size turns no page. */
static guint find_screenful(const YkTimesWindow *window, guint *first, guint *end) {
  const YkRopeTimes *times = window->times;
  const guint most = ROWS * (guint)(ROW_WIDTH / (chip_width(times) + GAP));
  *first = count_below(window, times->at[MIN(window->index, times->count - 1)].ticks) / most * most;
  *end = MIN(*first + most, listed_count(window));
  return most;
}

guint yk_times_window_turn(const YkTimesWindow *window, int direction) {
  guint first, end;
  find_screenful(window, &first, &end);
  if (direction < 0)
    return first > 0 ? index_at(window, first - 1) : G_MAXUINT;
  return end < listed_count(window) ? index_at(window, end) : G_MAXUINT;
}

static void draw_link(YkScene *scene, YkRect line, YkRect chip, const YkRopeTimes *times,
                      guint index) {
  const YkPoint ends[] = {{x_at(line, times->kit, times->at[index].ticks), yk_rect_centre(line).y},
                          yk_link_entry(chip, YK_TREE_DOWN)};
  yk_link_draw(scene, ends, 2, YK_TREE_DOWN, (YkPen){.stroke = YK_INK(LINE)});
}

YkScene *yk_ropes_times_scene(const YkTimesWindow *window, YkRect room) {
  const YkRopeTimes *times = window->times;
  guint first, end;
  const guint most = find_screenful(window, &first, &end), shown = MIN(most, listed_count(window));
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("Every time that can be measured")), &area);
  g_autofree char *count = yk_number_text(times->count);
  g_autofree char *heading =
      g_strdup_printf(_("These ropes measure %s different times, in minutes."), count);
  yk_scene_label(scene, yk_cut_top(&area, 40, 0), (YkFont){24, .bold = TRUE}, heading);
  draw_foot(scene, yk_cut_bottom(&area, KEY_HEIGHT, GAP), window, first, end);

  YkRect line = yk_cut_top(&area, LINE_HEIGHT, 0);
  yk_cut_left(&line, ZERO_WIDTH, 0);
  yk_cut_right(&line, TOTAL_WIDTH, 0);
  const YkGrid grid = yk_grid_fit(yk_rect_inset(area, 6), shown,
                                  (YkPoint){1.6 * chip_width(times), 1.6 * CHIP_HEIGHT}, 1.6 * GAP);
  for (guint i = first; i < end; i++) {
    if (grid.columns >= shown)
      draw_link(scene, line, yk_grid_cell(&grid, i - first), times, index_at(window, i));
    draw_chip(scene, yk_grid_cell(&grid, i - first), window, index_at(window, i));
  }
  draw_number_line(scene, line, window, first, end);
  return scene;
}
