/* Finds where the cards begin: after the title, and after a label on their own line, as in
 * "Cards: 1 2 4". */
#include "base/text/card-words.h"
#include "base/text/numeral.h"

#include <string.h>

/* The words before a number. */
typedef struct {
  char *end;
  gboolean names_cards; /* rather than anything at all, as "Groups: 1 2" does */
  gboolean lists;       /* several numbers follow */
} Label;

static const char *const card_words[] = {"card",   "cards", "numbers", "카드", "카드는",
                                         "카드들", "숫자",  "숫자는",  NULL};
/* "Board 3" is a title, so these label only a list or a range. */
static const char *const board_words[] = {"board", "판", NULL};

static gboolean ends_in(const char *word, const char *end, const char *const *endings) {
  for (; *endings; endings++) {
    const gsize length = strlen(*endings);
    if ((gsize)(end - word) >= length && g_ascii_strncasecmp(end - length, *endings, length) == 0)
      return TRUE;
  }
  return FALSE;
}

/* The end of the number at `word`; NULL for a date, or a word such as 3반. */
static const char *number_end(const char *word) {
  YkNumeral numeral;
  if (!yk_numeral_scan(word, &numeral) || yk_card_date_end(word))
    return NULL;
  return g_unichar_isalpha(g_utf8_get_char(numeral.end)) ? NULL : numeral.end;
}

static gboolean begins_range(const char *after) {
  after += strspn(after, " ");
  return *after == '-' || *after == '~' || g_str_has_prefix(after, "..");
}

static gboolean begins_list(const char *after) {
  after += strcspn(after, YK_TITLE_WORD_ENDS);
  return g_ascii_isdigit(after[strspn(after, " \t;\",")]);
}

/* The 1 of "카드1" is a word of its own, but not that of the column heads "card1,card2". */
static char *end_of_word(char *word, const char *line_end) {
  char *end = word + strcspn(word, YK_TITLE_WORD_ENDS);
  char *digit = word + strcspn(word, YK_TITLE_WORD_ENDS YK_DIGITS);
  const gboolean last = end + strspn(end, " \t;\",") == line_end;
  return last && ends_in(word, digit, card_words) ? digit : end;
}

static gboolean find_label(char *line, const char *end, Label *label) {
  gboolean cards = FALSE, board = FALSE, colon = FALSE; /* since the last word began */
  gboolean mentioned = FALSE;                           /* cards, as in "Card list: 1" */
  guint run = 0;                                        /* numbers in a row; no label holds three */
  for (char *word = line; word < end && run < 3;) {
    char *word_end =
        word == line ? end_of_word(word, end) : word + strcspn(word, YK_TITLE_WORD_ENDS);
    if (word_end == word) {
      if (*word == ':' || *word == '=') {
        colon = TRUE;
        label->end = word + 1;
      }
      word++;
      continue;
    }
    const char *after = number_end(word);
    run = after ? run + 1 : 0;
    if (after && (cards || board || colon)) {
      label->lists = begins_list(after);
      const gboolean several = label->lists || begins_range(after);
      label->names_cards = cards || (board && several);
      if (label->names_cards || (colon && (several || mentioned)))
        return yk_card_line_is_title(line, label->end);
    }
    const gboolean dash = word_end == word + 1 && *word == '-';
    if (!dash) {
      cards = ends_in(word, word_end, card_words);
      board = ends_in(word, word_end, board_words);
      mentioned |= cards;
      colon = FALSE;
    }
    label->end = word = word_end;
  }
  return FALSE;
}

/* In "카드: NaN 2 4" the word at fault is not the first. */
static char *past_card_word(char *line) {
  char *word = line + strspn(line, " \t;\""), *end = word + strcspn(word, YK_TITLE_WORD_ENDS);
  const gboolean digits = strcspn(word, YK_DIGITS) < (gsize)(end - word);
  return !digits && ends_in(word, end, card_words) ? end + strspn(end, " :=") : line;
}

YkCardStart yk_card_start_find(char *text) {
  YkCardStart start = {text};
  for (char *line = text; *line;) {
    char *end = line + strcspn(line, "\n"), *next = end + (*end == '\n');
    Label label = {0};
    if (find_label(line, end, &label)) {
      const gboolean sure = (label.names_cards && label.lists) || !strpbrk(next, YK_DIGITS);
      if (sure || start.doubtful_line) {
        start.cards = sure ? label.end : line;
        return start;
      }
      *end = '\0';
      start = (YkCardStart){next, line, label.end};
    } else if (!yk_card_line_is_title(line, end)) {
      start.cards = past_card_word(line);
      return start;
    }
    line = next;
  }
  return start;
}
