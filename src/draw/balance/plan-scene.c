#include "draw/balance/plan-scene.h"

#include "base/language.h"
#include "draw/balance/scales.h"
#include "draw/balance/words.h"
#include "draw/tree/links.h"

#define MOST_CASES_ACROSS 27
#define BALL 38.0
#define NODE_HEIGHT 46.0
#define PAN_GAP 20.0
#define SIGN_WIDTH 30.0
#define SIGN_HEIGHT 20.0
#define SIGN_GAP 5.0
#define MORE_SIZE 26.0 /* the mark of a closed weighing */

static const YkFont pan_font = {18, .bold = TRUE};

typedef struct {
  const YkWeighingPlan *plan;
  guint id;    /* the path from the root, a digit in base 4 for each tilt */
  YkTilt tilt; /* that leads here */
  gboolean open;
  double pan_width;
} Node;

typedef struct {
  YkPlanOpening opening;
  YkTreeDirection direction;
  YkTreeLayout *layout;
  GArray *nodes; /* of Node, in the layout's order */
} Tree;

guint yk_balance_plan_first_depth(const YkWeighingPlan *plan) {
  return plan->cases <= MOST_CASES_ACROSS ? plan->weighings : 2;
}

guint yk_balance_plan_id_after(guint id, YkTilt tilt) {
  return 4 * id + tilt;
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
  const gboolean flipped = tree->opening.flipped &&
                           g_hash_table_contains(tree->opening.flipped, GUINT_TO_POINTER(node.id));
  const gboolean weighs = node.plan->cases > 1, down = tree->direction == YK_TREE_DOWN;
  node.open = weighs && (depth < tree->opening.depth) != flipped;
  node.pan_width = weighs ? pan_width(&node.plan->pans) : 0;
  YkPoint size = face_size(&node);
  if (depth > 0)
    *(down ? &size.y : &size.x) += (down ? SIGN_HEIGHT : SIGN_WIDTH) + SIGN_GAP;
  const guint index = yk_tree_layout_add(tree->layout, parent, size.x, size.y);
  g_array_append_val(tree->nodes, node);
  for (YkTilt tilt = YK_LEFT_DOWN; node.open && tilt < YK_TILTS; tilt++)
    if (node.plan->after[tilt])
      add_branch(tree, index,
                 (Node){node.plan->after[tilt], yk_balance_plan_id_after(node.id, tilt), tilt},
                 depth + 1);
}

static void draw_pan(YkScene *scene, YkRect box, const YkCards *balls) {
  g_autofree char *text = pan_words(balls);
  const double floor = box.y + 31, right = box.x + box.width;
  const YkPoint bowl[] = {
      {box.x, floor}, {box.x + 8, floor + 10}, {right - 8, floor + 10}, {right, floor}};
  yk_scene_text(scene, (YkRect){box.x, box.y + 6, box.width, 24}, pan_font, text);
  yk_scene_curve(scene, bowl, G_N_ELEMENTS(bowl),
                 (YkPen){{YK_COLOUR_SPARK, 25}, YK_INK(GOLD), 1.2});
}

static void draw_weighing(YkScene *scene, YkRect face, const Node *node,
                          YkTreeDirection direction) {
  const double left = face.x + 8, middle = yk_rect_centre(face).x;
  yk_scene_box(scene, face, 10, (YkPen){YK_INK(SURFACE), YK_INK(MUTED)});
  draw_pan(scene, (YkRect){left, face.y, node->pan_width}, node->plan->pans.left);
  draw_pan(scene, (YkRect){middle + PAN_GAP / 2, face.y, node->pan_width}, node->plan->pans.right);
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
  const YkRect face = {box.x + box.width - size.x, box.y + box.height - size.y, size.x, size.y};
  g_autofree char *what =
      plan->cases == 1 ? yk_odd_ball_words(plan->odd) : yk_pans_words(&plan->pans, G_MAXUINT);
  g_autofree char *label =
      index ? g_strdup_printf("%s: %s", yk_tilt_words(node->tilt), what) : g_strdup(what);
  yk_scene_begin(scene, (YkItem){node->id, plan->cases == 1 ? YK_ROLE_LABEL : YK_ROLE_TOGGLE, box,
                                 label, node->open});
  if (index > 0)
    yk_tilt_draw(scene,
                 tree->direction == YK_TREE_DOWN
                     ? (YkRect){centre.x - SIGN_WIDTH / 2, box.y, SIGN_WIDTH, SIGN_HEIGHT}
                     : (YkRect){box.x + 2, centre.y - SIGN_HEIGHT / 2, SIGN_WIDTH - 2, SIGN_HEIGHT},
                 node->tilt, YK_INK(TEXT));
  if (plan->cases == 1)
    yk_ball_draw(scene, face, plan->odd.ball,
                 plan->odd.heavy ? YK_BALL_MAYBE_HEAVY : YK_BALL_MAYBE_LIGHT);
  else
    draw_weighing(scene, face, node, tree->direction);
  yk_scene_end(scene);
}

static double add_key(YkScene *legend, double x, const char *text) {
  const YkFont font = {15, .align = YK_ALIGN_LEFT};
  const double width = yk_text_width(font, text);
  yk_scene_text(legend, (YkRect){x + SIGN_WIDTH + 8, 0, width, 28}, font, text);
  return x + SIGN_WIDTH + width + 30;
}

static gboolean finds_lighter(const YkWeighingPlan *plan) {
  if (!plan || plan->cases == 1)
    return plan && !plan->odd.heavy;
  return finds_lighter(plan->after[0]) || finds_lighter(plan->after[1]) ||
         finds_lighter(plan->after[2]);
}

static YkScene *new_legend(const YkWeighingPlan *plan) {
  YkScene *legend = yk_scene_new();
  double x = 0;
  for (YkTilt tilt = YK_LEFT_DOWN; tilt < YK_TILTS; tilt++) {
    yk_tilt_draw(legend, (YkRect){x, 3, SIGN_WIDTH, SIGN_HEIGHT}, tilt, YK_INK(TEXT));
    x = add_key(legend, x, yk_tilt_words(tilt));
  }
  yk_ball_draw(legend, (YkRect){x + 2, 0, 28, 28}, 0, YK_BALL_MAYBE_HEAVY);
  x = add_key(legend, x, _("Heavier ball"));
  if (finds_lighter(plan)) {
    yk_ball_draw(legend, (YkRect){x + 2, 0, 28, 28}, 0, YK_BALL_MAYBE_LIGHT);
    add_key(legend, x, _("Lighter ball"));
  }
  return legend;
}

YkScene *yk_balance_plan_scene(const YkWeighingPlan *plan, YkPlanOpening opening) {
  g_autoptr(YkTreeLayout) layout = yk_tree_layout_new();
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
  Tree tree = {opening, plan->cases <= MOST_CASES_ACROSS ? YK_TREE_DOWN : YK_TREE_RIGHT, layout,
               nodes};
  add_branch(&tree, YK_TREE_NO_PARENT, (Node){plan, 1}, 0);
  const gboolean down = tree.direction == YK_TREE_DOWN;
  const YkTreeSize size =
      yk_tree_layout_place(layout, tree.direction, (YkTreeGaps){5, 12, down ? 38 : 60});

  YkScene *scene = yk_scene_new();
  for (guint i = 0; i < nodes->len; i++)
    yk_tree_link_draw(scene, layout, i, tree.direction,
                      (YkPen){.stroke = YK_INK(LINE), .width = 2});
  for (guint i = 0; i < nodes->len; i++)
    draw_node(scene, &tree, i);
  yk_scene_reserve(scene, yk_rect_inset((YkRect){0, 0, size.width, size.height}, -8));
  YkSceneInfo *info = yk_scene_info(scene);
  info->title = g_strdup(_("A plan with the fewest weighings"));
  info->legend = new_legend(plan);
  info->anchor = yk_rect_centre(yk_tree_node_box(layout, 0));
  return scene;
}
