/* The commas, spaces and points that may mark thousands. Each is settled for a whole text. */
#include "base/error.h"
#include "base/language.h"
#include "base/text/card-words.h"
#include "base/text/numeral.h"
#include "base/text/typed-text.h"

#include <string.h>

#define CELL_ENDS "\t\n;\"()"

gboolean yk_card_cells_are_parted(const char *text) {
  for (const char *at = strpbrk(text, YK_DIGITS); at; at = strpbrk(at, YK_DIGITS)) {
    at += strspn(at, YK_DIGITS);
    const gsize gap = strcspn(at, YK_DIGITS "\n");
    if (g_ascii_isdigit(at[gap]) && (memchr(at, '\t', gap) || memchr(at, ';', gap)))
      return TRUE;
  }
  return FALSE;
}

typedef struct {
  char *start, *end; /* without a comma that ends it, as in "1, 2" */
  gboolean quoted;
} Word;

/* Moves `word` on to the next. */
static gboolean next_word(const char *text, Word *word) {
  char *start = word->end + (word->end > word->start && *word->end == ',');
  start += strspn(start, YK_WORD_ENDS);
  char *end = start + strcspn(start, YK_WORD_ENDS);
  const gboolean quoted = start > text && start[-1] == '"' && *end == '"' && *start != ',';
  *word = (Word){start, end - (end - start > 1 && end[-1] == ',' && *end != '"'), quoted};
  return end > start;
}

/* What the words of one sort, quoted or bare, say about their commas. */
typedef struct {
  Word grouped;    /* the first such as 3,125 */
  Word zero_group; /* the first such as 1,024 */
  gboolean listed; /* some comma can only separate */
} Commas;

static void weigh(Commas *commas, const Word *word) {
  for (char *at = word->start; at < word->end;) {
    YkNumeral numeral;
    if (!yk_numeral_scan(at, &numeral)) {
      commas->listed |= *at++ == ',' && (word->end - word->start > 1 || *at == '"');
      continue;
    }
    if (numeral.grouped && !commas->grouped.start)
      commas->grouped = *word;
    if (numeral.zero_group && !commas->zero_group.start)
      commas->zero_group = (Word){at, word->end};
    at += numeral.end - at;
  }
}

gboolean yk_card_commas_settle(char *text, gboolean parted, YkReading *reading, GError **error) {
  Commas sorts[2] = {0};
  for (Word word = {text, text}; next_word(text, &word);)
    weigh(&sorts[word.quoted], &word);
  gboolean thousands[2];
  for (int quoted = 0; quoted < 2; quoted++) {
    const Commas *commas = &sorts[quoted];
    const Word *zero = &commas->zero_group, *grouped = &commas->grouped;
    if (commas->listed && zero->start) {
      g_autofree char *word = yk_text_excerpt(zero->start, zero->end - zero->start);
      return yk_refuse(
          error,
          _("“%s” could be one card or several. Put spaces between cards, and leave out thousands commas."),
          word);
    }
    thousands[quoted] = !commas->listed && grouped->start &&
                        (quoted || parted || zero->start ||
                         yk_reading_ask(reading, YK_DOUBT_COMMAS, grouped->start, grouped->end));
  }
  for (Word word = {text, text}; next_word(text, &word);)
    for (char *at = word.start; at <= word.end; at++)
      if (*at == ',' && !(thousands[word.quoted] && at > word.start && at < word.end))
        *at = ';';
  return TRUE;
}

static gboolean looks_grouped(const char *cell, const char *end) {
  const gsize lead = strspn(cell, YK_DIGITS);
  const char *at = cell + lead;
  while (at < end && *at == ' ' && strspn(at + 1, YK_DIGITS) == 3)
    at += 4;
  return lead >= 1 && lead <= 3 && *cell != '0' && at == end;
}

/* Some spreadsheets write 3125 as "3 125". That is a reading where cards have cells or lines of
 * their own, or a group begins with 0, and spaces separate nothing else. "1 000" has no other. */
void yk_card_spaces_settle(char *text, YkReading *reading) {
  Word grouped = {0};
  gboolean plausible = FALSE, sure = FALSE;
  for (char *cell = text + strspn(text, YK_WORD_ENDS); *cell;) {
    char *end = cell + strcspn(cell, CELL_ENDS);
    while (end[-1] == ' ')
      end--;
    const char *space = memchr(cell, ' ', (gsize)(end - cell));
    if (space && !looks_grouped(cell, end))
      return;
    plausible |= !space || space[1] == '0';
    sure |= space && strncmp(end - 4, " 000", 4) == 0;
    if (space && !grouped.start)
      grouped = (Word){cell, end};
    cell = end + strspn(end, YK_WORD_ENDS);
  }
  if (sure || (grouped.start && plausible &&
               yk_reading_ask(reading, YK_DOUBT_SPACES, grouped.start, grouped.end)))
    for (char *at = grouped.start; (at = strchr(at, ' ')); at++)
      if (g_ascii_isdigit(at[-1]) && g_ascii_isdigit(at[1]))
        *at = ',';
}

/* 1.000 is a thousand in much of Europe, and 1 in a spreadsheet that shows three decimals. 1.024 is
 * left to be refused as a fraction, since it may be a slip for "1,024" or "1, 24". */
void yk_card_points_settle(char *text, YkReading *reading) {
  for (char *at = strchr(text, '.') ? text : NULL; at && (at = strpbrk(at, YK_DIGITS));) {
    YkNumeral numeral;
    yk_numeral_scan(at, &numeral);
    char *point = at + (numeral.digits_end - at);
    if (numeral.point_group && !yk_reading_ask(reading, YK_DOUBT_POINTS, at, numeral.end))
      for (; g_str_has_prefix(point, ".000"); point += strlen(".000"))
        *point = ',';
    at = MAX(point, at + (numeral.end - at));
  }
}
