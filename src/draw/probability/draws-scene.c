/* Random draws: the latest ones, and the frequency so far against the exact value. */
#include "base/arithmetic/fraction.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/blank.h"
#include "draw/card.h"
#include "draw/probability/formula.h"
#include "draw/probability/scenes.h"
#include "draw/probability/venn-art.h"
#include "draw/stage.h"
#include "model/probability/draws.h"
#include "model/probability/spoken.h"

#include <math.h>

#define COLUMNS 600 /* of the plot; each keeps its highest and lowest point */
#define MOST_DOTS 50

static const YkRect strip = {48, 0, 660, 58}, plot = {48, 100, 660, 266},
                    summary = {744, 0, 256, 416};

/* The axis ends at 10, 20, 50, 100, …, so that it stays still for a while. */
static guint axis_end(guint count) {
  guint end = 10;
  for (guint step = 0; end < count; step++)
    end = step % 3 == 1 ? end / 2 * 5 : end * 2;
  return end;
}

static YkPoint plot_point(double along, double frequency) {
  return (YkPoint){plot.x + plot.width * along, plot.y + plot.height * (1 - frequency)};
}

static void draw_axes(YkScene *scene, guint end) {
  static const char *const levels[] = {"0", "0.2", "0.4", "0.6", "0.8", "1"};
  YkFont font = {17, YK_INK(MUTED)}, left = {17, YK_INK(MUTED), YK_ALIGN_LEFT};
  yk_scene_box(scene, plot, 0, (YkPen){YK_INK(SURFACE), YK_INK(LINE), 1});
  for (guint i = 0; i <= 5; i++) {
    YkPoint level = plot_point(0, i / 5.0), tick = plot_point(i / 5.0, 0);
    yk_scene_line(scene, level, plot_point(1, i / 5.0),
                  (YkPen){.stroke = yk_ink_faded(YK_INK(LINE), 55), .width = 1});
    yk_scene_text(scene, (YkRect){0, level.y - 10, plot.x - 8, 20},
                  (YkFont){15, YK_INK(MUTED), YK_ALIGN_RIGHT, .minor = TRUE}, levels[i]);
    g_autofree char *count = yk_number_text(end / 5 * i);
    yk_scene_text(scene, (YkRect){tick.x - 32, tick.y + 4, 64, 20},
                  (YkFont){15, YK_INK(MUTED), .minor = TRUE}, count);
  }
  yk_scene_text(scene, (YkRect){plot.x, plot.y + plot.height + 26, plot.width, 20}, font,
                _("Number of draws"));
  yk_scene_text(scene, (YkRect){plot.x, plot.y - 26, plot.width, 20}, left,
                _("Relative frequency"));
}

/* Adds a column's extremes in the order in which they came. */
static void close_column(GArray *line, YkPoint high, YkPoint low) {
  g_array_append_vals(line, high.x <= low.x ? &high : &low, 1);
  if (high.x != low.x)
    g_array_append_vals(line, high.x <= low.x ? &low : &high, 1);
}

static GArray *frequency_line(const YkProbability *state, const YkDraws *draws, guint end) {
  GArray *line = g_array_new(FALSE, FALSE, sizeof(YkPoint));
  guint hits = 0, counted = 0, per_column = MAX(1, end / COLUMNS);
  YkPoint high = {NAN}, low = {NAN};
  for (guint i = 0; i < draws->count; i++) {
    counted += yk_event_has(state->given, draws->regions[i]);
    hits += yk_event_has(state->given & state->ask, draws->regions[i]);
    if (!counted)
      continue;
    YkPoint point = plot_point((i + 1.0) / end, (double)hits / counted);
    high = isnan(high.x) || point.y < high.y ? point : high;
    low = isnan(low.x) || point.y > low.y ? point : low;
    if ((i + 1) % per_column == 0 || i + 1 == draws->count) {
      close_column(line, high, low);
      high.x = low.x = NAN;
    }
  }
  return line;
}

static void draw_frequency(YkScene *scene, const YkProbability *state, const YkDraws *draws) {
  g_autoptr(GArray) line = frequency_line(state, draws, axis_end(draws->count));
  const YkPoint *points = (const YkPoint *)line->data;
  if (line->len > 1)
    yk_scene_polyline(scene, points, line->len, (YkPen){.stroke = YK_INK(ACCENT), .width = 2.5});
  for (guint i = 0; i < line->len; i++)
    if (draws->count <= MOST_DOTS || i == line->len - 1)
      yk_scene_ellipse(scene, yk_rect_around(points[i], 9, 9), (YkPen){YK_INK(ACCENT)});
}

static void draw_one(YkScene *scene, YkRect box, const YkProbability *state, const YkDraws *draws,
                     guint index) {
  static const char *const regions[YK_REGIONS] = {"Aᶜ∩Bᶜ", "A∩Bᶜ", "Aᶜ∩B", "A∩B"};
  YkRegion region = draws->regions[index];
  gboolean counts = yk_event_has(state->given, region);
  gboolean hit = counts && yk_event_has(state->ask, region);
  g_autofree char *drawn =
      draws->cards ? yk_number_text(yk_cards_at(draws->cards, index)) : g_strdup(regions[region]);
  g_autofree char *spoken = yk_event_spoken(drawn);
  g_autofree char *label = g_strdup_printf(_("Draw %1$u: %2$s"), index + 1, spoken);
  yk_scene_begin(
      scene, (YkItem){YK_PROBABILITY_ID(YK_PROBABILITY_DRAW, index), YK_ROLE_LABEL, box, label});
  if (draws->cards) {
    YkCardState look = hit ? YK_CARD_KEPT : counts ? YK_CARD_NORMAL : YK_CARD_ABSENT;
    yk_card_draw(scene, box, yk_cards_at(draws->cards, index), (YkCardLook){look, .plain = TRUE});
  } else {
    YkInk fill = hit ? YK_INK(ACCENT) : counts ? YK_INK(SURFACE) : YK_INK(NONE);
    YkInk ink = hit ? YK_INK(SURFACE) : counts ? YK_INK(TEXT) : YK_INK(MUTED);
    yk_scene_box(scene, box, 8, (YkPen){fill, YK_INK(LINE), 1, .dashed = !counts});
    yk_scene_text(scene, yk_rect_inset(box, 4), (YkFont){17, ink, .bold = counts}, drawn);
  }
  yk_scene_end(scene);
}

static void draw_latest(YkScene *scene, const YkProbability *state, const YkDraws *draws) {
  const YkCards *outcomes = state->experiment->outcomes;
  double least =
      outcomes ? yk_card_width(yk_cards_at(outcomes, outcomes->len - 1), strip.height) : 66;
  guint places = (guint)((strip.width + 8) / (least + 8));
  double pitch = (strip.width + 8) / places;
  guint first = draws->count - MIN(draws->count, places);
  for (guint i = 0; i < places; i++) {
    YkRect box = {strip.x + i * pitch, strip.y, pitch - 8, strip.height};
    if (first + i < draws->count)
      draw_one(scene, box, state, draws, first + i);
    else
      yk_scene_box(scene, box, 8, (YkPen){YK_INK(PANEL)});
  }
}

/* "= 0.25" or "≈ 0.333". */
static char *decimal_text(const mpq_t value) {
  gboolean exact = FALSE;
  g_autofree char *digits = yk_fraction_decimal(value, 3, &exact);
  return g_strconcat(exact ? "= " : "≈ ", digits, NULL);
}

/* `fraction` is NULL for a blank, and `value` where there is no decimal. */
static void draw_figure(YkScene *scene, double y, const char *heading, const char *fraction,
                        const mpq_t value, gboolean paper) {
  YkRect row = {summary.x + 14, y, summary.width - 28, 24};
  yk_scene_label(scene, row, (YkFont){18, YK_INK(MUTED)}, heading);
  g_autofree char *decimal = value ? decimal_text(value) : NULL;
  row = (YkRect){row.x, y + 28, row.width, 72};
  if (!fraction)
    yk_blank_draw(scene, yk_rect_around(yk_rect_centre(row), 140, 56), paper);
  else if (value)
    yk_formula_draw(scene, row, (YkFont){26}, fraction, decimal);
  else
    yk_scene_label(scene, row, (YkFont){22, YK_INK(MUTED)}, fraction);
}

static void draw_summary(YkScene *scene, const YkProbability *state, const YkDraws *draws,
                         gboolean revealed, gboolean paper) {
  const YkChances *chances = state->experiment->chances;
  yk_scene_box(scene, summary, 14, (YkPen){YK_INK(PANEL)});
  const YkRect head = {summary.x + 14, 14, summary.width - 28, 116};
  g_autofree char *question = state->experiment->outcomes
                                  ? yk_question_words(state)
                                  : yk_chance_symbol(state->ask, state->given);
  if (state->experiment->outcomes)
    yk_stage_caption(scene, head, (YkFont){21, .bold = TRUE}, question);
  else
    yk_formula_draw(scene, head, (YkFont){28, .bold = TRUE}, question, NULL);
  mpq_t value;
  mpq_init(value);
  guint hits = yk_draws_in(draws, state->ask & state->given);
  guint counted = yk_draws_in(draws, state->given);
  mpq_set_ui(value, hits, MAX(counted, 1));
  g_autofree char *frequency = counted ? g_strdup_printf("%u/%u", hits, counted) : NULL;
  draw_figure(scene, 146, _("Relative frequency"), frequency, counted ? value : NULL, paper);

  gboolean defined = yk_chances_of(chances, state->ask, state->given, value);
  g_autofree char *exact = yk_fraction_text(value);
  draw_figure(scene, 286, _("Exact probability"),
              !revealed ? NULL
              : defined ? exact
                        : _("undefined"),
              defined ? value : NULL, paper);
  mpq_clear(value);
}

YkScene *yk_draws_scene(const YkProbability *state, gboolean revealed, gboolean paper) {
  g_autoptr(YkDraws) draws = yk_draws_new(state->experiment, state->seed, state->draws);
  YkScene *scene = yk_scene_new();
  yk_scene_info(scene)->title = g_strdup(_("Random draws"));
  draw_latest(scene, state, draws);
  /* Empty axes on paper are for a class's own experiment. */
  draw_axes(scene, axis_end(paper && !draws->count ? 50 : draws->count));
  if (!draws->count && !paper)
    yk_scene_label(scene, plot, (YkFont){20, YK_INK(MUTED)},
                   _("Draw, and watch the frequency settle."));
  double exact = yk_chances_share(state->experiment->chances, state->ask, state->given);
  draw_frequency(scene, state, draws);
  if (revealed && !isnan(exact)) {
    YkPen pen = {.stroke = YK_INK(RIVAL), .width = 2, .dashed = TRUE};
    YkFont font = {17, YK_INK(RIVAL), YK_ALIGN_RIGHT};
    double key = plot.x + plot.width - yk_text_width(font, _("Exact probability")) - 10;
    yk_scene_line(scene, plot_point(0, exact), plot_point(1, exact), pen);
    yk_scene_line(scene, (YkPoint){key - 28, plot.y - 16}, (YkPoint){key, plot.y - 16}, pen);
    yk_scene_text(scene, (YkRect){plot.x, plot.y - 26, plot.width, 20}, font,
                  _("Exact probability"));
  }
  draw_summary(scene, state, draws, revealed, paper);
  return scene;
}
