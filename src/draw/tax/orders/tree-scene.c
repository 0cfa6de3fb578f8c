#include "draw/tax/orders/tree-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/card.h"
#include "draw/tax/orders/caption.h"
#include "draw/tree/links.h"

#define HEIGHT 48
#define PADDING 4
#define CARD_HEIGHT (HEIGHT - 2 * PADDING)
#define CHIP_HEIGHT 19
#define CHIPS 4 /* a longer tax ends in a chip such as "+3" */
#define CHIP_GAP 3
#define BADGE 20

static const YkFont note_font = {13, {YK_COLOUR_MUTED}, YK_ALIGN_LEFT};
static const YkFont start_font = {18, .align = YK_ALIGN_LEFT, .bold = TRUE};

/* All that a node shows. Its shapes are made only when it comes into view. */
typedef struct {
  guint64 card;
  guint64 tax[CHIPS];
  guint taxed;
  gboolean lit, last, closed;
  char note[80];
} Face;

static double chip_width(guint64 card) {
  double width = 11;
  for (; card > 0; card /= 10)
    width += 7.6;
  return width;
}

static void draw_chip(YkScene *scene, YkRect box, const char *text) {
  yk_scene_box(scene, box, 5, (YkPen){yk_ink_pale(YK_INK(RIVAL)), YK_INK(RIVAL), 1});
  yk_scene_text(scene, box, (YkFont){13, .bold = TRUE}, text);
}

/* Returns the width of the row. With no scene it only measures. */
static double draw_tax(YkScene *scene, YkPoint corner, const Face *face) {
  double x = corner.x;
  for (guint i = 0; i < MIN(face->taxed, CHIPS); i++) {
    gboolean rest = i == CHIPS - 1 && face->taxed > CHIPS;
    guint64 number = rest ? face->taxed - i : face->tax[i];
    YkRect chip = {x, corner.y, chip_width(rest ? number * 10 : number), CHIP_HEIGHT};
    x += chip.width + CHIP_GAP;
    if (!scene)
      continue;
    g_autofree char *text = g_strdup_printf("%s%" G_GUINT64_FORMAT, rest ? "+" : "", number);
    draw_chip(scene, chip, text);
  }
  return x - corner.x;
}

static void draw_badge(YkScene *scene, YkPoint centre) {
  const YkPen cross = {.stroke = YK_INK(SURFACE), .width = 2};
  yk_scene_ellipse(scene, yk_rect_around(centre, BADGE, BADGE), (YkPen){YK_INK(ACCENT)});
  yk_scene_line(scene, (YkPoint){centre.x - 5, centre.y}, (YkPoint){centre.x + 5, centre.y}, cross);
  yk_scene_line(scene, (YkPoint){centre.x, centre.y - 5}, (YkPoint){centre.x, centre.y + 5}, cross);
}

/* From the left of a node to its words. */
static double indent_of(const Face *face) {
  return face->card ? PADDING + yk_card_width(face->card, CARD_HEIGHT) + 8 : 12;
}

static void draw_face(YkScene *scene, YkRect box, double zoom, gconstpointer data) {
  const Face *face = data;
  if (HEIGHT * zoom < 12) {
    yk_scene_box(scene, box, 0, (YkPen){face->lit ? YK_INK(ACCENT) : YK_INK(LINE)});
    return;
  }
  yk_scene_box(scene, box, 10,
               face->lit ? (YkPen){yk_ink_pale(YK_INK(ACCENT)), YK_INK(ACCENT), 2}
                         : (YkPen){YK_INK(PANEL)});
  YkRect words = {box.x + indent_of(face), box.y + PADDING + 1, 0, CHIP_HEIGHT};
  words.width = box.x + box.width - words.x - PADDING;
  if (face->card) {
    YkRect card = {box.x + PADDING, box.y + PADDING, yk_card_width(face->card, CARD_HEIGHT),
                   CARD_HEIGHT};
    yk_card_draw(scene, card, face->card, (YkCardLook){face->lit ? YK_CARD_KEPT : YK_CARD_NORMAL});
  }
  if (!face->note[0])
    words.y = box.y + (HEIGHT - CHIP_HEIGHT) / 2.0;
  if (face->card)
    draw_tax(scene, (YkPoint){words.x, words.y}, face);
  else
    yk_scene_text(scene, words, start_font, C_("tree", "Start"));
  words.y += CHIP_HEIGHT + 2;
  YkFont total_font = {note_font.size, YK_INK(GOOD), YK_ALIGN_LEFT, .bold = TRUE};
  yk_scene_text(scene, words, face->last ? total_font : note_font, face->note);
  if (face->closed)
    draw_badge(scene, (YkPoint){box.x + box.width + 3, box.y + HEIGHT / 2.0});
}

static Face face_of(const YkOrderNode *node) {
  Face face = {.card = node->card,
               .taxed = node->tax->len,
               .last = node->last,
               .closed = !node->open && !node->last};
  for (guint i = 0; i < MIN(face.taxed, CHIPS); i++)
    face.tax[i] = yk_cards_at(node->tax, i);
  if (node->last) {
    g_autofree char *total = yk_number_text(node->score);
    g_snprintf(face.note, sizeof face.note, C_("order", "Total %s"), total);
  } else if (mpz_sgn(node->orders) > 0) {
    g_autofree char *orders = yk_orders_text(node->orders);
    g_strlcpy(face.note, orders, sizeof face.note);
  }
  return face;
}

static char *spoken_name(const YkOrderNode *node, const Face *face) {
  if (!node->card)
    return g_strjoin(", ", C_("tree", "Start"), face->note[0] ? face->note : NULL, NULL);
  g_autofree char *card = g_strdup_printf("%" G_GUINT64_FORMAT, node->card);
  g_autofree char *tax = yk_cards_join(node->tax, " ");
  g_autofree char *pick = g_strdup_printf(_("Pick %u: card %s, tax %s"), node->depth, card, tax);
  return g_strjoin(", ", pick, face->note[0] ? face->note : NULL, NULL);
}

/* The nodes of a level are equally wide. Measuring text is slow, so of the notes in a level only
 * those longer than all before are measured. */
static double *level_widths(const YkOrderTree *tree, const GArray *shown, const Face *faces) {
  double *widths = g_new0(double, shown->len);
  gsize longest = 0;
  double note = 0;
  for (guint i = 0; i < shown->len; i++) {
    guint depth = yk_order_tree_node(tree, g_array_index(shown, guint, i))->depth;
    if (widths[depth] == 0 || strlen(faces[i].note) > longest) {
      longest = strlen(faces[i].note);
      note = yk_text_width(note_font, faces[i].note) * (faces[i].last ? 1.08 : 1);
    }
    double top = i > 0 ? draw_tax(NULL, (YkPoint){0}, &faces[i])
                       : yk_text_width(start_font, C_("tree", "Start"));
    widths[depth] = MAX(widths[depth], indent_of(&faces[i]) + MAX(top, note) + 14);
  }
  return widths;
}

static YkTreeLayout *lay_out(const YkOrderTree *tree, const GArray *shown, const Face *faces,
                             YkPoint room, gboolean *flush) {
  g_autofree double *widths = level_widths(tree, shown, faces);
  g_autofree guint *place = g_new(guint, tree->nodes->len);
  YkTreeLayout *layout = yk_tree_layout_new();
  for (guint i = 0; i < shown->len; i++) {
    guint index = g_array_index(shown, guint, i);
    const YkOrderNode *node = yk_order_tree_node(tree, index);
    place[index] = yk_tree_layout_add(layout, i > 0 ? place[node->parent] : YK_TREE_NO_PARENT,
                                      widths[node->depth], HEIGHT);
  }
  YkTreeGaps gaps = {8, 12, 34};
  YkTreeSize size = yk_tree_layout_place(layout, YK_TREE_RIGHT, gaps);
  /* A tall tree spreads out, so that its lines are less steep. A taller one would have nothing
   * near its root, and hangs from the top corner instead. */
  gaps.flush = *flush = size.height > 3 * room.y;
  double spare = size.height * room.x / room.y - size.width;
  gaps.levels += CLAMP(spare / MAX(yk_tree_layout_node(layout, shown->len - 1)->depth, 1), 0,
                       gaps.flush ? 0 : 30);
  yk_tree_layout_place(layout, YK_TREE_RIGHT, gaps);
  return layout;
}

static void add_legend(YkScene *scene, const Face *faces, guint count, double width) {
  YkLegend legend = yk_legend_for(scene, width);
  YkRect sample = yk_legend_add(&legend, 18, _("the card picked"));
  yk_scene_box(legend.scene, sample, 4, (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
  sample = yk_legend_add(&legend, 18, _("its tax, for the collector"));
  draw_chip(legend.scene, yk_rect_inset(sample, 1), "");
  sample = yk_legend_add(&legend, 26, _("each path from the start is an optimal order"));
  yk_link_draw(legend.scene,
               (YkPoint[]){{sample.x, sample.y + 16}, {sample.x + sample.width, sample.y + 4}}, 2,
               YK_TREE_RIGHT, (YkPen){.stroke = YK_INK(LINE), .width = 2});
  for (guint i = 0; i < count; i++)
    if (faces[i].closed) {
      draw_badge(legend.scene, yk_rect_centre(yk_legend_add(&legend, BADGE, _("more branches"))));
      return;
    }
}

static void add_elbow(YkScene *scene, const YkTreeLayout *layout, guint index, YkPen pen) {
  YkRect parent = yk_tree_node_box(layout, yk_tree_layout_node(layout, index)->parent);
  YkPoint from = yk_link_exit(parent, YK_TREE_RIGHT);
  YkPoint to = yk_link_entry(yk_tree_node_box(layout, index), YK_TREE_RIGHT);
  double x = to.x - BADGE * 0.7;
  yk_scene_polyline(scene, (YkPoint[]){from, {x, from.y}, {x, to.y}, to}, 4, pen);
}

static void add_links(YkScene *scene, const YkTreeLayout *layout, const Face *faces,
                      gboolean flush) {
  const YkPen pens[] = {{.stroke = YK_INK(LINE), .width = 2},
                        {.stroke = YK_INK(ACCENT), .width = 4}};
  for (int lit = FALSE; lit <= TRUE; lit++)
    for (guint i = 1; i < layout->len; i++)
      if (faces[i].lit == lit && flush)
        add_elbow(scene, layout, i, pens[lit]);
      else if (faces[i].lit == lit)
        yk_tree_link_draw(scene, layout, i, YK_TREE_RIGHT, pens[lit]);
}

static Face *faces_of(const YkOrderTree *tree, const GArray *shown, guint chosen) {
  g_autofree guint8 *lit = g_new0(guint8, tree->nodes->len);
  for (guint index = chosen; chosen != 0 && !lit[index];
       index = yk_order_tree_node(tree, index)->parent)
    lit[index] = TRUE;
  Face *faces = g_new(Face, shown->len);
  for (guint i = 0; i < shown->len; i++) {
    faces[i] = face_of(yk_order_tree_node(tree, g_array_index(shown, guint, i)));
    faces[i].lit = lit[g_array_index(shown, guint, i)];
  }
  return faces;
}

YkScene *yk_tree_scene_new(const YkOrderTree *tree, guint chosen, YkPoint room) {
  if (yk_order_tree_node(tree, 0)->last)
    return yk_caption_no_picks(tree->solution);
  g_autoptr(GArray) shown = yk_order_tree_shown(tree);
  g_autofree Face *faces = faces_of(tree, shown, chosen);
  gboolean flush = FALSE;
  g_autoptr(YkTreeLayout) layout = lay_out(tree, shown, faces, room, &flush);
  YkScene *scene = yk_scene_new();
  add_links(scene, layout, faces, flush);
  for (guint i = 0; i < shown->len; i++) {
    guint index = g_array_index(shown, guint, i);
    YkRect box = yk_tree_node_box(layout, i);
    g_autofree char *name = spoken_name(yk_order_tree_node(tree, index), &faces[i]);
    yk_scene_begin(scene, (YkItem){index + 1, YK_ROLE_TOGGLE, box, name, faces[i].lit});
    yk_scene_detail(scene, box, draw_face, &faces[i], sizeof(Face));
    yk_scene_end(scene);
    if (faces[i].closed)
      yk_scene_reserve(scene, (YkRect){box.x, box.y, box.width + BADGE, box.height});
    if (index == chosen)
      yk_scene_info(scene)->anchor = yk_rect_centre(box);
  }
  yk_scene_info(scene)->largest_zoom = 1.75;
  yk_caption_title(scene, C_("picture", "Tree"), tree->solution);
  add_legend(scene, faces, shown->len, room.x);
  return scene;
}
