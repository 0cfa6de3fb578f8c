/* The sieve of Eratosthenes at one step: the chart, and what the step does. */
#include "base/language.h"
#include "base/text/sentence.h"
#include "draw/blank.h"
#include "draw/primes/blocks.h"
#include "draw/primes/scenes.h"
#include "model/primes/sentences.h"

static void draw_cell(YkScene *scene, YkRect box, const YkSieve *sieve, guint number, guint step) {
  const YkSieveFate fate = sieve->fates[number];
  const YkSieveStep now = yk_sieve_step(sieve, step);
  const gboolean settled = fate.step <= step;
  const double side = MIN(box.width, box.height);
  YkFont font = {MIN(box.height * 0.66, box.width * 0.5), settled ? YK_INK(MUTED) : YK_INK(TEXT),
                 .bold = !settled};
  g_autofree char *label = yk_sieve_number_text(sieve, step, number);
  yk_scene_begin(scene, (YkItem){number, YK_ROLE_BUTTON, box, label});
  if (!settled) {
    yk_scene_box(scene, box, side * 0.16, (YkPen){YK_INK(SURFACE), YK_INK(LINE), side / 40});
  } else if (fate.crosser || number == 1) {
    const YkInk hue = fate.crosser ? yk_ink_prime(fate.crosser) : YK_INK(MUTED);
    const YkRect slash = yk_rect_inset(box, side * 0.14);
    yk_scene_box(scene, box, side * 0.16, (YkPen){yk_ink_pale(hue)});
    yk_scene_line(scene, (YkPoint){slash.x, slash.y + slash.height},
                  (YkPoint){slash.x + slash.width, slash.y},
                  (YkPen){.stroke = yk_ink_faded(hue, 40), .width = side / 20});
  } else {
    yk_scene_box(scene, box, side / 2, (YkPen){yk_ink_prime(number)});
    font = (YkFont){font.size, YK_INK(SURFACE), .bold = TRUE};
  }
  if (number == now.number && !(now.act == YK_SIEVE_CROSS && yk_sieve_ends_stage(sieve, step)))
    yk_scene_box(scene, box, side * (now.act == YK_SIEVE_CIRCLE ? 0.5 : 0.16),
                 (YkPen){.stroke = YK_INK(TEXT), .width = side / 13});
  yk_scene_printf(scene, yk_rect_narrow(box, side * 0.05), font, "%u", number);
  yk_scene_end(scene);
}

/* A row is a whole number of tens, so that a column keeps its last digit. */
static YkGrid chart_grid(YkRect area, guint count, guint ten) {
  YkGrid best = {0};
  double largest = 0;
  for (guint columns = ten; columns <= 50; columns += ten) {
    const guint rows = (count + columns - 1) / columns;
    const double height = MIN(MIN(area.height / rows, area.width / columns), 64);
    const double width = MIN(area.width / columns, height * 1.6), gap = height * 0.09;
    const double size = MIN(height, width / 1.15);
    if (size <= largest * 1.1)
      continue;
    largest = size;
    const YkRect chart =
        yk_rect_around(yk_rect_centre(area), width * columns - gap, height * rows - gap);
    best = (YkGrid){{chart.x, chart.y}, width - gap, height - gap, gap, columns, count};
  }
  return best;
}

/* The primes that have had their turn, which is also the key to the colours. */
static void draw_crossers(YkScene *scene, YkRect area, const YkSieve *sieve, guint step) {
  g_autoptr(YkCards) primes = yk_cards_new();
  if (sieve->odd_only)
    yk_cards_add(primes, 2);
  for (guint i = 0; i < step; i++)
    if (yk_sieve_step(sieve, i).act == YK_SIEVE_CIRCLE)
      yk_cards_add(primes, yk_sieve_step(sieve, i).prime);
  if (primes->len == 0)
    return;
  yk_scene_text(scene, yk_cut_top(&area, 22, 4), (YkFont){17, YK_INK(MUTED)}, _("Sieved with"));
  area.height = MIN(area.height, 130);
  YkGrid grid = yk_grid_fit(area, primes->len, (YkPoint){38, 38}, 5);
  for (guint i = 0; i < primes->len; i++)
    yk_block_draw(scene, yk_grid_cell(&grid, i), yk_cards_at(primes, i));
}

static void draw_panel(YkScene *scene, YkRect panel, const YkSieve *sieve, guint step) {
  const YkSieveStep now = yk_sieve_step(sieve, step);
  const gboolean is_a_turn = now.act == YK_SIEVE_CIRCLE || now.act == YK_SIEVE_CROSS;
  g_autofree char *headline = yk_sieve_headline(sieve, step), *story = yk_sieve_story(sieve, step);
  yk_scene_box(scene, panel, 16, (YkPen){YK_INK(PANEL)});
  panel = yk_rect_inset(panel, 14);
  draw_crossers(scene, yk_cut_bottom(&panel, 96, 8), sieve, step);
  panel = yk_rect_around(yk_rect_centre(panel), panel.width, 200);
  yk_scene_label(scene, yk_cut_top(&panel, 56, 4),
                 (YkFont){34, is_a_turn ? yk_ink_prime(now.prime) : YK_INK(TEXT), .bold = TRUE},
                 headline);
  yk_stage_caption(scene, panel, (YkFont){20}, story);
}

YkScene *yk_sieve_scene(YkRect room, const YkSieve *sieve, guint step, gboolean paper) {
  YkRect area;
  const guint stride = sieve->odd_only ? 2 : 1, count = (sieve->limit + stride - 1) / stride;
  const guint tens = MIN((sieve->limit + 9) / 10, 11);
  YkScene *scene = yk_stage_new_for(room, g_strdup(_("Sieve of Eratosthenes")),
                                    paper ? 48 * tens + 50 : 0, &area);
  /* A longer chart is there to show a pattern. */
  yk_scene_info(scene)->overview = count > 100;
  if (paper) {
    const gboolean finished = step == yk_sieve_last_step(sieve);
    g_autofree char *primes = g_strdup_printf("%u", sieve->primes);
    g_autofree char *line =
        yk_sentence(_("Number of primes: %s"), finished ? primes : yk_blank_text(TRUE));
    if (finished)
      draw_crossers(scene, yk_rect_narrow(yk_cut_right(&area, 180, 0), 4), sieve, step);
    yk_scene_label(scene, yk_cut_bottom(&area, 40, 4), (YkFont){20, .bold = TRUE}, line);
  } else {
    draw_panel(scene, yk_cut_right(&area, area.width * (count > 150 ? 0.22 : 0.3), 12), sieve,
               step);
  }
  const YkGrid grid = chart_grid(yk_rect_inset(area, 3), count, 10 / stride);
  for (guint i = 0; i < count; i++)
    draw_cell(scene, yk_grid_cell(&grid, i), sieve, 1 + i * stride, step);
  return scene;
}
