#include "figure/tax/web/colours.h"

#include <math.h>

static void add_colour(GString *css, YkTheme theme, const char *name, YkInk ink) {
  const YkRgba colour = yk_theme_colour(theme, ink);
  g_string_append_printf(css, "--%s:#%02lx%02lx%02lx%02lx;", name, lround(colour.red * 255),
                         lround(colour.green * 255), lround(colour.blue * 255),
                         lround(colour.alpha * 255));
}

static void add_theme(GString *css, YkTheme theme) {
  const struct {
    const char *name;
    YkInk ink;
  } colours[] = {
      {"ground", YK_INK(GROUND)},
      {"panel", YK_INK(PANEL)},
      {"surface", YK_INK(SURFACE)},
      {"text", YK_INK(TEXT)},
      {"muted", YK_INK(MUTED)},
      {"line", YK_INK(LINE)},
      {"faint", yk_ink_faded(YK_INK(LINE), 55)},
      {"accent", YK_INK(ACCENT)},
      {"accent-pale", yk_ink_pale(YK_INK(ACCENT))},
      {"accent-tint", yk_ink_faded(YK_INK(ACCENT), 92)},
      {"accent-edge", yk_ink_faded(YK_INK(ACCENT), 70)},
      {"rival", YK_INK(RIVAL)},
      {"rival-pale", yk_ink_pale(YK_INK(RIVAL))},
      {"rival-tint", yk_ink_faded(YK_INK(RIVAL), 92)},
      {"rival-edge", yk_ink_faded(YK_INK(RIVAL), 70)},
      {"good", YK_INK(GOOD)},
      {"bad", YK_INK(BAD)},
      {"gold", YK_INK(GOLD)},
  };
  g_string_append(css, ":root{");
  for (gsize i = 0; i < G_N_ELEMENTS(colours); i++)
    add_colour(css, theme, colours[i].name, colours[i].ink);
  for (YkInk hue = YK_INK(HUE); hue.colour < YK_COLOUR_HUE + YK_HUES; hue.colour++)
    add_colour(css, theme, (char[]){yk_web_hue_class(hue), '\0'}, hue);
  g_string_append(css, "}");
}

char *yk_web_colours(void) {
  GString *css = g_string_new(NULL);
  add_theme(css, (YkTheme){0});
  g_string_append(css, "\n@media screen and (prefers-color-scheme:dark){");
  add_theme(css, (YkTheme){.dark = TRUE});
  g_string_append(css, "}\n");
  for (YkInk hue = YK_INK(HUE); hue.colour < YK_COLOUR_HUE + YK_HUES; hue.colour++)
    g_string_append_printf(css, ".%c{color:var(--%c)}", yk_web_hue_class(hue),
                           yk_web_hue_class(hue));
  return g_string_free(css, FALSE);
}
