#include "draw/tax/proof/proof-paper.h"

#include "base/error.h"
#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/proof/boxes.h"
#include "model/tax/proof/slide.h"
#include "model/tax/proof/words.h"

/* Parts are drawn at the size of a stage, and reduced for paper. */
#define WIDTH 960.0
#define TYPE 18.0
#define GAP 10.0
#define NAME_WIDTH 30.0
#define TALLEST_PICTURE 330.0
#define MOST_CASES_IN_A_PICTURE 30

#define USUAL_EMPTY_BOXES 4
#define MOST_EMPTY_BOXES 6
#define MOST_CARDS_TO_CROSS_OUT 100
#define EMPTY_BOX_HEIGHT 96.0

/* Each part is a scene that is WIDTH wide, and stays on one page. */
static YkScene *add_part(GPtrArray *parts) {
  g_ptr_array_add(parts, yk_scene_new());
  yk_scene_reserve(parts->pdata[parts->len - 1], (YkRect){0, 0, WIDTH, 1});
  return parts->pdata[parts->len - 1];
}

static double bottom_of(const YkScene *part) {
  return yk_scene_bounds(part).y + yk_scene_bounds(part).height;
}

static void write_slide(YkScene *part, const YkProofStory *story, YkProofPlace place) {
  g_autofree char *text = yk_proof_paragraph(story, place);
  const gboolean strong = place.kind == YK_SLIDE_CASE || place.kind == YK_SLIDE_GAME;
  yk_scene_paragraph(part, (YkPoint){0, bottom_of(part)}, WIDTH,
                     (YkFont){TYPE, .align = YK_ALIGN_LEFT, .bold = strong}, text);
}

static void add_slide(GPtrArray *parts, const YkProofStory *story, YkProofSlideKind kind,
                      guint case_index) {
  write_slide(add_part(parts), story, (YkProofPlace){kind, case_index});
}

static void add_case(GPtrArray *parts, const YkProofStory *story, guint index) {
  YkScene *part = add_part(parts);
  if (story->cases->len > 1)
    write_slide(part, story, (YkProofPlace){YK_SLIDE_CASE, index});
  g_autoptr(YkProofSlide) end = yk_proof_case_end(story, index);
  g_autoptr(YkScene) picture = yk_scene_new();
  yk_boxes_draw(picture, (YkRect){2, 0, WIDTH - 4, TALLEST_PICTURE},
                &(YkBoxesLook){story->board, end->marks, end->boxes, end->gathered, end->gathered,
                               .adds_up = end->adds_up, .plain = TRUE, .printed = TRUE,
                               .largest = 54, .least = 36});
  yk_scene_place(part, (YkRect){0, bottom_of(part) + GAP, WIDTH, yk_scene_bounds(picture).height},
                 1, picture);
  g_auto(GStrv) paragraphs = yk_proof_box_paragraphs(story, index);
  for (guint box = 0; box < end->gathered; box++) {
    g_autofree char *name = yk_box_name(box);
    part = add_part(parts);
    yk_scene_paragraph(part, (YkPoint){0, 0}, NAME_WIDTH,
                       (YkFont){TYPE, .align = YK_ALIGN_LEFT, .bold = TRUE}, name);
    yk_scene_paragraph(part, (YkPoint){NAME_WIDTH, 0}, WIDTH - NAME_WIDTH,
                       (YkFont){TYPE, .align = YK_ALIGN_LEFT}, paragraphs[box]);
  }
  if (end->adds_up)
    add_slide(parts, story, YK_SLIDE_SUM, index);
}

static GPtrArray *parts_of(const YkProofStory *story, gboolean whole) {
  GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)yk_scene_unref);
  add_slide(parts, story, whole ? YK_SLIDE_NEVER : YK_SLIDE_SUMMARY, 0);
  if (whole && yk_proof_box_count(story->proof) > 0)
    yk_scene_paragraph(add_part(parts), (YkPoint){0, 0}, WIDTH,
                       (YkFont){TYPE, YK_INK(MUTED), YK_ALIGN_LEFT}, yk_tags_note());
  if (whole && story->cases->len > 1)
    add_slide(parts, story, YK_SLIDE_SPLIT, 0);
  for (guint i = 0; whole && i < story->cases->len; i++)
    add_case(parts, story, i);
  if (whole && story->cases->len > 1)
    add_slide(parts, story, YK_SLIDE_ALL_CASES, 0);
  add_slide(parts, story, YK_SLIDE_GAME, 0);
  return parts;
}

void yk_proof_add(YkDocument *document, const YkProofStory *story) {
  if (yk_proof_story_lack(story)) {
    yk_document_paragraph(document, (YkFont){13, .align = YK_ALIGN_LEFT},
                          yk_proof_story_lack(story));
    return;
  }
  g_autoptr(GPtrArray) parts = parts_of(story, !yk_proof_story_is_long(story));
  const double scale = yk_document_rest(document).width / WIDTH;
  for (guint i = 0; i < parts->len; i++) {
    const double height = MIN(yk_scene_bounds(parts->pdata[i]).height * scale, 2 * TALLEST_PICTURE);
    const YkRect place = yk_document_take(document, height);
    yk_scene_place(yk_document_scene(document), place, scale, parts->pdata[i]);
    yk_document_skip(document, GAP * scale);
  }
}

YkScene *yk_proof_picture(const YkProofStory *story, GError **error) {
  if (yk_proof_story_lack(story)) {
    yk_refuse(error, "%s", yk_proof_story_lack(story));
    return NULL;
  }
  if (story->cases->len > MOST_CASES_IN_A_PICTURE) {
    yk_refuse(error, _("The proof has %1$u cases, and a picture holds %2$d at most."),
              story->cases->len, MOST_CASES_IN_A_PICTURE);
    return NULL;
  }
  g_autoptr(GPtrArray) parts = parts_of(story, TRUE);
  YkScene *scene = yk_scene_new();
  yk_scene_info(scene)->title = g_strdup(_("Why no game scores more"));
  double y = 0;
  for (guint i = 0; i < parts->len; i++) {
    const double height = yk_scene_bounds(parts->pdata[i]).height;
    yk_scene_place(scene, (YkRect){0, y, WIDTH, height}, 1, parts->pdata[i]);
    y += height + GAP;
  }
  return scene;
}

guint yk_empty_boxes_count(const YkProof *proof) {
  return proof && proof->boxes ? CLAMP(proof->boxes->len, 1, MOST_EMPTY_BOXES) : USUAL_EMPTY_BOXES;
}

static void add_board(YkDocument *document, const YkBoard *board) {
  if (yk_board_size(board) == 0 || yk_board_size(board) > MOST_CARDS_TO_CROSS_OUT)
    return;
  g_autoptr(YkScene) picture = yk_scene_new();
  g_autofree guint8 *marks = g_new0(guint8, yk_board_size(board));
  yk_boxes_draw(picture, (YkRect){0, 0, WIDTH, TALLEST_PICTURE},
                &(YkBoxesLook){board, marks, .plain = TRUE, .largest = 54});
  const double scale = yk_document_rest(document).width / WIDTH;
  yk_document_skip(document, GAP);
  const YkRect place = yk_document_take(document, yk_scene_bounds(picture).height * scale);
  yk_scene_place(yk_document_scene(document), place, scale, picture);
}

void yk_empty_boxes_add(YkDocument *document, const YkBoard *board, guint count) {
  const YkFont font = {13, .align = YK_ALIGN_LEFT};
  yk_document_need(document, 2 * EMPTY_BOX_HEIGHT);
  yk_document_paragraph(
      document, font,
      _("Choose some cards as keys. Write in a box the cards that cannot be picked without taking a key off the board. How many of them can be yours at most? Keep the largest, and cross out the rest."));
  add_board(document, board);
  for (guint first = 0; first < count; first += 2) {
    yk_document_skip(document, GAP);
    YkRect row = yk_document_take(document, EMPTY_BOX_HEIGHT);
    const guint across = MIN(2, count - first);
    const double width = (row.width - (across - 1) * GAP) / across;
    for (guint i = first; i < first + across; i++)
      yk_empty_box_draw(yk_document_scene(document), yk_cut_left(&row, width, GAP), i, font.size);
  }
  const char *lines[] = {_("Cards that can never be yours:"),
                         _("Sum of all the cards that are not crossed out:")};
  for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
    YkRect row = yk_document_take(document, 32);
    yk_cut_top(&row, GAP, 0);
    yk_scene_text(yk_document_scene(document),
                  yk_cut_left(&row, yk_text_width(font, lines[i]), GAP), font, lines[i]);
    yk_scene_line(yk_document_scene(document), (YkPoint){row.x, row.y + row.height},
                  (YkPoint){row.x + row.width, row.y + row.height},
                  (YkPen){.stroke = YK_INK(MUTED), .width = 0.8});
  }
}
