#include "ui/shell/style.h"

#include "ui/compat.h"
#include "ui/theme.h"

#include <math.h>

#define SHEETS "/yaksu/css/"

/* Every view fits this window at the ordinary size of type. */
#define LEAST_WIDTH 1024.0
#define LEAST_HEIGHT 600.0

static GtkCssProvider *add_provider(void) {
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
  gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                             GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  return provider;
}

static void define_colours(GtkCssProvider *provider) {
  static const char *const names[] = {NULL,   "ground", "panel", "surface", "text", "muted",
                                      "line", "accent", "rival", "good",    "bad",  "gold"};
  g_autoptr(GString) css = g_string_new("@define-color accent_bg_color @yk_accent;\n"
                                        "@define-color accent_fg_color @yk_surface;\n"
                                        "@define-color accent_color @yk_accent;\n");
  for (gsize colour = YK_COLOUR_GROUND; colour < G_N_ELEMENTS(names); colour++) {
    YkRgba c = yk_theme_colour(yk_current_theme(), (YkInk){(guint8)colour});
    g_string_append_printf(css, "@define-color yk_%s rgb(%.0f, %.0f, %.0f);\n", names[colour],
                           255 * c.red, 255 * c.green, 255 * c.blue);
  }
  yk_load_css(provider, css->str);
}

void yk_style_load(void) {
  GtkCssProvider *colours = add_provider();
  define_colours(colours);
  AdwStyleManager *style = adw_style_manager_get_default();
  g_signal_connect_swapped(style, "notify::dark", G_CALLBACK(define_colours), colours);
  g_signal_connect_swapped(style, "notify::high-contrast", G_CALLBACK(define_colours), colours);
  g_auto(GStrv) sheets = g_resources_enumerate_children(SHEETS, 0, NULL);
  for (char **sheet = sheets; *sheet; sheet++) {
    g_autofree char *path = g_strconcat(SHEETS, *sheet, NULL);
    gtk_css_provider_load_from_resource(add_provider(), path);
  }
}

void yk_style_scale_to(int width, int height, gboolean presenting) {
  static GtkCssProvider *provider;
  static int percent_now = 100;
  double spare = MAX(0, MIN(width / LEAST_WIDTH, height / LEAST_HEIGHT) - 1);
  int percent = 100 + 10 * (int)floor(10 * spare * (presenting ? 0.9 : 0.45));
  if (percent == percent_now)
    return;
  percent_now = percent;
  if (!provider)
    provider = add_provider();
  g_autofree char *css = g_strdup_printf(
      "window.yaksu { font-size: %d%%; } window.yaksu image:not(.icon) { -gtk-icon-size: %dpx; }",
      percent, 16 * percent / 100);
  yk_load_css(provider, css);
}
