#include "draw/primes/blocks.h"

#include "draw/activity-art.h"
#include "draw/card.h"
#include "model/primes/lab.h"

void yk_block_draw(YkScene *scene, YkRect box, guint64 prime) {
  const double side = MIN(box.width, box.height);
  yk_scene_box(scene, box, side * 0.2, (YkPen){yk_ink_prime(prime)});
  if (side >= 13)
    yk_scene_printf(scene, yk_rect_narrow(box, side * 0.12),
                    (YkFont){MIN(box.height * 0.58, 26), YK_INK(SURFACE), .bold = TRUE},
                    "%" G_GUINT64_FORMAT, prime);
}

void yk_power_draw(YkScene *scene, YkRect box, YkFont font, guint64 prime, guint exponent,
                   gboolean always) {
  font.markup = TRUE;
  if (always || exponent > 1)
    yk_scene_printf(scene, box, font, "%" G_GUINT64_FORMAT "<sup>%u</sup>", prime, exponent);
  else
    yk_scene_printf(scene, box, font, "%" G_GUINT64_FORMAT, prime);
}

void yk_columns_draw(YkScene *scene, YkRect area, const YkFactors *factors) {
  double widths[YK_MAX_PRIMES], total = 0;
  guint tallest = 1;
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
    yk_power_draw(scene, base, (YkFont){28, yk_ink_prime(prime), .bold = TRUE}, prime,
                  factors->at[i].exponent, FALSE);
    for (guint k = 1; k <= factors->at[i].exponent; k++)
      yk_block_draw(scene,
                    (YkRect){base.x, area.y + area.height - k * pitch, base.width, pitch * 0.9},
                    prime);
  }
}

/* The number with two branches to come, since its factors are the answer. */
static YkScene *thumbnail(const YkPage *page) {
  const guint64 number = yk_lab(page)->values[YK_LAB_FACTORED];
  YkScene *scene = yk_scene_new();
  yk_scene_reserve(scene, (YkRect){0, 0, 150, 56});
  for (int side = -1; side <= 1; side += 2) {
    const YkPoint leaf = {75 + side * 28, 45};
    yk_scene_line(scene, (YkPoint){75, 18}, leaf, (YkPen){.stroke = YK_INK(LINE), .width = 2});
    yk_scene_ellipse(scene, yk_rect_around(leaf, 21, 21), (YkPen){yk_ink_prime(side < 0 ? 2 : 3)});
    yk_scene_text(scene, yk_rect_around(leaf, 21, 21), (YkFont){14, YK_INK(SURFACE), .bold = TRUE},
                  "?");
  }
  yk_card_draw(scene, yk_rect_around((YkPoint){75, 14}, MIN(yk_card_width(number, 36), 148), 27),
               number, (YkCardLook){.plain = TRUE});
  return scene;
}

const YkActivityArt yk_primes_art = {.thumbnail = thumbnail};
