/* Factor trees, and the primes that they have reached. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "base/text/sentence.h"
#include "draw/blank.h"
#include "draw/card.h"
#include "draw/primes/blocks.h"
#include "draw/primes/scenes.h"
#include "draw/tree/tree-layout.h"

enum { NODE = 46 };

/* The path from the root in binary, after a leading 1, and the tree's place in the top bit. No tree
 * is more than 62 deep. */
static guint64 path_of(const YkFactorTree *tree, guint index) {
  if (index == 0)
    return 1;
  const guint parent = yk_factor_tree_at(tree, index).parent;
  return 2 * path_of(tree, parent) + (index != parent + 1);
}

guint64 yk_branch_id(const YkFactorForest *forest, guint tree, guint index) {
  return (guint64)tree << 63 | path_of(forest->trees[tree], index);
}

/* Until it is `judged`, a number is one to split, whether or not it can be. */
static void draw_branch(YkScene *scene, YkRect box, YkFactorBranch branch, guint64 id,
                        gboolean judged) {
  const gboolean is_prime = judged && yk_is_prime(branch.number);
  const gboolean is_composite = !judged || (!is_prime && branch.number > 1);
  g_autofree char *label = yk_sentence(is_prime       ? _("%s, a prime")
                                       : branch.split ? _("Split %s another way")
                                       : is_composite ? _("Split %s")
                                                      : "%s",
                                       yk_digits(branch.number).text);
  yk_scene_begin(scene, (YkItem){id, is_composite ? YK_ROLE_BUTTON : YK_ROLE_LABEL, box, label});
  if (is_prime) {
    yk_scene_box(scene, box, box.height / 2, (YkPen){yk_ink_prime(branch.number)});
    yk_scene_printf(scene, yk_rect_narrow(box, box.height * 0.14),
                    (YkFont){box.height * 0.52, YK_INK(SURFACE), .bold = TRUE},
                    "%" G_GUINT64_FORMAT, branch.number);
  } else {
    const gboolean waits = is_composite && !branch.split;
    yk_card_draw(scene, box, branch.number,
                 (YkCardLook){waits ? YK_CARD_SELECTED : YK_CARD_NORMAL, .plain = TRUE});
  }
  yk_scene_end(scene);
}

/* Two empty places under a root that is not yet split. */
static void draw_first_blanks(YkScene *scene, YkRect root, gboolean paper) {
  const double size = root.height;
  const YkPoint fork = {yk_rect_centre(root).x, root.y + root.height};
  for (int side = -1; side <= 1; side += 2) {
    const YkPoint top = {fork.x + side * 1.1 * size, fork.y + size / 2};
    yk_scene_line(scene, fork, top, (YkPen){.stroke = YK_INK(LINE), .width = 2});
    yk_blank_draw(scene, (YkRect){top.x - 0.6 * size, top.y, 1.2 * size, size}, paper);
  }
  yk_scene_text(scene, (YkRect){fork.x - 20, fork.y + size / 2, 40, size},
                (YkFont){26, YK_INK(MUTED)}, "×");
}

static void draw_tree(YkScene *scene, YkRect area, const YkFactorForest *forest, guint which,
                      gboolean concluded, gboolean paper) {
  const YkFactorTree *tree = forest->trees[which];
  g_autoptr(YkTreeLayout) layout = yk_tree_layout_new();
  for (guint i = 0; i < tree->len; i++) {
    const YkFactorBranch branch = yk_factor_tree_at(tree, i);
    yk_tree_layout_add(
        layout, i ? branch.parent : YK_TREE_NO_PARENT,
        MAX(NODE, yk_card_width(branch.number, NODE) + (branch.number > 99 ? 10 : 0)), NODE);
  }
  const YkTreeSize size = yk_tree_layout_place(layout, YK_TREE_DOWN, (YkTreeGaps){30, 16, 18});
  const double scale =
      MIN(paper ? 1 : 1.7, MIN(area.width / size.width, area.height / size.height));
  area = yk_rect_narrow(area, (area.width - size.width * scale) / 2);
  g_autofree YkRect *boxes = g_new0(YkRect, tree->len);
  for (guint i = 0; i < tree->len; i++) {
    const YkTreeNode *node = yk_tree_layout_node(layout, i);
    const YkPoint centre = {area.x + node->x * scale, area.y + node->y * scale};
    boxes[i] = yk_rect_around(centre, node->width * scale, node->height * scale);
    if (i == 0)
      continue;
    const YkRect above = boxes[node->parent];
    yk_scene_line(scene, (YkPoint){above.x + above.width / 2, above.y + above.height}, centre,
                  (YkPen){.stroke = YK_INK(LINE), .width = 2.5 * scale});
    if (i > node->parent + 1) {
      const YkRect left = boxes[node->parent + 1];
      const YkPoint between = {(left.x + left.width + boxes[i].x) / 2, centre.y};
      yk_scene_text(scene, yk_rect_around(between, 24 * scale, 24 * scale),
                    (YkFont){20 * scale, YK_INK(MUTED)}, "×");
    }
  }
  for (guint i = 0; i < tree->len; i++)
    draw_branch(scene, boxes[i], yk_factor_tree_at(tree, i), yk_branch_id(forest, which, i),
                i > 0 || concluded);
  if (tree->len == 1 && !concluded)
    draw_first_blanks(scene, boxes[0], paper);
}

static YkFactors primes_reached(const YkFactorTree *tree) {
  guint64 product = 1;
  for (guint i = 1; i < tree->len; i++)
    if (yk_is_prime(yk_factor_tree_at(tree, i).number))
      product *= yk_factor_tree_at(tree, i).number;
  return yk_factorise(product);
}

/* A column of blocks for each prime, with its power under it once `concluded`. */
static void draw_columns(YkScene *scene, YkRect area, const YkFactors *factors,
                         gboolean concluded) {
  double widths[YK_MAX_PRIMES], total = 0;
  guint tallest = 1;
  yk_scene_box(scene, area, 16, (YkPen){YK_INK(PANEL)});
  area = yk_rect_inset(area, 12);
  yk_scene_label(scene, yk_cut_top(&area, 26, 8), (YkFont){19, YK_INK(MUTED), .bold = TRUE},
                 _("Prime factors"));
  for (guint i = 0; i < factors->count; i++) {
    widths[i] = yk_card_width(factors->at[i].prime, 56) + 10;
    total += widths[i];
    tallest = MAX(tallest, factors->at[i].exponent);
  }
  const double squeeze = MIN(1, area.width / MAX(total, 1));
  YkRect foot = yk_cut_bottom(&area, 38, 4);
  foot = yk_rect_narrow(foot, (foot.width - total * squeeze) / 2);
  const double pitch = MIN(area.height / tallest, 48 * MAX(squeeze, 0.6));
  for (guint i = 0; i < factors->count; i++) {
    const guint64 prime = factors->at[i].prime;
    const YkRect base = yk_rect_narrow(yk_cut_left(&foot, widths[i] * squeeze, 0), 5 * squeeze);
    g_autofree char *power = yk_power_text(prime, factors->at[i].exponent);
    if (concluded)
      yk_powers_draw(scene, base, (YkFont){28, yk_ink_prime(prime), .bold = TRUE}, power);
    for (guint k = 1; k <= factors->at[i].exponent; k++)
      yk_block_draw(scene,
                    (YkRect){base.x, area.y + area.height - k * pitch, base.width, pitch * 0.9},
                    prime);
  }
}

/* The primes in one rising row, which is the same under every finished tree. */
static void draw_prime_row(YkScene *scene, YkRect row, const YkFactors *factors) {
  guint count = 0, placed = 0;
  for (guint i = 0; i < factors->count; i++)
    count += factors->at[i].exponent;
  yk_scene_box(scene, row, 12, (YkPen){YK_INK(PANEL)});
  if (count == 0)
    return;
  const YkPoint block = {yk_card_width(factors->at[factors->count - 1].prime, 50), 38};
  const YkGrid grid = yk_grid_fit(yk_rect_inset(row, 5), count, block, 5);
  for (guint i = 0; i < factors->count; i++)
    for (guint k = 0; k < factors->at[i].exponent; k++)
      yk_block_draw(scene, yk_grid_cell(&grid, placed++), factors->at[i].prime);
}

YkScene *yk_factor_scene(YkRect room, const YkFactorForest *forest, gboolean concluded,
                         gboolean paper) {
  YkRect area;
  const guint64 number = yk_factor_tree_at(forest->trees[0], 0).number;
  YkScene *scene = yk_primes_stage_new(room, _("Prime factorisation"), number,
                                       !paper              ? 0
                                       : forest->count > 1 ? 340
                                                           : 300,
                                       &area);
  const YkFactors first = primes_reached(forest->trees[0]);
  if (forest->count == 1 && !paper)
    draw_columns(scene, yk_cut_right(&area, area.width * 0.3, 16), &first, concluded);
  YkRect head = yk_cut_top(&area, 46, 6);
  if (forest->count > 1 && concluded && forest->trees[0]->len > 1)
    yk_stage_caption(scene, yk_cut_right(&head, head.width / 2, 0),
                     (YkFont){20, YK_INK(ACCENT), .bold = TRUE},
                     _("However we split it, the same primes come out."));
  yk_factorisation_draw(scene, head, number, concluded, paper);
  const double width = (area.width + 20) / forest->count - 20;
  for (guint i = 0; i < forest->count; i++) {
    const YkFactors reached = primes_reached(forest->trees[i]);
    YkRect part = yk_cut_left(&area, width, 20);
    if (forest->count > 1 && (concluded || !paper))
      draw_prime_row(scene, yk_cut_bottom(&part, 48, 4), &reached);
    draw_tree(scene, yk_rect_inset(part, 4), forest, i, concluded, paper);
  }
  return scene;
}
