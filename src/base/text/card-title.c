/* Tells a title from a line of cards. Cards skipped as a title would be lost in silence, so a line
 * in doubt is taken for cards, and its first word is then refused by name. */
#include "base/text/card-words.h"

#include <string.h>

typedef enum {
  WORD_MARK,   /* neither letters nor digits */
  WORD_NUMBER, /* digits and no letters */
  WORD_TYPO,   /* 2S, l2, or 2ㅇ from a keyboard in Hangul mode; among words, also 7th or 3A */
  WORD_PLAIN,
  WORD_KINDS,
} WordKind;

static gboolean is_lone_jamo(gunichar c) {
  return c >= L'ㄱ' && c <= L'ㅣ';
}

/* What a spreadsheet or a script leaves in a cell that should have held a number. */
static gboolean is_failed_cell(const char *word, const char *end) {
  static const char *const failures[] = {"nan", "inf", "-inf", "n/a", "#n/a", "na", "null"};
  const gsize length = (gsize)(end - word);
  for (gsize i = 0; i < G_N_ELEMENTS(failures); i++)
    if (length == strlen(failures[i]) && g_ascii_strncasecmp(word, failures[i], length) == 0)
      return TRUE;
  return *word == '#' && (end[-1] == '!' || end[-1] == '?');
}

static WordKind word_kind(const char *word, const char *end) {
  if (is_failed_cell(word, end))
    return WORD_TYPO;
  guint digits = 0, letters = 0, foreign = 0, lookalikes = 0;
  for (const char *at = word; at < end; at = g_utf8_next_char(at)) {
    const gunichar c = g_utf8_get_char(at);
    /* Letters in another encoding arrive as replacement characters. */
    const gboolean letter = g_unichar_isalpha(c) || c == 0xFFFD;
    digits += g_unichar_isdigit(c) != 0;
    letters += letter != 0;
    foreign += letter && c >= 0x80 && !is_lone_jamo(c);
    lookalikes += c == 'l' || c == 'I' || c == 'O' || c == 'o' || is_lone_jamo(c);
  }
  if (letters == 0)
    return digits ? WORD_NUMBER : WORD_MARK;
  if (letters == lookalikes || (foreign == 0 && g_ascii_isdigit(*word)))
    return WORD_TYPO;
  return WORD_PLAIN;
}

const char *yk_card_date_end(const char *word) {
  const char *at = word + strspn(word, YK_DIGITS);
  const char mark = *at;
  if (at - word != 4 || (mark != '-' && mark != '/' && mark != '.'))
    return NULL;
  for (int part = 0; part < 2; part++) {
    if (*at != mark)
      return NULL;
    at += at[1] == ' ' ? 2 : 1;
    const gsize digits = strspn(at, YK_DIGITS);
    if (digits < 1 || digits > 2)
      return NULL;
    at += digits;
  }
  return at + (*at == '.');
}

gboolean yk_card_line_is_title(const char *line, const char *end) {
  guint count[WORD_KINDS] = {0};
  guint run = 0;             /* numbers in a row */
  guint numbered = 0;        /* numbers that follow a name and a space: "Class 3", not "about 3" */
  gboolean labelled = FALSE; /* the run follows a colon, as in "Our cards: 1 2" */
  const char *last_end = NULL;
  for (const char *word = line; word < end;) {
    const char *date = yk_card_date_end(word);
    const char *word_end = MIN(date ? date : word + strcspn(word, YK_TITLE_WORD_ENDS), end);
    if (word_end == word) {
      labelled |= *word == ':' || *word == '=';
      word++;
      continue;
    }
    const WordKind kind = date ? WORD_PLAIN : word_kind(word, word_end);
    count[kind]++;
    if (kind == WORD_NUMBER) {
      numbered += run == 0 && last_end == word - 1 && *last_end == ' ';
      if (++run >= (labelled ? 2 : 3))
        return FALSE;
    } else if (kind != WORD_MARK) {
      run = 0;
      labelled = FALSE;
      last_end = g_ascii_islower(*word) ? NULL : word_end;
    }
    word = word_end;
  }
  const guint words = count[WORD_PLAIN] + count[WORD_TYPO], numbers = count[WORD_NUMBER];
  if (count[WORD_PLAIN] == 0)
    return words + numbers == 0;
  return words > numbers || numbered == numbers;
}
