/* Pages of paper, each a scene, filled from top to bottom. A unit is 1/96 inch, so text of size 14
 * prints at 10.5 pt. Ref-counted. Any thread may build one; once finished, it does not change. */
#pragma once

#include "base/budget.h"
#include "draw/scene.h"

#define YK_POINTS_PER_UNIT 0.75

typedef enum { YK_PAPER_A4, YK_PAPER_LETTER } YkPaper;

/* Letter where the user's locale says so, and otherwise A4. */
YkPaper yk_paper_usual(void);

/* Width and height, in units. */
YkPoint yk_paper_size(YkPaper paper);

/* Between the margins. */
double yk_paper_text_width(YkPaper paper);

typedef struct YkDocument YkDocument;

YkDocument *yk_document_new(YkPaper paper, const char *title);
YkDocument *yk_document_ref(const YkDocument *document);
void yk_document_unref(YkDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkDocument, yk_document_unref)

/* Starts a part, such as one pupil's sheet, on a new page. Call it before anything is added. */
void yk_document_begin(YkDocument *document);

/* Ends the part: each of its pages gets `footer`, and its number if there are several. */
void yk_document_end(YkDocument *document, const char *footer);

/* What is still free of the current page, within the margins. */
YkRect yk_document_rest(const YkDocument *document);

/* Turns to a new page unless `height` is free on this one. Returns whether it did. */
gboolean yk_document_need(YkDocument *document, double height);

/* The next `height` of the paper, from margin to margin, to be drawn on yk_document_scene(). */
YkRect yk_document_take(YkDocument *document, double height);

/* Space between two things; none is left at the top of a page. */
void yk_document_skip(YkDocument *document, double height);

/* The current page, borrowed. */
YkScene *yk_document_scene(YkDocument *document);

/* Wrapped text, kept on one page. */
void yk_document_paragraph(YkDocument *document, YkFont font, const char *text);

YkPaper yk_document_paper(const YkDocument *document);
const char *yk_document_title(const YkDocument *document);
guint yk_document_page_count(const YkDocument *document);

/* Borrowed. Its bounds are those of the paper. */
const YkScene *yk_document_page(const YkDocument *document, guint index);

/* Paints a page on `cr`, whose unit is the point, centred on paper of `width` × `height` points and
 * shrunk if that is smaller. The PDF and the printer both use this. */
void yk_document_paint(const YkDocument *document, guint index, cairo_t *cr, double width,
                       double height);

/* With text that can be selected. Reports progress to `budget`, and fails once that is spent. */
GBytes *yk_document_pdf(const YkDocument *document, const YkBudget *budget, GError **error);
