#include "draw/probability/venn-art.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/card.h"
#include "draw/probability/scenes.h"

#include <math.h>

#define LARGEST_SPOT 52.0
#define READABLE_SPOT 31.0
#define SMALLEST_SPOT 12.0
#define MOST_CARDS 200
#define CAPTION_HEIGHT 34
#define SAMPLE_WIDTH 30
#define DOT_PITCH 19

static YkInk event_ink(guint side) {
  return side ? YK_INK(RIVAL) : YK_INK(ACCENT);
}

YkPen yk_event_pen(guint side, double width) {
  return (YkPen){.stroke = event_ink(side), .width = width, .dashed = side == 1};
}

YkInk yk_region_ink(YkRegion region, YkEvent ask, YkEvent given) {
  if (!yk_event_has(given, region))
    return YK_INK(SHADE);
  return yk_event_has(ask, region) ? (YkInk){YK_COLOUR_SPARK, 55} : YK_INK(SURFACE);
}

static void draw_shape(YkScene *scene, YkRect frame, const YkVennShape *shape, YkPen pen) {
  YkPoint centre = {frame.x + shape->x, frame.y + frame.height / 2};
  if (shape->half_width > 0)
    yk_scene_box(scene, yk_rect_around(centre, 2 * shape->half_width, 2 * shape->half_height),
                 shape->radius, pen);
}

static void draw_overlap(YkScene *scene, YkRect frame, const YkVenn *venn, YkInk fill) {
  g_autoptr(GArray) outline = yk_venn_overlap(venn);
  for (guint i = 0; i < outline->len; i++) {
    g_array_index(outline, YkPoint, i).x += frame.x;
    g_array_index(outline, YkPoint, i).y += frame.y;
  }
  if (outline->len)
    yk_scene_polyline(scene, &g_array_index(outline, YkPoint, 0), outline->len, (YkPen){fill});
}

YkVenn yk_venn_draw(YkScene *scene, YkRect frame, const YkChances *chances, YkEvent ask,
                    YkEvent given) {
  YkVenn venn = yk_venn_fit(chances, frame.width, frame.height);
  double line = CLAMP(frame.height / 110, 1.2, 3);
  yk_scene_box(scene, frame, 0,
               (YkPen){yk_region_ink(YK_REGION_NEITHER, ask, given), YK_INK(MUTED), line / 2});
  for (guint side = 0; side < 2; side++)
    draw_shape(scene, frame, &venn.shapes[side], (YkPen){yk_region_ink(1U << side, ask, given)});
  if (yk_chances_possible(chances, YK_EVENT_BOTH))
    draw_overlap(scene, frame, &venn, yk_region_ink(YK_REGION_BOTH, ask, given));
  for (guint side = 0; side < 2; side++)
    draw_shape(scene, frame, &venn.shapes[side], yk_event_pen(side, line));
  return venn;
}

/* So that what is asked for does not stand out by its colour alone. */
static void draw_dots(YkScene *scene, YkRect frame, const YkVenn *venn, YkEvent event) {
  for (int row = 1; row * DOT_PITCH < 2 * frame.height; row++) {
    for (int column = 1 + row % 2; column * DOT_PITCH < 2 * frame.width; column += 2) {
      YkPoint at = {column * DOT_PITCH / 2.0, row * DOT_PITCH / 2.0};
      if (yk_event_has(event, yk_venn_region_at(venn, at)))
        yk_scene_box(scene, yk_rect_around((YkPoint){frame.x + at.x, frame.y + at.y}, 2.5, 2.5),
                     1.25, (YkPen){yk_ink_faded(YK_INK(GOLD), 35)});
    }
  }
}

static void draw_caption(YkScene *scene, YkRect frame, const YkExperiment *experiment, guint side) {
  g_autofree char *name = yk_event_caption(experiment, side);
  gboolean possible = yk_chances_possible(experiment->chances, side ? YK_EVENT_B : YK_EVENT_A);
  g_autofree char *text = possible ? g_strdup(name) : g_strdup_printf(_("%s (empty)"), name);
  YkFont font = {20, event_ink(side), YK_ALIGN_LEFT, .bold = TRUE};
  double lead = SAMPLE_WIDTH + 10;
  double width = MIN(yk_text_width(font, text), frame.width / 2 - lead - 8);
  double x = side ? frame.x + frame.width - width - lead : frame.x + 2;
  double y = frame.y - CAPTION_HEIGHT / 2.0 - 2;
  yk_scene_line(scene, (YkPoint){x, y}, (YkPoint){x + SAMPLE_WIDTH, y}, yk_event_pen(side, 3));
  yk_scene_label(scene, (YkRect){x + lead, y - 14, width, 28}, font, text);
}

static const char *region_name(YkRegion region) {
  static const char *const names[YK_REGIONS] = {N_("in neither A nor B"), N_("only in A"),
                                                N_("only in B"), N_("in both A and B")};
  return _(names[region]);
}

/* Shrinks `*height` until the region holds its cards. NULL if they would be too small to read. */
static GArray *find_spots(const YkVenn *venn, const YkExperiment *experiment, YkRegion region,
                          double shape, double *height) {
  while (*height >= SMALLEST_SPOT) {
    GArray *spots =
        yk_venn_spots(venn, region, experiment->regions[region]->len, *height * shape, *height);
    if (spots)
      return spots;
    *height *= 0.94;
  }
  return NULL;
}

static void draw_card(YkScene *scene, YkRect box, guint64 id, YkRegion region, YkEvent given) {
  const guint64 card = YK_PROBABILITY_ID_VALUE(id);
  g_autofree char *number = yk_number_text(card);
  g_autofree char *label = g_strdup_printf(_("Card %1$s, %2$s"), number, region_name(region));
  yk_scene_begin(scene, (YkItem){id, YK_ROLE_BUTTON, box, label});
  YkCardState state = yk_event_has(given, region) ? YK_CARD_NORMAL : YK_CARD_ABSENT;
  yk_card_draw(scene, box, card, (YkCardLook){state, .plain = TRUE, .large = TRUE});
  yk_scene_end(scene);
}

/* Equally likely cards are equally large, unless one thin region would make them all hard to read.
 * FALSE if some region cannot hold its cards. */
static gboolean draw_cards(YkScene *scene, YkRect frame, const YkVenn *venn,
                           const YkExperiment *experiment, YkEvent given) {
  const YkCards *outcomes = experiment->outcomes;
  if (!outcomes || outcomes->len > MOST_CARDS)
    return FALSE;
  double shape = yk_large_card_width(yk_cards_at(outcomes, outcomes->len - 1), 1);
  double common = MIN(LARGEST_SPOT, sqrt(frame.width * frame.height / outcomes->len / shape));
  double largest[YK_REGIONS] = {common, common, common, common};
  for (YkRegion region = 0; region < YK_REGIONS; region++) {
    g_autoptr(GArray) spots = find_spots(venn, experiment, region, shape, &largest[region]);
    if (!spots)
      return FALSE;
    common = MIN(common, largest[region]);
  }
  for (YkRegion region = 0; region < YK_REGIONS; region++) {
    double height = MIN(largest[region], MAX(common, READABLE_SPOT));
    guint count = experiment->regions[region]->len;
    g_autoptr(GArray) spots = yk_venn_spots(venn, region, count, height * shape, height);
    /* Rows of another height fall elsewhere, and may miss a narrow place. */
    if (!spots) {
      height = largest[region];
      spots = yk_venn_spots(venn, region, count, height * shape, height);
    }
    guint64 id = 0;
    for (guint i = 0; i < count; i++) {
      YkPoint at = g_array_index(spots, YkPoint, i);
      YkRect spot =
          yk_rect_around((YkPoint){frame.x + at.x, frame.y + at.y}, height * shape, height);
      id = yk_probability_card_id(YK_PROBABILITY_CARD, yk_cards_at(experiment->regions[region], i),
                                  id);
      draw_card(scene, yk_rect_inset(spot, height * 0.07), id, region, given);
    }
  }
  return TRUE;
}

/* A region too thin for its figure goes without: the table has it. */
static void draw_size(YkScene *scene, YkRect frame, const YkVenn *venn,
                      const YkExperiment *experiment, YkRegion region, YkEvent given) {
  g_autofree char *size = yk_event_size_text(experiment, 1U << region);
  int count = experiment->outcomes ? (int)experiment->regions[region]->len : 0;
  g_autofree char *text =
      count ? g_strdup_printf(ngettext("%s card", "%s cards", count), size) : g_strdup(size);
  for (int points = 24; points >= 20; points -= 4) {
    YkFont font = {points, yk_event_has(given, region) ? YK_INK(TEXT) : YK_INK(MUTED),
                   .bold = TRUE};
    YkPoint room = {yk_text_width(font, text) + 6, 1.2 * points};
    g_autoptr(GArray) spot = yk_venn_spots(venn, region, 1, room.x, room.y);
    if (!spot)
      continue;
    YkPoint at = g_array_index(spot, YkPoint, 0);
    yk_scene_text(scene, yk_rect_around((YkPoint){frame.x + at.x, frame.y + at.y}, room.x, room.y),
                  font, text);
    return;
  }
}

void yk_venn_draw_full(YkScene *scene, YkRect frame, const YkExperiment *experiment, YkEvent ask,
                       YkEvent given, gboolean revealed) {
  YkVenn venn = yk_venn_draw(scene, frame, experiment->chances, ask, given);
  draw_dots(scene, frame, &venn, ask & given);
  for (guint side = 0; side < 2; side++)
    draw_caption(scene, frame, experiment, side);
  if (draw_cards(scene, frame, &venn, experiment, given) || !revealed)
    return;
  for (YkRegion region = 0; region < YK_REGIONS; region++)
    if (yk_chances_possible(experiment->chances, 1U << region))
      draw_size(scene, frame, &venn, experiment, region, given);
}
