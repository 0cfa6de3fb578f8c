/* The solver's benchmark. A wrong answer aborts it; a missed target makes it exit with status 1. */
#include "tax/solver/bench/bench.h"

#include <locale.h>
#include <stdio.h>

Bench bench;

static const struct {
  const char *name;
  void (*run)(void);
} sections[] = {
    {"families", bench_families},
    {"table", bench_table},
    {"limit", bench_limit},
    {"large", bench_large},
    {"thousand", bench_thousand},
    {"orders", bench_orders},
    {"reach", bench_reach},
    /* Last, because a program's peak memory includes that of the process which started it. */
    {"blink", bench_blink},
    {"cancel", bench_cancel},
};

static const GOptionEntry options[] = {
    {"cli", 0, 0, G_OPTION_ARG_FILENAME, &bench.cli, "The yaksu-cli to time, if not this build's",
     "PATH"},
    {"full", 0, 0, G_OPTION_ARG_NONE, &bench.full, "Count the orders of every board to 1-250"},
    {"cpu-time", 0, 0, G_OPTION_ARG_NONE, &bench.cpu_time,
     "Time programs by processor time, for a busy machine"},
    {NULL},
};

void report(const char *work, const char *target, gboolean met, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *figure = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  printf("%-34s %s  [target: %s%s]\n", work, figure, target, met ? "" : ", MISSED");
  (void)fflush(stdout);
  bench.misses += !met;
}

static gboolean is_section(const char *name) {
  for (guint i = 0; i < G_N_ELEMENTS(sections); i++)
    if (g_str_equal(name, sections[i].name))
      return TRUE;
  return FALSE;
}

int main(int argc, char **argv) {
  (void)setlocale(LC_CTYPE, "");
  g_autoptr(GOptionContext) context = g_option_context_new("[SECTION…]");
  g_option_context_set_summary(
      context, "Sections: families table limit large thousand orders reach blink cancel");
  g_option_context_add_main_entries(context, options, NULL);
  gboolean understood = g_option_context_parse(context, &argc, &argv, NULL);
  for (int i = 1; i < argc; i++)
    understood &= is_section(argv[i]);
  if (!understood) {
    g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
    (void)fputs(help, stderr);
    return 2;
  }
  g_autofree char *folder = g_path_get_dirname(argv[0]);
  if (!bench.cli)
    bench.cli = g_build_filename(folder, "..", "yaksu-cli", NULL);
  bench.consecutive = reference_consecutive("tests/data/consecutive.tsv");
  for (guint i = 0; i < G_N_ELEMENTS(sections); i++)
    if (argc == 1 || g_strv_contains((const char *const *)argv + 1, sections[i].name))
      sections[i].run();
  return bench.misses > 0;
}
