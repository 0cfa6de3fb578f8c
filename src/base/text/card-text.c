#include "base/text/card-text.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/card-words.h"
#include "base/text/number-text.h"
#include "base/text/numeral.h"
#include "base/text/typed-text.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"
#define JSON_SPACE " \t\r\n"

/* Ranges stay folded up until all are known to fit, so repeating "1-5000" costs nothing. */
typedef struct {
  guint64 from, to;
  gboolean is_power;
} Range;

typedef struct {
  const char *at;
  const char *item; /* where the card or range being read began */
  gboolean is_order;
  GArray *ranges;
} Reader;

gboolean yk_text_is_lesson(const char *text) {
  if (g_str_has_prefix(text, BYTE_ORDER_MARK))
    text += strlen(BYTE_ORDER_MARK);
  text += strspn(text, JSON_SPACE);
  if (*text != '{')
    return FALSE;
  text += 1 + strspn(text + 1, JSON_SPACE);
  if (*text != '"')
    return FALSE;
  /* A file cut short may lack the colon; {"1", "2"} is a board. */
  const char *close = strchr(text + 1, '"');
  return g_ascii_isalpha(text[1]) || (close && close[1 + strspn(close + 1, JSON_SPACE)] == ':');
}

static gboolean is_arrow(gunichar c) {
  return c == '>' || c == L'→' || c == L'⇒' || c == L'⇨' || c == L'⟶' || c == L'▶' ||
         (c >= L'➔' && c <= L'➾');
}

static gboolean is_separator(gunichar c) {
  const GUnicodeType type = g_unichar_type(c);
  return c == '|' || c == '`' || c == L'、' || c == L'､' || type == G_UNICODE_OPEN_PUNCTUATION ||
         type == G_UNICODE_CLOSE_PUNCTUATION;
}

/* The form that card-words.h describes. */
static char *tidy(const char *text, gboolean is_order) {
  g_autofree char *folded = yk_text_fold(text);
  GString *tidied = g_string_sized_new(strlen(folded));
  gunichar previous = 0;
  for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
    const gunichar c = g_utf8_get_char(at);
    const gboolean in_number = at > folded && g_ascii_isdigit(at[-1]) && g_ascii_isdigit(at[1]);
    const gboolean shaft = (c == '-' || c == '=') && at[1] == '>';
    if (g_ascii_isdigit(*at) || c == ' ' || c == ',')
      g_string_append_c(tidied, *at);
    else if (is_separator(c) || (is_order && (shaft || is_arrow(c))))
      g_string_append_c(tidied, ';');
    else if (c == L'…' || c == L'⋯')
      g_string_append(tidied, "...");
    else if (c == L'·' && (g_str_has_prefix(at, "··") || previous == L'·'))
      g_string_append_c(tidied, '.');
    else
      g_string_append_unichar(tidied, c == '\'' && !in_number ? '"' : c);
    previous = c;
  }
  return g_string_free(tidied, FALSE);
}

static gboolean ends_word(char c) {
  return !c || strchr(YK_WORD_ENDS, c);
}

/* From the start of the current item to the end of the word that the reader has reached. */
static char *word_at_fault(const Reader *reader) {
  const char *end = reader->at + strcspn(reader->at, YK_WORD_ENDS);
  return yk_text_excerpt(reader->item, end - reader->item);
}

static gboolean refuse_word(const Reader *reader, GError **error) {
  g_autofree char *word = word_at_fault(reader);
  if (strstr(word, REPLACEMENT_CHARACTER))
    return yk_refuse(error, _("“%s” cannot be read. Save the file as UTF-8 text or CSV."), word);
  if (g_regex_match_simple("^[0-9.]+[eE]\\+?[0-9]+$", word, 0, 0))
    return yk_refuse(
        error, _("“%s” may have been rounded by a spreadsheet. Write out all its digits."), word);
  return yk_refuse(error, _("“%s” is not a number."), word);
}

static gboolean ends_number(const char *at) {
  /* A full stop may end the whole list. Elsewhere it could number the lines. */
  return ends_word(*at) || *at == '-' || *at == '~' || (*at == '.' && (at[1] == '.' || !at[1]));
}

static gboolean read_card(Reader *reader, Range *card, GError **error) {
  const gboolean negative = *reader->at == '-' && reader->at == reader->item;
  YkNumeral numeral;
  if (!yk_numeral_scan(reader->at + negative, &numeral))
    return refuse_word(reader, error);
  reader->at = numeral.end;
  if (!ends_number(reader->at))
    return refuse_word(reader, error);
  guint64 value = 0;
  const gboolean fits = yk_numeral_value(&numeral, &value) && value <= YK_MAX_CARD;
  *card = (Range){value, value, numeral.is_power};
  if (fits && value > 0 && !negative && !numeral.fractional)
    return TRUE;

  g_autofree char *word = word_at_fault(reader);
  if (numeral.fractional)
    return yk_refuse(error, _("“%s” is not a whole number."), word);
  if (fits || negative)
    return yk_refuse(error, _("“%s” is too small. Cards start at 1."), word);
  g_autofree char *limit = yk_number_text(YK_MAX_CARD);
  return yk_refuse(error, _("“%1$s” is above the largest card, %2$s."), word, limit);
}

/* Moves past a dash, a tilde or two dots after a card. In "1 -12" the dash is a minus sign. */
static gboolean skip_range_sign(Reader *reader) {
  const char *sign = reader->at + strspn(reader->at, " ");
  gsize length = 0;
  if (*sign == '-')
    length = sign == reader->at || sign[1] == ' ';
  else if (*sign == '~')
    length = !reader->is_order;
  else if (strspn(sign, ".") == 2 && !reader->is_order)
    length = 2;
  if (length)
    reader->at = sign + length + strspn(sign + length, " ");
  return length > 0;
}

/* Reads the card that ends `range`. */
static gboolean extend(Reader *reader, Range *range, GError **error) {
  Range last = {0};
  if (!read_card(reader, &last, error))
    return FALSE;
  if (last.to < range->to) {
    g_autofree char *word = word_at_fault(reader);
    return yk_refuse(error, _("The range “%s” runs backwards. Put the smaller card first."), word);
  }
  range->to = last.to;
  range->is_power |= last.is_power;
  return TRUE;
}

static gboolean ends_in_consecutive_cards(const GArray *ranges) {
  if (ranges->len == 0)
    return FALSE;
  const Range *last = &g_array_index(ranges, Range, ranges->len - 1);
  if (last->from < last->to)
    return TRUE;
  return ranges->len > 1 && last[-1].to + 1 == last->from && !last->is_power;
}

/* "1, 2, 3, ..., 12". Before a power, as in "1, 2, ..., 2^6", the dots may as well double. */
static gboolean read_dots(Reader *reader, GError **error) {
  reader->at += strspn(reader->at, "." YK_WORD_ENDS);
  const gboolean consecutive = ends_in_consecutive_cards(reader->ranges);
  if (consecutive && !*reader->at)
    return yk_refuse(error, _("The dots “...” need a last card after them."));
  if (consecutive) {
    Range *range = &g_array_index(reader->ranges, Range, reader->ranges->len - 1);
    Range last = {0};
    reader->item = reader->at;
    if (!read_card(reader, &last, error))
      return FALSE;
    if (last.to > range->to && !last.is_power) {
      range->to = last.to;
      return TRUE;
    }
  }
  return yk_refuse(
      error,
      _("The dots “...” stand only for consecutive rising numbers, as in 1, 2, 3, ..., 12. Type the other cards out."));
}

static gboolean read_item(Reader *reader, GError **error) {
  reader->item = reader->at;
  if (!reader->is_order && g_str_has_prefix(reader->at, "..."))
    return read_dots(reader, error);
  Range range = {0};
  if (!read_card(reader, &range, error))
    return FALSE;
  while (reader->is_order && skip_range_sign(reader)) {
    g_array_append_val(reader->ranges, range);
    if (!read_card(reader, &range, error))
      return FALSE;
  }
  if (skip_range_sign(reader) && !extend(reader, &range, error))
    return FALSE;
  g_array_append_val(reader->ranges, range);
  return TRUE;
}

static gboolean finish_item(Reader *reader, GError **error) {
  if (g_str_equal(reader->at, "."))
    reader->at++;
  const gboolean dots_follow = !reader->is_order && g_str_has_prefix(reader->at, "...");
  return ends_word(*reader->at) || dots_follow || refuse_word(reader, error);
}

/* The tidied text, or NULL if it cannot be a list of cards. */
static char *admit(const char *text, gboolean is_order, GError **error) {
  if (strlen(text) > (gsize)YK_CARD_TEXT_MEGABYTES << 20)
    yk_refuse(error, _("The text is longer than %d MB."), YK_CARD_TEXT_MEGABYTES);
  else if (yk_text_is_lesson(text))
    yk_refuse(error, _("This is a saved lesson, not a list of cards. Open it as a lesson."));
  else
    return tidy(text, is_order);
  return NULL;
}

static GArray *read_ranges(char *body, gboolean is_order, GError **error) {
  if (!yk_card_commas_settle(body, error) || (!is_order && !yk_card_spaces_check(body, error)))
    return NULL;
  g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(Range));
  Reader reader = {.at = body, .is_order = is_order, .ranges = ranges};
  for (reader.at += strspn(reader.at, YK_WORD_ENDS); *reader.at;
       reader.at += strspn(reader.at, YK_WORD_ENDS))
    if (!read_item(&reader, error) || !finish_item(&reader, error))
      return NULL;
  return g_steal_pointer(&ranges);
}

/* With `distinct`, the ranges rise by their starts, and a card that two of them hold comes once. */
static YkCards *unfold(const GArray *ranges, gboolean distinct, GError **error) {
  g_autoptr(YkCards) cards = yk_cards_new();
  guint64 last = 0;
  for (guint i = 0; i < ranges->len; i++) {
    const Range range = g_array_index(ranges, Range, i);
    for (guint64 card = distinct ? MAX(range.from, last + 1) : range.from; card <= range.to;
         last = card++) {
      if (cards->len == YK_MAX_CARDS) {
        g_autofree char *limit = yk_number_text(YK_MAX_CARDS);
        yk_refuse(error, _("That is more than %s cards, the most that a board holds."), limit);
        return NULL;
      }
      yk_cards_add(cards, card);
    }
  }
  return g_steal_pointer(&cards);
}

static int compare_starts(gconstpointer a, gconstpointer b) {
  const guint64 x = *(const guint64 *)a, y = *(const guint64 *)b;
  return (x > y) - (x < y);
}

static YkCards *read_board(char *body, gboolean distinct, GError **error) {
  g_autoptr(GArray) ranges = read_ranges(body, FALSE, error);
  if (!ranges)
    return NULL;
  if (ranges->len == 0) {
    yk_refuse(error,
              _("There are no cards. Type numbers such as 1 2 4 8, or a range such as 1-12."));
    return NULL;
  }
  g_array_sort(ranges, compare_starts);
  YkCards *cards = unfold(ranges, distinct, error);
  /* A card compares as a range that starts with it. */
  if (cards)
    g_array_sort(cards, compare_starts);
  return cards;
}

/* Whether "Cards 6" is a title makes no difference to a board that has the card 6 anyway. */
static gboolean settle_doubt(YkCardStart start, const YkCards *cards, GError **error) {
  g_autofree char *line = yk_text_excerpt(start.doubtful_line, -1);
  g_autoptr(YkCards) doubtful = read_board(start.doubtful_cards, TRUE, NULL);
  gboolean same = doubtful != NULL;
  for (guint i = 0; same && i < doubtful->len; i++)
    same = yk_cards_find(cards, yk_cards_at(doubtful, i)) >= 0;
  return same ||
         yk_refuse(
             error,
             _("“%s” could be a title or hold cards. Delete the line, or keep only its numbers."),
             line);
}

static YkCards *read_text(const char *text, gboolean distinct, GError **error) {
  g_autofree char *tidied = admit(text, FALSE, error);
  if (!tidied)
    return NULL;
  const YkCardStart start = yk_card_start_find(tidied);
  g_autoptr(YkCards) cards = read_board(start.cards, distinct, error);
  if (cards && start.doubtful_line && !settle_doubt(start, cards, error))
    return NULL;
  return g_steal_pointer(&cards);
}

YkCards *yk_card_text_read(const char *text, GError **error) {
  return read_text(text, TRUE, error);
}

YkCards *yk_card_text_read_with_repeats(const char *text, GError **error) {
  return read_text(text, FALSE, error);
}

YkCards *yk_card_text_read_order(const char *text, GError **error) {
  g_autofree char *tidied = admit(text, TRUE, error);
  g_autoptr(GArray) ranges = tidied ? read_ranges(tidied, TRUE, error) : NULL;
  return ranges ? unfold(ranges, FALSE, error) : NULL;
}

static gboolean is_repeated(const YkCards *cards, guint index) {
  const guint64 card = yk_cards_at(cards, index);
  return (index > 0 && yk_cards_at(cards, index - 1) == card) ||
         (index + 1 < cards->len && yk_cards_at(cards, index + 1) == card);
}

static char *write_with(const YkCards *cards, const char *separator) {
  GString *text = g_string_new(NULL);
  for (guint first = 0; first < cards->len; first++) {
    guint last = first;
    while (last + 1 < cards->len && yk_cards_at(cards, last + 1) == yk_cards_at(cards, last) + 1 &&
           !is_repeated(cards, last) && !is_repeated(cards, last + 1))
      last++;
    g_string_append_printf(text, "%s%" G_GUINT64_FORMAT, first ? separator : "",
                           yk_cards_at(cards, first));
    if (last - first >= 2) {
      g_string_append_printf(text, "-%" G_GUINT64_FORMAT, yk_cards_at(cards, last));
      first = last;
    }
  }
  return g_string_free(text, FALSE);
}

char *yk_card_text_write(const YkCards *cards) {
  return write_with(cards, " ");
}

char *yk_card_text_show(const YkCards *cards) {
  return write_with(cards, ", ");
}
