/* yaksu-cli factor: prints as coreutils' factor does. */
#include "base/arithmetic/primes.h"
#include "base/error.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "base/text/numeral.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/primes/lines.h"

#include <errno.h>
#include <unistd.h>

enum { LONGEST_WORD = 4096 };

typedef struct {
  YkLines lines;
  gboolean started;
} Printer;

static void add_line(YkLines *lines, guint64 number, const YkFactors *factors) {
  yk_lines_add_number(lines, number);
  yk_lines_add(lines, ":");
  for (guint i = 0; i < factors->count; i++)
    for (guint k = 0; k < factors->at[i].exponent; k++) {
      yk_lines_add(lines, " ");
      yk_lines_add_number(lines, factors->at[i].prime);
    }
  yk_lines_add(lines, "\n");
}

/* The object is written as it grows, since the input may have no end. It holds only digits. */
static void add_json(YkLines *lines, guint64 number, const YkFactors *factors) {
  yk_lines_add(lines, "{\"n\":\"");
  yk_lines_add_number(lines, number);
  yk_lines_add(lines, "\",\"factors\":[");
  for (guint i = 0; i < factors->count; i++)
    for (guint k = 0; k < factors->at[i].exponent; k++) {
      yk_lines_add(lines, i + k == 0 ? "\"" : ",\"");
      yk_lines_add_number(lines, factors->at[i].prime);
      yk_lines_add(lines, "\"");
    }
  yk_lines_add(lines, "]}");
}

/* The full reader copies and tidies each word, which takes longer than factorising a small one. */
static gboolean read_word(const char *word, guint64 *number, GError **error) {
  YkNumeral numeral;
  if (yk_numeral_scan(word, &numeral) && !*numeral.digits_end && yk_numeral_value(&numeral, number))
    return TRUE;
  return yk_number_read(word, 0, G_MAXUINT64, number, error);
}

static gboolean factor_word(Printer *printer, const char *word, GError **error) {
  guint64 number = 0;
  if (!read_word(word, &number, error))
    return FALSE;
  YkFactors factors = yk_factorise(number);
  if (yk_output_json) {
    yk_lines_add(&printer->lines, printer->started ? "," : "{\"numbers\":[");
    add_json(&printer->lines, number, &factors);
  } else {
    add_line(&printer->lines, number, &factors);
  }
  printer->started = TRUE;
  return TRUE;
}

/* Factorises each word that has ended, and leaves in `text` only the one that has not. */
static gboolean factor_ended_words(Printer *printer, GString *text, GError **error) {
  gsize start = 0;
  for (gsize i = 0; i < text->len; i++) {
    if (text->str[i] == '\0')
      return yk_refuse(error, _("The input is not plain text."));
    if (!g_ascii_isspace(text->str[i]))
      continue;
    text->str[i] = '\0';
    if (i > start && !factor_word(printer, text->str + start, error))
      return FALSE;
    start = i + 1;
  }
  g_string_erase(text, 0, (gssize)start);
  return text->len <= LONGEST_WORD ||
         yk_refuse(error, _("The input holds a word that is too long to be a number."));
}

/* Answers after every read, so that someone typing sees each result at once. */
static gboolean factor_input(Printer *printer, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  char block[1 << 16];
  for (gssize length; (length = read(STDIN_FILENO, block, sizeof block)) != 0;) {
    if (length < 0)
      return yk_fail(error, _("Could not read the input: %s."), g_strerror(errno));
    if (!factor_ended_words(printer, g_string_append_len(text, block, length), error))
      return FALSE;
    if (!yk_lines_flush(&printer->lines))
      return TRUE;
  }
  return factor_ended_words(printer, g_string_append_c(text, '\n'), error);
}

static gboolean run(char **arguments, GError **error) {
  g_autofree Printer *printer = g_new0(Printer, 1);
  gboolean done = *arguments || factor_input(printer, error);
  for (char **word = arguments; done && *word; word++)
    done = factor_word(printer, *word, error);
  if (done && yk_output_json)
    yk_lines_add(&printer->lines, printer->started ? "]}\n" : "{\"numbers\":[]}\n");
  if (done || !yk_output_json)
    yk_lines_flush(&printer->lines);
  return done;
}

const YkCommand yk_factor_command = {
    .name = "factor",
    .arguments = "[N…]",
    .summary = N_("Factorise numbers below 2⁶⁴, given here or on standard input"),
    .examples = "yaksu-cli factor 360 1001\n"
                "seq 2 100 | yaksu-cli factor",
    .run = run,
};
