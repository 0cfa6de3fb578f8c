#include "base/text/sentence.h"

#include <string.h>

/* A noncharacter, which stands for a particle's braces while the values are filled in. */
#define MARK "\uFDD0"

typedef enum { VOWEL, RIEUL, CONSONANT } Ending;

/* After a consonant, and after a vowel. Longer ones come first. */
static const char *const particles[][2] = {
    {"이에요", "예요"}, {"이라", "라"}, {"이나", "나"}, {"이면", "면"}, {"으로", "로"},
    {"을", "를"},       {"이", "가"},   {"은", "는"},   {"과", "와"},   {"번째", "번째"},
};

static Ending ending_of_syllable(gunichar syllable) {
  const guint final = (syllable - 0xAC00) % 28;
  return final == 0 ? VOWEL : final == 8 ? RIEUL : CONSONANT;
}

static const char *start_of_number(const char *text, const char *end) {
  while (end > text && (g_ascii_isdigit(end[-1]) ||
                        (end[-1] == ',' && end - 1 > text && g_ascii_isdigit(end[-2]))))
    end--;
  return end;
}

/* Of the number that ends just before `end`. */
static Ending ending_of_number(const char *text, const char *end) {
  const char *start = start_of_number(text, end);
  /* A fraction is read with its numerator last. */
  if (start - text >= 2 && start[-1] == '/' && g_ascii_isdigit(start[-2]))
    return ending_of_number(text, start - 1);
  guint zeros = 0;
  const char *digit = end;
  for (; digit > start && (digit[-1] == '0' || digit[-1] == ','); digit--)
    zeros += digit[-1] == '0';
  if (zeros > 0) /* 영, 십, 백, 천, 만, 억 and 경 end in a consonant, but 조 does not */
    return digit > start && zeros / 4 == 3 ? VOWEL : CONSONANT;
  return strchr("2459", end[-1]) ? VOWEL : strchr("178", end[-1]) ? RIEUL : CONSONANT;
}

/* How the end of `text` sounds. Closing marks and markup tags are silent. */
static Ending ending_of(const char *text, const char *end) {
  for (const char *at; (at = g_utf8_find_prev_char(text, end)); end = at) {
    const gunichar last = g_utf8_get_char_validated(at, end - at);
    const char *tag = last == '>' ? memrchr(text, '<', (gsize)(at - text)) : NULL;
    if (tag && g_str_has_prefix(tag, "</sup>"))
      return CONSONANT;
    if (tag)
      at = tag;
    else if (0xAC00 <= last && last <= 0xD7A3)
      return ending_of_syllable(last);
    else if (g_ascii_isdigit(*at))
      return ending_of_number(text, end);
    else if (g_unichar_type(last) == G_UNICODE_OTHER_NUMBER) /* a power ends in 제곱 */
      return CONSONANT;
    else if (last == '%' || g_ascii_isalpha(*at)) /* 퍼센트, and the names of letters */
      return strchr("lLrR", *at) ? RIEUL : strchr("mMnN", *at) ? CONSONANT : VOWEL;
  }
  return VOWEL;
}

/* Nobody says 1번째. The ending 번째 begins at `at`. */
static void spell_first(GString *text, gssize at) {
  const char *end = text->str + at;
  if (start_of_number(text->str, end) == end - 1 && end[-1] == '1')
    g_string_insert(g_string_erase(text, at - 1, 1), at - 1, "첫 ");
}

static void choose_particles(GString *text) {
  for (const char *mark; (mark = strstr(text->str, MARK));) {
    const gssize at = mark - text->str;
    const Ending ending = ending_of(text->str, mark);
    g_string_erase(text, at, (gssize)strlen(MARK));
    for (gsize i = 0; i < G_N_ELEMENTS(particles); i++) {
      g_autofree char *closed = g_strconcat(particles[i][0], "}", NULL);
      if (!g_str_has_prefix(text->str + at, closed))
        continue;
      const gboolean brief = ending == VOWEL || (ending == RIEUL && g_str_equal(closed, "으로}"));
      g_string_erase(text, at, (gssize)strlen(closed));
      g_string_insert(text, at, particles[i][brief]);
      if (g_str_equal(closed, "번째}"))
        spell_first(text, at);
      break;
    }
  }
}

char *yk_sentence_valist(const char *format, va_list values) {
  if (!strchr(format, '{'))
    return g_strdup_vprintf(format, values);
  g_autoptr(GString) marked = g_string_new(format);
  for (gsize i = 0; i < G_N_ELEMENTS(particles); i++) {
    g_autofree char *braced = g_strconcat("{", particles[i][0], "}", NULL);
    g_autofree char *hidden = g_strconcat(MARK, particles[i][0], "}", NULL);
    g_string_replace(marked, braced, hidden, 0);
  }
  GString *text = g_string_new(NULL);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral" /* it differs from `format` only in braces */
  g_string_append_vprintf(text, marked->str, values);
#pragma GCC diagnostic pop
  choose_particles(text);
  return g_string_free(text, FALSE);
}

char *yk_sentence(const char *format, ...) {
  va_list values;
  va_start(values, format);
  char *text = yk_sentence_valist(format, values);
  va_end(values);
  return text;
}
