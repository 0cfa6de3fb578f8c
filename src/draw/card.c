#include "draw/card.h"

#include "base/arithmetic/primes.h"
#include "base/text/number-text.h"

#include <math.h>

#define LEAST_HEIGHT_FOR_FACTORS 44
#define ENLARGEMENT 1.42 /* of a large number */

typedef struct {
  guint64 number;
  YkCardLook look;
} Card;

static YkPen pen_of(YkCardState state, double height) {
  double line = CLAMP(height / 64, 1, 2);
  switch (state) {
  case YK_CARD_SELECTED:
    return (YkPen){yk_ink_pale(YK_INK(ACCENT)), YK_INK(ACCENT), 3 * line};
  case YK_CARD_DUE:
    return (YkPen){yk_ink_pale(YK_INK(RIVAL)), YK_INK(RIVAL), 2 * line, .dashed = TRUE};
  case YK_CARD_KEPT:
    return (YkPen){YK_INK(ACCENT)};
  case YK_CARD_TAKEN:
    return (YkPen){yk_ink_pale(YK_INK(RIVAL)), YK_INK(RIVAL), line};
  case YK_CARD_IDLE:
    return (YkPen){YK_INK(PANEL), yk_ink_faded(YK_INK(LINE), 50), line};
  case YK_CARD_ABSENT:
    return (YkPen){.stroke = yk_ink_faded(YK_INK(LINE), 30), .width = line, .dashed = TRUE};
  default:
    return (YkPen){YK_INK(SURFACE), YK_INK(LINE), line};
  }
}

static YkInk number_ink(YkCardState state) {
  if (state == YK_CARD_KEPT)
    return YK_INK(SURFACE);
  return state == YK_CARD_IDLE || state == YK_CARD_ABSENT ? YK_INK(MUTED) : YK_INK(TEXT);
}

/* Drawn, since a Korean font's × is thin and as wide as a syllable. */
static void draw_times(YkScene *scene, YkPoint centre, double size) {
  const YkPen pen = {.stroke = YK_INK(MUTED), .width = size * 0.11};
  const double x = centre.x, y = centre.y, r = size * 0.2;
  yk_scene_line(scene, (YkPoint){x - r, y - r}, (YkPoint){x + r, y + r}, pen);
  yk_scene_line(scene, (YkPoint){x - r, y + r}, (YkPoint){x + r, y - r}, pen);
}

/* A product such as 2³×3, each prime in its colour. A solid card gives it a ground of its own. */
static void draw_factors(YkScene *scene, YkRect row, guint64 number, gboolean solid) {
  const YkFactors factors = yk_factorise(number);
  YkFont font = {row.height * 0.88, .bold = TRUE, .minor = TRUE};
  char *texts[YK_MAX_PRIMES];
  double widths[YK_MAX_PRIMES], sign = font.size * 0.66, total = -sign;
  for (guint i = 0; i < factors.count; i++) {
    texts[i] = yk_power_text(factors.at[i].prime, factors.at[i].exponent);
    widths[i] = yk_text_width(font, texts[i]);
    total += widths[i] + sign;
  }
  const double squeeze = MIN(1, row.width / total);
  font.size *= squeeze;
  YkRect box = yk_rect_around(yk_rect_centre(row), total * squeeze, row.height);
  if (solid && factors.count > 0)
    yk_scene_box(
        scene, (YkRect){box.x - row.height * 0.2, box.y, box.width + row.height * 0.4, box.height},
        row.height * 0.3, (YkPen){YK_INK(SURFACE)});
  for (guint i = 0; i < factors.count; i++) {
    box.width = widths[i] * squeeze;
    font.ink = yk_ink_prime(factors.at[i].prime);
    yk_scene_text(scene, yk_rect_inset(box, -1), font, texts[i]);
    box.x += box.width + sign * squeeze;
    if (i + 1 < factors.count)
      draw_times(scene, (YkPoint){box.x - sign * squeeze / 2, box.y + box.height * 0.54},
                 font.size);
    g_free(texts[i]);
  }
}

static void draw_face(YkScene *scene, YkRect box, double zoom, gconstpointer data) {
  const Card *card = data;
  const YkCardState state = card->look.state;
  const double side = MIN(box.width, box.height), radius = side * 0.15;
  if (state <= YK_CARD_SELECTED && side * zoom >= 30) {
    YkRect shadow = {box.x, box.y + MIN(side * 0.05, 4), box.width, box.height};
    yk_scene_box(scene, shadow, radius, (YkPen){yk_ink_faded(YK_INK(LINE), 55)});
  }
  yk_scene_box(scene, box, radius, pen_of(state, box.height));

  YkRect face = {box.x + side * 0.09, box.y, box.width - side * 0.18, box.height};
  gboolean factored = !card->look.plain && state != YK_CARD_ABSENT &&
                      box.height >= LEAST_HEIGHT_FOR_FACTORS && box.height * zoom >= 30;
  if (factored) {
    YkRect row = {face.x, box.y + box.height * 0.66, face.width, box.height * 0.26};
    draw_factors(scene, row, card->number, state == YK_CARD_KEPT);
    face.height *= card->number > 1 ? 0.72 : 1;
  }
  YkFont font = {box.height * (factored ? 0.44 : 0.52), number_ink(state),
                 .bold = state != YK_CARD_ABSENT};
  font.size *= card->look.large ? ENLARGEMENT : 1;
  yk_scene_printf(scene, face, font, "%" G_GUINT64_FORMAT, card->number);

  if (card->look.starred) {
    double size = CLAMP(side * 0.2, 8, 20);
    YkPoint corner = {box.x + box.width - size * 0.45, box.y + size * 0.45};
    yk_scene_ellipse(scene, yk_rect_around(corner, 2 * size, 2 * size),
                     (YkPen){YK_INK(GOLD), YK_INK(SURFACE), size * 0.12});
    yk_star_draw(scene, corner, size * 0.72, (YkPen){YK_INK(SURFACE)});
  }
}

void yk_card_draw(YkScene *scene, YkRect box, guint64 number, YkCardLook look) {
  yk_scene_detail(scene, box, draw_face, &(Card){number, look}, sizeof(Card));
}

double yk_card_width(guint64 largest, double height) {
  guint digits = 1;
  for (; largest >= 10; largest /= 10)
    digits++;
  return height * MAX(0.88, 0.3 + 0.24 * digits);
}

double yk_large_card_width(guint64 largest, double height) {
  return yk_card_width(largest, height * ENLARGEMENT);
}

void yk_star_draw(YkScene *scene, YkPoint centre, double radius, YkPen pen) {
  YkPoint points[11];
  for (guint i = 0; i < G_N_ELEMENTS(points); i++) {
    double reach = i % 2 ? radius * 0.45 : radius, angle = i * G_PI / 5;
    points[i] = (YkPoint){centre.x + reach * sin(angle), centre.y - reach * cos(angle)};
  }
  yk_scene_polyline(scene, points, G_N_ELEMENTS(points), pen);
}
