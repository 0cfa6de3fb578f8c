/* Boards as HTML, which shows without the script too. */
#pragma once

#include "figure/tax/web/web-boards.h"

/* For each YkWebBoard, a <section> with its heading and a <button> for each card, in the board's
 * order. A number's factors are written only the first time, and page.js copies them from there.
 * The caller frees it. */
char *yk_boards_html(const GArray *boards);

/* Adds `text` as text, inside that element. */
void yk_html_add(GString *html, const char *element, const char *text);
