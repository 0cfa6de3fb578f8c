#include "draw/primes/blocks.h"

#include "base/arithmetic/digits.h"
#include "draw/activity-art.h"
#include "draw/blank.h"
#include "draw/card.h"
#include "model/primes/primes-page.h"
#include "model/primes/sentences.h"

YkScene *yk_primes_stage_new(YkRect room, const char *title, guint64 largest, double paper_height,
                             YkRect *stage) {
  YkScene *scene = yk_stage_new_for(room, g_strdup(title), paper_height, stage);
  yk_scene_info(scene)->overview = largest > 9999;
  return scene;
}

void yk_block_draw(YkScene *scene, YkRect box, guint64 prime) {
  const double side = MIN(box.width, box.height);
  yk_scene_box(scene, box, side * 0.2, (YkPen){yk_ink_prime(prime)});
  if (side >= 13)
    yk_scene_printf(
        scene, yk_rect_narrow(box, side * 0.12),
        (YkFont){MIN(box.height * 0.58, 26), YK_INK(SURFACE), .bold = TRUE, .minor = TRUE},
        "%" G_GUINT64_FORMAT, prime);
}

void yk_powers_draw(YkScene *scene, YkRect box, YkFont font, const char *text) {
  static const gunichar raised[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
  g_autofree char *escaped = g_markup_escape_text(text, -1);
  g_autoptr(GString) markup = g_string_new(NULL);
  for (const char *at = escaped; *at; at = g_utf8_next_char(at)) {
    guint digit = 0;
    while (digit < 10 && raised[digit] != g_utf8_get_char(at))
      digit++;
    if (digit < 10)
      g_string_append_printf(markup, "<sup>%u</sup>", digit);
    else
      g_string_append_unichar(markup, g_utf8_get_char(at));
  }
  g_string_replace(markup, "</sup><sup>", "", 0);
  font.markup = TRUE;
  yk_scene_text(scene, box, font, markup->str);
}

void yk_powers_label(YkScene *scene, YkRect box, YkFont font, const char *text) {
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = box, .label = text});
  yk_powers_draw(scene, box, font, text);
  yk_scene_end(scene);
}

void yk_factorisation_draw(YkScene *scene, YkRect box, guint64 number, gboolean answered,
                           gboolean paper) {
  const YkFactors factors = yk_factorise(answered ? number : 1);
  g_autofree char *text =
      answered ? yk_factorisation_text(number, &factors)
               : g_strdup_printf("%s = %s", yk_digits(number).text, yk_blank_text(paper));
  yk_powers_label(scene, box, (YkFont){paper ? 26 : 34, .bold = TRUE}, text);
}

/* The number with two branches to come, since its factors are the answer. */
static YkScene *thumbnail(const YkPage *page) {
  const guint64 number = yk_primes_page(page)->values[YK_PRIMES_FACTORED];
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
