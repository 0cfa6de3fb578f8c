#include "draw/probability/formula.h"

#include "draw/probability/spoken.h"

#define SPACE 0.28 /* in sizes of the font, like the next */
#define FRACTION_SIZE 0.92

static double term_width(YkFont font, const char *term) {
  g_auto(GStrv) parts = g_strsplit(term, "/", 2);
  if (!parts[1])
    return yk_text_width(font, term);
  font.size *= FRACTION_SIZE;
  return MAX(yk_text_width(font, parts[0]), yk_text_width(font, parts[1])) + 0.3 * font.size;
}

static void draw_term(YkScene *scene, YkRect box, YkFont font, const char *term) {
  g_auto(GStrv) parts = g_strsplit(term, "/", 2);
  font.align = YK_ALIGN_CENTRE;
  if (!parts[1]) {
    yk_scene_text(scene, box, font, term);
    return;
  }
  font.size *= FRACTION_SIZE;
  double middle = yk_rect_centre(box).y + 0.04 * font.size, row = 1.3 * font.size;
  yk_scene_text(scene, (YkRect){box.x, middle - row, box.width, row}, font, parts[0]);
  yk_scene_text(scene, (YkRect){box.x, middle, box.width, row}, font, parts[1]);
  yk_scene_line(scene, (YkPoint){box.x, middle}, (YkPoint){box.x + box.width, middle},
                (YkPen){.stroke = font.ink, .width = font.size / 14});
}

void yk_formula_draw(YkScene *scene, YkRect box, YkFont font, const char *rule,
                     const char *worked) {
  g_autofree char *whole = g_strjoin(" ", rule, worked, NULL);
  g_auto(GStrv) terms = g_strsplit(whole, " ", 0);
  guint count = g_strv_length(terms);
  g_autofree double *widths = g_new0(double, count);
  font.ink = YK_INK(TEXT);
  YkFont result = {font.size, YK_INK(ACCENT), .bold = TRUE};
  double total = -SPACE * font.size;
  for (guint i = 0; i < count; i++) {
    widths[i] = term_width(worked && i == count - 1 ? result : font, terms[i]);
    total += widths[i] + SPACE * font.size;
  }
  double scale = MIN(1, box.width / total);
  double x = box.x + (font.align == YK_ALIGN_CENTRE ? (box.width - total * scale) / 2 : 0);
  font.size = result.size = font.size * scale;

  g_autofree char *spoken = yk_formula_spoken(whole);
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = box, .label = spoken});
  for (guint i = 0; i < count; i++) {
    draw_term(scene, (YkRect){x, box.y, widths[i] * scale, box.height},
              worked && i == count - 1 ? result : font, terms[i]);
    x += widths[i] * scale + SPACE * font.size;
  }
  yk_scene_end(scene);
}
