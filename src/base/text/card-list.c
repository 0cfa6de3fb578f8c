/* Reads cards, ranges and dots, once all else in the text is settled. */
#include "base/error.h"
#include "base/language.h"
#include "base/text/card-words.h"
#include "base/text/number-text.h"
#include "base/text/numeral.h"
#include "base/text/typed-text.h"

#include <string.h>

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
  if (strstr(word, "\uFFFD"))
    return yk_refuse(
        error,
        _("The cards are mixed with letters that cannot be read. Save the file as UTF-8 text or CSV."));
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

/* For ranges and for cards. */
static int compare_starts(gconstpointer a, gconstpointer b) {
  const guint64 x = *(const guint64 *)a, y = *(const guint64 *)b;
  return (x > y) - (x < y);
}

YkCards *yk_card_list_read(const char *text, YkListKind kind, GError **error) {
  g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(Range));
  Reader reader = {.at = text, .is_order = kind == YK_LIST_ORDER, .ranges = ranges};
  while (*(reader.at += strspn(reader.at, YK_WORD_ENDS)))
    if (!read_item(&reader, error) || !finish_item(&reader, error))
      return NULL;
  if (kind == YK_LIST_ORDER)
    return unfold(ranges, FALSE, error);
  if (ranges->len == 0) {
    yk_refuse(error,
              _("There are no cards. Type numbers such as 1 2 4 8, or a range such as 1-12."));
    return NULL;
  }
  g_array_sort(ranges, compare_starts);
  YkCards *cards = unfold(ranges, kind == YK_LIST_BOARD, error);
  if (cards && kind == YK_LIST_WITH_REPEATS)
    g_array_sort(cards, compare_starts);
  return cards;
}
