#include "base/language.h"
#include "draw/blank.h"
#include "draw/ropes/scenes.h"
#include "draw/ropes/timeline.h"
#include "model/ropes/words.h"

#define HEADING_HEIGHT 48.0
#define STEP_GAP 6.0
#define TIME_WIDTH 84.0
#define STEPS_WIDTH 400.0
#define FEW_STEPS 4 /* get a line for each sentence */

static const YkFont heading_font = {22, .bold = TRUE};
static const YkFont step_font = {17, .align = YK_ALIGN_LEFT};

typedef struct {
  guint count;
  YkTicks moments[YK_MAX_ROPES + 1];
  double heights[YK_MAX_ROPES + 1];
  double width, height;
} Steps;

static double words_width(const Steps *steps) {
  return steps->width - TIME_WIDTH - 22;
}

static char *step_words(const Steps *steps, const YkBurnState *burn, guint step) {
  return yk_ropes_moment_words(burn, steps->moments[step], steps->count <= FEW_STEPS ? "\n" : " ");
}

static Steps measure_steps(const YkBurnState *burn) {
  Steps steps = {0};
  steps.count = yk_burn_moments(burn, steps.moments);
  steps.width = steps.count <= FEW_STEPS ? STEPS_WIDTH : 300 + 30 * steps.count;
  for (guint step = 0; step < steps.count; step++) {
    g_autofree char *words = step_words(&steps, burn, step);
    steps.heights[step] = yk_text_height(step_font, words, words_width(&steps)) + 14;
    steps.height += steps.heights[step] + STEP_GAP;
  }
  return steps;
}

static void draw_step(YkScene *scene, YkRect box, const YkBurnFrame *frame, const Steps *steps,
                      guint step) {
  g_autofree char *time = yk_ropes_time_words(frame->burn->set, steps->moments[step]);
  g_autofree char *words = step_words(steps, frame->burn, step);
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

YkScene *yk_ropes_plan_scene(const char *heading, const YkBurnFrame *frame, guint revealed,
                             gboolean paper, YkRect room) {
  const Steps steps = measure_steps(frame->burn);
  const double timeline = yk_timeline_height(frame->burn->set);
  const double height = MAX(steps.height, yk_ropes_least_height(frame->burn->set) + timeline);
  YkRect area;
  YkScene *scene = yk_ropes_stage_new(room, _("A plan with the fewest ropes"),
                                      HEADING_HEIGHT + height, paper, &area);
  yk_stage_caption(scene, yk_cut_top(&area, HEADING_HEIGHT - 6, 6), heading_font, heading);
  YkRect column = yk_cut_right(&area, steps.width, 24);
  for (guint step = 0; step < revealed; step++)
    draw_step(scene, yk_cut_top(&column, steps.heights[step], STEP_GAP), frame, &steps, step);
  yk_timeline_draw(scene, yk_cut_bottom(&area, timeline, 0), frame);
  yk_ropes_draw(scene, area, frame, FALSE);
  return scene;
}

YkScene *yk_ropes_unlit_scene(const YkRopeSet *set, const char *heading, gboolean asking,
                              gboolean paper, YkRect room) {
  const YkBurnState burn = yk_burn_state_new(set);
  YkRect area;
  const double timeline = yk_timeline_height(set);
  YkScene *scene = yk_ropes_stage_new(
      room, _("Ropes"), HEADING_HEIGHT + yk_ropes_least_height(set) + timeline, paper, &area);
  yk_stage_caption(scene, yk_cut_top(&area, asking ? HEADING_HEIGHT - 6 : 100, 6), heading_font,
                   heading);
  /* All is where the plan will have it. */
  if (asking) {
    yk_blank_draw(scene, yk_rect_inset(yk_cut_right(&area, STEPS_WIDTH, 24), 2), paper);
    yk_timeline_draw(scene, yk_cut_bottom(&area, timeline, 0), &(YkBurnFrame){&burn});
  }
  yk_ropes_draw(scene, area, &(YkBurnFrame){&burn}, FALSE);
  return scene;
}
