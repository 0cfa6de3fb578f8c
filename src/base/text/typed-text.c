#include "base/text/typed-text.h"

#include "base/error.h"
#include "base/language.h"

#include <string.h>

#define EXCERPT_CHARACTERS 30
#define REPLACEMENT_CHARACTER 0xFFFD

static gunichar fold_wide(gunichar c) {
  if (c >= L'！' && c <= L'～')
    return c - L'！' + '!';
  if (c == L'−' || (g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION && c != L'〜'))
    return '-';
  if (c == L'〜' || c == L'∼' || c == L'˜')
    return '~';
  if (c == L'“' || c == L'”')
    return '"';
  if (c == L'‘' || c == L'’')
    return '\'';
  switch (g_unichar_type(c)) {
  case G_UNICODE_FORMAT:
    return 0;
  case G_UNICODE_SPACE_SEPARATOR:
    return ' ';
  case G_UNICODE_LINE_SEPARATOR:
  case G_UNICODE_PARAGRAPH_SEPARATOR:
    return '\n';
  default:
    return c;
  }
}

gunichar yk_char_fold(gunichar c) {
  if (c == '\r' || c == '\v' || c == '\f')
    return '\n';
  return c < 0x80 ? c : fold_wide(c);
}

char *yk_text_fold(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *folded = g_string_sized_new(strlen(valid));
  for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
    gunichar c = yk_char_fold(g_utf8_get_char(at));
    /* macOS writes Hangul a letter at a time. */
    for (gunichar joined;
         c >= 0x80 && g_unichar_compose(c, g_utf8_get_char(g_utf8_next_char(at)), &joined);
         c = joined)
      at = g_utf8_next_char(at);
    if (c >= 0x80)
      g_string_append_unichar(folded, c);
    else if (c)
      g_string_append_c(folded, (char)c);
  }
  return g_strstrip(g_string_free(folded, FALSE));
}

char *yk_text_decode(const GString *bytes, YkDecoding decoding, GError **error) {
  const char mark[] = "\xEF\xBB\xBF";
  if (decoding == YK_DECODE_WORDS && !g_utf8_validate_len(bytes->str, bytes->len, NULL))
    yk_refuse(
        error,
        _("It is not UTF-8 text. Open it in a text editor, choose Save As, and set the encoding to UTF-8."));
  else if (strlen(bytes->str) < bytes->len)
    yk_refuse(error, _("It is not plain text: save it as CSV, or copy the cells and paste them."));
  else
    return g_utf8_make_valid(bytes->str + (g_str_has_prefix(bytes->str, mark) ? strlen(mark) : 0),
                             -1);
  return NULL;
}

char *yk_text_excerpt(const char *text, gssize length) {
  g_autofree char *valid = g_utf8_make_valid(text, length);
  const char *at = valid;
  GString *excerpt = g_string_new(NULL);
  for (int count = 0; *at && count < EXCERPT_CHARACTERS; count++, at = g_utf8_next_char(at)) {
    gunichar c = g_utf8_get_char(at);
    if (g_unichar_iscntrl(c))
      c = g_unichar_isspace(c) ? ' ' : REPLACEMENT_CHARACTER;
    g_string_append_unichar(excerpt, c);
  }
  if (*at)
    g_string_append(excerpt, "…");
  return g_string_free(excerpt, FALSE);
}
