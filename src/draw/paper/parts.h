/* What every kind of sheet is made of. */
#pragma once

#include "draw/paper/document.h"

#define YK_SHEET_TEXT ((YkFont){13, .align = YK_ALIGN_LEFT})
#define YK_SHEET_HEADING 34 /* with the space above it */
#define YK_SHEET_INDENT 22
#define YK_WRITING_LINE 25

/* What kind of sheet this is, its title, and at the right a `badge`, which may be NULL. */
void yk_paper_header(YkDocument *document, const char *kind, const char *title, const char *badge);

void yk_paper_name_line(YkDocument *document);

/* A heading, kept on one page with the `following` height of what it heads. */
void yk_paper_heading(YkDocument *document, const char *text, double following);

double yk_paper_numbered_height(const YkDocument *document, const char *text);

/* Returns the box of the text and the `below` that follows it. */
YkRect yk_paper_numbered(YkDocument *document, guint number, const char *text, double below);

/* Lines to write on, in the lowest `height` of `box`, which is on the current page. */
void yk_paper_writing_lines(YkDocument *document, YkRect box, double height);
