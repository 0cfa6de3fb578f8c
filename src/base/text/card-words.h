/* The stages of card-text.c. They work on tidied text: folded, with "(" and ")" for all brackets,
 * ';' for bars and arrows, and "..." for every ellipsis. Each blanks out or rewrites its part. */
#pragma once

#include "base/cards.h"

#define YK_DIGITS "0123456789"

/* What stands for each byte of a file that is not UTF-8. */
#define YK_UNREAD "\uFFFD"

/* What always ends a word. Whether a comma does is for yk_card_commas_settle() to say. */
#define YK_WORD_ENDS " \t\n;\"()"

/* What a text may leave open. Its plain reading answers no to each. */
typedef enum {
  YK_DOUBT_TITLE,       /* is "Class 1-3" a title? */
  YK_DOUBT_COLUMNS,     /* does a column beside "Card" hold cards too? */
  YK_DOUBT_ROW_NUMBERS, /* does a first column 1, 2, 3 number the rows? */
  YK_DOUBT_COMMAS,      /* is 3,125 one card? */
  YK_DOUBT_SPACES,      /* is the cell "3 125"? */
  YK_DOUBT_POINTS,      /* is 1.000 the card 1? */
  YK_DOUBTS,
} YkDoubt;

/* One way to read a text. */
typedef struct {
  guint yes;                 /* a bit for each doubt */
  guint met;                 /* the same, for those that arose */
  char *words[YK_DOUBTS];    /* where each first arose */
  gboolean has_unread_range; /* a line skipped as a title may be one, in another encoding */
  guint64 unread_from, unread_to;
} YkReading;

/* Notes that `doubt` arises over the text from `start` to `end`, and gives the reading's answer. */
gboolean yk_reading_ask(YkReading *reading, YkDoubt doubt, const char *start, const char *end);

/* Says how to save a file whose letters cannot be read. Returns FALSE. */
gboolean yk_card_refuse_unread(GError **error);

/* Where the cards begin, past the title and a label. `*head` is set to a header that names
 * the columns, if any. NULL if a spreadsheet has turned a range into a date. */
char *yk_card_title_skip(char *text, YkReading *reading, const char **head, GError **error);

/* Whether tabs or semicolons part the cells of `text`. */
gboolean yk_card_cells_are_parted(const char *text);

/* Whether the line at `head` is a header that names the row numbers or the cards. */
gboolean yk_card_columns_are_named(const char *head);

/* Blanks row numbers, and other columns that `head` says are not cards. It may be NULL. */
void yk_card_columns_drop(char *text, const char *head, YkReading *reading);

/* Turns each comma that separates cards into ';', and leaves those that mark thousands. */
gboolean yk_card_commas_settle(char *text, gboolean parted, YkReading *reading, GError **error);

/* After that, turns each space that marks thousands into a comma. */
void yk_card_spaces_settle(char *text, YkReading *reading);

/* And the same for each point. */
void yk_card_points_settle(char *text, YkReading *reading);

typedef enum { YK_LIST_BOARD, YK_LIST_WITH_REPEATS, YK_LIST_ORDER } YkListKind;

/* The cards, ranges and dots that are left. The caller frees them. */
YkCards *yk_card_list_read(const char *text, YkListKind kind, GError **error);
