/* Lists of cards as people type, paste and save them (docs/board-text.md). */
#pragma once

#include "base/cards.h"

#define YK_CARD_TEXT_MEGABYTES 1
#define YK_MOST_READINGS 4

/* A board: rising, with no repeats. NULL, with the word at fault, for a mistyped number, for text
 * with two readings or no cards, and past a limit. yk_error_readings() gives the readings. The
 * caller frees it. */
YkCards *yk_card_text_read(const char *text, GError **error);

/* The same with every repeat kept, as on the die "1 1 2 2 2 3". */
YkCards *yk_card_text_read_with_repeats(const char *text, GError **error);

/* Moves, in the order typed and with any repeats, such as "2 → 8 → 25". There may be none. As picks
 * are never a range, a dash separates them too: "2-8-25". The caller frees them. */
YkCards *yk_card_text_read_order(const char *text, GError **error);

/* Rising `cards` as short text that reads back exactly, such as "1-10 12". They may repeat. The
 * caller frees it. */
char *yk_card_text_write(const YkCards *cards);

/* The same with commas, for people: in a Korean font, whose spaces are narrow, 2 4 6 reads as 246.
 */
char *yk_card_text_show(const YkCards *cards);

/* Whether `text` opens as a saved lesson does. The readers above refuse such text. */
gboolean yk_text_is_lesson(const char *text);
