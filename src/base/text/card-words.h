/* The stages of card-text.c. They work on tidied text: folded, with ';' for every separator but
 * spaces, tabs, line breaks, commas and '"', and with "..." for every ellipsis. */
#pragma once

#include <glib.h>

#define YK_DIGITS "0123456789"

/* What always ends a word. Whether a comma does is for yk_card_commas_settle() to say. */
#define YK_WORD_ENDS " \t\n;\""

/* The first line of `text` that is no part of a title, or `text` itself if every line is. */
char *yk_card_title_skip(char *text);

/* Turns each comma that separates cards into ';', and leaves those that mark thousands. */
gboolean yk_card_commas_settle(char *text, GError **error);

/* After that, refuses a space that may mark thousands, as in the cells "5;3 125". */
gboolean yk_card_spaces_check(const char *text, GError **error);
