#include "draw/tax/proof/own-scene.h"

#include "base/language.h"
#include "base/text/sentence.h"
#include "draw/stage.h"
#include "draw/tax/proof/boxes.h"
#include "draw/tax/proof/signs.h"
#include "model/tax/proof/words.h"

#define BAR_HEIGHT 20.0
#define GAP 14.0

/* The stretch of the bar between two totals. */
static void draw_stretch(YkScene *scene, YkRect bar, const YkOwnSlide *slide, guint64 from,
                         guint64 to, YkPen pen) {
  const double unit = bar.width / (double)slide->first_ceiling;
  if (from < to)
    yk_scene_box(
        scene, (YkRect){bar.x + (double)from * unit, bar.y, (double)(to - from) * unit, bar.height},
        3, pen);
}

static void draw_meter(YkScene *scene, YkRect row, const YkOwnSlide *slide) {
  const gboolean proven = yk_own_slide_is_proven(slide);
  const YkFont floor_font = {23, proven ? YK_INK(GOOD) : YK_INK(ACCENT), .bold = TRUE};
  const YkFont ceiling_font = {23, proven ? YK_INK(GOOD) : YK_INK(RIVAL), .bold = TRUE};
  g_autofree char *low = yk_card_numeral(slide->floor), *high = yk_card_numeral(slide->ceiling);
  g_autofree char *floor =
      slide->floor ? yk_sentence(_("Floor: best game %s"), low) : g_strdup(_("Floor: no game yet"));
  g_autofree char *ceiling = yk_sentence(_("Ceiling %s"), high);
  row = yk_rect_narrow(row, GAP);
  yk_scene_label(scene, yk_cut_left(&row, yk_text_width(floor_font, floor), GAP), floor_font,
                 floor);
  yk_scene_label(scene, yk_cut_right(&row, yk_text_width(ceiling_font, ceiling), GAP), ceiling_font,
                 ceiling);
  const YkRect bar = yk_rect_around(yk_rect_centre(row), row.width, BAR_HEIGHT);
  yk_scene_box(scene, bar, 3, (YkPen){YK_INK(SURFACE), YK_INK(LINE)});
  draw_stretch(scene, bar, slide, 0, slide->floor, (YkPen){floor_font.ink});
  draw_stretch(scene, bar, slide, slide->ceiling, slide->first_ceiling, (YkPen){YK_INK(RIVAL)});
  draw_stretch(scene, bar, slide, slide->offered_ceiling, slide->ceiling,
               (YkPen){yk_ink_pale(YK_INK(RIVAL)), YK_INK(RIVAL), 2, .dashed = TRUE});
  if (proven)
    yk_stage_verdict(
        scene,
        (YkPoint){bar.x + bar.width * (double)slide->floor / (double)slide->first_ceiling - 8,
                  yk_rect_centre(bar).y},
        17, TRUE);
}

YkScene *yk_own_proof_scene(const YkOwnSlide *slide, gboolean plain, YkRect room) {
  YkRect area;
  YkScene *scene =
      yk_proof_stage_new(room, _("Build a proof"), &(YkProofWords){slide->text}, &area);
  const YkRect used = yk_boxes_draw(
      scene, area,
      &(YkBoxesLook){slide->board, slide->marks, slide->boxes, slide->boxes->len, slide->boxes->len,
                     slide->offer, yk_own_slide_is_proven(slide), plain, .editable = TRUE});
  draw_meter(scene, yk_proof_stage_foot(scene, area, used), slide);
  return scene;
}
