/* The columns of a table that hold no cards: row numbers, and those that its header names so. */
#include "base/text/card-words.h"

#include <string.h>

static const char *const row_names[] = {"번호", "순번", "연번",  "순서", "no", "no.",
                                        "#",    "id",   "index", "row",  NULL};
static const char *const card_names[] = {"card", "cards", "카드", "숫자", NULL};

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

static char separator_of(const char *head) {
  return head[strcspn(head, ",;\t\n")];
}

/* The cells of `head` in lower case, or NULL unless several are filled. */
static GStrv column_names(const char *head) {
  const char separator[] = {separator_of(head), '\0'};
  if (!*separator || *separator == '\n')
    return NULL;
  g_autofree char *line = g_ascii_strdown(head, (gssize)strcspn(head, "\n"));
  g_auto(GStrv) names = g_strsplit(g_strdelimit(line, "\"", ' '), separator, -1);
  guint filled = 0;
  for (char **name = names; *name; name++)
    filled += *g_strstrip(*name) != '\0';
  return filled > 1 ? g_steal_pointer(&names) : NULL;
}

static gboolean has_any(GStrv names, const char *const *wanted) {
  for (; names && *names; names++)
    if (g_strv_contains(wanted, *names))
      return TRUE;
  return FALSE;
}

gboolean yk_card_columns_are_named(const char *head) {
  g_auto(GStrv) names = column_names(head);
  return has_any(names, row_names) || has_any(names, card_names);
}

static void blank_columns(char *text, char separator, const gboolean *dropped, guint count) {
  guint column = 0;
  gboolean quoted = FALSE;
  for (char *at = text; *at; at++) {
    quoted = *at != '\n' && quoted != (*at == '"');
    const guint next = *at == '\n' ? 0 : column + (*at == separator && !quoted);
    if (column < count && dropped[column] && *at != '\n')
      *at = separator == ',' ? ';' : separator;
    column = next;
  }
}

/* Above a single row, or rows of one cell, `head` is only a title with a comma. */
static gboolean is_table(const char *text, const char *head) {
  return strchr(text, separator_of(head)) && strpbrk(text + strcspn(text, "\n"), YK_DIGITS);
}

/* Returns whether the row numbers were among them. */
static gboolean drop_named_columns(char *text, const char *head, YkReading *reading) {
  g_auto(GStrv) names = column_names(head);
  if (!names) /* blanked, as part of a title in doubt */
    return FALSE;
  const guint count = g_strv_length(names);
  const gboolean names_cards = has_any(names, card_names) && is_table(text, head);
  g_autofree gboolean *dropped = g_new(gboolean, count);
  for (guint i = 0; i < count; i++)
    dropped[i] = g_strv_contains(row_names, names[i]) ||
                 (names_cards && *names[i] && !g_strv_contains(card_names, names[i]) &&
                  !yk_reading_ask(reading, YK_DOUBT_COLUMNS, names[i], strchr(names[i], '\0')));
  blank_columns(text, separator_of(head), dropped, count);
  return has_any(names, row_names);
}

void yk_card_columns_drop(char *text, const char *head, YkReading *reading) {
  if (head && head < text && drop_named_columns(text, head, reading))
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
