/* Decides, for a whole text, whether the comma in 3,125 marks thousands or separates two cards. */
#include "base/error.h"
#include "base/language.h"
#include "base/text/card-words.h"
#include "base/text/numeral.h"
#include "base/text/typed-text.h"

#include <string.h>

typedef struct {
  char *start, *end; /* without the commas at either end */
  char *next;
  gboolean quoted;
  gboolean has_number;
  gboolean grouped;    /* some number in it looks like 3,125 */
  gboolean zero_group; /* or like 1,024 */
  gboolean listed;     /* some comma in it can only separate */
  gboolean row_end;    /* it ends a line with a comma, as a short row of a CSV file does */
  const char *odd;     /* a number such as 1,024, which no list of cards would hold */
} Word;

static void look_inside(Word *word) {
  for (const char *at = word->start; at < word->end;) {
    YkNumeral numeral;
    if (!yk_numeral_scan(at, &numeral)) {
      word->listed |= *at++ == ',';
      continue;
    }
    word->has_number = TRUE;
    word->grouped |= numeral.grouped;
    word->zero_group |= numeral.zero_group;
    if (numeral.zero_group && strcspn(at, ",") < 3)
      word->odd = at;
    at = numeral.end;
  }
}

static gboolean read_word(const char *text, char *at, Word *word) {
  at += strspn(at, YK_WORD_ENDS);
  char *next = at + strcspn(at, YK_WORD_ENDS);
  *word = (Word){.start = at + strspn(at, ","), .end = next, .next = next};
  while (word->end > word->start && word->end[-1] == ',')
    word->end--;
  word->quoted = at > text && at[-1] == '"' && *next == '"' && word->start == at;
  word->row_end = word->end < next && (*next == '\n' || !*next);
  look_inside(word);
  /* The empty cells of a CSV row. */
  word->listed |=
      word->has_number && (word->start - at > (at > text && at[-1] == ' ') || next - word->end > 1);
  return next > at;
}

/* What the words of one sort, quoted or bare, say about their commas. */
typedef struct {
  Word first_grouped;
  gboolean listed, zero_group, plain;
} Evidence;

static void weigh(Evidence *evidence, const Word *word) {
  evidence->listed |= word->listed;
  if (word->listed)
    return;
  evidence->zero_group |= word->zero_group;
  evidence->plain |= word->has_number && !word->grouped && !word->row_end;
  if (word->grouped && !evidence->first_grouped.start)
    evidence->first_grouped = *word;
}

static gboolean refuse_two_readings(const char *start, const char *end, GError **error) {
  g_autofree char *word = yk_text_excerpt(start, end - start);
  return yk_refuse(
      error,
      _("“%s” could be one card or several. Put spaces between cards, and leave out thousands commas."),
      word);
}

gboolean yk_card_commas_settle(char *text, GError **error) {
  Evidence bare = {0}, quoted = {0};
  Word word;
  for (char *at = text; read_word(text, at, &word); at = word.next)
    weigh(word.quoted ? &quoted : &bare, &word);

  /* A spreadsheet quotes a cell such as "3,125" just because bare commas separate its cells. */
  const gboolean bare_thousands = !bare.listed && !quoted.listed, quoted_thousands = !quoted.listed;
  const gboolean confirmed = bare.plain || quoted.plain || bare.zero_group || quoted.zero_group;
  if (bare_thousands && bare.first_grouped.start && !confirmed)
    return refuse_two_readings(bare.first_grouped.start, bare.first_grouped.end, error);
  if (quoted_thousands && quoted.first_grouped.start && !confirmed && !bare.listed)
    return refuse_two_readings(quoted.first_grouped.start, quoted.first_grouped.end, error);

  for (char *at = text; read_word(text, at, &word); at = word.next) {
    const gboolean thousands = word.quoted ? quoted_thousands : bare_thousands;
    if (!thousands && word.odd)
      return refuse_two_readings(word.odd, word.end, error);
    for (; at < word.next; at++)
      if (*at == ',' && !(thousands && at > word.start && at < word.end))
        *at = ';';
  }
  return TRUE;
}
