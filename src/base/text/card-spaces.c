/* Some spreadsheets write 3125 as "3 125". Where cards have cells or lines of their own, and spaces
 * separate nothing else, such a cell has two readings. */
#include "base/error.h"
#include "base/language.h"
#include "base/text/card-words.h"
#include "base/text/typed-text.h"

#include <string.h>

#define CELL_ENDS "\t\n;\""

static gboolean looks_grouped(const char *cell, const char *end) {
  const gsize lead = strspn(cell, YK_DIGITS);
  if (lead < 1 || lead > 3 || *cell == '0')
    return FALSE;
  const char *at = cell + lead;
  while (at < end && *at == ' ' && strspn(at + 1, YK_DIGITS) == 3)
    at += 4;
  return at == end;
}

gboolean yk_card_spaces_check(const char *text, GError **error) {
  const char *doubtful = NULL, *doubtful_end = NULL;
  gboolean lone_card = FALSE;
  for (const char *cell = text + strspn(text, YK_WORD_ENDS); *cell;) {
    const char *next = cell + strcspn(cell, CELL_ENDS), *end = next;
    while (end[-1] == ' ')
      end--;
    if (!memchr(cell, ' ', (gsize)(end - cell))) {
      lone_card = TRUE;
    } else if (!looks_grouped(cell, end)) {
      return TRUE;
    } else if (!doubtful) {
      doubtful = cell;
      doubtful_end = end;
    }
    cell = next + strspn(next, YK_WORD_ENDS);
  }
  if (!doubtful || !lone_card)
    return TRUE;
  g_autofree char *word = yk_text_excerpt(doubtful, doubtful_end - doubtful);
  return yk_refuse(
      error,
      _("“%s” could be one card or several. Separate all cards in the same way, with no spaces inside a number."),
      word);
}
