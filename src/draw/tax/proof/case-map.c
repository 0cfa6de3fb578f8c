#include "draw/tax/proof/case-map.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/proof/signs.h"

#define CARD 28.5
#define LEAST_ROW 30.0
#define USUAL_ROW 40.0
#define INDENT 16.0
#define MOST_INDENTS 7

static const YkFont result_font = {YK_PROOF_NUMERAL, .align = YK_ALIGN_RIGHT, .bold = TRUE};

static const YkProofBranch *branch_at(const YkProofStory *story, guint index) {
  return &g_array_index(story->branches, YkProofBranch, index);
}

static double card_width(const YkProofStory *story) {
  return yk_large_card_width(yk_board_card(story->board, yk_board_size(story->board) - 1), CARD) +
         8;
}

double yk_case_map_width(const YkProofStory *story) {
  guint depth = 0;
  for (guint i = 0; i < story->branches->len; i++)
    depth = MAX(depth, branch_at(story, i)->depth);
  g_autofree char *result =
      g_strdup_printf("≤ %" G_GUINT64_FORMAT, yk_solution_best(story->solution));
  return MIN(depth + 1, MOST_INDENTS) * INDENT + card_width(story) +
         yk_text_width(result_font, result) + 30;
}

static void draw_result(YkScene *scene, YkRect row, const YkProofCase *c, guint number,
                        gboolean told) {
  g_autofree char *ceiling = g_strdup_printf("%" G_GUINT64_FORMAT, c->ceiling);
  if (!told) {
    yk_scene_text(scene, row, (YkFont){YK_PROOF_NUMERAL, YK_INK(MUTED), YK_ALIGN_RIGHT}, "?");
  } else if (c->impossible) {
    yk_stage_verdict(scene, (YkPoint){row.x + row.width - 10, yk_rect_centre(row).y}, 10, FALSE);
    yk_stage_name(scene, row, _("Case %u cannot happen"), number);
  } else {
    yk_scene_printf(scene, row, result_font, "≤ %s", ceiling);
    yk_stage_name(scene, row, _("Case %1$u: at most %2$s"), number, ceiling);
  }
}

static guint current_row(const YkProofStory *story, const YkProofSlide *slide) {
  const guint wanted =
      MIN(slide->in_case ? slide->place.case_index : slide->cases_told, story->cases->len - 1);
  guint row = 0;
  while (branch_at(story, row)->first != wanted || branch_at(story, row)->count > 1)
    row++;
  return row;
}

void yk_case_map_draw(YkScene *scene, YkRect area, const YkProofStory *story,
                      const YkProofSlide *slide) {
  const guint count = MIN(story->branches->len, (guint)(area.height / LEAST_ROW));
  const guint current = current_row(story, slide);
  const guint first = MIN(current - MIN(current, count / 2), story->branches->len - count);
  const double height = MIN(USUAL_ROW, area.height / count);
  guint shallowest = G_MAXUINT;
  for (guint i = first; i < first + count; i++)
    shallowest = MIN(shallowest, branch_at(story, i)->depth);
  const YkRect panel =
      yk_rect_around(yk_rect_centre(area), area.width, MIN(area.height, count * height + 16));
  const double top = yk_rect_centre(area).y - count * height / 2;
  yk_scene_box(scene, panel, 14, (YkPen){YK_INK(PANEL)});
  if (slide->in_case)
    yk_scene_box(scene,
                 (YkRect){area.x + 3, top + (current - first) * height, area.width - 6, height}, 9,
                 (YkPen){YK_INK(SURFACE), YK_INK(ACCENT), 2});
  double hangs_from[MOST_INDENTS + 1];
  for (guint i = 0; i <= MOST_INDENTS; i++)
    hangs_from[i] = top + height / 2;
  for (guint i = first; i < first + count; i++) {
    const YkProofBranch *branch = branch_at(story, i);
    const guint level = MIN(branch->depth - shallowest, MOST_INDENTS - 1);
    const YkRect row = {area.x + 10, top + (i - first) * height, area.width - 22, height};
    const double x = row.x + level * INDENT + 3, y = yk_rect_centre(row).y;
    const YkRect card = {x + INDENT - 6, y - CARD / 2, card_width(story), CARD};
    yk_scene_polyline(scene, (YkPoint[]){{x, hangs_from[level]}, {x, y}, {card.x, y}}, 3,
                      (YkPen){.stroke = YK_INK(MUTED)});
    hangs_from[level + 1] = card.y + card.height;
    yk_proof_card_draw(scene, card, branch->card,
                       (YkProofCardLook){branch->yours ? YK_MARK_YOURS : YK_MARK_CROSSED});
    if (branch->count == 1)
      draw_result(scene, row, yk_proof_story_case(story, branch->first), branch->first + 1,
                  branch->first < slide->cases_told);
  }
}
