#include "draw/tax/proof/boxes.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/board-layout.h"
#include "draw/tax/proof/box-layout.h"
#include "draw/tax/proof/signs.h"
#include "model/tax/proof/words.h"

#define TAG_HEIGHT 18.0
#define USUAL_TAG 52.0 /* for a box that is not yet made */
#define WIDEST_TAG 130.0
#define KEY_GAP 4.0

static const YkFont tag_font = {YK_PROOF_MINOR, {YK_COLOUR_SURFACE}, .bold = TRUE, .minor = TRUE};
static const YkFont key_font = {YK_PROOF_NUMERAL, .bold = TRUE};
static const YkFont limit_font = {YK_PROOF_SENTENCE + 1, .align = YK_ALIGN_RIGHT, .bold = TRUE};
static const YkFont note_font = {YK_PROOF_SENTENCE, {YK_COLOUR_MUTED}, YK_ALIGN_LEFT};

static gboolean holds(const YkBox *box, guint64 card) {
  return box && yk_cards_find(box->cards, card) >= 0;
}

static gboolean is_key(const YkBox *box, const YkBoard *board, guint index) {
  const guint64 chain = yk_board_chain_of_one(board, index);
  return box && box->keys && yk_cards_find(box->keys, yk_board_card(board, index)) >= 0 &&
         (!chain || box->cards->len == 0 || yk_cards_at(box->cards, 0) % chain == 0);
}

static char *tag_text(const YkBox *box, const YkBoard *board, guint index) {
  g_autoptr(YkCards) keys = yk_box_keys_of(box, board, index);
  return yk_cards_brief(keys, ", ", 4);
}

static double tag_width(const char *text) {
  return *text ? CLAMP(yk_text_width(tag_font, text) + 10, 24, WIDEST_TAG) : 0;
}

/* `box` is the one whose keys hang under the card, or NULL. */
static void draw_card(YkScene *scene, const YkBoxesLook *look, guint index, YkRect place,
                      const YkBox *box, gboolean lit) {
  const guint64 card = yk_board_card(look->board, index);
  const YkProofCardLook face = {look->marks[index], lit || look->adds_up,
                                is_key(look->focus, look->board, index),
                                look->plain || look->gathered > 0 || box};
  g_autofree char *label = yk_proof_card_label(card, face);
  yk_scene_begin(scene, (YkItem){index + 1, look->editable ? YK_ROLE_TOGGLE : YK_ROLE_LABEL, place,
                                 label, face.key});
  yk_proof_card_draw(scene, place, card, face);
  g_autofree char *tag = box ? tag_text(box, look->board, index) : NULL;
  if (tag && *tag) {
    const YkPoint centre = {yk_rect_centre(place).x, place.y + place.height + 1};
    const double scale = yk_tag_scale(place.height);
    const YkRect pill = yk_rect_around(centre, tag_width(tag) * scale, TAG_HEIGHT * scale);
    YkFont font = tag_font;
    font.size *= scale;
    yk_scene_box(scene, pill, pill.height / 2, (YkPen){YK_INK(GOLD)});
    yk_scene_text(scene, yk_rect_narrow(pill, 3), font, tag);
  }
  yk_scene_end(scene);
}

static YkRect draw_board(YkScene *scene, YkRect area, const YkBoxesLook *look, YkBoardFit fit) {
  g_autofree YkBoardLayout *layout = yk_board_layout(look->board, yk_rect_inset(area, 8), fit);
  yk_board_links_draw(scene, look->board, layout);
  for (guint i = 0; i < yk_board_size(look->board); i++) {
    const gboolean boxed = holds(look->focus, yk_board_card(look->board, i));
    draw_card(scene, look, i, layout->boxes[i], boxed ? look->focus : NULL, boxed);
  }
  return layout->bounds;
}

static double key_width(const YkCards *keys) {
  g_autofree char *largest = yk_card_numeral(yk_cards_at(keys, keys->len - 1));
  return MAX(YK_FRAME_LINE, yk_text_width(key_font, largest) + 8);
}

static double head_width(const YkBox *box, gboolean editable) {
  g_autofree char *limit = yk_box_limit_text(box);
  const double reason = box->keys
                            ? YK_FRAME_KEY_SIGN + MIN(box->keys->len, YK_FRAME_KEYS_IN_A_LINE) *
                                                      (key_width(box->keys) + KEY_GAP)
                            : 8 + yk_text_width(note_font, _("none can go last"));
  return YK_FRAME_NAME + reason + yk_text_width(limit_font, limit) + (editable ? 48 : 16);
}

/* Returns what is left of the first line of its head. */
static YkRect draw_frame(YkScene *scene, YkRect frame, guint index, YkPen pen) {
  yk_scene_box(scene, frame, 14, pen);
  YkRect head =
      yk_rect_narrow((YkRect){frame.x, frame.y + 5, frame.width, YK_FRAME_LINE}, YK_FRAME_PADDING);
  const YkRect disc = yk_rect_around(yk_rect_centre(yk_cut_left(&head, YK_FRAME_NAME, 0)),
                                     YK_FRAME_NAME, YK_FRAME_NAME);
  g_autofree char *name = yk_box_name(index);
  yk_scene_ellipse(scene, disc, (YkPen){pen.stroke});
  yk_scene_text(scene, yk_rect_inset(disc, 1),
                (YkFont){YK_PROOF_SENTENCE, YK_INK(SURFACE), .bold = TRUE}, name);
  return head;
}

static void draw_key_sign(YkScene *scene, YkRect *head) {
  const YkPoint centre = yk_rect_centre(yk_cut_left(head, YK_FRAME_KEY_SIGN, 0));
  yk_key_draw(scene, (YkPoint){centre.x + 2, centre.y - 1}, 20, YK_INK(GOLD));
}

static void draw_keys(YkScene *scene, YkRect head, const YkCards *keys) {
  draw_key_sign(scene, &head);
  const YkGrid grid = {{head.x, head.y}, key_width(keys),         YK_FRAME_LINE - 1,
                       KEY_GAP,          YK_FRAME_KEYS_IN_A_LINE, keys->len};
  for (guint i = 0; i < keys->len; i++) {
    yk_scene_box(scene, yk_grid_cell(&grid, i), 6,
                 (YkPen){yk_ink_pale(YK_INK(GOLD)), YK_INK(GOLD)});
    yk_scene_printf(scene, yk_grid_cell(&grid, i), key_font, "%" G_GUINT64_FORMAT,
                    yk_cards_at(keys, i));
  }
}

static void draw_remover(YkScene *scene, YkRect place, guint index) {
  g_autofree char *name = yk_box_name(index);
  const YkRect cross = yk_rect_around(yk_rect_centre(place), 10, 10);
  const YkPen pen = {.stroke = YK_INK(MUTED), .width = 2};
  yk_stage_button(scene, YK_REMOVE_BOX_ID + index, place, _("Remove box %s"), name);
  yk_scene_line(scene, (YkPoint){cross.x, cross.y}, (YkPoint){cross.x + 10, cross.y + 10}, pen);
  yk_scene_line(scene, (YkPoint){cross.x, cross.y + 10}, (YkPoint){cross.x + 10, cross.y}, pen);
  yk_scene_end(scene);
}

static void draw_box(YkScene *scene, const YkBoxesLook *look, guint index, YkRect frame) {
  const YkBox *box = yk_boxes_at(look->boxes, index);
  const gboolean focused = box == look->focus;
  g_autofree char *limit =
      index < look->limited ? yk_box_limit_text(box) : g_strdup(_("at most ?"));
  g_autofree char *heading = yk_box_heading(box, index, 30);
  g_autofree char *label = g_strjoin(" ", heading, limit, NULL);
  yk_scene_begin(scene, (YkItem){0, YK_ROLE_LABEL, frame, label});
  YkRect head = draw_frame(scene, frame, index,
                           focused ? (YkPen){yk_ink_faded(YK_INK(ACCENT), 90), YK_INK(ACCENT), 3}
                                   : (YkPen){yk_ink_faded(YK_INK(MUTED), 94), YK_INK(MUTED), 1.5});
  const YkRect remover = look->editable ? yk_cut_right(&head, YK_FRAME_LINE, 0) : head;
  YkFont font = limit_font;
  font.ink = focused ? YK_INK(ACCENT) : YK_INK(TEXT);
  yk_scene_text(scene, yk_rect_narrow(head, 4), font, limit);
  if (box->keys)
    draw_keys(scene, head, box->keys);
  else
    yk_scene_text(scene, yk_rect_narrow(head, 8), note_font, _("none can go last"));
  yk_scene_end(scene);
  if (look->editable)
    draw_remover(scene, remover, index);
}

static void draw_outside(YkScene *scene, YkRect frame) {
  const YkRect head = {frame.x, frame.y + 5, frame.width, YK_FRAME_LINE};
  yk_scene_box(scene, frame, 14, (YkPen){.stroke = YK_INK(LINE), .width = 1.2, .dashed = TRUE});
  yk_scene_text(scene, yk_rect_narrow(head, YK_FRAME_PADDING + 4), note_font, _("in no box"));
}

/* Room for every tag that a card may get, so that nothing moves while the focus does. */
static void measure(const YkBoxesLook *look, double *heads, double *tags) {
  g_autofree guint *frame_of = yk_innermost_boxes(look->board, look->boxes, look->gathered);
  for (guint f = 0; f < look->gathered; f++) {
    const YkBox *box = yk_boxes_at(look->boxes, f);
    heads[f] = head_width(box, look->editable);
    for (guint i = 0; i < box->cards->len; i++) {
      const guint index =
          (guint)yk_cards_find(yk_board_cards(look->board), yk_cards_at(box->cards, i));
      g_autofree char *tag = tag_text(box, look->board, index);
      tags[frame_of[index]] = MAX(tags[frame_of[index]], tag_width(tag));
    }
  }
  heads[look->gathered] = yk_text_width(note_font, _("in no box")) + 10;
  for (guint f = 0; f <= look->gathered && look->editable; f++)
    tags[f] = MAX(tags[f], USUAL_TAG);
}

YkRect yk_boxes_draw(YkScene *scene, YkRect area, const YkBoxesLook *look) {
  const double largest = look->largest > 0 ? look->largest : 84,
               least = look->least > 0 ? look->least : 30;
  if (look->gathered == 0)
    return draw_board(
        scene, area, look,
        (YkBoardFit){look->plain, largest, yk_least_card(look->board), look->editable ? 0.24 : 0});
  g_autofree double *heads = g_new0(double, look->gathered + 1);
  g_autofree double *tags = g_new0(double, look->gathered + 1);
  measure(look, heads, tags);
  YkBoxPlan plan = {look->board, look->boxes,    look->gathered, heads,
                    tags,        largest * 0.86, least,          look->last_only};
  g_autoptr(YkBoxLayout) layout = yk_box_layout_new(&plan, area);
  const gboolean focus_gathered = yk_boxes_at(look->boxes, look->gathered - 1) == look->focus;
  if (focus_gathered && layout->bounds.height > area.height) {
    plan.last_only = TRUE;
    yk_box_layout_free(layout);
    layout = yk_box_layout_new(&plan, area);
  }
  for (guint f = look->gathered; f-- > 0;)
    if (layout->frames[f].width > 0)
      draw_box(scene, look, f, layout->frames[f]);
  if (layout->frames[look->gathered].width > 0)
    draw_outside(scene, layout->frames[look->gathered]);
  for (guint i = 0; i < yk_board_size(look->board); i++) {
    const guint f = layout->frame_of[i];
    const gboolean focused = holds(look->focus, yk_board_card(look->board, i));
    const YkBox *own = look->printed && f < look->gathered ? yk_boxes_at(look->boxes, f) : NULL;
    if (layout->cards[i].width > 0)
      draw_card(scene, look, i, layout->cards[i], focused ? look->focus : own,
                focused && !focus_gathered);
  }
  return layout->bounds;
}

void yk_empty_box_draw(YkScene *scene, YkRect frame, guint index, double type_size) {
  YkRect head = draw_frame(scene, frame, index, (YkPen){.stroke = YK_INK(MUTED), .width = 1.5});
  const YkFont font = {type_size, .align = YK_ALIGN_RIGHT};
  const char *limit = _("at most ____");
  yk_scene_text(scene, yk_cut_right(&head, yk_text_width(font, limit) + 2, 12), font, limit);
  draw_key_sign(scene, &head);
  yk_scene_line(scene, (YkPoint){head.x, head.y + head.height - 3},
                (YkPoint){head.x + head.width, head.y + head.height - 3},
                (YkPen){.stroke = YK_INK(MUTED), .width = 0.8});
}
