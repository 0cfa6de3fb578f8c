/* Text as it comes from a keyboard, a clipboard or a command line: any bytes go in, and valid UTF-8
 * comes out. The caller frees every string returned. */
#pragma once

#include <glib.h>

/* The ASCII twin of a full-width character, a dash, a tilde, a quote or a space; '\n' for a line
 * break; 0 for an invisible mark; and otherwise `c`. Unlike Unicode's folding, it keeps 2³ from 23.
 */
gunichar yk_char_fold(gunichar c);

/* `text` with each character folded, and no space at either end. */
char *yk_text_fold(const char *text);

/* The first `length` bytes of `text` (-1 for all), cut short and made safe to quote in a message.
 */
char *yk_text_excerpt(const char *text, gssize length);
