#include "draw/ropes/rope-rows.h"

#include "base/language.h"
#include "model/ropes/words.h"

#define LEAST_ROW 46.0
#define LARGEST_ROW 104.0
#define NAME_WIDTH 78.0

guint64 yk_rope_end_id(guint rope, YkRopeEnd end) {
  return 1 + 2 * rope + end;
}

YkBurnMove yk_rope_end_lighting(guint64 id) {
  return (YkBurnMove){YK_BURN_LIGHT, (guint)(id - 1) / 2, (id - 1) % 2};
}

YkScene *yk_ropes_stage_new(YkRect room, const char *title, double height, gboolean paper,
                            YkRect *stage) {
  YkScene *scene = yk_stage_new_for(room, g_strdup(title), paper ? height : 0, stage);
  const double larger = MAX(1, height / stage->height);
  *stage = (YkRect){0, 0, stage->width * larger, stage->height * larger};
  yk_scene_reserve(scene, *stage);
  yk_scene_info(scene)->overview = larger > 1;
  return scene;
}

static guint count_columns(const YkRopeSet *set) {
  return set->count > 4 ? 2 : 1;
}

static guint count_rows(const YkRopeSet *set) {
  return (set->count + count_columns(set) - 1) / count_columns(set);
}

double yk_ropes_least_height(const YkRopeSet *set) {
  return count_rows(set) * LEAST_ROW + 12;
}

/* An end that can be lit wears a ring with the ghost of a flame. */
static void draw_end(YkScene *scene, YkRect box, const YkBurnState *burn, guint rope,
                     YkRopeEnd end) {
  g_autofree char *label = g_strdup_printf(
      end == YK_END_LEFT ? _("Rope %u, left end") : _("Rope %u, right end"), rope + 1);
  yk_scene_begin(scene, (YkItem){yk_rope_end_id(rope, end), YK_ROLE_TOGGLE, box, label,
                                 .on = burn->lit[rope][end] != YK_NEVER});
  if (yk_burn_allows(burn, (YkBurnMove){YK_BURN_LIGHT, rope, end})) {
    const YkRect ring = yk_rect_inset(box, 0.14 * box.width);
    const YkPoint centre = yk_rect_centre(ring);
    yk_scene_ellipse(scene, ring, (YkPen){YK_INK(SURFACE), YK_INK(ACCENT), 2});
    /* A match. */
    const double reach = 0.2 * ring.width;
    const YkPoint head = {centre.x + 0.75 * reach, centre.y - 0.75 * reach};
    yk_scene_line(scene, (YkPoint){centre.x - reach, centre.y + reach}, head,
                  (YkPen){.stroke = YK_INK(GOLD), .width = 0.09 * ring.width});
    yk_scene_ellipse(scene, yk_rect_around(head, 1.25 * reach, 1.25 * reach),
                     (YkPen){.fill = YK_INK(BAD)});
  }
  yk_scene_end(scene);
}

static const char *state_words(const YkBurnFrame *frame, guint rope) {
  const YkTicks *lit = frame->burn->lit[rope];
  if (yk_burn_out_time(frame->burn, rope) <= frame->moment)
    return C_("rope", "burnt out");
  if (MAX(lit[YK_END_LEFT], lit[YK_END_RIGHT]) <= frame->moment)
    return C_("rope", "burning from both ends");
  return MIN(lit[YK_END_LEFT], lit[YK_END_RIGHT]) <= frame->moment
             ? C_("rope", "burning from one end")
             : C_("rope", "unlit");
}

static void draw_name(YkScene *scene, YkRect box, const YkBurnFrame *frame, guint rope) {
  const YkRopeSet *set = frame->burn->set;
  g_autofree char *time = yk_ropes_time_words(set, set->time[rope]);
  g_autofree char *name = g_strdup_printf(_("Rope %u"), rope + 1);
  g_autofree char *label = g_strdup_printf("%s, %s, %s", name, time, state_words(frame, rope));
  const double middle = yk_rect_centre(box).y;
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = box, .label = label});
  yk_scene_text(scene, (YkRect){box.x, middle - 20, box.width, 18},
                (YkFont){14, YK_INK(MUTED), YK_ALIGN_LEFT, .minor = TRUE}, name);
  yk_scene_text(scene, (YkRect){box.x, middle - 2, box.width, 22},
                (YkFont){19, .align = YK_ALIGN_LEFT, .bold = TRUE}, time);
  yk_scene_end(scene);
}

static void draw_row(YkScene *scene, YkRect row, const YkBurnFrame *frame, guint rope,
                     gboolean buttons) {
  const double thick = MIN(row.height, 72), button = MIN(row.height, 56);
  const double middle = yk_rect_centre(row).y, inset = buttons ? 0.95 * button : 0.3 * thick;
  const YkRect lane = {row.x + NAME_WIDTH, middle - thick / 2, row.width - NAME_WIDTH, thick};
  draw_name(scene, (YkRect){row.x, row.y, NAME_WIDTH - 4, row.height}, frame, rope);
  yk_rope_draw(scene, (YkRect){lane.x + inset, lane.y, lane.width - 2 * inset, thick}, frame, rope);
  if (!buttons)
    return;
  draw_end(scene, (YkRect){lane.x, middle - button / 2, button, button}, frame->burn, rope,
           YK_END_LEFT);
  draw_end(scene, (YkRect){lane.x + lane.width - button, middle - button / 2, button, button},
           frame->burn, rope, YK_END_RIGHT);
}

/* Against this line a class sees that flames do not meet in the middle. */
static void draw_halfway(YkScene *scene, YkRect column) {
  const double x = column.x + NAME_WIDTH + (column.width - NAME_WIDTH) / 2;
  const double bottom = column.y + column.height - 4;
  yk_scene_line(scene, (YkPoint){x, column.y + 10}, (YkPoint){x, bottom},
                (YkPen){.stroke = YK_INK(LINE), .dashed = TRUE});
  yk_scene_text(scene, (YkRect){x - 70, bottom + 1, 140, 16},
                (YkFont){14, YK_INK(MUTED), .minor = TRUE}, _("half the length"));
}

void yk_ropes_draw(YkScene *scene, YkRect area, const YkBurnFrame *frame, gboolean buttons) {
  const YkRopeSet *set = frame->burn->set;
  const guint columns = count_columns(set), rows = count_rows(set);
  const double gap = 16, width = (area.width - gap * (columns - 1)) / columns;
  const double height = MIN(LARGEST_ROW, (area.height - 12) / rows);
  const double top = area.y + (area.height - 12 - rows * height) / 2;
  for (guint column = 0; column < columns; column++) {
    const double x = area.x + column * (width + gap);
    draw_halfway(scene, (YkRect){x, top, width, rows * height});
    for (guint row = 0; row < rows && column * rows + row < set->count; row++)
      draw_row(scene, (YkRect){x, top + row * height, width, height}, frame, column * rows + row,
               buttons);
  }
}
