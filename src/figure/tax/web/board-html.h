/* A board as HTML, which shows without the script too. */
#pragma once

#include "figure/tax/web/web-boards.h"

/* Adds a <section> with the board's heading and a <button> for each card, in the board's order. */
void yk_board_html_add(GString *html, const YkWebBoard *board);

/* Adds `text` as text, inside that element. */
void yk_html_add(GString *html, const char *element, const char *text);
