/* The winning strategy as a tree. A node is a row of cells: the take, the answer, what is left. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "base/text/sentence.h"
#include "draw/blank.h"
#include "draw/card.h"
#include "draw/legend.h"
#include "draw/nim/scenes.h"
#include "draw/tree/links.h"

#include <math.h>

enum { HEIGHT = 34, KNOB = 9 };

typedef struct {
  char take[80], answer[80], left[sizeof(YkDigits) + 8];
} Cells;

static char *take_text(YkNimNode node) {
  if (node.take == node.last_take)
    return yk_number_text(node.take);
  return g_strconcat(yk_digits(node.take).text, C_("range", "–"), yk_digits(node.last_take).text,
                     NULL);
}

static Cells cells_of(YkNimNode node, guint winner) {
  Cells cells = {0};
  g_autofree char *take = take_text(node);
  if (node.take > 0)
    g_snprintf(cells.take, sizeof cells.take, "%s: %s", yk_nim_side(!winner), take);
  if (node.kind == YK_NIM_FINISH || node.kind == YK_NIM_ROUND)
    g_snprintf(cells.answer, sizeof cells.answer, "%s: %s", yk_nim_side(winner),
               node.answer ? yk_digits(node.answer).text : C_("stones", "all"));
  if (node.position.pile > 0)
    g_strlcpy(cells.left, yk_digits(node.position.pile).text, sizeof cells.left);
  return cells;
}

static const YkFont cell_font = {18, .bold = TRUE}, pile_font = {22, .bold = TRUE};

static double cell_width(YkFont font, const char *text) {
  return *text ? yk_text_width(font, text) + 20 : 0;
}

static double node_width(const Cells *cells) {
  return cell_width(cell_font, cells->take) + cell_width(cell_font, cells->answer) +
         cell_width(pile_font, cells->left);
}

static void draw_cell(YkScene *scene, YkRect *row, const char *text, YkPen pen, YkFont font) {
  if (!*text)
    return;
  const YkRect cell = yk_cut_left(row, cell_width(font, text), 0);
  yk_scene_box(scene, yk_rect_inset(cell, 3), 6, pen);
  yk_scene_text(scene, yk_rect_narrow(cell, 6), font, text);
}

static void draw_cells(YkScene *scene, YkRect box, const Cells *cells, guint winner) {
  const YkInk loser = yk_nim_ink(!winner);
  yk_scene_box(scene, box, 9, (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1.2});
  draw_cell(scene, &box, cells->take, (YkPen){yk_ink_pale(loser)},
            (YkFont){cell_font.size, loser, .bold = TRUE});
  draw_cell(scene, &box, cells->answer, (YkPen){yk_nim_ink(winner)},
            (YkFont){cell_font.size, YK_INK(SURFACE), .bold = TRUE});
  draw_cell(scene, &box, cells->left, (YkPen){0}, pile_font);
}

static void draw_plus(YkScene *scene, YkPoint at) {
  const YkPen pen = {.stroke = YK_INK(SURFACE), .width = 2};
  yk_scene_ellipse(scene, yk_rect_around(at, 2 * KNOB, 2 * KNOB), (YkPen){YK_INK(MUTED)});
  yk_scene_line(scene, (YkPoint){at.x - 4.5, at.y}, (YkPoint){at.x + 4.5, at.y}, pen);
  yk_scene_line(scene, (YkPoint){at.x, at.y - 4.5}, (YkPoint){at.x, at.y + 4.5}, pen);
}

static char *node_label(YkNimNode node) {
  const YkDigits answer = yk_digits(node.answer), left = yk_digits(node.position.pile);
  g_autofree char *take = take_text(node);
  if (node.kind == YK_NIM_ROOT)
    return g_strdup_printf(_("Start with %s"), left.text);
  if (node.kind == YK_NIM_MORE)
    return g_strdup_printf(_("More takes: %s"), take);
  if (node.kind == YK_NIM_FINISH)
    return g_strdup_printf(_("After a take of %s, take the rest and win"), take);
  if (node.take == 0)
    return g_strdup_printf(_("Take %1$s and leave %2$s"), answer.text, left.text);
  return g_strdup_printf(_("After a take of %1$s, take %2$s and leave %3$s"), take, answer.text,
                         left.text);
}

static void draw_node(YkScene *scene, YkRect box, YkNimNode node, guint winner, gboolean paper) {
  const Cells cells = cells_of(node, winner);
  const gboolean ends = node.kind == YK_NIM_FINISH;
  const YkPoint knob = {box.x + box.width + KNOB + 3, box.y + HEIGHT / 2.0};
  g_autofree char *label = node_label(node);
  YkRect bounds = box;
  bounds.width += node.open ? 0 : 2 * KNOB + 3;
  yk_scene_begin(scene, (YkItem){node.id, ends ? YK_ROLE_LABEL : YK_ROLE_TOGGLE, bounds, label,
                                 .on = node.open});
  draw_cells(scene, box, &cells, winner);
  if (ends)
    yk_star_draw(scene, knob, KNOB + 1, (YkPen){YK_INK(GOLD)});
  else if (!node.open && (!paper || node.depth > 0))
    draw_plus(scene, knob);
  yk_scene_end(scene);
}

static void add_legend(YkScene *scene, guint winner) {
  g_autofree char *take = yk_sentence(_("%s takes"), yk_nim_side(!winner));
  g_autofree char *answer = yk_sentence(_("%s answers"), yk_nim_side(winner));
  YkLegend legend = yk_legend_for(scene, INFINITY);
  yk_legend_add_box(&legend, (YkPen){yk_ink_pale(yk_nim_ink(!winner)), yk_nim_ink(!winner), 1},
                    take);
  yk_legend_add_box(&legend, (YkPen){yk_nim_ink(winner)}, answer);
  yk_legend_add_box(&legend, (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1}, _("Stones left"));
}

static void draw_link(YkScene *scene, YkRect parent, YkRect child) {
  const YkPoint ends[] = {yk_link_exit(parent, YK_TREE_RIGHT), yk_link_entry(child, YK_TREE_RIGHT)};
  yk_link_draw(scene, ends, 2, YK_TREE_RIGHT, (YkPen){.stroke = YK_INK(LINE), .width = 2});
}

/* The nodes of a level are equally wide in the layout, so that their left edges line up. */
static YkTreeLayout *lay_out(const YkNimPlan *plan, double *widths) {
  g_autofree double *levels = g_new0(double, plan->nodes->len);
  YkTreeLayout *layout = yk_tree_layout_new();
  for (guint i = 0; i < plan->nodes->len; i++) {
    const YkNimNode node = yk_nim_plan_node(plan, i);
    const Cells cells = cells_of(node, plan->winner);
    widths[i] = node_width(&cells);
    levels[node.depth] = MAX(levels[node.depth], widths[i]);
  }
  for (guint i = 0; i < plan->nodes->len; i++) {
    const YkNimNode node = yk_nim_plan_node(plan, i);
    yk_tree_layout_add(layout, i ? node.parent : YK_TREE_NO_PARENT, levels[node.depth], HEIGHT);
  }
  yk_tree_layout_place(layout, YK_TREE_RIGHT, (YkTreeGaps){5, 11, 44});
  return layout;
}

YkScene *yk_nim_plan_scene(const YkNimPlan *plan, gboolean asked, gboolean paper) {
  const guint count = plan->nodes->len;
  g_autofree double *widths = g_new(double, count);
  g_autofree YkRect *boxes = g_new0(YkRect, count);
  g_autoptr(YkTreeLayout) layout = lay_out(plan, widths);
  YkScene *scene = yk_scene_new();
  for (guint i = 0; i < count; i++) {
    boxes[i] = yk_tree_node_box(layout, i);
    boxes[i].width = widths[i];
    if (i > 0)
      draw_link(scene, boxes[yk_nim_plan_node(plan, i).parent], boxes[i]);
  }
  for (guint i = 0; i < count; i++)
    draw_node(scene, boxes[i], yk_nim_plan_node(plan, i), plan->winner, paper);
  const YkNimNode last = yk_nim_plan_node(plan, count - 1);
  YkSceneInfo *info = yk_scene_info(scene);
  info->title = yk_nim_plan_words(yk_nim_plan_node(plan, 0).position, count > 1, asked);
  info->largest_zoom = 2.6;
  /* The first node of the deepest level, which is the one revealed last. */
  for (guint i = count; i-- > 0 && yk_nim_plan_node(plan, i).depth == last.depth;)
    info->anchor = yk_rect_centre(boxes[i]);
  if (count == 1 && paper && !asked)
    yk_scene_label(scene, (YkRect){0, -150, widths[0] + 620, 30}, cell_font, info->title);
  if (count > 1)
    add_legend(scene, plan->winner);
  else
    yk_blank_draw(scene,
                  paper ? (YkRect){widths[0] + 40, -113, 580, 260}
                        : (YkRect){widths[0] + 40, -43, 280, 120},
                  paper);
  return scene;
}
