#include "draw/typeset.h"

#include <string.h>

#define SCRIPT_SCALE 0.68

static YkScene *read_row(const char **at, YkFont font);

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

static YkFont script_of(YkFont font) {
  font.size *= SCRIPT_SCALE;
  font.minor = TRUE;
  return font;
}

/* A font marked as markup stands for the serif type of mathematics. */
static YkScene *glyphs(const char *text, gsize length, YkFont font, gboolean italic) {
  g_autofree char *plain = g_strndup(text, length);
  g_autofree char *markup = g_markup_printf_escaped(
      "<span font_family='Noto Serif,DejaVu Serif,serif' style='%s'>%s</span>",
      italic ? "italic" : "normal", plain);
  const char *shown = font.markup ? markup : plain;
  const double width = yk_text_width(font, shown) + (italic ? font.size * 0.05 : 0);
  YkScene *scene = yk_scene_new();
  yk_scene_text(scene, (YkRect){0, -font.size * 0.55, width, font.size * 1.1}, font, shown);
  return scene;
}

static gboolean skip(const char **at, const char *word) {
  if (!g_str_has_prefix(*at, word))
    return FALSE;
  *at += strlen(word);
  return TRUE;
}

static YkScene *read_group(const char **at, YkFont font) {
  skip(at, "{");
  YkScene *row = read_row(at, font);
  skip(at, "}");
  return row;
}

static YkScene *read_fraction(const char **at, YkFont font) {
  YkScene *scene = yk_scene_new();
  stack(scene, read_group(at, font), -font.size * 0.14);
  stack(scene, read_group(at, font), font.size * 0.14);
  const double half = width_of(scene) / 2 + font.size * 0.1;
  yk_scene_line(scene, (YkPoint){-half, 0}, (YkPoint){half, 0},
                (YkPen){.stroke = font.ink, .width = font.size * 0.055});
  return scene;
}

static YkScene *read_sum(const char **at, YkFont font) {
  /* The Greek capital, unlike the sign ∑, sits on the line in every font. */
  const char *sign = "Σ";
  YkFont enlarged = font;
  enlarged.size *= 1.7;
  YkScene *scene = yk_scene_new(), *large = glyphs(sign, strlen(sign), enlarged, FALSE);
  put(scene, large, -width_of(large) / 2, 0);
  stack(scene, read_group(at, script_of(font)), font.size * 0.72);
  stack(scene, read_group(at, script_of(font)), -font.size * 0.72);
  return scene;
}

static YkScene *read_atom(const char **at, YkFont font) {
  if (**at == '{')
    return read_group(at, font);
  if (skip(at, "\\frac"))
    return read_fraction(at, font);
  if (skip(at, "\\result")) {
    font.ink = YK_INK(ACCENT);
    font.bold = TRUE;
    return read_group(at, font);
  }
  if (skip(at, "\\sum"))
    return read_sum(at, font);
  const gboolean is_text = skip(at, "\\text{"), is_letter = !is_text && g_ascii_isalpha(**at);
  const char *start = *at;
  do
    *at = g_utf8_next_char(*at);
  while (!is_letter && **at && **at != '}' &&
         (is_text || !(g_ascii_isalpha(**at) || strchr("{\\_^", **at))));
  YkScene *scene = glyphs(start, (gsize)(*at - start), font, is_letter);
  if (is_text)
    skip(at, "}");
  return scene;
}

static YkScene *read_row(const char **at, YkFont font) {
  YkScene *row = yk_scene_new();
  while (**at && **at != '}') {
    put(row, read_atom(at, font), width_of(row), 0);
    const double x = width_of(row);
    if (skip(at, "_"))
      put(row, read_atom(at, script_of(font)), x, font.size * 0.34);
    if (skip(at, "^"))
      put(row, read_atom(at, script_of(font)), x, -font.size * 0.42);
  }
  return row;
}

YkScene *yk_typeset_in(const char *formula, YkFont font) {
  font.ink = font.ink.colour ? font.ink : YK_INK(TEXT);
  return read_row(&formula, font);
}

YkScene *yk_typeset(const char *formula, double size) {
  return yk_typeset_in(formula, (YkFont){size, .markup = TRUE});
}
