#include "draw/tax/sheets/key-reasons.h"

#include "base/language.h"
#include "draw/tax/proof/argument-scene.h"

#define LARGEST_SCALE 0.85
#define LEAST_SCALE 0.5
#define LEGEND_GAP 8
#define LINE 19
#define CHAIN_NAME 76

static double scale_within(const YkScene *scene, double width, double height) {
  YkRect size = yk_scene_bounds(scene);
  return MIN(LARGEST_SCALE, MIN(width / size.width, height / size.height));
}

static void add_scene(YkDocument *document, const YkScene *scene, double scale) {
  YkRect box = yk_document_take(document, yk_scene_bounds(scene).height * scale);
  yk_scene_place(yk_document_scene(document), box, scale, scene);
}

void yk_key_add_picture(const YkSheet *sheet, const YkScene *picture) {
  YkRect rest = yk_document_rest(sheet->document);
  const YkScene *legend = yk_scene_info(picture)->legend;
  double legend_scale = legend ? scale_within(legend, rest.width, YK_KEY_PICTURE_HEIGHT / 4.0) : 0;
  double below = legend ? LEGEND_GAP + yk_scene_bounds(legend).height * legend_scale : 0;
  /* A little smaller is better than another sheet of paper. */
  double scale = scale_within(picture, rest.width, rest.height - YK_SHEET_HEADING - below - 1);
  if (scale < LEAST_SCALE)
    scale = scale_within(picture, rest.width, YK_KEY_PICTURE_HEIGHT);
  yk_paper_heading(sheet->document, _("A picture of the optimal orders"),
                   yk_scene_bounds(picture).height * scale + below);
  add_scene(sheet->document, picture, scale);
  if (legend) {
    yk_document_skip(sheet->document, LEGEND_GAP);
    add_scene(sheet->document, legend, legend_scale);
  }
}

static void draw_working(YkScene *scene, YkRect row, const YkWorking *working) {
  YkFont font = YK_SHEET_TEXT;
  font.bold = working->strong;
  double indent = 22;
  yk_scene_box(scene, (YkRect){row.x + 8, row.y, 2, row.height}, 0, (YkPen){YK_INK(LINE)});
  /* On screen a colour tells which chain a line is about. */
  if (working->prime) {
    g_autofree char *chain = yk_sheet_chain_name(working->prime);
    yk_scene_text(scene, (YkRect){row.x + indent, row.y, CHAIN_NAME - 8, row.height},
                  (YkFont){12, YK_INK(MUTED), YK_ALIGN_LEFT}, chain);
    indent += CHAIN_NAME;
  }
  yk_scene_text(scene, (YkRect){row.x + indent, row.y, row.width - indent, row.height}, font,
                working->text);
}

/* Many short lines go in two columns, which often saves a sheet of paper. */
static guint working_rows(const GArray *working, double width) {
  for (guint i = 0; i < working->len; i++)
    if (yk_text_width(YK_SHEET_TEXT, g_array_index(working, YkWorking, i).text) > width / 3)
      return working->len;
  return working->len > 3 ? (working->len + 1) / 2 : working->len;
}

static void add_working(YkDocument *document, const GArray *working, guint rows) {
  YkRect box = yk_document_take(document, rows * LINE);
  double width = rows < working->len ? box.width / 2 : box.width;
  for (guint i = 0; i < working->len; i++) {
    YkRect row = {box.x + (i < rows ? 0 : width), box.y + (i < rows ? i : i - rows) * LINE, width,
                  LINE};
    draw_working(yk_document_scene(document), row, &g_array_index(working, YkWorking, i));
  }
}

/* The contest for the card 1 is the heart of the argument, so it is drawn too. */
static void add_step(YkDocument *document, const YkArgument *argument, guint index) {
  const YkArgumentStep *step = yk_argument_step(argument, index);
  g_autoptr(YkScene) picture =
      step->kind == YK_ARGUMENT_CONTEST ? yk_argument_scene(argument, index) : NULL;
  double width = yk_document_rest(document).width;
  double scale = picture ? MIN(0.6, scale_within(picture, width, YK_KEY_PICTURE_HEIGHT / 2.0)) : 0;
  guint rows = working_rows(step->working, width);
  double below = picture ? yk_scene_bounds(picture).height * scale : rows * LINE;
  yk_document_need(document, LINE + yk_text_height(YK_SHEET_TEXT, step->text, width) + below);
  g_autofree char *title = g_strdup_printf("%u. %s", index + 1, step->title);
  yk_document_paragraph(document, (YkFont){13, .align = YK_ALIGN_LEFT, .bold = TRUE}, title);
  yk_document_paragraph(document, YK_SHEET_TEXT, step->text);
  if (picture)
    add_scene(document, picture, scale);
  else
    add_working(document, step->working, rows);
  yk_document_skip(document, 7);
}

void yk_key_add_argument(const YkSheet *sheet, const YkArgument *argument) {
  yk_paper_heading(sheet->document, _("Why the best first card is best"), 170);
  for (guint i = 0; i < argument->steps->len; i++)
    add_step(sheet->document, argument, i);
}
