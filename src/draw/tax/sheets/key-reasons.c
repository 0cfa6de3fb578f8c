#include "draw/tax/sheets/key-reasons.h"

#include "base/language.h"
#include "draw/tax/orders/order-picture.h"
#include "model/tax/lesson/argument.h"

#define PICTURE_HEIGHT 640
#define PICTURE_SECONDS 5
#define LARGEST_SCALE 0.7 /* a picture's text is then the size of the key's */
#define LEAST_SCALE 0.5
#define LEGEND_GAP 8

static double scale_within(const YkScene *scene, double width, double height) {
  YkRect size = yk_scene_bounds(scene);
  return MIN(LARGEST_SCALE, MIN(width / size.width, height / size.height));
}

static void add_scene(YkDocument *document, const YkScene *scene, double scale) {
  YkRect box = yk_document_take(document, yk_scene_bounds(scene).height * scale);
  yk_scene_place(yk_document_scene(document), box, scale, scene);
}

void yk_key_add_picture(const YkSheet *sheet, const YkSolution *solution, const YkBudget *budget) {
  YkRect rest = yk_document_rest(sheet->document);
  YkBudget drawing = yk_budget_slice(budget, PICTURE_SECONDS);
  g_autoptr(YkScene) picture = yk_order_picture_best(solution, rest.width, PICTURE_HEIGHT, &drawing);
  if (!picture)
    return;
  const YkScene *legend = yk_scene_info(picture)->legend;
  double legend_scale = legend ? scale_within(legend, rest.width, PICTURE_HEIGHT / 4.0) : 0;
  double below = legend ? LEGEND_GAP + yk_scene_bounds(legend).height * legend_scale : 0;
  /* A little smaller is better than another sheet of paper. */
  double scale = scale_within(picture, rest.width, rest.height - YK_SHEET_HEADING - below - 1);
  if (scale < LEAST_SCALE)
    scale = scale_within(picture, rest.width, PICTURE_HEIGHT);
  yk_sheet_heading(sheet, _("A picture of the optimal orders"),
                   yk_scene_bounds(picture).height * scale + below);
  add_scene(sheet->document, picture, scale);
  if (legend) {
    yk_document_skip(sheet->document, LEGEND_GAP);
    add_scene(sheet->document, legend, legend_scale);
  }
}

static void add_step(const YkSheet *sheet, const YkStep *step, guint number) {
  YkDocument *document = sheet->document;
  YkFont bold = YK_SHEET_TEXT;
  bold.bold = TRUE;
  double width = yk_document_rest(document).width, line = 19;
  yk_document_need(document, line + yk_text_height(YK_SHEET_TEXT, step->text, width) +
                                 step->working->len * line);
  g_autofree char *title = g_strdup_printf("%u. %s", number, step->title);
  yk_document_paragraph(document, bold, title);
  yk_document_paragraph(document, YK_SHEET_TEXT, step->text);
  for (guint i = 0; i < step->working->len; i++) {
    const YkWorking *working = &g_array_index(step->working, YkWorking, i);
    YkRect row = yk_document_take(document, line);
    YkScene *scene = yk_document_scene(document);
    yk_scene_box(scene, (YkRect){row.x + 8, row.y, 2, row.height}, 0, (YkPen){YK_INK(LINE)});
    yk_scene_text(scene, (YkRect){row.x + 22, row.y, row.width - 22, row.height},
                  working->strong ? bold : YK_SHEET_TEXT, working->text);
  }
  yk_document_skip(document, 7);
}

void yk_key_add_argument(const YkSheet *sheet, const YkSolution *solution) {
  g_autoptr(YkArgument) argument = yk_argument_new(solution);
  if (yk_argument_step(argument, 0)->kind == YK_STEP_BREAK)
    return;
  yk_sheet_heading(sheet, _("Why the best first card is best"), 170);
  for (guint i = 0; i < argument->steps->len; i++)
    add_step(sheet, yk_argument_step(argument, i), i + 1);
}
