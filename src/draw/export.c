#include "draw/export.h"

#include "base/error.h"
#include "base/language.h"
#include "draw/paint.h"
#include "draw/shape.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <png.h>

#define MARGIN 28
#define A4_SHORT 595.28
#define A4_LONG 841.89
#define LEAST_PDF_SCALE 0.4 /* points a unit: body text is then 6.4 pt */
#define MAX_PDF_SIDE 14400  /* what PDF readers open */
#define MAX_SVG_SIDE 1e6    /* cairo's coordinates end at 8 million */
#define MAX_PNG_SIDE 32767  /* cairo's limit */
#define MAX_PNG_PIXELS 64e6
#define UNITS_A_METRE (96 / 0.0254)
#define PASTED_WIDTH 0.15 /* in metres: between the margins of an A4 document */

static const char *const endings[] = {"pdf", "svg", "png"};

const char *yk_format_ending(YkFormat format) {
  return endings[format];
}

gboolean yk_format_of_path(const char *path, YkFormat *format, GError **error) {
  const char *dot = strrchr(path, '.');
  for (guint i = 0; dot && i < G_N_ELEMENTS(endings); i++) {
    if (g_ascii_strcasecmp(dot + 1, endings[i]) == 0) {
      *format = i;
      return TRUE;
    }
  }
  return yk_refuse(error, _("The file’s name must end in .pdf, .svg or .png."));
}

cairo_status_t yk_export_append(void *byte_array, const unsigned char *data, unsigned length) {
  g_byte_array_append(byte_array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static gboolean shows_text(const YkScene *scene, const char *text) {
  guint count = 0;
  const YkShape *shapes = yk_scene_shapes(scene, &count);
  for (guint i = 0; i < count; i++)
    if ((shapes[i].kind == YK_SHAPE_TEXT || shapes[i].kind == YK_SHAPE_PARAGRAPH) &&
        g_str_equal(shapes[i].data, text))
      return TRUE;
  return FALSE;
}

/* The picture between its title and its legend, in a margin. */
static YkScene *framed(const YkScene *picture) {
  const YkSceneInfo *info = yk_scene_info(picture);
  YkRect size = yk_scene_bounds(picture);
  YkRect legend = info->legend ? yk_scene_bounds(info->legend) : (YkRect){0};
  const gboolean headed = info->title && !shows_text(picture, info->title);
  double width = MAX(MAX(size.width, legend.width), headed ? 360 : 0), y = 0;
  YkScene *scene = yk_scene_new();
  if (headed)
    y = 20 +
        yk_scene_paragraph(scene, (YkPoint){0, 0}, width, (YkFont){22, .bold = TRUE}, info->title);
  yk_scene_place(scene, (YkRect){0, y, width, size.height}, 1, picture);
  if (info->legend)
    yk_scene_place(scene, (YkRect){0, y + size.height + 24, width, legend.height}, 1, info->legend);
  yk_scene_reserve(scene, yk_rect_inset(yk_scene_bounds(scene), -MARGIN));
  return scene;
}

typedef struct {
  double width, height, scale;
} Sheet;

static Sheet sheet_for(YkFormat format, YkRect size) {
  if (format == YK_FORMAT_SVG)
    return (Sheet){size.width, size.height, 1};
  if (format == YK_FORMAT_PNG) {
    double most = MIN((MAX_PNG_SIDE - 1) / MAX(size.width, size.height),
                      sqrt(MAX_PNG_PIXELS / (size.width * size.height)));
    double scale = MIN(2, most);
    return (Sheet){ceil(size.width * scale), ceil(size.height * scale), scale};
  }
  gboolean wide = size.width > size.height;
  Sheet a4 = {wide ? A4_LONG : A4_SHORT, wide ? A4_SHORT : A4_LONG};
  a4.scale = MIN(1.25, MIN(a4.width / size.width, a4.height / size.height));
  if (a4.scale >= LEAST_PDF_SCALE)
    return a4;
  return (Sheet){size.width * LEAST_PDF_SCALE, size.height * LEAST_PDF_SCALE, LEAST_PDF_SCALE};
}

static gboolean fits(YkFormat format, Sheet sheet) {
  if (format == YK_FORMAT_PNG)
    return sheet.scale >= 0.7;
  return MAX(sheet.width, sheet.height) <= (format == YK_FORMAT_PDF ? MAX_PDF_SIDE : MAX_SVG_SIDE);
}

static cairo_surface_t *surface_for(YkFormat format, Sheet sheet, GByteArray *bytes) {
  if (format == YK_FORMAT_PDF)
    return cairo_pdf_surface_create_for_stream(yk_export_append, bytes, sheet.width, sheet.height);
  if (format == YK_FORMAT_SVG)
    return cairo_svg_surface_create_for_stream(yk_export_append, bytes, sheet.width, sheet.height);
  return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)sheet.width, (int)sheet.height);
}

static cairo_status_t paint_sheet(cairo_surface_t *surface, Sheet sheet, const YkScene *scene) {
  YkPoint centre = yk_rect_centre(yk_scene_bounds(scene));
  cairo_t *cr = cairo_create(surface);
  yk_paint_ground(cr, YK_THEME_PAPER);
  cairo_translate(cr, sheet.width / 2, sheet.height / 2);
  cairo_scale(cr, sheet.scale, sheet.scale);
  cairo_translate(cr, -centre.x, -centre.y);
  yk_paint(cr, scene, YK_THEME_PAPER);
  cairo_status_t status = cairo_status(cr);
  cairo_destroy(cr);
  return status;
}

static void append_png(png_structp png, png_bytep data, size_t length) {
  yk_export_append(png_get_io_ptr(png), data, (unsigned)length);
}

static void write_pixels(png_structp png, png_infop info, cairo_surface_t *surface, Sheet sheet) {
  const guint density = (guint)ceil(fmax(sheet.scale * UNITS_A_METRE, sheet.width / PASTED_WIDTH));
  png_set_IHDR(png, info, (guint)sheet.width, (guint)sheet.height, 8, PNG_COLOR_TYPE_RGB,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_pHYs(png, info, density, density, PNG_RESOLUTION_METER);
  png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
  png_set_compression_level(png, 3);
  png_write_info(png, info);
  png_set_filler(png, 0, G_BYTE_ORDER == G_BIG_ENDIAN ? PNG_FILLER_BEFORE : PNG_FILLER_AFTER);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr(png);
  cairo_surface_flush(surface);
  const gsize stride = (gsize)cairo_image_surface_get_stride(surface);
  for (gsize row = 0; row < (gsize)sheet.height; row++)
    png_write_row(png, cairo_image_surface_get_data(surface) + row * stride);
  png_write_end(png, NULL);
}

/* cairo's own writer states no density, and tries every filter on every row, which takes three
 * times as long as all the rest of an export. */
static cairo_status_t write_png(cairo_surface_t *surface, Sheet sheet, GByteArray *bytes) {
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct(png);
  volatile cairo_status_t status = CAIRO_STATUS_PNG_ERROR;
  if (info) {
    if (!setjmp(png_jmpbuf(png))) {
      png_set_write_fn(png, bytes, append_png, NULL);
      write_pixels(png, info, surface, sheet);
      status = CAIRO_STATUS_SUCCESS;
    }
  }
  png_destroy_write_struct(&png, &info);
  return status;
}

GBytes *yk_export(const YkScene *scene, YkFormat format, GError **error) {
  g_autoptr(YkScene) whole = framed(scene);
  Sheet sheet = sheet_for(format, yk_scene_bounds(whole));
  if (!fits(format, sheet)) {
    g_autofree char *name = g_ascii_strup(endings[format], -1);
    yk_refuse(error, _("This picture is too large to be readable as one %s file."), name);
    return NULL;
  }
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  cairo_surface_t *surface = surface_for(format, sheet, bytes);
  cairo_status_t status = paint_sheet(surface, sheet, whole);
  if (status == CAIRO_STATUS_SUCCESS && format == YK_FORMAT_PNG)
    status = write_png(surface, sheet, bytes);
  cairo_surface_finish(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(surface);
  cairo_surface_destroy(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
  yk_fail(error, _("Could not draw the picture: %s."), cairo_status_to_string(status));
  return NULL;
}
