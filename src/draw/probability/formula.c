#include "draw/probability/formula.h"

#include "draw/blank.h"
#include "draw/typeset.h"
#include "model/probability/spoken.h"

static void add_terms(GString *source, const char *formula, gboolean ends_in_result) {
  g_auto(GStrv) terms = g_strsplit(formula, " ", 0);
  for (char **term = terms; *term; term++) {
    g_auto(GStrv) parts = g_strsplit(*term, "/", 2);
    g_string_append_printf(source, "%s%s{", source->len ? "\u2004" : "",
                           ends_in_result && !term[1] ? "\\result" : "");
    if (parts[1])
      g_string_append_printf(source, "\\frac{\\text{%s}}{\\text{%s}}}", parts[0], parts[1]);
    else
      g_string_append_printf(source, "\\text{%s}}", *term);
  }
}

/* Leaves `spare` room at its right. Returns where it went. */
static YkRect place(YkScene *scene, YkRect box, YkFont font, const char *source, const char *words,
                    double spare) {
  g_autoptr(YkScene) line = yk_typeset_in(source, font);
  g_autofree char *spoken = yk_formula_spoken(words);
  const YkRect bounds = yk_scene_bounds(line);
  const double scale = MIN(1, (box.width - spare) / bounds.width), width = bounds.width * scale;
  const double margin = font.align == YK_ALIGN_CENTRE ? (box.width - width - spare) / 2 : 0;
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = box, .label = spoken});
  const YkRect placed =
      yk_scene_place(scene,
                     (YkRect){box.x + margin, yk_rect_centre(box).y + bounds.y * scale, width,
                              bounds.height * scale},
                     scale, line);
  yk_scene_end(scene);
  return placed;
}

void yk_formula_draw(YkScene *scene, YkRect box, YkFont font, const char *rule,
                     const char *worked) {
  g_autoptr(GString) source = g_string_new(NULL);
  add_terms(source, rule, FALSE);
  if (worked)
    add_terms(source, worked, TRUE);
  g_autofree char *words = g_strjoin(" ", rule, worked, NULL);
  place(scene, box, font, source->str, words, 0);
}

void yk_formula_ask(YkScene *scene, YkRect box, YkFont font, const char *rule, gboolean paper) {
  g_autoptr(GString) source = g_string_new(NULL);
  add_terms(source, rule, FALSE);
  add_terms(source, "=", FALSE);
  g_autofree char *words = g_strconcat(rule, " = ?", NULL);
  const double width = (paper ? 5 : 3) * font.size, height = MIN(2 * font.size, box.height - 4);
  const YkRect line = place(scene, box, font, source->str, words, width + 8);
  yk_blank_draw(
      scene, (YkRect){line.x + line.width + 8, yk_rect_centre(box).y - height / 2, width, height},
      paper);
}
