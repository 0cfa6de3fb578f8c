#include "draw/text.h"

#define SHAPED_SIZE 64.0
#define LINE_HEIGHT 1.4
/* From the middle of a digit down to its baseline. Fonts differ too much in their own extents. */
#define BASELINE 0.365

static PangoLayout *thread_layout(void) {
  static GPrivate layouts = G_PRIVATE_INIT(g_object_unref);
  PangoLayout *layout = g_private_get(&layouts);
  if (layout)
    return layout;
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);
  /* In English too: a teacher's Korean title must not get the Japanese face. */
  pango_context_set_language(context, pango_language_from_string("ko"));
  g_autoptr(PangoFontDescription) face = pango_font_description_new();
  pango_font_description_set_family(face, "Adwaita Sans,Noto Sans,Noto Sans CJK KR,sans-serif");
  pango_font_description_set_absolute_size(face, SHAPED_SIZE * PANGO_SCALE);
  pango_context_set_font_description(context, face);
  layout = pango_layout_new(context);
  g_object_unref(context);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  g_private_set(&layouts, layout);
  return layout;
}

void yk_text_keep_words_whole(PangoAttrList *attributes, const char *text, double room) {
  const char *start = text;
  gboolean korean = FALSE;
  for (const char *c = text;; c = g_utf8_next_char(c)) {
    gunichar character = g_utf8_get_char(c);
    if (character && !g_unichar_isspace(character)) {
      korean |= g_unichar_get_script(character) == G_UNICODE_SCRIPT_HANGUL;
      continue;
    }
    if (korean && (double)g_utf8_strlen(start, c - start) <= room) {
      PangoAttribute *whole = pango_attr_allow_breaks_new(FALSE);
      whole->start_index = (guint)(start - text);
      whole->end_index = (guint)(c - text);
      pango_attr_list_insert(attributes, whole);
    }
    if (!character)
      return;
    start = g_utf8_next_char(c);
    korean = FALSE;
  }
}

/* The thread's layout, set to `text`. A `width` of 0 keeps it on one line. */
static PangoLayout *shape(YkFont font, const char *text, double width) {
  PangoLayout *layout = thread_layout();
  g_autoptr(PangoAttrList) attributes = NULL;
  g_autofree char *plain = NULL;
  if (font.markup && pango_parse_markup(text, -1, 0, &attributes, &plain, NULL, NULL))
    text = plain;
  else
    attributes = pango_attr_list_new();
  if (font.bold)
    pango_attr_list_insert_before(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  if (width > 0) {
    yk_text_keep_words_whole(attributes, text, width / font.size);
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_attr_list_insert(attributes, pango_attr_line_height_new_absolute(
                                           (int)(LINE_HEIGHT * SHAPED_SIZE * PANGO_SCALE)));
  }
  static const PangoAlignment alignments[] = {PANGO_ALIGN_CENTER, PANGO_ALIGN_LEFT,
                                              PANGO_ALIGN_RIGHT};
  pango_layout_set_alignment(layout, alignments[font.align]);
  pango_layout_set_width(layout,
                         width > 0 ? pango_units_from_double(width * SHAPED_SIZE / font.size) : -1);
  pango_layout_set_text(layout, text, -1);
  pango_layout_set_attributes(layout, attributes);
  return layout;
}

static YkPoint shaped_size(PangoLayout *layout) {
  int width = 0, height = 0;
  pango_layout_get_size(layout, &width, &height);
  return (YkPoint){pango_units_to_double(width), pango_units_to_double(height)};
}

double yk_text_width(YkFont font, const char *text) {
  return shaped_size(shape(font, text, 0)).x * font.size / SHAPED_SIZE;
}

double yk_text_height(YkFont font, const char *text, double width) {
  return shaped_size(shape(font, text, MAX(width, 1))).y * font.size / SHAPED_SIZE;
}

double yk_text_line_size(YkFont font, const char *text, double width) {
  /* Most text fits by far, which shows without shaping it. */
  const double widest = text[strspn(text, "0123456789")] ? 1.2 : 0.7;
  if (widest * font.size * (double)g_utf8_strlen(text, -1) <= width)
    return font.size;
  const double natural = yk_text_width(font, text);
  return natural > width ? font.size * width / natural : font.size;
}

double yk_text_smallest_share(YkFont font, const char *text) {
  if (!font.markup)
    return 1;
  double share = 1;
  for (GSList *line = pango_layout_get_lines_readonly(shape(font, text, 0)); line;
       line = line->next)
    for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
      g_autoptr(PangoFontDescription) face = pango_font_describe_with_absolute_size(
          ((PangoGlyphItem *)run->data)->item->analysis.font);
      share = MIN(share, pango_font_description_get_size(face) / (SHAPED_SIZE * PANGO_SCALE));
    }
  return share;
}

static void show(cairo_t *cr, PangoLayout *layout, YkPoint corner, double scale) {
  cairo_save(cr);
  cairo_translate(cr, corner.x, corner.y);
  cairo_scale(cr, scale, scale);
  cairo_move_to(cr, 0, 0);
  pango_cairo_show_layout(cr, layout);
  cairo_restore(cr);
  cairo_new_path(cr);
}

void yk_text_paint_line(cairo_t *cr, YkFont font, const char *text, YkRect box) {
  PangoLayout *layout = shape(font, text, 0);
  double width = shaped_size(layout).x;
  if (width <= 0 || box.width <= 0)
    return;
  double scale = MIN(font.size / SHAPED_SIZE, box.width / width);
  static const double shares[] = {0.5, 0, 1};
  double baseline = pango_units_to_double(pango_layout_get_baseline(layout));
  YkPoint corner = {box.x + (box.width - width * scale) * shares[font.align],
                    box.y + box.height / 2 + (BASELINE * SHAPED_SIZE - baseline) * scale};
  show(cr, layout, corner, scale);
}

void yk_text_paint_wrapped(cairo_t *cr, YkFont font, const char *text, YkRect box) {
  show(cr, shape(font, text, MAX(box.width, 1)), (YkPoint){box.x, box.y}, font.size / SHAPED_SIZE);
}

gboolean yk_text_has_korean_font(void) {
  return pango_layout_get_unknown_glyphs_count(shape((YkFont){.size = 16}, "약수", 0)) == 0;
}
