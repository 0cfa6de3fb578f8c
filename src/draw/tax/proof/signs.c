#include "draw/tax/proof/signs.h"

#include "base/language.h"
#include "base/text/sentence.h"
#include "draw/stage.h"

#define LOWEST_WITH_FACTORS 62.0
#define EVEN_LINES 0.6 /* the share of a long text in the first of its two lines */
#define MARGIN 4.0
#define TEXT_HEIGHT 62.0
#define HEADLINE_HEIGHT 40.0

void yk_key_draw(YkScene *scene, YkPoint centre, double length, YkInk ink) {
  const YkPen pen = {.stroke = ink, .width = length * 0.13};
  const double left = centre.x - length / 2, right = centre.x + length / 2, bow = length * 0.38;
  yk_scene_ellipse(scene, (YkRect){left, centre.y - bow / 2, bow, bow}, pen);
  yk_scene_polyline(
      scene,
      (YkPoint[]){{left + bow, centre.y}, {right, centre.y}, {right, centre.y + length * 0.22}}, 3,
      pen);
  yk_scene_line(scene, (YkPoint){right - length * 0.25, centre.y},
                (YkPoint){right - length * 0.25, centre.y + length * 0.17}, pen);
}

YkCardLook yk_legible_card(YkRect box, YkCardState state, gboolean plain) {
  return (YkCardLook){state, plain || box.height < LOWEST_WITH_FACTORS,
                      .large = box.height < YK_LOWEST_USUAL_CARD};
}

void yk_proof_card_draw(YkScene *scene, YkRect box, guint64 card, YkProofCardLook look) {
  const YkCardState state = look.mark == YK_MARK_YOURS     ? YK_CARD_KEPT
                            : look.mark == YK_MARK_CROSSED ? YK_CARD_IDLE
                            : look.lit                     ? YK_CARD_SELECTED
                                                           : YK_CARD_NORMAL;
  yk_card_draw(scene, box, card, yk_legible_card(box, state, look.plain));
  if (look.mark == YK_MARK_CROSSED) {
    const YkRect face = yk_rect_inset(box, box.height * 0.12);
    yk_scene_line(
        scene, (YkPoint){face.x, face.y + face.height}, (YkPoint){face.x + face.width, face.y},
        (YkPen){.stroke = yk_ink_faded(YK_INK(BAD), 25), .width = MAX(2.4, box.height * 0.05)});
  }
  if (look.key) {
    const double size = CLAMP(box.height * 0.42, 18, 28);
    const YkPoint corner = {box.x + box.width - size * 0.28, box.y + size * 0.2};
    yk_scene_ellipse(scene, yk_rect_around(corner, size, size),
                     (YkPen){YK_INK(GOLD), YK_INK(SURFACE), 1.5});
    yk_key_draw(scene, corner, size * 0.6, YK_INK(SURFACE));
  }
}

char *yk_proof_card_label(guint64 card, YkProofCardLook look) {
  g_autofree char *number = yk_card_numeral(card);
  g_autofree char *label = yk_sentence(look.mark == YK_MARK_YOURS     ? _("Card %s, yours")
                                       : look.mark == YK_MARK_CROSSED ? _("Card %s, crossed out")
                                                                      : _("Card %s"),
                                       number);
  return look.key ? yk_sentence(_("%s, a key"), label) : g_steal_pointer(&label);
}

YkScene *yk_proof_stage_new(YkRect room, const char *title, const YkProofWords *words,
                            YkRect *area) {
  YkScene *scene = yk_stage_new(room, g_strdup(title), area);
  *area = yk_rect_inset(*area, MARGIN);
  YkRect top = yk_rect_narrow(yk_cut_top(area, TEXT_HEIGHT, MARGIN), 2 * MARGIN);
  const YkFont font = {YK_PROOF_NUMERAL};
  const double length = yk_text_width(font, words->text);
  if (length > top.width)
    top = yk_rect_narrow(top, MAX(0, top.width - length * EVEN_LINES) / 2);
  if (*words->text)
    yk_stage_caption(scene, top, font, words->text);
  yk_cut_bottom(area, HEADLINE_HEIGHT, 2 * MARGIN);
  return scene;
}

YkRect yk_proof_stage_foot(YkScene *scene, YkRect area, YkRect used) {
  YkRect foot = {MARGIN, area.y + area.height + 2 * MARGIN, area.x + area.width - MARGIN,
                 HEADLINE_HEIGHT};
  if (used.y + used.height > foot.y) {
    foot.y = -HEADLINE_HEIGHT;
    yk_scene_info(scene)->scrolls = TRUE;
  }
  return foot;
}

void yk_proof_stage_end(YkScene *scene, const YkProofWords *words, YkRect area, YkRect used) {
  const YkFont font = {25, words->asks ? YK_INK(ACCENT) : YK_INK(TEXT), .bold = TRUE};
  yk_scene_label(scene, yk_proof_stage_foot(scene, area, used), font, words->headline);
}
