/* yaksu-cli primes: lists or counts the primes up to a limit. */
#include "base/error.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/primes/lines.h"
#include "cli/progress.h"
#include "model/primes/segmented-sieve.h"

#include <math.h>

static gboolean only_count;

static const GOptionEntry options[] = {
    {"count", 0, 0, G_OPTION_ARG_NONE, &only_count, N_("Print only how many there are")},
    {NULL},
};

typedef struct {
  YkLines lines;
  guint64 count;
} Listing;

static gboolean list_some(const guint32 *primes, guint count, gpointer data) {
  Listing *listing = data;
  for (guint i = 0; i < count; i++, listing->count++) {
    if (yk_output_json && listing->count > 0)
      yk_lines_add(&listing->lines, ",");
    yk_lines_add_number(&listing->lines, primes[i]);
    if (!yk_output_json)
      yk_lines_add(&listing->lines, "\n");
  }
  return yk_lines_flush(&listing->lines);
}

/* The JSON is written as it grows, since it can reach half a gigabyte. */
static void print_list(guint32 limit) {
  g_autofree Listing *listing = g_new0(Listing, 1);
  if (yk_output_json)
    printf("{\"primes\":[");
  yk_primes_list(0, limit, list_some, listing);
  if (yk_output_json)
    printf("],\"count\":%" G_GUINT64_FORMAT "}\n", listing->count);
}

static void print_count(guint32 limit) {
  YkBudget budget = yk_budget(INFINITY);
  yk_progress_begin(&budget, _("Counting primes"));
  g_autoptr(YkPrimeCount) count = yk_prime_count_new(limit, &budget);
  yk_progress_end();
  printf(yk_output_json ? "{\"count\":%u}\n" : "%u\n", yk_prime_count_total(count));
}

static gboolean run(char **arguments, GError **error) {
  guint64 limit = 0;
  if (g_strv_length(arguments) != 1)
    return yk_refuse(error, _("Give one number."));
  if (!yk_number_read(arguments[0], 0, YK_MAX_SIEVED, &limit, error))
    return FALSE;
  if (only_count)
    print_count((guint32)limit);
  else
    print_list((guint32)limit);
  return TRUE;
}

const YkCommand yk_primes_command = {
    .name = "primes",
    .arguments = "N",
    .summary = N_("List or count the primes up to N, at most 10⁹"),
    .examples = "yaksu-cli primes 100\n"
                "yaksu-cli primes 10^9 --count",
    .options = options,
    .run = run,
};
