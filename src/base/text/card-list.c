/* Reads cards, ranges and dots, once all else in the text is settled. */
#include "base/error.h"
#include "base/language.h"
#include "base/text/card-words.h"
#include "base/text/number-text.h"
#include "base/text/numeral.h"
#include "base/text/typed-text.h"

#include <string.h>

typedef struct {
  guint64 from, to;
  gboolean is_power;
} Range;

typedef struct {
  const char *at;
  const char *item; /* where the card or range being read began */
  YkListKind kind;
  YkCards *cards;
  guint64 last;         /* the card read last */
  gboolean consecutive; /* … and whether dots may count on from it */
} Reader;

static guint count_below(const YkCards *cards, guint64 card) {
  guint low = 0;
  for (guint high = cards->len; low < high;) {
    const guint middle = (low + high) / 2;
    if (yk_cards_at(cards, middle) < card)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* A range that a board already holds costs one search, so "1-5000" may be repeated at will. */
static gboolean add(Reader *reader, Range range, GError **error) {
  YkCards *cards = reader->cards;
  reader->consecutive =
      range.from < range.to || (cards->len && range.from == reader->last + 1 && !range.is_power);
  reader->last = range.to;
  guint at = reader->kind == YK_LIST_BOARD ? count_below(cards, range.from) : cards->len;
  const guint64 end = at + range.to - range.from;
  if (end < cards->len && yk_cards_at(cards, end) == range.to)
    return TRUE;
  for (guint64 card = range.from; card <= range.to; card++, at++) {
    if (at < cards->len && yk_cards_at(cards, at) == card)
      continue;
    if (cards->len == YK_MAX_CARDS) {
      g_autofree char *limit = yk_number_text(YK_MAX_CARDS);
      return yk_refuse(error, _("That is more than %s cards, the most that a board holds."), limit);
    }
    g_array_insert_val(cards, at, card);
  }
  return TRUE;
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
  if (strstr(word, YK_UNREAD))
    return yk_card_refuse_unread(error);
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
    length = reader->kind != YK_LIST_ORDER;
  else if (strspn(sign, ".") == 2 && reader->kind != YK_LIST_ORDER)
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
  return TRUE;
}

/* "1, 2, 3, ..., 12". Before a power, as in "1, 2, ..., 2^6", the dots may as well double. */
static gboolean read_dots(Reader *reader, GError **error) {
  reader->at += strspn(reader->at, "." YK_WORD_ENDS);
  if (reader->consecutive && !*reader->at)
    return yk_refuse(error, _("The dots “...” need a last card after them."));
  Range end = {0};
  reader->item = reader->at;
  if (reader->consecutive && !read_card(reader, &end, error))
    return FALSE;
  if (end.to > reader->last && !end.is_power)
    return add(reader, (Range){reader->last + 1, end.to}, error);
  return yk_refuse(
      error,
      _("The dots “...” stand only for consecutive rising numbers, as in 1, 2, 3, ..., 12. Type the other cards out."));
}

static gboolean is_at_dots(const Reader *reader) {
  return reader->kind != YK_LIST_ORDER && strspn(reader->at, ".") >= 3;
}

static gboolean read_item(Reader *reader, GError **error) {
  reader->item = reader->at;
  if (is_at_dots(reader))
    return read_dots(reader, error);
  Range range = {0};
  if (!read_card(reader, &range, error))
    return FALSE;
  while (reader->kind == YK_LIST_ORDER && skip_range_sign(reader))
    if (!add(reader, range, error) || !read_card(reader, &range, error))
      return FALSE;
  return (!skip_range_sign(reader) || extend(reader, &range, error)) && add(reader, range, error);
}

static gboolean finish_item(Reader *reader, GError **error) {
  if (g_str_equal(reader->at, "."))
    reader->at++;
  return ends_word(*reader->at) || is_at_dots(reader) || refuse_word(reader, error);
}

static int compare_cards(gconstpointer a, gconstpointer b) {
  const guint64 x = *(const guint64 *)a, y = *(const guint64 *)b;
  return (x > y) - (x < y);
}

YkCards *yk_card_list_read(const char *text, YkListKind kind, GError **error) {
  g_autoptr(YkCards) cards = yk_cards_new();
  Reader reader = {.at = text, .kind = kind, .cards = cards};
  while (*(reader.at += strspn(reader.at, YK_WORD_ENDS)))
    if (!read_item(&reader, error) || !finish_item(&reader, error))
      return NULL;
  if (kind != YK_LIST_ORDER && cards->len == 0) {
    yk_refuse(error,
              _("There are no cards. Type numbers such as 1 2 4 8, or a range such as 1-12."));
    return NULL;
  }
  if (kind == YK_LIST_WITH_REPEATS)
    g_array_sort(cards, compare_cards);
  return g_steal_pointer(&cards);
}
