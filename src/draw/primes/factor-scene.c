/* A factor tree, and the primes that it has reached as exponent columns. */
#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "draw/card.h"
#include "draw/primes/blocks.h"
#include "draw/primes/scenes.h"
#include "draw/tree/tree-layout.h"

enum { NODE = 46 };

/* The path from the root in binary, after a leading 1. No tree is more than 62 deep. */
guint64 yk_branch_id(const YkFactorTree *tree, guint index) {
  if (index == 0)
    return 1;
  const guint parent = yk_factor_tree_at(tree, index).parent;
  return 2 * yk_branch_id(tree, parent) + (index != parent + 1);
}

static void draw_branch(YkScene *scene, YkRect box, const YkFactorTree *tree, guint index) {
  const YkFactorBranch branch = yk_factor_tree_at(tree, index);
  const gboolean is_prime = yk_is_prime(branch.number);
  const gboolean is_composite = !is_prime && branch.number > 1;
  g_autofree char *label = g_strdup_printf(is_prime       ? _("%s, a prime")
                                           : branch.split ? _("Split %s another way")
                                           : is_composite ? _("Split %s")
                                                          : "%s",
                                           yk_digits(branch.number).text);
  yk_scene_begin(scene, (YkItem){yk_branch_id(tree, index),
                                 is_composite ? YK_ROLE_BUTTON : YK_ROLE_LABEL, box, label});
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

static void draw_tree(YkScene *scene, YkRect area, const YkFactorTree *tree) {
  g_autoptr(YkTreeLayout) layout = yk_tree_layout_new();
  for (guint i = 0; i < tree->len; i++) {
    const YkFactorBranch branch = yk_factor_tree_at(tree, i);
    yk_tree_layout_add(
        layout, i ? branch.parent : YK_TREE_NO_PARENT,
        MAX(NODE, yk_card_width(branch.number, NODE) + (branch.number > 99 ? 10 : 0)), NODE);
  }
  const YkTreeSize size = yk_tree_layout_place(layout, YK_TREE_DOWN, (YkTreeGaps){30, 18, 28});
  const double scale = MIN(1.7, MIN(area.width / size.width, area.height / size.height));
  area = yk_rect_around(yk_rect_centre(area), size.width * scale, size.height * scale);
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
    draw_branch(scene, boxes[i], tree, i);
}

static YkFactors primes_reached(const YkFactorTree *tree) {
  guint64 product = 1;
  for (guint i = 0; i < tree->len; i++)
    if (yk_is_prime(yk_factor_tree_at(tree, i).number))
      product *= yk_factor_tree_at(tree, i).number;
  return yk_factorise(product);
}

static char *headline_text(const YkFactorTree *tree, const YkFactors *reached, gboolean finished) {
  const guint64 number = yk_factor_tree_at(tree, 0).number;
  g_autofree char *powers = yk_factors_text(reached);
  if (number < 2)
    return g_strdup(number ? _("1 is neither prime nor composite")
                           : _("0 is neither prime nor composite"));
  if (finished && tree->len == 1)
    return g_strdup_printf(_("The number %s is prime"), yk_digits(number).text);
  return g_strdup_printf("%s = %s", yk_digits(number).text, finished ? powers : "?");
}

/* With true superscripts, since the Unicode ones are small and come from several fonts. */
static void draw_product(YkScene *scene, YkRect box, guint64 number, const YkFactors *factors) {
  g_autoptr(GString) markup = g_string_new(yk_digits(number).text);
  for (guint i = 0; i < factors->count; i++) {
    g_string_append_printf(markup, " %s %" G_GUINT64_FORMAT, i ? "×" : "=", factors->at[i].prime);
    if (factors->at[i].exponent > 1)
      g_string_append_printf(markup, "<sup>%u</sup>", factors->at[i].exponent);
  }
  yk_scene_text(scene, box, (YkFont){34, .bold = TRUE, .markup = TRUE}, markup->str);
}

/* "(3 + 1) × (2 + 1) × (1 + 1) = 24" */
static char *divisor_count_text(const YkFactors *factors) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < factors->count; i++)
    g_string_append_printf(text, "%s(%u\u00A0+\u00A01)", i ? " × " : "", factors->at[i].exponent);
  g_string_append_printf(text, " =\u00A0%s", yk_digits(yk_factors_divisor_count(factors)).text);
  return g_string_free(text, FALSE);
}

static void draw_panel(YkScene *scene, YkRect panel, const YkFactors *reached, gboolean finished) {
  yk_scene_box(scene, panel, 16, (YkPen){YK_INK(PANEL)});
  panel = yk_rect_inset(panel, 12);
  yk_scene_label(scene, yk_cut_top(&panel, 24, 8), (YkFont){17, YK_INK(MUTED), .bold = TRUE},
                 _("Prime factors"));
  YkRect foot = yk_cut_bottom(&panel, 72, 8);
  yk_columns_draw(scene, panel, reached);
  if (reached->count > 0 || !finished) {
    g_autofree char *count = finished ? divisor_count_text(reached) : g_strdup("?");
    yk_scene_label(scene, yk_cut_top(&foot, 22, 0), (YkFont){15, YK_INK(MUTED)},
                   _("Number of divisors"));
    yk_stage_caption(scene, foot, (YkFont){17}, count);
  }
}

YkScene *yk_factor_scene(YkRect room, const YkFactorTree *tree) {
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("Prime factorisation")), &area);
  const gboolean finished = yk_factor_tree_next_leaf(tree) == YK_NO_BRANCH;
  const YkFactors reached = primes_reached(tree);
  g_autofree char *headline = headline_text(tree, &reached, finished);
  const YkRect head = yk_cut_top(&area, 48, 10);
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = head, .label = headline});
  if (finished && tree->len > 1)
    draw_product(scene, head, yk_factor_tree_at(tree, 0).number, &reached);
  else
    yk_scene_text(scene, head, (YkFont){34, .bold = TRUE}, headline);
  yk_scene_end(scene);
  draw_panel(scene, yk_cut_right(&area, area.width * 0.36, 16), &reached, finished);
  draw_tree(scene, yk_rect_inset(area, 6), tree);
  return scene;
}
