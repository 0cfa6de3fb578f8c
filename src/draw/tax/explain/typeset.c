#include "draw/tax/explain/typeset.h"

#include <string.h>

#define SCRIPT_SCALE 0.68

static YkScene *read_row(const char **at, double size);

static double width_of(const YkScene *part) {
  return yk_scene_bounds(part).width;
}

/* Puts the left end of `part`'s line at (x, y), and takes it. */
static void put(YkScene *scene, YkScene *part, double x, double y) {
  const YkRect bounds = yk_scene_bounds(part);
  if (bounds.width > 0)
    yk_scene_place(scene, (YkRect){x, y + bounds.y, bounds.width, bounds.height}, 1, part);
  yk_scene_unref(part);
}

/* Centres `part` on x = 0, wholly above `y` if that is negative and otherwise wholly below it. */
static void stack(YkScene *scene, YkScene *part, double y) {
  const YkRect bounds = yk_scene_bounds(part);
  put(scene, part, -bounds.width / 2, y - bounds.y - (y < 0 ? bounds.height : 0));
}

static YkScene *glyphs(const char *text, gsize length, double size, gboolean italic) {
  g_autofree char *plain = g_strndup(text, length);
  g_autofree char *markup = g_markup_printf_escaped(
      "<span font_family='Noto Serif,DejaVu Serif,serif' style='%s'>%s</span>",
      italic ? "italic" : "normal", plain);
  const YkFont font = {size, .markup = TRUE};
  const double width = yk_text_width(font, markup) + (italic ? size * 0.05 : 0);
  YkScene *scene = yk_scene_new();
  yk_scene_text(scene, (YkRect){0, -size * 0.55, width, size * 1.1}, font, markup);
  return scene;
}

static gboolean skip(const char **at, const char *word) {
  if (!g_str_has_prefix(*at, word))
    return FALSE;
  *at += strlen(word);
  return TRUE;
}

static YkScene *read_group(const char **at, double size) {
  skip(at, "{");
  YkScene *row = read_row(at, size);
  skip(at, "}");
  return row;
}

static YkScene *read_fraction(const char **at, double size) {
  YkScene *scene = yk_scene_new();
  stack(scene, read_group(at, size), -size * 0.14);
  stack(scene, read_group(at, size), size * 0.14);
  const double half = width_of(scene) / 2 + size * 0.1;
  yk_scene_line(scene, (YkPoint){-half, 0}, (YkPoint){half, 0},
                (YkPen){.stroke = YK_INK(TEXT), .width = size * 0.055});
  return scene;
}

static YkScene *read_sum(const char **at, double size) {
  /* The Greek capital, unlike the sign ∑, sits on the line in every font. */
  const char *sign = "Σ";
  YkScene *scene = yk_scene_new(), *large = glyphs(sign, strlen(sign), size * 1.7, FALSE);
  put(scene, large, -width_of(large) / 2, 0);
  stack(scene, read_group(at, size * SCRIPT_SCALE), size * 0.72);
  stack(scene, read_group(at, size * SCRIPT_SCALE), -size * 0.72);
  return scene;
}

static YkScene *read_atom(const char **at, double size) {
  if (**at == '{')
    return read_group(at, size);
  if (skip(at, "\\frac"))
    return read_fraction(at, size);
  if (skip(at, "\\sum"))
    return read_sum(at, size);
  const gboolean is_text = skip(at, "\\text{"), is_letter = !is_text && g_ascii_isalpha(**at);
  const char *start = *at;
  do
    *at = g_utf8_next_char(*at);
  while (!is_letter && **at && **at != '}' &&
         (is_text || !(g_ascii_isalpha(**at) || strchr("{\\_^", **at))));
  YkScene *scene = glyphs(start, (gsize)(*at - start), size, is_letter);
  if (is_text)
    skip(at, "}");
  return scene;
}

static YkScene *read_row(const char **at, double size) {
  YkScene *row = yk_scene_new();
  while (**at && **at != '}') {
    put(row, read_atom(at, size), width_of(row), 0);
    const double x = width_of(row);
    if (skip(at, "_"))
      put(row, read_atom(at, size * SCRIPT_SCALE), x, size * 0.34);
    if (skip(at, "^"))
      put(row, read_atom(at, size * SCRIPT_SCALE), x, -size * 0.42);
  }
  return row;
}

YkScene *yk_typeset(const char *formula, double size) {
  return read_row(&formula, size);
}
