#include "draw/paper/lesson-sheet.h"

#include "base/language.h"
#include "draw/legibility.h"
#include "draw/stage.h"

#include <math.h>

#define GAP 8
#define TALLEST_PICTURE 620
#define TALLEST_BOARD 220 /* above a picture */
#define MOST_KEPT_WITH_RULES 500
#define LEAST_TYPE ((YkTypeSizes){11, 10.5, 8})
#define AMPLE_TYPE ((YkTypeSizes){17, 12.5, 10.5})
#define ANSWER_FONT ((YkFont){13, YK_INK(ACCENT), YK_ALIGN_LEFT, .bold = TRUE})
#define NOTE_FONT ((YkFont){12, .align = YK_ALIGN_LEFT})
#define TIME_WIDTH 66

/* With no empty lines, and no more than `most` of the others. The caller frees it. */
static char *packed(const char *text, int most) {
  g_auto(GStrv) lines = g_regex_split_simple("\\s*\\R\\s*", text, 0, 0);
  GString *joined = g_string_new(NULL);
  for (int i = 0; lines[i]; i++)
    g_string_append_printf(joined, "%s%s", i == 0 ? "" : i < most ? "\n" : " ", lines[i]);
  return g_string_free(joined, FALSE);
}

static void add_rules(YkDocument *document, const char *title, const char *rules,
                      double following) {
  g_autofree char *text = packed(rules, G_MAXINT);
  const double width = yk_document_rest(document).width - 3 * GAP;
  const double height = yk_text_height(NOTE_FONT, text, width) + 2 * GAP;
  yk_paper_heading(document, title, height + following);
  const YkRect box = yk_document_take(document, height);
  YkScene *page = yk_document_scene(document);
  yk_scene_box(page, box, 6, (YkPen){.stroke = YK_INK(LINE), .width = 1});
  yk_scene_paragraph(page, (YkPoint){box.x + 1.5 * GAP, box.y + GAP}, width, NOTE_FONT, text);
}

static double picture_height(const YkScene *picture, double width, double height) {
  const YkRect size = yk_scene_bounds(picture);
  if (size.width <= 0 || size.height <= 0)
    return 0;
  const YkTypeSizes type = yk_scene_type(picture, INFINITY).smallest;
  const double legible = yk_zoom_to_reach(type, LEAST_TYPE),
               ample = yk_zoom_to_reach(type, AMPLE_TYPE);
  const double usual = MIN(height / size.height, ample > 0 ? MIN(ample, 1) : 1);
  const double zoom = MIN(MAX(usual, MIN(legible, 1)), width / size.width);
  return MIN(size.height * zoom, TALLEST_PICTURE);
}

static void begin_block(YkDocument *document, const YkSheetQuestion *question, double height) {
  if (question->rules)
    add_rules(document, question->rules_title, question->rules,
              MIN(YK_SHEET_HEADING + height + GAP, MOST_KEPT_WITH_RULES));
  if (question->heading)
    yk_paper_heading(document, question->heading, height + GAP);
  yk_document_skip(document, question->heading ? 0 : 1.5 * GAP);
  yk_document_need(document, height);
}

void yk_lesson_sheet_question(YkDocument *document, const YkSheetQuestion *question, double height,
                              guint lines) {
  const double width = yk_document_rest(document).width, inner = width - YK_SHEET_INDENT;
  const YkScene *picture = question->picture;
  const YkScene *legend = picture ? yk_scene_info(picture)->legend : NULL;
  const double drawn = picture ? picture_height(picture, width, height) : 0;
  const double keyed = legend ? 0.7 * yk_scene_bounds(legend).height : 0;
  const double board =
      question->board ? MIN(picture_height(question->board, width, height / 2), TALLEST_BOARD) : 0;
  const double written = lines > 0          ? lines * YK_WRITING_LINE + 6
                         : question->answer ? yk_text_height(ANSWER_FONT, question->answer, inner)
                                            : 0;
  const double below = (question->board ? GAP + board : 0) + (picture ? GAP + drawn : 0) +
                       (legend ? GAP + keyed : 0) + GAP / 2.0 + written;
  begin_block(document, question, yk_paper_numbered_height(document, question->text) + below);
  YkRect box = yk_paper_numbered(document, question->number, question->text, below);
  YkScene *page = yk_document_scene(document);
  if (lines > 0)
    yk_paper_writing_lines(document, box, written);
  const YkRect answer = yk_cut_bottom(&box, written, GAP / 2.0);
  if (question->answer)
    yk_scene_paragraph(page, (YkPoint){answer.x + YK_SHEET_INDENT, answer.y}, inner, ANSWER_FONT,
                       question->answer);
  if (legend)
    yk_scene_place(page, yk_cut_bottom(&box, keyed, GAP), 1, legend);
  if (picture)
    yk_scene_place(page, yk_cut_bottom(&box, drawn, GAP), 1, picture);
  if (question->board)
    yk_scene_place(page, yk_cut_bottom(&box, board, 0), 1, question->board);
}

void yk_lesson_sheet_plan_row(YkDocument *document, const YkSheetQuestion *question, double height,
                              const char *note, guint start, guint minutes) {
  g_autofree char *asked = question->number
                               ? g_strdup_printf("%u. %s", question->number, question->text)
                               : g_strdup(question->text);
  g_autofree char *noted = packed(note, 12);
  g_autofree char *answer =
      question->answer ? yk_sentence(_("Answer: %s"), question->answer) : NULL;
  const struct {
    YkFont font;
    const char *text;
  } texts[] = {{{13, .align = YK_ALIGN_LEFT, .bold = TRUE}, asked},
               {NOTE_FONT, *noted ? noted : NULL},
               {{12, YK_INK(ACCENT), YK_ALIGN_LEFT, .bold = TRUE}, answer}};
  const YkPoint frame = {0.96 * height, 0.52 * height};
  const double width = yk_document_rest(document).width - TIME_WIDTH - frame.x - 2 * GAP;
  double tall = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    tall += texts[i].text ? yk_text_height(texts[i].font, texts[i].text, width) + GAP / 2.0 : 0;
  /* The longest of notes is set smaller, rather than cut. */
  const double scale = MIN(1, sqrt(TALLEST_PICTURE / tall));
  const double row_height = MAX(tall * scale, frame.y) + GAP;
  begin_block(document, question, row_height);
  YkRect row = yk_document_take(document, row_height);
  YkScene *page = yk_document_scene(document);
  yk_stage_rule_above(page, row);
  yk_cut_top(&row, GAP, 0);
  const YkRect time = yk_cut_left(&row, TIME_WIDTH, 0);
  if (minutes)
    yk_scene_printf(page, (YkRect){time.x, time.y, time.width - GAP, 19},
                    (YkFont){12, YK_INK(MUTED), YK_ALIGN_LEFT}, _("%1$u–%2$u min"), start,
                    start + minutes);
  const YkRect box = {row.x + row.width - frame.x, row.y, frame.x, frame.y};
  if (question->picture) {
    yk_scene_box(page, box, 4, (YkPen){.stroke = YK_INK(LINE), .width = 0.7});
    yk_scene_place(page, yk_rect_inset(box, 4), 0.6, question->picture);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    YkFont font = texts[i].font;
    font.size *= scale;
    if (texts[i].text)
      row.y +=
          yk_scene_paragraph(page, (YkPoint){row.x, row.y}, width, font, texts[i].text) + GAP / 2.0;
  }
}
