/* Tells titles and labels from cards. Cards skipped as a title would be lost in silence, so a line
 * that may hold some is never just skipped. */
#include "base/error.h"
#include "base/language.h"
#include "base/text/card-words.h"
#include "base/text/typed-text.h"

#include <string.h>

#define WORD_ENDS YK_WORD_ENDS ",:="
#define MONTH "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
#define UNREAD "(?:" YK_UNREAD ")"

static const char *const card_words[] = {"card",   "cards", "numbers", "카드", "카드는",
                                         "카드들", "숫자",  "숫자는",  NULL};
static const char *const board_words[] = {"board", "판", NULL};
static const char *const unread_words[] = {YK_UNREAD, NULL};

static gboolean ends_in(const char *const *words, const char *start, const char *end) {
  for (; *words; words++) {
    const gssize length = (gssize)strlen(*words);
    if (end - start >= length && g_ascii_strncasecmp(end - length, *words, (gsize)length) == 0)
      return TRUE;
  }
  return FALSE;
}

typedef enum { DATE, RANGE_AS_DATE, UNREAD_RANGE, PATTERNS } Pattern;

static const char *const patterns[PATTERNS] = {
    [DATE] = "\\b(\\d{4}([-/.]) ?\\d\\d?\\2 ?\\d\\d?\\b\\.?|" MONTH "[a-z]*+\\.? \\d\\d?, \\d{4})",
    /* A whole cell. */
    [RANGE_AS_DATE] = "(?<![^\n\",;\t])(\\d\\d(월|" UNREAD "++) \\d\\d(일|" UNREAD
                      "++)|\\d\\d?-" MONTH "|" MONTH "-\\d\\d)(?![^\n\",;\t])",
    /* What a dash, 부터 or 에서 leaves between two numbers, where the second has no ending or one
     * as long as 까지. So "1학년 3반" and "3월 2일" do not match. */
    [UNREAD_RANGE] = "\\d ?" UNREAD "{1,4} ?\\d++(?![\\x80-\\xff]|[-/.]\\d)|"
                     "\\d( ?" UNREAD "{4} ?|" UNREAD "{1,2})\\d++ ?" UNREAD "{4}",
};

typedef struct {
  const char *start, *end;
} Span;

/* A search costs far more to start than to run, so each goes on until it has a match. */
typedef struct {
  Span text, found[PATTERNS];
} Finder;

/* The first match from `at` on, or else the end of the text. `at` never moves back. */
static Span find(Finder *finder, Pattern pattern, const char *at) {
  static GRegex *compiled[PATTERNS];
  if (g_once_init_enter(&compiled[pattern]))
    g_once_init_leave(
        &compiled[pattern],
        g_regex_new(patterns[pattern], G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_OPTIMIZE, 0, NULL));
  Span *found = &finder->found[pattern];
  if (!found->start || found->start < at) {
    const char *text = finder->text.start;
    g_autoptr(GMatchInfo) match = NULL;
    int start = (int)(finder->text.end - text), end = start;
    if (g_regex_match_full(compiled[pattern], text, end, (int)(at - text), 0, &match, NULL))
      g_match_info_fetch_pos(match, 0, &start, &end);
    *found = (Span){text + start, text + end};
  }
  return *found;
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
  for (gsize i = 0; length > 1 && i < G_N_ELEMENTS(failures); i++)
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
  while (*word & 0x80 ? !g_ascii_isdigit(word[1]) : !strchr(WORD_ENDS, *word))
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
} Line;

/* A lone number may be a card if it has a row's first cell to itself, or after "Cards", "Card
 * list:" or a single word that cannot be read. */
static gboolean may_be_cards(const Line *line, const char *start) {
  const Run *run = &line->run;
  if (run->items > 1 || run->range)
    return TRUE;
  if (run->items == 1 && run->start == start && strchr(",;\t", *run->end))
    return TRUE;
  if (run->items == 0 || !run->label || *run->start == '#')
    return FALSE;
  return (line->words == 1 && ends_in(unread_words, start, run->label_end)) ||
         ends_in(card_words, start, run->label_end) ||
         (run->colon && run->label > start && ends_in(card_words, start, run->label - 1));
}

/* One sign between two numbers, so not 010-1234-5678. */
static gboolean is_range(const char *word, const char *end) {
  guint signs = 0;
  for (const char *at = word + 1; at + 1 < end; at++)
    signs += *at == '-' || *at == '~' || (*at == '.' && at[-1] == '.' && at[1] != '.');
  return signs == 1;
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
    run->range |= joined || is_range(word, end);
    run->items += !joined;
  }
  run->start = run->start ? run->start : word;
  run->end = end;
}

static Line read_line(Finder *finder, char *start, const char *end) {
  Line line = {0};
  for (char *word = start, *next; word < end; word = next) {
    next = word_end(word);
    const gboolean colon = *word == ':' || *word == '=';
    if (next == word && !colon) {
      next++;
      continue;
    }
    const Span span = find(finder, DATE, word);
    const gboolean date = span.start == word;
    next = date ? word + (span.end - word) : next + colon;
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
         (ends_in(card_words, run->label, run->label_end) ||
          ends_in(board_words, run->label, run->label_end));
}

/* Whether words follow the run, and no digit does, as in "1-3 약수 게임". */
static gboolean ends_in_words(const Run *run, const char *end) {
  return run->end + strcspn(run->end, YK_DIGITS "\n") == end &&
         word_kind(run->end, end) == WORD_PLAIN;
}

/* Widens the reading's unread range to hold every number of the line. */
static void note_unread_range(const char *at, const char *end, YkReading *reading) {
  while ((at += strcspn(at, YK_DIGITS "\n")) < end) {
    const guint64 number = g_ascii_strtoull(at, (char **)&at, 10);
    reading->unread_from = reading->has_unread_range ? MIN(reading->unread_from, number) : number;
    reading->unread_to = MAX(reading->unread_to, number);
    reading->has_unread_range = TRUE;
  }
}

static gboolean holds_only_numbers(const char *start, const char *end) {
  return start + strspn(start, YK_DIGITS " ,;\t") == end &&
         start + strcspn(start, YK_DIGITS "\n") < end;
}

char *yk_card_title_skip(char *text, YkReading *reading, const char **head, GError **error) {
  Finder finder = {{text, text + strlen(text)}};
  char *cards = NULL; /* on an earlier line, which may also be a title */
  gboolean asked = FALSE;
  for (char *start = text, *end; *start; start = end + (*end == '\n')) {
    end = start + strcspn(start, "\n");
    if (holds_only_numbers(start, end))
      return cards ? cards : start;
    const Span date = find(&finder, RANGE_AS_DATE, start);
    if (date.start < end) {
      g_autofree char *cell = yk_text_excerpt(date.start, date.end - date.start);
      yk_refuse(
          error,
          _("“%s” may be a range that a spreadsheet turned into a date. Type it like 1~12, or delete it."),
          cell);
      return NULL;
    }
    const gboolean unread = find(&finder, UNREAD_RANGE, start).start < end;
    if (unread)
      note_unread_range(start, end, reading);
    const Line line = read_line(&finder, start, end);
    if (*head && line.numbers + line.typos > 0)
      return cards ? cards : start;
    if (unread || is_title(&line)) {
      *head = line.words && yk_card_columns_are_named(start) ? start : *head;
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
