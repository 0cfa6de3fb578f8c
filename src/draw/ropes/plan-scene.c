#include "base/language.h"
#include "draw/ropes/scenes.h"
#include "draw/ropes/timeline.h"
#include "draw/ropes/words.h"

#define HEADING_HEIGHT 48.0
#define STEP_GAP 6.0
#define TIME_WIDTH 76.0
#define FEW_STEPS 4 /* get a line for each sentence */

static const YkFont heading_font = {22, .bold = TRUE};
static const YkFont step_font = {16, .align = YK_ALIGN_LEFT};

typedef struct {
  guint count;
  YkTicks moments[YK_MAX_ROPES + 1];
  double heights[YK_MAX_ROPES + 1];
  double width, height;
} Steps;

static double words_width(const Steps *steps) {
  return steps->width - TIME_WIDTH - 22;
}

static char *step_words(const Steps *steps, const YkFire *fire, guint step) {
  return yk_ropes_moment_words(fire, steps->moments[step], steps->count <= FEW_STEPS ? "\n" : " ");
}

static Steps measure_steps(const YkFire *fire) {
  Steps steps = {0};
  steps.count = yk_fire_moments(fire, steps.moments);
  steps.width = steps.count <= FEW_STEPS ? 330 : 280 + 30 * steps.count;
  for (guint step = 0; step < steps.count; step++) {
    g_autofree char *words = step_words(&steps, fire, step);
    steps.heights[step] = yk_text_height(step_font, words, words_width(&steps)) + 14;
    steps.height += steps.heights[step] + STEP_GAP;
  }
  return steps;
}

static void draw_step(YkScene *scene, YkRect box, const YkFireFrame *frame, const Steps *steps,
                      guint step) {
  g_autofree char *time = yk_ropes_time_words(frame->fire->kit, steps->moments[step]);
  g_autofree char *words = step_words(steps, frame->fire, step);
  g_autofree char *label = g_strdelimit(g_strdup_printf("%s: %s", time, words), "\n", ' ');
  const gboolean current = steps->moments[step] == frame->moment;
  yk_scene_begin(scene, (YkItem){step + 1, YK_ROLE_TOGGLE, box, label, current});
  yk_scene_box(scene, yk_rect_inset(box, 1.5), 9,
               current ? (YkPen){yk_ink_pale(YK_INK(ACCENT)), YK_INK(ACCENT), 2.5}
                       : (YkPen){.fill = YK_INK(PANEL)});
  yk_scene_text(scene, (YkRect){box.x + 7, box.y, TIME_WIDTH, box.height},
                (YkFont){18, current ? YK_INK(ACCENT) : YK_INK(TEXT), .bold = TRUE}, time);
  yk_scene_paragraph(scene, (YkPoint){box.x + TIME_WIDTH + 14, box.y + 7}, words_width(steps),
                     step_font, words);
  yk_scene_end(scene);
}

YkScene *yk_ropes_plan_scene(const YkRopePuzzle *puzzle, const YkRopePlan *plan,
                             const YkFireFrame *frame, YkRect room) {
  const Steps steps = measure_steps(frame->fire);
  const double timeline = yk_timeline_height(puzzle->kit);
  const double height = MAX(steps.height, yk_ropes_least_height(puzzle->kit) + timeline);
  YkRect area;
  YkScene *scene =
      yk_ropes_stage_new(room, _("A plan with the fewest ropes"), HEADING_HEIGHT + height, &area);
  g_autofree char *verdict = yk_ropes_verdict_words(plan, puzzle->kit, puzzle->target);
  yk_stage_caption(scene, yk_cut_top(&area, HEADING_HEIGHT - 6, 6), heading_font, verdict);
  YkRect column = yk_cut_right(&area, steps.width, 14);
  yk_cut_top(&column, (column.height - steps.height) / 2, 0);
  for (guint step = 0; step < steps.count; step++)
    draw_step(scene, yk_cut_top(&column, steps.heights[step], STEP_GAP), frame, &steps, step);
  yk_timeline_draw(scene, yk_cut_bottom(&area, timeline, 0), frame, TRUE);
  yk_ropes_draw(scene, area, frame, FALSE);
  return scene;
}

YkScene *yk_ropes_notice_scene(const YkKit *kit, const char *sentence, YkRect room) {
  const YkFire fire = yk_fire_new(kit);
  YkRect area;
  YkScene *scene = yk_ropes_stage_new(room, _("Ropes"), 140 + yk_ropes_least_height(kit), &area);
  area = yk_rect_narrow(area, 40);
  yk_stage_caption(scene, yk_cut_top(&area, 120, 0), heading_font, sentence);
  yk_cut_bottom(&area, 20, 0);
  yk_ropes_draw(scene, area, &(YkFireFrame){&fire}, FALSE);
  return scene;
}
