#include "draw/probability/formula.h"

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

void yk_formula_draw(YkScene *scene, YkRect box, YkFont font, const char *rule,
                     const char *worked) {
  g_autoptr(GString) source = g_string_new(NULL);
  add_terms(source, rule, FALSE);
  if (worked)
    add_terms(source, worked, !g_str_has_suffix(worked, "_"));
  g_autoptr(YkScene) line = yk_typeset_in(source->str, font);
  const YkRect bounds = yk_scene_bounds(line);
  const double scale = MIN(1, box.width / bounds.width);
  const double margin = font.align == YK_ALIGN_CENTRE ? (box.width - bounds.width * scale) / 2 : 0;

  g_autofree char *whole = g_strjoin(" ", rule, worked, NULL);
  g_autofree char *spoken = yk_formula_spoken(whole);
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = box, .label = spoken});
  yk_scene_place(scene,
                 (YkRect){box.x + margin, yk_rect_centre(box).y + bounds.y * scale,
                          bounds.width * scale, bounds.height * scale},
                 scale, line);
  yk_scene_end(scene);
}
