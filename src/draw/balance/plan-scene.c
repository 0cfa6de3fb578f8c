#include "draw/balance/plan-scene.h"

#include "base/language.h"
#include "draw/balance/scales.h"
#include "draw/blank.h"
#include "draw/legend.h"
#include "draw/stage.h"
#include "draw/tree/links.h"
#include "model/balance/words.h"

#include <math.h>

#define MOST_CASES_ACROSS 27
#define BALL 38.0
#define NODE_HEIGHT 46.0
#define BLANK_PAN 50.0
#define WEIGHING_GAP 8.0
#define PAN_GAP 20.0
#define SIGN_WIDTH 30.0
#define SIGN_HEIGHT 20.0
#define SIGN_GAP 5.0
#define MORE_SIZE 26.0 /* the mark of a closed weighing */

static const YkFont pan_font = {21, .bold = TRUE};

typedef struct {
  const YkWeighingPlan *plan;
  guint id;    /* the path from the root, a digit in base 4 for each tilt */
  YkTilt tilt; /* that leads here */
  gboolean open;
  double pan_width;
} Node;

typedef struct {
  YkFolds folds;
  gboolean blank;
  YkTreeDirection direction;
  YkTreeLayout *layout;
  GArray *nodes; /* of Node, in the layout's order */
} Tree;

guint yk_balance_plan_first_depth(const YkWeighingPlan *plan) {
  return plan->cases <= MOST_CASES_ACROSS ? plan->weighings : 2;
}

/* With wide gaps, or "1, 779" would be read as one number. */
static char *pan_words(const YkCards *balls) {
  g_autofree char *words = yk_balls_words(balls, G_MAXUINT);
  GString *wide = g_string_new(words);
  if (yk_cards_at(balls, balls->len - 1) >= 100)
    g_string_replace(wide, ", ", ",   ", 0);
  return g_string_free(wide, FALSE);
}

static double pan_width(const YkPans *pans) {
  g_autofree char *left = pan_words(pans->left);
  g_autofree char *right = pan_words(pans->right);
  return MAX(yk_text_width(pan_font, left), yk_text_width(pan_font, right)) + 16;
}

static YkPoint face_size(const Node *node) {
  return node->plan->cases == 1 ? (YkPoint){BALL, BALL}
                                : (YkPoint){2 * node->pan_width + PAN_GAP + 16, NODE_HEIGHT};
}

static void add_branch(Tree *tree, guint parent, Node node, guint depth) {
  const gboolean weighs = node.plan->cases > 1, down = tree->direction == YK_TREE_DOWN;
  node.open = weighs && yk_folds_is_open(&tree->folds, node.id, depth);
  node.pan_width = !weighs ? 0 : tree->blank ? BLANK_PAN : pan_width(&node.plan->pans);
  YkPoint size = face_size(&node);
  if (depth > 0)
    *(down ? &size.y : &size.x) += (down ? SIGN_HEIGHT : SIGN_WIDTH) + SIGN_GAP;
  size.x += weighs && down ? WEIGHING_GAP : 0;
  size.y += down ? 0 : 4;
  const guint index = yk_tree_layout_add(tree->layout, parent, size.x, size.y);
  g_array_append_val(tree->nodes, node);
  for (YkTilt tilt = YK_LEFT_DOWN; node.open && tilt < YK_TILTS; tilt++)
    if (node.plan->after[tilt])
      add_branch(tree, index, (Node){node.plan->after[tilt], 4 * node.id + tilt, tilt}, depth + 1);
}

static void draw_pan(YkScene *scene, YkRect box, const YkCards *balls) {
  g_autofree char *text = balls ? pan_words(balls) : g_strdup("");
  const double floor = box.y + 31, right = box.x + box.width;
  const YkPoint bowl[] = {
      {box.x, floor}, {box.x + 8, floor + 10}, {right - 8, floor + 10}, {right, floor}};
  yk_scene_text(scene, (YkRect){box.x, box.y + 6, box.width, 24}, pan_font, text);
  yk_scene_curve(scene, bowl, G_N_ELEMENTS(bowl),
                 (YkPen){{YK_COLOUR_SPARK, 25}, YK_INK(GOLD), 1.2});
}

static void draw_weighing(YkScene *scene, YkRect face, const Node *node, const Tree *tree) {
  const YkPans pans = tree->blank ? (YkPans){NULL} : node->plan->pans;
  const YkTreeDirection direction = tree->direction;
  const double left = face.x + 8, middle = yk_rect_centre(face).x;
  yk_scene_box(scene, face, 10, (YkPen){YK_INK(SURFACE), YK_INK(MUTED)});
  draw_pan(scene, (YkRect){left, face.y, node->pan_width}, pans.left);
  draw_pan(scene, (YkRect){middle + PAN_GAP / 2, face.y, node->pan_width}, pans.right);
  yk_scene_polyline(
      scene,
      (YkPoint[]){{middle, face.y + 24}, {middle + 6, face.y + 39}, {middle - 6, face.y + 39}}, 3,
      (YkPen){.fill = YK_INK(LINE)});
  if (node->open)
    return;
  YkPoint at = yk_link_exit(face, direction);
  *(direction == YK_TREE_DOWN ? &at.y : &at.x) += MORE_SIZE / 4;
  yk_scene_ellipse(scene, yk_rect_around(at, 0.8 * MORE_SIZE, 0.8 * MORE_SIZE),
                   (YkPen){.fill = YK_INK(ACCENT)});
  yk_scene_text(scene, yk_rect_around(at, MORE_SIZE, MORE_SIZE),
                (YkFont){17, YK_INK(SURFACE), .bold = TRUE}, "+");
}

static void draw_node(YkScene *scene, const Tree *tree, guint index) {
  const Node *node = &g_array_index(tree->nodes, Node, index);
  const YkWeighingPlan *plan = node->plan;
  const YkRect box = yk_tree_node_box(tree->layout, index);
  const YkPoint size = face_size(node), centre = yk_rect_centre(box);
  const YkRect face =
      tree->direction == YK_TREE_DOWN
          ? (YkRect){centre.x - size.x / 2, box.y + box.height - size.y, size.x, size.y}
          : (YkRect){box.x + box.width - size.x, centre.y - size.y / 2, size.x, size.y};
  g_autofree char *what =
      plan->cases == 1 ? yk_odd_ball_words(plan->odd) : yk_pans_words(&plan->pans, G_MAXUINT);
  g_autofree char *label =
      index ? g_strdup_printf("%s: %s", yk_tilt_words(node->tilt), what) : g_strdup(what);
  yk_scene_begin(scene, (YkItem){node->id, plan->cases == 1 ? YK_ROLE_LABEL : YK_ROLE_TOGGLE, box,
                                 tree->blank ? "?" : label, node->open});
  if (index > 0)
    yk_tilt_draw(scene,
                 tree->direction == YK_TREE_DOWN
                     ? (YkRect){centre.x - SIGN_WIDTH / 2, box.y, SIGN_WIDTH, SIGN_HEIGHT}
                     : (YkRect){box.x + 2, centre.y - SIGN_HEIGHT / 2, SIGN_WIDTH - 2, SIGN_HEIGHT},
                 node->tilt, YK_INK(TEXT));
  if (plan->cases == 1 && tree->blank)
    yk_blank_draw(scene, yk_rect_inset(face, 1), TRUE);
  else if (plan->cases == 1)
    yk_ball_draw(scene, face, plan->odd.ball,
                 plan->odd.heavy ? YK_BALL_MAYBE_HEAVY : YK_BALL_MAYBE_LIGHT);
  else
    draw_weighing(scene, face, node, tree);
  yk_scene_end(scene);
}

static gboolean finds_lighter(const YkWeighingPlan *plan) {
  if (!plan || plan->cases == 1)
    return plan && !plan->odd.heavy;
  return finds_lighter(plan->after[0]) || finds_lighter(plan->after[1]) ||
         finds_lighter(plan->after[2]);
}

static void add_legend(YkScene *scene, gboolean lighter) {
  YkLegend legend = yk_legend_for(scene, INFINITY);
  for (YkTilt tilt = YK_LEFT_DOWN; tilt < YK_TILTS; tilt++)
    yk_tilt_draw(legend.scene, yk_legend_add(&legend, SIGN_WIDTH, yk_tilt_words(tilt)), tilt,
                 YK_INK(TEXT));
  yk_ball_draw(legend.scene, yk_legend_add(&legend, 20, _("Heavier ball")), 0, YK_BALL_MAYBE_HEAVY);
  if (lighter)
    yk_ball_draw(legend.scene, yk_legend_add(&legend, 20, _("Lighter ball")), 0,
                 YK_BALL_MAYBE_LIGHT);
}

YkScene *yk_balance_plan_scene(const YkWeighingPlan *plan, YkFolds folds, const char *task) {
  g_autoptr(YkTreeLayout) layout = yk_tree_layout_new();
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
  Tree tree = {folds, task != NULL, plan->cases <= MOST_CASES_ACROSS ? YK_TREE_DOWN : YK_TREE_RIGHT,
               layout, nodes};
  add_branch(&tree, YK_TREE_NO_PARENT, (Node){plan, 1}, 0);
  const gboolean down = tree.direction == YK_TREE_DOWN;
  const YkTreeSize size =
      yk_tree_layout_place(layout, tree.direction, (YkTreeGaps){1, 8, down ? 30 : 60});

  YkScene *scene = yk_scene_new();
  for (guint i = 0; i < nodes->len; i++)
    yk_tree_link_draw(scene, layout, i, tree.direction,
                      (YkPen){.stroke = YK_INK(LINE), .width = 2});
  for (guint i = 0; i < nodes->len; i++)
    draw_node(scene, &tree, i);
  yk_scene_reserve(scene, yk_rect_inset((YkRect){0, 0, size.width, size.height}, -8));
  if (task)
    yk_scene_label(scene, yk_rect_around((YkPoint){size.width / 2, -26}, 700, 28),
                   (YkFont){17, .bold = TRUE}, task);
  YkSceneInfo *info = yk_scene_info(scene);
  info->title = g_strdup(_("A plan with the fewest weighings"));
  info->largest_zoom = 2.6;
  add_legend(scene, finds_lighter(plan));
  info->anchor = yk_rect_centre(yk_tree_node_box(layout, 0));
  if (!down && folds.depth > yk_balance_plan_first_depth(plan))
    info->anchor.x = size.width; /* the level revealed last */
  return scene;
}

YkScene *yk_balance_question_scene(const char *heading, gboolean paper, YkRect room) {
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("Balance")), &area);
  yk_stage_caption(scene, yk_cut_top(&area, 64, 8), (YkFont){24, .bold = TRUE}, heading);
  const YkScales scales =
      yk_scales_place(yk_cut_left(&area, (paper ? 0.25 : 0.45) * area.width, 20), 0);
  yk_scales_draw(scene, &scales, -1);
  yk_blank_draw(scene, yk_rect_inset(area, 2), paper);
  return scene;
}
