/* Text as it comes from a keyboard, a clipboard or a command line: any bytes go in, and valid UTF-8
 * comes out. The caller frees every string returned. */
#pragma once

#include <glib.h>

/* The ASCII twin of a full-width character, a dash, a tilde, a quote or a space; '\n' for a line
 * break; 0 for an invisible mark; and otherwise `c`. Unlike Unicode's folding, it keeps 2³ from 23.
 */
gunichar yk_char_fold(gunichar c);

/* `text` with each character folded, letters composed, and no space at either end. */
char *yk_text_fold(const char *text);

typedef enum {
  YK_DECODE_WORDS,   /* words that are shown or kept: all must be UTF-8 */
  YK_DECODE_NUMBERS, /* only the numbers matter: other bytes become U+FFFD, and count as letters */
} YkDecoding;

/* The bytes of a file as text, with no byte-order mark. No encoding is guessed. NULL, with how to
 * save the file instead, for what is not text. */
char *yk_text_decode(const GString *bytes, YkDecoding decoding, GError **error);

/* The first `length` bytes of `text` (-1 for all), cut short and made safe to quote in a message.
 */
char *yk_text_excerpt(const char *text, gssize length);
