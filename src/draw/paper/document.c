#include "draw/paper/document.h"

#include "base/error.h"
#include "base/language.h"
#include "draw/export.h"
#include "draw/paint.h"

#include <cairo-pdf.h>
#include <langinfo.h>

#define MARGIN 52 /* 14 mm, which every printer reaches */
#define FOOTER 22
#define LETTER_WIDTH_MM 216

struct YkDocument {
  YkPaper paper;
  char *title;
  GPtrArray *pages;
  guint part_start;
  double y;
};

YkPaper yk_paper_usual(void) {
  /* glibc returns this number in the place of a pointer, as the first word of a union. */
  union {
    const char *text;
    unsigned millimetres;
  } width = {nl_langinfo(_NL_PAPER_WIDTH)};
  return width.millimetres == LETTER_WIDTH_MM && !yk_language_is_korean() ? YK_PAPER_LETTER
                                                                          : YK_PAPER_A4;
}

YkPoint yk_paper_size(YkPaper paper) {
  return paper == YK_PAPER_LETTER ? (YkPoint){8.5 * 96, 11 * 96}
                                  : (YkPoint){210 / 25.4 * 96, 297 / 25.4 * 96};
}

double yk_paper_text_width(YkPaper paper) {
  return yk_paper_size(paper).x - 2 * MARGIN;
}

YkDocument *yk_document_new(YkPaper paper, const char *title) {
  YkDocument *document = g_atomic_rc_box_new0(YkDocument);
  document->paper = paper;
  document->title = g_strdup(title);
  document->pages = g_ptr_array_new_with_free_func((GDestroyNotify)yk_scene_unref);
  return document;
}

YkDocument *yk_document_ref(const YkDocument *document) {
  return g_atomic_rc_box_acquire((YkDocument *)document);
}

static void clear(gpointer data) {
  YkDocument *document = data;
  g_free(document->title);
  g_ptr_array_unref(document->pages);
}

void yk_document_unref(YkDocument *document) {
  g_atomic_rc_box_release_full(document, clear);
}

static void turn_page(YkDocument *document) {
  YkPoint size = yk_paper_size(document->paper);
  YkScene *page = yk_scene_new();
  yk_scene_reserve(page, (YkRect){0, 0, size.x, size.y});
  g_ptr_array_add(document->pages, page);
  document->y = MARGIN;
}

void yk_document_begin(YkDocument *document) {
  document->part_start = document->pages->len;
  turn_page(document);
}

void yk_document_end(YkDocument *document, const char *footer) {
  YkPoint size = yk_paper_size(document->paper);
  YkRect line = {MARGIN, size.y - MARGIN - FOOTER / 2.0, size.x - 2 * MARGIN, FOOTER};
  guint count = document->pages->len - document->part_start;
  for (guint i = 0; i < count; i++) {
    YkScene *page = document->pages->pdata[document->part_start + i];
    yk_scene_text(page, (YkRect){line.x, line.y, line.width - 70, line.height},
                  (YkFont){10.5, YK_INK(MUTED), YK_ALIGN_LEFT}, footer);
    if (count > 1)
      yk_scene_printf(page, line, (YkFont){10.5, YK_INK(MUTED), YK_ALIGN_RIGHT}, "%u / %u", i + 1,
                      count);
  }
}

YkRect yk_document_rest(const YkDocument *document) {
  const double bottom = yk_paper_size(document->paper).y - MARGIN - FOOTER;
  return (YkRect){MARGIN, document->y, yk_paper_text_width(document->paper), bottom - document->y};
}

gboolean yk_document_need(YkDocument *document, double height) {
  if (height <= yk_document_rest(document).height + 1e-6 || document->y == MARGIN)
    return FALSE;
  turn_page(document);
  return TRUE;
}

YkRect yk_document_take(YkDocument *document, double height) {
  yk_document_need(document, height);
  YkRect taken = yk_document_rest(document);
  taken.height = height;
  document->y += height;
  return taken;
}

void yk_document_skip(YkDocument *document, double height) {
  if (document->y > MARGIN)
    document->y += height;
}

YkScene *yk_document_scene(YkDocument *document) {
  return document->pages->pdata[document->pages->len - 1];
}

void yk_document_paragraph(YkDocument *document, YkFont font, const char *text) {
  double width = yk_document_rest(document).width;
  YkRect box = yk_document_take(document, yk_text_height(font, text, width));
  yk_scene_paragraph(yk_document_scene(document), (YkPoint){box.x, box.y}, width, font, text);
}

YkPaper yk_document_paper(const YkDocument *document) {
  return document->paper;
}

const char *yk_document_title(const YkDocument *document) {
  return document->title;
}

guint yk_document_page_count(const YkDocument *document) {
  return document->pages->len;
}

const YkScene *yk_document_page(const YkDocument *document, guint index) {
  return document->pages->pdata[index];
}

void yk_document_paint(const YkDocument *document, guint index, cairo_t *cr, double width,
                       double height) {
  YkPoint size = yk_paper_size(document->paper);
  double scale = MIN(YK_POINTS_PER_UNIT, MIN(width / size.x, height / size.y));
  cairo_save(cr);
  cairo_translate(cr, (width - size.x * scale) / 2, (height - size.y * scale) / 2);
  cairo_scale(cr, scale, scale);
  yk_paint(cr, yk_document_page(document, index), YK_THEME_PAPER);
  cairo_restore(cr);
}

GBytes *yk_document_pdf(const YkDocument *document, const YkBudget *budget, GError **error) {
  YkPoint size = yk_paper_size(document->paper);
  double width = size.x * YK_POINTS_PER_UNIT, height = size.y * YK_POINTS_PER_UNIT;
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream(yk_export_append, bytes, width, height);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, document->title);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Yaksu");
  cairo_t *cr = cairo_create(surface);
  guint done = 0;
  for (; done < document->pages->len && !yk_budget_spent(budget); done++) {
    yk_document_paint(document, done, cr, width, height);
    cairo_show_page(cr);
    yk_budget_report(budget, (done + 1.0) / document->pages->len);
  }
  cairo_status_t status = cairo_status(cr);
  cairo_destroy(cr);
  cairo_surface_finish(surface);
  status = status ? status : cairo_surface_status(surface);
  cairo_surface_destroy(surface);
  if (status != CAIRO_STATUS_SUCCESS)
    yk_fail(error, _("Could not make the PDF: %s."), cairo_status_to_string(status));
  else if (done < document->pages->len)
    yk_fail(error, _("Stopped before the last page."));
  else
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
  return NULL;
}
