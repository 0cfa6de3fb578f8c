/* The sieve of Eratosthenes at one step: the chart, and what the step does. */
#include "base/language.h"
#include "draw/primes/blocks.h"
#include "draw/primes/scenes.h"

static char *cell_label(guint number, YkSieveFate fate, gboolean settled) {
  if (!settled)
    return g_strdup_printf("%u", number);
  if (number == 1)
    return g_strdup(_("1 is neither prime nor composite"));
  if (fate.crosser)
    return g_strdup_printf(_("%1$u, a multiple of %2$u"), number, fate.crosser);
  g_autofree char *digits = g_strdup_printf("%u", number);
  return g_strdup_printf(_("%s, a prime"), digits);
}

static void draw_cell(YkScene *scene, YkRect box, const YkSieve *sieve, guint number, guint step) {
  const YkSieveFate fate = sieve->fates[number];
  const YkSieveStep now = yk_sieve_step(sieve, step);
  const gboolean settled = fate.step <= step;
  const double side = MIN(box.width, box.height);
  YkFont font = {MIN(box.height * 0.5, box.width * 0.46), settled ? YK_INK(MUTED) : YK_INK(TEXT),
                 .bold = !settled};
  g_autofree char *label = cell_label(number, fate, settled);
  yk_scene_begin(scene, (YkItem){number, YK_ROLE_BUTTON, box, label});
  if (!settled) {
    yk_scene_box(scene, box, side * 0.16, (YkPen){YK_INK(SURFACE), YK_INK(LINE), side / 40});
  } else if (fate.crosser) {
    const YkInk hue = yk_ink_prime(fate.crosser);
    const YkRect slash = yk_rect_inset(box, side * 0.14);
    yk_scene_box(scene, box, side * 0.16, (YkPen){yk_ink_pale(hue)});
    yk_scene_line(scene, (YkPoint){slash.x, slash.y + slash.height},
                  (YkPoint){slash.x + slash.width, slash.y},
                  (YkPen){.stroke = yk_ink_faded(hue, 40), .width = side / 20});
  } else if (number > 1) {
    yk_scene_box(scene, box, side / 2, (YkPen){yk_ink_prime(number)});
    font = (YkFont){font.size, YK_INK(SURFACE), .bold = TRUE};
  }
  if (number == now.number)
    yk_scene_box(scene, box, side * (now.act == YK_SIEVE_CIRCLE ? 0.5 : 0.16),
                 (YkPen){.stroke = YK_INK(TEXT), .width = side / 13});
  yk_scene_printf(scene, yk_rect_narrow(box, side * 0.08), font, "%u", number);
  yk_scene_end(scene);
}

/* A row is a whole number of tens, so that a column keeps its last digit. */
static YkGrid chart_grid(YkRect area, guint count, guint ten) {
  YkGrid best = {0};
  double largest = 0;
  for (guint columns = ten; columns <= 50; columns += ten) {
    const guint rows = (count + columns - 1) / columns;
    const double height = MIN(MIN(area.height / rows, area.width / columns), 64);
    const double width = MIN(area.width / columns, height * 1.4), gap = height * 0.09;
    const double size = MIN(height, width / 1.15);
    if (size <= largest)
      continue;
    largest = size;
    const YkRect chart =
        yk_rect_around(yk_rect_centre(area), width * columns - gap, height * rows - gap);
    best = (YkGrid){{chart.x, chart.y}, width - gap, height - gap, gap, columns, count};
  }
  return best;
}

static char *headline_text(const YkSieve *sieve, YkSieveStep step) {
  switch (step.act) {
  case YK_SIEVE_START:
    return g_strdup_printf("1 – %u", sieve->limit);
  case YK_SIEVE_CROSS:
    return g_strdup_printf("%u × %u = %u", step.prime, step.number / step.prime, step.number);
  case YK_SIEVE_FINISH:
    return g_strdup_printf(_("%u primes"), sieve->primes);
  default:
    return g_strdup_printf("%u", step.number);
  }
}

static char *crossing_text(const YkSieve *sieve, YkSieveStep step) {
  const guint crosser = sieve->fates[step.number].crosser;
  if (crosser != step.prime)
    return g_strdup_printf(_("This is already crossed out, as a multiple of %u."), crosser);
  if (step.number == step.prime * step.prime && step.prime > 2)
    return g_strdup(
        _("Start at the square: each smaller multiple has a smaller prime factor, so it "
          "is already gone."));
  return g_strdup_printf(sieve->odd_only ? _("Cross out the odd multiples of %u.")
                                         : _("Cross out the multiples of %u."),
                         step.prime);
}

static char *story_text(const YkSieve *sieve, YkSieveStep step) {
  switch (step.act) {
  case YK_SIEVE_START:
    return g_strdup(sieve->odd_only
                        ? _("2 is the only even prime, so the chart needs only the odd numbers.")
                        : _("Cross out the multiples of each prime in turn. What is left?"));
  case YK_SIEVE_ONE:
    return g_strdup(_("1 is neither prime nor composite. Set it aside."));
  case YK_SIEVE_CIRCLE:
    return g_strdup(_("This is the smallest number left, so it is prime."));
  case YK_SIEVE_CROSS:
    return crossing_text(sieve, step);
  default:
    return g_strdup_printf(
        _("%1$u² = %2$u is past the end of the chart, so every number left is prime."), step.prime,
        step.prime * step.prime);
  }
}

/* The primes that have had their turn, which is also the key to the colours. */
static void draw_crossers(YkScene *scene, YkRect area, const YkSieve *sieve, guint step) {
  g_autoptr(YkCards) primes = yk_cards_new();
  if (sieve->odd_only)
    yk_cards_add(primes, 2);
  for (guint i = 0; i <= step; i++)
    if (yk_sieve_step(sieve, i).act == YK_SIEVE_CIRCLE)
      yk_cards_add(primes, yk_sieve_step(sieve, i).prime);
  if (primes->len == 0)
    return;
  yk_scene_text(scene, yk_cut_top(&area, 22, 4), (YkFont){14, YK_INK(MUTED)}, _("Sieved with"));
  YkGrid grid = yk_grid_fit(area, primes->len, (YkPoint){38, 38}, 5);
  for (guint i = 0; i < primes->len; i++)
    yk_block_draw(scene, yk_grid_cell(&grid, i), yk_cards_at(primes, i));
}

static void draw_panel(YkScene *scene, YkRect panel, const YkSieve *sieve, guint step) {
  const YkSieveStep now = yk_sieve_step(sieve, step);
  const gboolean is_a_turn = now.act == YK_SIEVE_CIRCLE || now.act == YK_SIEVE_CROSS;
  g_autofree char *headline = headline_text(sieve, now), *story = story_text(sieve, now);
  yk_scene_box(scene, panel, 16, (YkPen){YK_INK(PANEL)});
  panel = yk_rect_inset(panel, 14);
  draw_crossers(scene, yk_cut_bottom(&panel, 96, 8), sieve, step);
  panel = yk_rect_around(yk_rect_centre(panel), panel.width, 200);
  yk_scene_label(scene, yk_cut_top(&panel, 56, 4),
                 (YkFont){34, is_a_turn ? yk_ink_prime(now.prime) : YK_INK(TEXT), .bold = TRUE},
                 headline);
  yk_stage_caption(scene, panel, (YkFont){18}, story);
}

YkScene *yk_sieve_scene(YkRect room, const YkSieve *sieve, guint step) {
  YkRect area;
  YkScene *scene = yk_stage_new(room, g_strdup(_("Sieve of Eratosthenes")), &area);
  const guint stride = sieve->odd_only ? 2 : 1, count = (sieve->limit + stride - 1) / stride;
  draw_panel(scene, yk_cut_right(&area, area.width * (count > 200 ? 0.22 : 0.28), 12), sieve, step);
  const YkGrid grid = chart_grid(yk_rect_inset(area, 3), count, 10 / stride);
  for (guint i = 0; i < count; i++)
    draw_cell(scene, yk_grid_cell(&grid, i), sieve, 1 + i * stride, step);
  return scene;
}
