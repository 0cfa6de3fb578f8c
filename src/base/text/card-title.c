/* Tells titles and labels from cards. Cards skipped as a title would be lost in silence, so a line
 * that may hold some is never just skipped. */
#include "base/error.h"
#include "base/language.h"
#include "base/text/card-words.h"
#include "base/text/typed-text.h"

#include <string.h>

#define WORD_ENDS YK_WORD_ENDS ",:="
#define LONGEST_ENDING 16
#define MONTH "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
#define UNDECODED "\uFFFD"

typedef enum {
  DATE,
  RANGE,
  RANGE_AS_DATE,
  CARD_WORD,
  BOARD_WORD,
  UNDECODED_WORD,
  PATTERNS
} Pattern;

static const char *const patterns[PATTERNS] = {
    [DATE] = "\\d{4}([-/.]) ?\\d\\d?\\1 ?\\d\\d?\\b\\.?|" MONTH "[a-z]*\\.? \\d\\d?, \\d{4}",
    [RANGE] = "[^-~.]+(-|~|\\.\\.+)[^-~.]+\\.?$",
    [RANGE_AS_DATE] = "(\\d\\d(월|(" UNDECODED ")++) \\d\\d(일|(" UNDECODED ")++)|\\d\\d?-" MONTH
                      "|" MONTH "-\\d\\d)(?=$|[\",;\t])",
    [CARD_WORD] = ".*(cards?|numbers|카드|카드는|카드들|숫자|숫자는)$",
    [BOARD_WORD] = ".*(board|판)$",
    [UNDECODED_WORD] = ".*" UNDECODED,
};

/* How many bytes from `start` on match; 0 if none do. */
static gsize match(Pattern pattern, const char *start, const char *end) {
  static GRegex *compiled[PATTERNS];
  if (g_once_init_enter(&compiled[pattern])) {
    GRegex *regex =
        g_regex_new(patterns[pattern], G_REGEX_RAW | G_REGEX_ANCHORED | G_REGEX_CASELESS, 0, NULL);
    g_once_init_leave(&compiled[pattern], regex);
  }
  g_autoptr(GMatchInfo) found = NULL;
  int length = 0;
  if (g_regex_match_full(compiled[pattern], start, end - start, 0, 0, &found, NULL))
    g_match_info_fetch_pos(found, 0, NULL, &length);
  return (gsize)length;
}

static gboolean ends_in(Pattern pattern, const char *start, const char *end) {
  return match(pattern, end - MIN(end - start, LONGEST_ENDING), end) > 0;
}

typedef enum {
  WORD_MARK,   /* neither letters nor digits */
  WORD_NUMBER, /* digits and no letters */
  WORD_TYPO,   /* 2S, l2, or 2ㅇ from a keyboard in Hangul mode; among words, also 7th or 3A */
  WORD_PLAIN,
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

/* Korean needs no space before a number, so the 1 of "카드1" begins a word. */
static char *word_end(char *word) {
  while (!strchr(WORD_ENDS, *word) && !(word[0] & 0x80 && g_ascii_isdigit(word[1])))
    word++;
  return word + ((*word & 0x80) != 0);
}

/* Numbers with no word or colon between them, and the word before. */
typedef struct {
  char *start, *end, *label, *label_end;
  guint items;
  gboolean range, colon;
} Run;

typedef struct {
  guint words, typos, numbers;
  guint named; /* numbers that follow a name: "Class 3", not "about 3" */
  Run run;     /* the first that may be cards, if `holds_cards` */
  gboolean holds_cards;
  const char *date_cell, *date_cell_end;
} Line;

/* A lone number may be a card after "Cards", "Card list:", or a single word that cannot be read. */
static gboolean may_be_cards(const Line *line, const char *start) {
  const Run *run = &line->run;
  if (run->items > 1 || run->range)
    return TRUE;
  if (run->items == 0 || !run->label || *run->start == '#')
    return FALSE;
  return (line->words == 1 && ends_in(UNDECODED_WORD, start, run->label_end)) ||
         ends_in(CARD_WORD, start, run->label_end) ||
         (run->colon && run->label > start && ends_in(CARD_WORD, start, run->label - 1));
}

static void extend_run(Line *line, char *word, char *end, WordKind kind) {
  Run *run = &line->run;
  const gboolean joined = run->items && (memchr(run->end, '-', (gsize)(word - run->end)) ||
                                         memchr(run->end, '~', (gsize)(word - run->end)));
  line->typos += kind == WORD_TYPO;
  if (kind == WORD_NUMBER) {
    line->numbers++;
    line->named += run->label && !g_ascii_islower(*run->label) &&
                   word <= run->label_end + (*run->label_end == ' ');
    run->range |= joined || match(RANGE, word, end);
    run->items += !joined;
  }
  run->start = run->start ? run->start : word;
  run->end = end;
}

static Line read_line(char *start, const char *end) {
  Line line = {0};
  for (char *word = start, *next; word < end; word = next) {
    next = word_end(word);
    const gboolean colon = *word == ':' || *word == '=';
    if (next == word && !colon) {
      next++;
      continue;
    }
    const gboolean opens_cell = word == start || strchr("\",;\t", word[-1]);
    const gsize cell = opens_cell && g_ascii_isalnum(*word) ? match(RANGE_AS_DATE, word, end) : 0;
    if (cell)
      return (Line){.date_cell = word, .date_cell_end = word + cell};
    const gsize date = g_ascii_isalnum(*word) ? match(DATE, word, end) : 0;
    next = date ? word + date : next + colon;
    const WordKind kind = date || colon ? WORD_PLAIN : word_kind(word, next);
    if (kind == WORD_NUMBER || kind == WORD_TYPO)
      extend_run(&line, word, next, kind);
    if (kind != WORD_PLAIN)
      continue;
    if (may_be_cards(&line, start))
      break;
    line.words += !colon;
    line.run = colon
                   ? (Run){.label = line.run.label, .label_end = line.run.label_end, .colon = TRUE}
                   : (Run){.label = word, .label_end = next};
  }
  line.holds_cards = may_be_cards(&line, start);
  if (line.holds_cards && line.run.start > start && line.run.start[-1] == '"')
    line.run.start--;
  return line;
}

static gboolean is_title(const Line *line) {
  if (line->holds_cards || line->words == 0)
    return line->typos + line->numbers == 0;
  return line->words + line->typos > line->numbers || line->named == line->numbers;
}

static gboolean is_labelled_list(const Run *run) {
  return run->items > 1 && run->label &&
         (ends_in(CARD_WORD, run->label, run->label_end) ||
          ends_in(BOARD_WORD, run->label, run->label_end));
}

/* Whether words follow the run, and no digit does, as in "1-3 약수 게임". */
static gboolean ends_in_words(const Run *run, const char *end) {
  return run->end + strcspn(run->end, YK_DIGITS "\n") == end &&
         word_kind(run->end, end) == WORD_PLAIN;
}

char *yk_card_title_skip(char *text, YkReading *reading, const char **head, GError **error) {
  char *cards = NULL; /* on an earlier line, which may also be a title */
  gboolean asked = FALSE;
  for (char *start = text, *end; *start; start = end + (*end == '\n')) {
    end = start + strcspn(start, "\n");
    if (start + strspn(start, YK_DIGITS " ,;\t") == end &&
        strcspn(start, YK_DIGITS "\n") < (gsize)(end - start))
      return cards ? cards : start;
    const Line line = read_line(start, end);
    if (line.date_cell) {
      g_autofree char *cell = yk_text_excerpt(line.date_cell, line.date_cell_end - line.date_cell);
      yk_refuse(
          error,
          _("“%s” may be a range that a spreadsheet turned into a date. Type it like 1~12, or delete it."),
          cell);
      return NULL;
    }
    if (is_title(&line)) {
      *head = line.words ? start : *head;
      if (cards)
        memset(start, ' ', (gsize)(end - start));
      continue;
    }
    const gboolean trailed = line.holds_cards && ends_in_words(&line.run, end);
    if (asked || !line.holds_cards || !(line.words || trailed))
      return cards ? cards : start;
    if (is_labelled_list(&line.run) || !strpbrk(end, YK_DIGITS))
      return line.run.start;
    asked = TRUE;
    cards = yk_reading_ask(reading, YK_DOUBT_TITLE, start, end) ? NULL : line.run.start;
    if (trailed)
      memset(line.run.end, ' ', (gsize)(end - line.run.end));
  }
  /* With nothing but titles, the first word is refused by name. */
  return cards ? cards : text;
}
