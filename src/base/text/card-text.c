#include "base/text/card-text.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/card-words.h"
#include "base/text/sentence.h"
#include "base/text/typed-text.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define JSON_SPACE " \t\r\n"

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

/* The length of a word after a number that makes a range: "1부터 12까지", "1 to 12". */
static gsize range_word(const char *at, const char **sign) {
  static const char *const words[][2] = {{"부터", "~"}, {"에서", "~"}, {"to ", "~"}, {"까지", " "}};
  const char *word = at + (*at == ' ');
  for (gsize i = 0; (*word & 0x80 || *word == 't') && i < G_N_ELEMENTS(words); i++) {
    *sign = words[i][1];
    const gsize length = strlen(words[i][0]);
    if (strncmp(word, words[i][0], length) == 0)
      return (gsize)(word - at) + length;
  }
  return 0;
}

/* At a bracket that closes nothing: drops the 2 of "2) 4", if it opens a line or counts on. */
static void drop_item_number(GString *text, guint64 *items) {
  gsize start = text->len;
  while (start > 0 && g_ascii_isdigit(text->str[start - 1]))
    start--;
  if (start == 0 || text->str[start - 1] == '\n' ||
      g_ascii_strtoull(text->str + start, NULL, 10) == *items + 1) {
    g_string_truncate(text, start);
    ++*items;
  }
}

/* What stands for `c` in tidied text, or NULL if it stays. */
static const char *tidy_mark(gunichar c, const char *at, gunichar previous, gboolean is_order) {
  const gboolean shaft = (c == '-' || c == '=') && at[1] == '>';
  if (c == '|' || c == L'、' || c == L'､' || (is_order && (shaft || is_arrow(c))))
    return ";";
  if (c == L'…' || c == L'⋯')
    return "...";
  if (c == L'·' && (g_str_has_prefix(at, "··") || previous == L'·'))
    return ".";
  if (c == '`' || (c == '\'' && !(g_unichar_isdigit(previous) && g_ascii_isdigit(at[1]))))
    return "\"";
  const GUnicodeType type = g_unichar_type(c);
  return type == G_UNICODE_OPEN_PUNCTUATION    ? "("
         : type == G_UNICODE_CLOSE_PUNCTUATION ? ")"
                                               : NULL;
}

/* The form that card-words.h describes. */
static char *tidy(const char *text, gboolean is_order) {
  g_autofree char *folded = yk_text_fold(text);
  GString *tidied = g_string_sized_new(strlen(folded));
  guint64 open = 0, items = 0;
  gunichar previous = 0;
  for (const char *at = folded; *at;) {
    const gunichar c = g_utf8_get_char(at);
    const char *mark = NULL;
    const gsize word = previous >= '0' && previous <= '9' && !is_order ? range_word(at, &mark) : 0;
    if (!word)
      mark = g_ascii_isdigit(*at) || c == ' ' || c == ',' ? NULL
                                                          : tidy_mark(c, at, previous, is_order);
    open += mark && *mark == '(';
    if (mark && *mark == ')' && open > 0)
      open--;
    else if (c == ')' && at[1])
      drop_item_number(tidied, &items);
    const char *next = word ? at + word : g_utf8_next_char(at);
    if (mark)
      g_string_append(tidied, mark);
    for (; !mark && at < next; at++)
      g_string_append_c(tidied, *at);
    previous = c;
    at = next;
  }
  return g_string_free(tidied, FALSE);
}

static YkCards *read_one_way(const char *tidied, YkListKind kind, YkReading *reading,
                             GError **error) {
  g_autofree char *copy = g_strdup(tidied);
  const char *head = NULL;
  char *text = kind == YK_LIST_ORDER ? copy : yk_card_title_skip(copy, reading, &head, error);
  if (!text)
    return NULL;
  const gboolean parted = yk_card_cells_are_parted(text);
  if (kind != YK_LIST_ORDER)
    yk_card_columns_drop(text, head, reading);
  if (!yk_card_commas_settle(text, parted, reading, error))
    return NULL;
  if (kind != YK_LIST_ORDER && !reading->words[YK_DOUBT_COMMAS])
    yk_card_spaces_settle(text, reading);
  yk_card_points_settle(text, reading);
  return yk_card_list_read(text, kind, error);
}

static char *doubt_text(YkDoubt doubt, const char *word) {
  switch (doubt) {
  case YK_DOUBT_TITLE:
    return yk_sentence(_("“%s” could be a title or hold cards."), word);
  case YK_DOUBT_COLUMNS:
    return yk_sentence(_("The column “%s” could hold cards or something else."), word);
  case YK_DOUBT_ROW_NUMBERS:
    return g_strdup(_("The first column could be row numbers or cards."));
  case YK_DOUBT_POINTS:
    return yk_sentence(_("The point in “%s” could mark thousands or decimals."), word);
  default:
    return yk_sentence(_("“%s” could be one card or several."), word);
  }
}

/* Names the first doubt that matters, and each reading from near where they part. */
static void refuse_readings(const YkReading *reading, YkDoubt doubt, char **texts, GError **error) {
  g_autofree char *cause = doubt_text(doubt, reading->words[doubt]);
  gsize same = 0;
  while (texts[0][same] && texts[0][same] == texts[1][same])
    same++;
  for (same -= MIN(same, 4); same > 0 && texts[0][same] != ' ';)
    same--;
  g_autoptr(GString) named = g_string_new(NULL);
  for (char **text = texts; *text; text++) {
    const gsize skip = same > 12 && strncmp(*text, *texts, same) == 0 ? same : 0;
    g_autofree char *excerpt = yk_text_excerpt(*text + skip, -1);
    g_string_append_printf(named, "%s“%s%s”", named->len ? " / " : "", skip ? "…" : "", excerpt);
  }
  g_autofree char *question = g_strjoin(" ", cause, _("Which is meant?"), NULL);
  yk_refuse(error, "%s %s", question, named->str);
  if (error)
    yk_error_set_readings(*error, question, texts);
}

/* Whether every other reading that works gives the `plain` cards. Refuses if not. */
static gboolean readings_agree(const char *tidied, YkListKind kind, const YkCards *plain,
                               YkReading *reading, GError **error) {
  g_auto(GStrv) texts = g_new0(char *, YK_MOST_READINGS + 1);
  guint count = 0, first_other = 0;
  for (; reading->yes <= reading->met && count < YK_MOST_READINGS; reading->yes++) {
    if (reading->yes & ~reading->met)
      continue;
    g_autoptr(YkCards) cards =
        reading->yes ? read_one_way(tidied, kind, reading, NULL) : yk_cards_copy(plain);
    if (!cards)
      continue;
    g_autofree char *text =
        kind == YK_LIST_ORDER ? yk_cards_join(cards, " ") : yk_card_text_write(cards);
    if (g_strv_contains((const char *const *)texts, text))
      continue;
    first_other = count == 1 ? reading->yes : first_other;
    texts[count++] = g_steal_pointer(&text);
  }
  if (count > 1)
    refuse_readings(reading, (YkDoubt)g_bit_nth_msf(first_other, -1), texts, error);
  return count == 1;
}

static gboolean holds_range(const YkCards *cards, guint64 from, guint64 to) {
  guint64 next = from;
  for (guint i = 0; i < cards->len; i++)
    next += yk_cards_at(cards, i) == next;
  return next > to;
}

static YkCards *read_text(const char *text, YkListKind kind, GError **error) {
  if (strlen(text) > (gsize)YK_CARD_TEXT_MEGABYTES << 20) {
    yk_refuse(error, _("The text is longer than %d MB."), YK_CARD_TEXT_MEGABYTES);
    return NULL;
  }
  if (yk_text_is_lesson(text)) {
    yk_refuse(error, _("This is a saved lesson, not a list of cards. Open it as a lesson."));
    return NULL;
  }
  g_autofree char *tidied = tidy(text, kind == YK_LIST_ORDER);
  YkReading reading = {0};
  YkCards *plain = read_one_way(tidied, kind, &reading, error);
  if (reading.has_unread_range &&
      !(plain && holds_range(plain, reading.unread_from, reading.unread_to))) {
    g_clear_pointer(&plain, g_array_unref);
    g_clear_error(error);
    yk_card_refuse_unread(error);
  }
  if (plain && reading.met && !readings_agree(tidied, kind, plain, &reading, error))
    g_clear_pointer(&plain, g_array_unref);
  for (YkDoubt doubt = 0; doubt < YK_DOUBTS; doubt++)
    g_free(reading.words[doubt]);
  return plain;
}

YkCards *yk_card_text_read(const char *text, GError **error) {
  return read_text(text, YK_LIST_BOARD, error);
}

YkCards *yk_card_text_read_with_repeats(const char *text, GError **error) {
  return read_text(text, YK_LIST_WITH_REPEATS, error);
}

YkCards *yk_card_text_read_order(const char *text, GError **error) {
  return read_text(text, YK_LIST_ORDER, error);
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
