/* The stages of card-text.c. They work on tidied text: folded, with ';' for every separator but
 * spaces, tabs, line breaks, commas and '"', and with "..." for every ellipsis. */
#pragma once

#include <glib.h>

#define YK_DIGITS "0123456789"

/* What always ends a word. Whether a comma does is for yk_card_commas_settle() to say. */
#define YK_WORD_ENDS " \t\n;\""

#define YK_TITLE_WORD_ENDS YK_WORD_ENDS ",:="

/* The end of the date at `word`, such as 2027-03-02 or 2027. 3. 2., or NULL if there is none. */
const char *yk_card_date_end(const char *word);

/* Whether the text from `line` to `end` is mostly words. */
gboolean yk_card_line_is_title(const char *line, const char *end);

typedef struct {
  char *cards; /* past the title and the label; not past them if there is nothing else */
  /* A line before that, such as "Cards 6", which may be a title or hold cards; or NULL. */
  char *doubtful_line, *doubtful_cards;
} YkCardStart;

/* All point into `text`, which is cut at the end of a doubtful line. */
YkCardStart yk_card_start_find(char *text);

/* Turns each comma that separates cards into ';', and leaves those that mark thousands. */
gboolean yk_card_commas_settle(char *text, GError **error);

/* After that, refuses a space that may mark thousands, as in the cells "5;3 125". */
gboolean yk_card_spaces_check(const char *text, GError **error);
