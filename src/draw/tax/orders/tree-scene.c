#include "draw/tax/orders/tree-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/card.h"
#include "draw/tax/orders/caption.h"
#include "draw/tree/links.h"

#include <math.h>

#define HEIGHT 42
#define CHIP_HEIGHT 31
#define CHIPS 4 /* a longer tax ends in a chip such as "+3" */
#define CHIP_GAP 3
#define NOTE_HEIGHT 24
#define NOTE_GAP 8
#define BADGE 22
#define LEVEL_GAP 34
#define MOST_LEVEL_GAP 190

static const YkFont chip_font = {24.5};
static const YkFont note_font = {20.5, {YK_COLOUR_MUTED}, YK_ALIGN_LEFT};
static const YkFont total_font = {22, {YK_COLOUR_GOOD}, YK_ALIGN_LEFT, .bold = TRUE};
static const YkFont start_font = {22, .bold = TRUE};

/* All that a node shows. Its shapes are made only when it comes into view. */
typedef struct {
  guint64 card;
  guint64 tax[CHIPS];
  guint taxed;
  gboolean lit, last, closed, forks;
  double note_width; /* enough for it, if it is written */
  char note[80];     /* it stands after a tip, and under a fork */
} Face;

static double chip_width(guint64 card) {
  double width = 11;
  for (; card > 0; card /= 10)
    width += chip_font.size * 0.57;
  return width;
}

static YkPen chip_pen(void) {
  return (YkPen){yk_ink_pale(YK_INK(RIVAL)), yk_ink_faded(YK_INK(RIVAL), 40), 1};
}

/* Returns the width of the row. With no scene it only measures. */
static double draw_tax(YkScene *scene, YkPoint corner, const Face *face) {
  double x = corner.x;
  for (guint i = 0; i < MIN(face->taxed, CHIPS); i++) {
    gboolean rest = i == CHIPS - 1 && face->taxed > CHIPS;
    guint64 number = rest ? face->taxed - i : face->tax[i];
    YkRect chip = {x + CHIP_GAP, corner.y, chip_width(rest ? number * 10 : number), CHIP_HEIGHT};
    x = chip.x + chip.width;
    if (!scene)
      continue;
    yk_scene_box(scene, chip, 6, chip_pen());
    yk_scene_printf(scene, chip, chip_font, "%s%" G_GUINT64_FORMAT, rest ? "+" : "", number);
  }
  return x - corner.x;
}

static void draw_badge(YkScene *scene, YkPoint centre) {
  const YkPen cross = {.stroke = YK_INK(SURFACE), .width = 2};
  yk_scene_ellipse(scene, yk_rect_around(centre, BADGE, BADGE), (YkPen){YK_INK(ACCENT)});
  yk_scene_line(scene, (YkPoint){centre.x - 5, centre.y}, (YkPoint){centre.x + 5, centre.y}, cross);
  yk_scene_line(scene, (YkPoint){centre.x, centre.y - 5}, (YkPoint){centre.x, centre.y + 5}, cross);
}

static double pick_width(const Face *face) {
  return face->card ? yk_card_width(face->card, HEIGHT * 1.35)
                    : yk_text_width(start_font, C_("tree", "Start")) + 24;
}

/* Of the pick and its tax. */
static double cards_width(const Face *face) {
  return pick_width(face) + draw_tax(NULL, (YkPoint){0}, face);
}

static double face_width(const Face *face) {
  if (face->forks)
    return MAX(cards_width(face), face->note_width);
  const double badge = face->closed ? NOTE_GAP + BADGE : 0;
  return cards_width(face) + badge + (face->note_width > 0 ? NOTE_GAP + face->note_width : 0);
}

static void draw_face(YkScene *scene, YkRect box, double zoom, gconstpointer data) {
  const Face *face = data;
  YkRect pick = {box.x, box.y, pick_width(face), HEIGHT};
  if (HEIGHT * zoom < 10) {
    yk_scene_box(scene, pick, 0, (YkPen){face->lit ? YK_INK(ACCENT) : YK_INK(LINE)});
    return;
  }
  if (face->card) {
    yk_card_draw(scene, pick, face->card,
                 (YkCardLook){face->lit ? YK_CARD_KEPT : YK_CARD_NORMAL, .large = TRUE});
  } else {
    yk_scene_box(scene, pick, HEIGHT / 2.0, (YkPen){YK_INK(PANEL), YK_INK(LINE), 1});
    yk_scene_text(scene, pick, start_font, C_("tree", "Start"));
  }
  YkPoint at = {pick.x + pick.width, pick.y + (HEIGHT - CHIP_HEIGHT) / 2.0};
  at.x += draw_tax(scene, at, face) + NOTE_GAP;
  if (face->closed) {
    draw_badge(scene, (YkPoint){at.x + BADGE / 2.0, pick.y + HEIGHT / 2.0});
    at.x += BADGE + NOTE_GAP;
  }
  if (face->note_width > 0)
    yk_scene_text(scene,
                  face->forks ? (YkRect){box.x, box.y + HEIGHT + 1, face->note_width, NOTE_HEIGHT}
                              : (YkRect){at.x, box.y, face->note_width, HEIGHT},
                  face->last ? total_font : note_font, face->note);
}

static Face face_of(const YkOrderNode *node) {
  Face face = {.card = node->card,
               .taxed = node->tax->len,
               .last = node->last,
               .closed = !node->open && !node->last,
               .forks = node->open && (node->children > 1 || !node->card)};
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
  g_autofree char *card = yk_card_numeral(node->card);
  g_autofree char *tax = yk_cards_join(node->tax, " ");
  g_autofree char *pick = g_strdup_printf(_("Pick %u: card %s, tax %s"), node->depth, card, tax);
  return g_strjoin(", ", pick, face->note[0] ? face->note : NULL, NULL);
}

/* Measuring text is slow, so a note is measured only if it is unlike the one before in length. */
static void measure_notes(Face *faces, guint count) {
  const Face *measured = NULL;
  for (Face *face = faces; face < faces + count; face++) {
    if (!face->note[0] || !(face->last || face->closed || face->forks))
      continue;
    if (measured && measured->last == face->last && strlen(measured->note) == strlen(face->note))
      face->note_width = measured->note_width;
    else
      face->note_width = yk_text_width(face->last ? total_font : note_font, face->note) + 2;
    measured = face;
  }
}

/* The nodes of a level are equally wide, so that their picks line up. */
static YkTreeLayout *lay_out(const YkOrderTree *tree, const GArray *shown, const Face *faces,
                             YkPoint room, gboolean *flush) {
  g_autofree double *widths = g_new0(double, shown->len);
  for (guint i = 0; i < shown->len; i++) {
    guint depth = yk_order_tree_node(tree, g_array_index(shown, guint, i))->depth;
    widths[depth] = fmax(widths[depth], face_width(&faces[i]));
  }
  g_autofree guint *place = g_new(guint, tree->nodes->len);
  YkTreeLayout *layout = yk_tree_layout_new();
  for (guint i = 0; i < shown->len; i++) {
    guint index = g_array_index(shown, guint, i);
    const YkOrderNode *node = yk_order_tree_node(tree, index);
    place[index] =
        yk_tree_layout_add(layout, i > 0 ? place[node->parent] : YK_TREE_NO_PARENT,
                           widths[node->depth], HEIGHT + (faces[i].forks ? 2 * NOTE_HEIGHT : 0));
  }
  YkTreeGaps gaps = {6, 6, LEVEL_GAP};
  YkTreeSize size = yk_tree_layout_place(layout, YK_TREE_RIGHT, gaps);
  /* A tree spreads out to the shape of its room. A very tall one would have nothing near its root,
   * and hangs from the top corner instead. */
  gaps.flush = *flush = size.height > 3 * room.y;
  double spare = MIN(size.height, room.y) * room.x / room.y - size.width;
  gaps.levels += CLAMP(spare / MAX(yk_tree_layout_node(layout, shown->len - 1)->depth, 1), 0,
                       gaps.flush ? 0 : MOST_LEVEL_GAP - LEVEL_GAP);
  yk_tree_layout_place(layout, YK_TREE_RIGHT, gaps);
  return layout;
}

static YkRect face_box(const YkTreeLayout *layout, guint index, const Face *faces) {
  const YkRect place = yk_tree_node_box(layout, index);
  return (YkRect){place.x, yk_rect_centre(place).y - HEIGHT / 2.0, face_width(&faces[index]),
                  HEIGHT + (faces[index].forks ? NOTE_HEIGHT : 0)};
}

static void add_legend(YkLegend *legend, const Face *faces, guint count) {
  yk_legend_add_box(legend, (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1}, _("the card picked"));
  yk_legend_add_box(legend, chip_pen(), _("its tax, for the collector"));
  for (guint i = 0; i < count; i++)
    if (faces[i].closed) {
      draw_badge(legend->scene, yk_rect_centre(yk_legend_add(legend, BADGE, _("more branches"))));
      return;
    }
}

/* It runs straight to the end of its parent's level, and bends only in the clear beyond. */
static void add_link(YkScene *scene, const YkTreeLayout *layout, guint index, const Face *faces,
                     gboolean flush) {
  const YkPen pen = faces[index].lit ? (YkPen){.stroke = YK_INK(ACCENT), .width = 5}
                                     : (YkPen){.stroke = YK_INK(LINE), .width = 2.5};
  const guint parent = yk_tree_layout_node(layout, index)->parent;
  const YkRect box = yk_tree_node_box(layout, parent);
  const YkPoint bend = yk_link_exit(box, YK_TREE_RIGHT);
  const YkPoint from = {box.x + cards_width(&faces[parent]), bend.y};
  const YkPoint to = yk_link_entry(yk_tree_node_box(layout, index), YK_TREE_RIGHT);
  const double x = to.x - LEVEL_GAP / 2.0;
  if (flush)
    yk_scene_polyline(scene, (YkPoint[]){from, {x, from.y}, {x, to.y}, to}, 4, pen);
  else
    yk_link_draw(scene, (YkPoint[]){from, bend, to}, 3, YK_TREE_RIGHT, pen);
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
  measure_notes(faces, shown->len);
  return faces;
}

YkScene *yk_tree_scene_new(const YkOrderTree *tree, guint chosen, guint levels, YkPoint room) {
  if (yk_order_tree_node(tree, 0)->last)
    return yk_caption_no_picks(tree->solution);
  g_autoptr(GArray) shown = yk_order_tree_shown(tree);
  g_autofree Face *faces = faces_of(tree, shown, chosen);
  gboolean flush = FALSE;
  g_autoptr(YkTreeLayout) layout = lay_out(tree, shown, faces, room, &flush);
  YkScene *scene = yk_scene_new();
  guint drawn = 0;
  for (guint i = 0; i < shown->len; i++) {
    drawn += yk_tree_layout_node(layout, i)->depth <= levels;
    yk_scene_reserve(scene, yk_rect_inset(face_box(layout, i, faces), -2));
  }
  for (int lit = FALSE; lit <= TRUE; lit++)
    for (guint i = 1; i < drawn; i++)
      if (faces[i].lit == lit)
        add_link(scene, layout, i, faces, flush);
  for (guint i = 0; i < drawn; i++) {
    const guint index = g_array_index(shown, guint, i);
    const YkRect box = face_box(layout, i, faces);
    g_autofree char *name = spoken_name(yk_order_tree_node(tree, index), &faces[i]);
    yk_scene_begin(scene, (YkItem){index + 1, drawn < shown->len ? YK_ROLE_LABEL : YK_ROLE_TOGGLE,
                                   box, name, faces[i].lit});
    yk_scene_detail(scene, box, draw_face, &faces[i], sizeof(Face));
    yk_scene_end(scene);
    if (index == chosen)
      yk_scene_info(scene)->anchor = yk_rect_centre(box);
  }
  YkLegend legend = yk_caption(scene, C_("picture", "Tree"), tree->solution, room);
  add_legend(&legend, faces, shown->len);
  return scene;
}
