/* Row numbers, and the commas, spaces and points that may mark thousands. Each is settled for a
 * whole text. */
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

/* The number that opens the next row, or NULL. `*at` moves to the end of that row. */
static char *next_row(char **at) {
  while (**at) {
    char *number = *at + strspn(*at, "\n");
    number += *number == ';';
    number += strspn(number, " \"(");
    *at = number + strcspn(number, "\n");
    if (g_ascii_isdigit(*number))
      return number;
  }
  return NULL;
}

static void blank_column(char *text, char separator, guint column) {
  guint at_column = 0;
  gboolean quoted = FALSE;
  for (char *at = text; *at; at++) {
    quoted = *at != '\n' && quoted != (*at == '"');
    const guint next = *at == '\n' ? 0 : at_column + (*at == separator && !quoted);
    if (at_column == column && *at != '\n')
      *at = separator == ',' ? ';' : separator;
    at_column = next;
  }
}

/* Whether `head` has several cells, and one names the row numbers, which are then blanked. */
static gboolean drop_named_column(char *text, const char *head) {
  static const char *const names[] = {"번호", "순번", "연번",  "순서", "no", "no.",
                                      "#",    "id",   "index", "row",  NULL};
  g_autofree char *line = g_ascii_strdown(head, (gssize)strcspn(head, "\n"));
  const char separator[] = {line[strcspn(line, ",;\t")], 0};
  if (!*separator)
    return FALSE;
  g_auto(GStrv) cells = g_strsplit(g_strdelimit(line, "\"", ' '), separator, -1);
  guint filled = 0, column = G_MAXUINT;
  for (guint i = 0; cells[i]; i++) {
    filled += *g_strstrip(cells[i]) != 0;
    column = g_strv_contains(names, cells[i]) ? MIN(i, column) : column;
  }
  if (filled < 2 || column == G_MAXUINT)
    return FALSE;
  blank_column(text, *separator, column);
  return TRUE;
}

void yk_card_row_numbers_drop(char *text, const char *head, YkReading *reading) {
  if (head && head < text && drop_named_column(text, head))
    return;
  guint rows = 0, counted = 0, marked = 0, pairs = 0;
  for (char *at = text, *number; (number = next_row(&at));) {
    char *after = NULL;
    counted += g_ascii_strtoull(number, &after, 10) == ++rows;
    marked += *after == ':' || g_str_has_prefix(after, ". ") || g_str_has_prefix(after, ".\t");
    const char *card = after + strspn(after, " \t;\"),");
    const char *end =
        card + strcspn(card, *after == ',' && card[-1] != '"' ? YK_WORD_ENDS "," : YK_WORD_ENDS);
    const gboolean thousands = *after == ',' && after[1] == '0' && end - card == 3;
    pairs += g_ascii_isdigit(*card) && !thousands && end + strspn(end, " \t;\",") == at;
  }
  const gboolean sure = rows > 1 && counted == rows && marked == rows;
  if (!sure && !(rows > 2 && counted == rows && pairs == rows &&
                 yk_reading_ask(reading, YK_DOUBT_ROW_NUMBERS, text, text)))
    return;
  for (char *at = text, *number; (number = next_row(&at));) {
    const gsize digits = strspn(number, YK_DIGITS ".");
    const gsize quote = number[digits] == '"';
    if (number > text && number[-1] == '"')
      number[-1] = ' ';
    memset(number, ' ', digits + quote + strspn(number + digits + quote, ":,"));
  }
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
 * their own, or a group begins with 0, and spaces separate nothing else. */
void yk_card_spaces_settle(char *text, YkReading *reading) {
  Word grouped = {0};
  gboolean plausible = FALSE;
  for (char *cell = text + strspn(text, YK_WORD_ENDS); *cell;) {
    char *end = cell + strcspn(cell, CELL_ENDS);
    while (end[-1] == ' ')
      end--;
    const char *space = memchr(cell, ' ', (gsize)(end - cell));
    if (space && !looks_grouped(cell, end))
      return;
    plausible |= !space || space[1] == '0';
    if (space && !grouped.start)
      grouped = (Word){cell, end};
    cell = end + strspn(end, YK_WORD_ENDS);
  }
  if (grouped.start && plausible &&
      yk_reading_ask(reading, YK_DOUBT_SPACES, grouped.start, grouped.end))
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
