#include "draw/text.h"

#define SHAPED_SIZE 64.0
#define LINE_HEIGHT 1.4
/* From the middle of a digit down to its baseline. Fonts differ too much in their own extents. */
#define BASELINE 0.365

/* Text is measured, often several times, and then painted, so each thread keeps what it has shaped
 * until that comes to so many bytes. */
#define MOST_KEPT 32768
#define LAYOUT_WEIGHT 64 /* as if it were that much more text */
#define WORDS_IN_AN_ITEM 16

typedef struct {
  PangoContext *context;
  GHashTable *layouts; /* by their text and all else that shapes it */
  gsize kept;
} Shaper;

static void shaper_free(gpointer data) {
  Shaper *shaper = data;
  g_hash_table_unref(shaper->layouts);
  g_object_unref(shaper->context);
  g_free(shaper);
}

static PangoContext *context_new(void) {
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
  return context;
}

static Shaper *thread_shaper(void) {
  static GPrivate shapers = G_PRIVATE_INIT(shaper_free);
  Shaper *shaper = g_private_get(&shapers);
  if (!shaper) {
    shaper = g_new(Shaper, 1);
    *shaper = (Shaper){context_new(),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref)};
    g_private_set(&shapers, shaper);
  }
  return shaper;
}

static void add_range(PangoAttrList *attributes, PangoAttribute *attribute, gssize start,
                      gssize end) {
  attribute->start_index = (guint)start;
  attribute->end_index = (guint)end;
  pango_attr_list_insert(attributes, attribute);
}

void yk_text_keep_words_whole(PangoAttrList *attributes, const char *text, double room) {
  const char *start = text;
  gboolean korean = FALSE;
  guint words = 0;
  for (const char *c = text;; c = g_utf8_next_char(c)) {
    gunichar character = g_utf8_get_char(c);
    if (character && !g_unichar_isspace(character)) {
      korean |= g_unichar_get_script(character) == G_UNICODE_SCRIPT_HANGUL;
      continue;
    }
    if (korean && (double)g_utf8_strlen(start, c - start) <= room) {
      add_range(attributes, pango_attr_allow_breaks_new(FALSE), start - text, c - text);
      /* Pango's time grows with the square of the attributes in one item. Asking for the fallback
       * that it gives anyway begins a new item. */
      if (++words % WORDS_IN_AN_ITEM == 0)
        add_range(attributes, pango_attr_fallback_new(TRUE), start - text, c - text);
    }
    if (!character)
      return;
    start = g_utf8_next_char(c);
    korean = FALSE;
  }
}

/* `width` is in Pango's units at SHAPED_SIZE, or -1 for one line. */
static PangoLayout *layout_new(PangoContext *context, YkFont font, const char *text, int width) {
  PangoLayout *layout = pango_layout_new(context);
  g_autoptr(PangoAttrList) attributes = NULL;
  g_autofree char *plain = NULL;
  if (font.markup && pango_parse_markup(text, -1, 0, &attributes, &plain, NULL, NULL))
    text = plain;
  else
    attributes = pango_attr_list_new();
  if (font.bold)
    pango_attr_list_insert_before(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  if (width > 0) {
    yk_text_keep_words_whole(attributes, text, pango_units_to_double(width) / SHAPED_SIZE);
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_attr_list_insert(attributes, pango_attr_line_height_new_absolute(
                                           (int)(LINE_HEIGHT * SHAPED_SIZE * PANGO_SCALE)));
  }
  static const PangoAlignment alignments[] = {PANGO_ALIGN_CENTER, PANGO_ALIGN_LEFT,
                                              PANGO_ALIGN_RIGHT};
  pango_layout_set_alignment(layout, alignments[font.align]);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width(layout, width);
  pango_layout_set_text(layout, text, -1);
  pango_layout_set_attributes(layout, attributes);
  return layout;
}

/* Borrowed until the next call. A `width` of 0 keeps it on one line. */
static PangoLayout *shape(YkFont font, const char *text, double width) {
  Shaper *shaper = thread_shaper();
  const int units = width > 0 ? pango_units_from_double(width * SHAPED_SIZE / font.size) : -1;
  g_autofree char *key =
      g_strdup_printf("%d %d %d %d %s", font.bold, font.markup, (int)font.align, units, text);
  PangoLayout *layout = g_hash_table_lookup(shaper->layouts, key);
  if (layout)
    return layout;
  if (shaper->kept > MOST_KEPT) {
    g_hash_table_remove_all(shaper->layouts);
    shaper->kept = 0;
  }
  layout = layout_new(shaper->context, font, text, units);
  shaper->kept += strlen(text) + LAYOUT_WEIGHT;
  g_hash_table_insert(shaper->layouts, g_steal_pointer(&key), layout);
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
