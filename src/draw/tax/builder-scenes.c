#include "draw/tax/builder-scenes.h"

#include "base/arithmetic/primes.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/card.h"

#define LEAST_ROWS 6

static void begin_cell(YkScene *scene, YkRect box, guint64 number, gboolean on) {
  g_autofree char *label = yk_card_numeral(number);
  yk_scene_begin(scene, (YkItem){number, YK_ROLE_TOGGLE, box, label, on});
}

/* Solid when the number is on the board, and an outline when it is not. */
static YkFont draw_cell(YkScene *scene, YkRect box, YkInk ink, gboolean on, double size) {
  yk_scene_box(scene, box, 7,
               on ? (YkPen){ink} : (YkPen){YK_INK(SURFACE), yk_ink_faded(YK_INK(LINE), 35), 1});
  return (YkFont){size, on ? YK_INK(SURFACE) : YK_INK(MUTED), .bold = on};
}

static void draw_mark(YkScene *scene, YkRect cell) {
  const double radius = MIN(cell.width, cell.height) * 0.19;
  yk_scene_box(scene, yk_rect_inset(cell, 2), 7, (YkPen){.stroke = YK_INK(GOLD), .width = 1.5});
  yk_star_draw(scene, (YkPoint){cell.x + cell.width - radius * 0.8, cell.y + radius * 0.8}, radius,
               (YkPen){YK_INK(GOLD), YK_INK(SURFACE), 1});
}

YkScene *yk_chart_scene(const YkCards *cards, const YkCards *marked, guint sheet, YkRect room) {
  YkScene *scene = yk_scene_new();
  yk_scene_info(scene)->title = g_strdup(_("Number chart"));
  yk_scene_reserve(scene, yk_rect_inset((YkRect){0, 0, room.width, 0}, -3));
  const double width = room.width / 10, height = MIN(room.height / 10, width * 1.1);
  for (guint i = 0; i < YK_CHART_SHEET; i++) {
    const guint row = i / 10, column = i % 10;
    const guint64 number = (guint64)sheet * YK_CHART_SHEET + i + 1;
    const gboolean on = yk_cards_find(cards, number) >= 0;
    YkRect cell = {column * width, row * height, width, height};
    const gboolean starred = yk_cards_find(marked, number) >= 0;
    g_autofree char *label =
        g_strdup_printf(starred ? _("%u, reaches the goal") : "%u", (guint)number);
    yk_scene_begin(scene, (YkItem){number, YK_ROLE_TOGGLE, cell, label, on, YK_DRAG_PAINTS});
    YkFont font = draw_cell(scene, yk_rect_inset(cell, 2), YK_INK(ACCENT), on, height * 0.52);
    yk_scene_printf(scene, yk_rect_inset(cell, 5), font, "%" G_GUINT64_FORMAT, number);
    if (starred)
      draw_mark(scene, cell);
    yk_scene_end(scene);
  }
  return scene;
}

YkCards *yk_chain_sheet_primes(guint sheet) {
  YkCards *primes = yk_cards_new();
  guint passed = 0;
  for (guint64 n = 2; primes->len < YK_CHAIN_SHEET; n++)
    if (yk_is_prime(n) && passed++ >= sheet * YK_CHAIN_SHEET)
      yk_cards_add(primes, n);
  return primes;
}

/* Enough for the longest chain to grow by one. */
static guint rows_needed(const YkCards *cards, const YkCards *primes) {
  guint rows = LEAST_ROWS;
  for (guint i = 0; i < primes->len; i++) {
    const guint64 prime = yk_cards_at(primes, i);
    guint exponent = 1;
    for (guint64 power = prime; power <= YK_MAX_CARD; power *= prime, exponent++)
      if (yk_cards_find(cards, power) >= 0)
        rows = MAX(rows, exponent + (power * prime <= YK_MAX_CARD));
  }
  return rows;
}

static void draw_power(YkScene *scene, YkRect cell, guint64 prime, guint exponent, guint64 power,
                       gboolean on) {
  g_autofree char *caption = yk_power_text(prime, exponent);
  begin_cell(scene, cell, power, on);
  YkRect face = yk_rect_inset(cell, 7);
  YkFont font =
      draw_cell(scene, yk_rect_inset(cell, 3), yk_ink_prime(prime), on, cell.height * 0.36);
  if (exponent > 1) {
    YkFont small = {cell.height * 0.25, on ? font.ink : yk_ink_prime(prime), .minor = TRUE};
    face.height *= 0.6;
    yk_scene_text(scene, (YkRect){face.x, face.y + face.height, face.width, face.height * 0.7},
                  small, caption);
  }
  yk_scene_printf(scene, face, font, "%" G_GUINT64_FORMAT, power);
  yk_scene_end(scene);
}

YkScene *yk_chain_builder_scene(const YkCards *cards, guint sheet, YkRect room) {
  YkScene *scene = yk_scene_new();
  g_autoptr(YkCards) primes = yk_chain_sheet_primes(sheet);
  const guint rows = rows_needed(cards, primes);
  const double width = room.width / YK_CHAIN_SHEET;
  const double height = CLAMP(room.height / (rows + 0.8), 48, width);
  YkSceneInfo *info = yk_scene_info(scene);
  info->title = g_strdup(_("Chain builder"));
  info->scrolls = height * (rows + 0.8) > room.height + 1;

  YkRect base = {0, 0, room.width, height * 0.8};
  const gboolean has_one = yk_cards_find(cards, 1) >= 0;
  begin_cell(scene, base, 1, has_one);
  yk_scene_text(scene, base,
                draw_cell(scene, yk_rect_inset(base, 3), YK_INK(MUTED), has_one, height * 0.36),
                "1");
  yk_scene_end(scene);
  for (guint column = 0; column < primes->len; column++) {
    const guint64 prime = yk_cards_at(primes, column);
    guint64 power = prime;
    for (guint exponent = 1; exponent <= rows && power <= YK_MAX_CARD; exponent++, power *= prime)
      draw_power(scene, (YkRect){column * width, -height * exponent, width, height}, prime,
                 exponent, power, yk_cards_find(cards, power) >= 0);
  }
  return scene;
}
