#include "base/error.h"
#include "draw/activity-art.h"
#include "draw/export.h"
#include "draw/paint.h"

#include <math.h>

static cairo_status_t read_bytes(void *cursor, unsigned char *data, unsigned length) {
  memcpy(data, *(const guchar **)cursor, length);
  *(const guchar **)cursor += length;
  return CAIRO_STATUS_SUCCESS;
}

static void test_every_activity_exports_on_opaque_white(void) {
  for (const YkActivity *const *activity = yk_activities(); *activity; activity++) {
    g_autoptr(YkPage) page = yk_page_new_default(*activity);
    g_autoptr(YkScene) scene = yk_activity_art(*activity)->thumbnail(page);
    g_autoptr(GBytes) png = yk_export(scene, YK_FORMAT_PNG, NULL);
    const guchar *cursor = g_bytes_get_data(png, NULL);
    cairo_surface_t *image = cairo_image_surface_create_from_png_stream(read_bytes, &cursor);
    g_assert_cmpint(cairo_image_surface_get_format(image), ==, CAIRO_FORMAT_RGB24);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
    int inked = 0;
    for (int i = cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image); i--;)
      inked += (pixels[i] & 0xFFFFFF) != 0xFFFFFF;
    g_assert_cmphex(pixels[0] & 0xFFFFFF, ==, 0xFFFFFF);
    g_assert_cmpint(inked, >, 100);
    cairo_surface_destroy(image);
  }
}

static guint32 png_number(GBytes *png, const char *chunk) {
  gsize size = 0;
  const char *at = g_bytes_get_data(png, &size);
  for (; memcmp(at, chunk, 4) != 0; at++)
    g_assert_cmpuint(--size, >, 8);
  guint32 number = 0;
  memcpy(&number, at + 4, 4);
  return GUINT32_FROM_BE(number);
}

static void test_a_png_fits_a_document(void) {
  const double widths[] = {40, 1300}, metres[] = {0.0254, 0.15};
  for (gsize i = 0; i < G_N_ELEMENTS(widths); i++) {
    g_autoptr(YkScene) scene = yk_scene_new();
    yk_scene_box(scene, (YkRect){0, 0, widths[i], 40}, 0, (YkPen){YK_INK(TEXT)});
    g_autoptr(GBytes) png = yk_export(scene, YK_FORMAT_PNG, NULL);
    g_assert_cmpfloat_with_epsilon((double)png_number(png, "IHDR") / png_number(png, "pHYs"),
                                   metres[i], 1e-4);
  }
}

static void test_a_heading_comes_once(void) {
  g_autoptr(YkScene) scene = yk_scene_new();
  yk_scene_label(scene, (YkRect){0, 0, 400, 40}, (YkFont){24}, "Why 50?");
  g_autoptr(GBytes) untitled = yk_export(scene, YK_FORMAT_PNG, NULL);
  yk_scene_info(scene)->title = g_strdup("Why 50?");
  g_autoptr(GBytes) same = yk_export(scene, YK_FORMAT_PNG, NULL);
  yk_scene_info(scene)->title[4] = '6';
  g_autoptr(GBytes) other = yk_export(scene, YK_FORMAT_PNG, NULL);
  g_assert_true(g_bytes_equal(untitled, same));
  g_assert_false(g_bytes_equal(untitled, other));
}

static void test_a_huge_picture_is_refused(void) {
  g_autoptr(YkScene) scene = yk_scene_new();
  yk_scene_box(scene, (YkRect){0, 0, 100, 5e6}, 0, (YkPen){YK_INK(TEXT)});
  for (YkFormat format = YK_FORMAT_PDF; format <= YK_FORMAT_PNG; format++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(yk_export(scene, format, &error));
    g_assert_error(error, YK_ERROR, YK_ERROR_INPUT);
  }
}

/* The trunk of the tallest tree, at 8 times on a dense screen, seen from end to end. */
static void test_a_long_line_shows_at_full_zoom(void) {
  const double length = 6e5, zoom = 16;
  g_autoptr(YkScene) scene = yk_scene_new();
  yk_scene_polyline(scene, (YkPoint[]){{0, 0}, {2, 0}, {2, length}, {4, length}}, 4,
                    (YkPen){.stroke = YK_INK(TEXT), .width = 1});
  for (int place = 0; place <= 10; place++) {
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_A8, 64, 1);
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, zoom, zoom);
    cairo_translate(cr, 0, -5 - (length - 10) * place / 10);
    yk_paint(cr, scene, (YkTheme){0});
    cairo_destroy(cr);
    g_assert_cmpint(cairo_image_surface_get_data(image)[32], ==, 255);
    g_assert_cmpint(cairo_image_surface_get_data(image)[8], ==, 0);
    cairo_surface_destroy(image);
  }
}

static void test_text_is_not_markup(void) {
  const YkFont plain = {16};
  g_assert_cmpfloat(yk_text_width(plain, "<b>1반</b>"), >, 2 * yk_text_width(plain, "1반"));
}

/* Three words of four syllables need three lines of six, but only two if words could be cut. */
static void test_korean_breaks_between_words(void) {
  const YkFont font = {16};
  double width = yk_text_width(font, "가나다라 마바") + 2, line = yk_text_height(font, "가", width);
  g_assert_cmpint(lround(yk_text_height(font, "가나다라 마바사아 자차카타", width) / line), ==, 3);
  /* A run with no spaces that is longer than a line must still break, or it would leave the page.
   */
  const YkFont plain = {.size = 16};
  g_assert_cmpfloat(yk_text_height(plain, "띄어쓰기없이길게이어쓴문장입니다", 100), >,
                    2 * yk_text_height(plain, "가", 100));
}

static void test_a_long_korean_note_keeps_every_word_whole(void) {
  const YkFont font = {16};
  const double width = yk_text_width(font, "가나다라 마바") + 2,
               line = yk_text_height(font, "가", width);
  g_autoptr(GString) note = g_string_new("가나다라");
  for (int words = 1; words < 100; words++)
    g_string_append(note, " 가나다라");
  g_assert_cmpint(lround(yk_text_height(font, note->str, width) / line), ==, 100);
}

/* Shaped text is kept for a while, and must never be taken for the same text in another form. */
static void test_text_measures_the_same_whatever_came_before(void) {
  const char *text = "<b>one</b> and two";
  const YkFont plain = {16}, bold = {16, .bold = TRUE}, marked = {16, .markup = TRUE};
  const double width = yk_text_width(plain, text);
  g_assert_cmpfloat(yk_text_width(bold, text), >, width);
  g_assert_cmpfloat(yk_text_width(marked, text), <, width);
  g_assert_cmpfloat(yk_text_height(plain, text, width / 2), >,
                    yk_text_height(plain, text, 2 * width));
  g_assert_cmpfloat(yk_text_height((YkFont){48}, text, 2 * width), >,
                    4 * yk_text_height(plain, text, 2 * width));
  for (int i = 0; i < 1000; i++) {
    g_autofree char *other = g_strdup_printf("%d", i);
    yk_text_width(plain, other);
  }
  g_assert_cmpfloat(yk_text_width(plain, text), ==, width);
}

static double luminance(YkRgba colour) {
  const double parts[] = {colour.red, colour.green, colour.blue}, weights[] = {.2126, .7152, .0722};
  double sum = 0.05;
  for (int i = 0; i < 3; i++)
    sum +=
        weights[i] * (parts[i] <= 0.04045 ? parts[i] / 12.92 : pow((parts[i] + .055) / 1.055, 2.4));
  return sum;
}

static void test_inks_contrast_with_their_surface(void) {
  for (int dark = 0; dark < 2; dark++) {
    double surface = luminance(yk_theme_colour((YkTheme){dark}, YK_INK(SURFACE)));
    for (int colour = YK_COLOUR_TEXT; colour < YK_COLOUR_HUE + YK_HUES; colour++) {
      double ink = luminance(yk_theme_colour((YkTheme){dark}, (YkInk){(guint8)colour}));
      if (colour != YK_COLOUR_LINE && colour != YK_COLOUR_FLAME && colour != YK_COLOUR_SPARK &&
          colour != YK_COLOUR_SHADE)
        g_assert_cmpfloat(MAX(ink / surface, surface / ink), >=, 4.5);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export/opaque-white", test_every_activity_exports_on_opaque_white);
  g_test_add_func("/export/density", test_a_png_fits_a_document);
  g_test_add_func("/export/heading-once", test_a_heading_comes_once);
  g_test_add_func("/export/too-large", test_a_huge_picture_is_refused);
  g_test_add_func("/paint/long-line", test_a_long_line_shows_at_full_zoom);
  g_test_add_func("/text/is-not-markup", test_text_is_not_markup);
  g_test_add_func("/text/korean-breaks-between-words", test_korean_breaks_between_words);
  g_test_add_func("/text/long-note", test_a_long_korean_note_keeps_every_word_whole);
  g_test_add_func("/text/kept", test_text_measures_the_same_whatever_came_before);
  g_test_add_func("/palette/contrast", test_inks_contrast_with_their_surface);
  return g_test_run();
}
