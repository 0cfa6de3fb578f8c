/* yaksu-cli: finds the command, parses its options, and turns its outcome into an exit status. */
#include "base/error.h"
#include "base/language.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "config.h"
#include "tables.h"

#include <errno.h>
#include <stdio.h>

#define DECLARE(id) extern const YkCommand yk_##id##_command;
#define LIST(id) &yk_##id##_command,
YK_COMMANDS(DECLARE)
static const YkCommand *const commands[] = {YK_COMMANDS(LIST) NULL};

static char *language;

static const GOptionEntry shared_options[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &yk_output_json, N_("Print one JSON object, for programs")},
    {"language", 0, 0, G_OPTION_ARG_FILENAME, &language, N_("Write in Korean or English"), "ko|en"},
    {NULL},
};

/* The language must be set before the options are parsed, since their errors are translated. */
static const char *language_option(char **argv) {
  for (char **word = argv + 1; *word; word++) {
    if (g_str_has_prefix(*word, "--language="))
      return *word + strlen("--language=");
    if (g_str_equal(*word, "--language"))
      return word[1];
  }
  return NULL;
}

static void print_overview(FILE *stream) {
  (void)fprintf(stream, "%s\n\n", _("Usage: yaksu-cli COMMAND [OPTION…]"));
  for (const YkCommand *const *command = commands; *command; command++)
    (void)fprintf(stream, "  %-10s %s\n", (*command)->name, _((*command)->summary));
  (void)fprintf(stream, "\n%s\n", _("Examples:"));
  for (const YkCommand *const *command = commands; *command; command++) {
    const char *examples = (*command)->examples;
    (void)fprintf(stream, "  %.*s\n", (int)strcspn(examples, "\n"), examples);
  }
  (void)fprintf(stream, "\n%s\n", _("Run “yaksu-cli COMMAND --help” for a command’s options."));
}

/* Unknown options are left among the arguments, so that "-3" reaches the command as a number. */
static gboolean refuse_unknown_options(char **arguments, GError **error) {
  for (char **word = arguments; *word; word++) {
    if (g_str_equal(*word, "--")) {
      g_free(*word);
      memmove(word, word + 1, (g_strv_length(word + 1) + 1) * sizeof *word);
      break;
    }
    if ((*word)[0] == '-' && ((*word)[1] == '-' || g_ascii_isalpha((*word)[1])))
      return yk_refuse(error, _("There is no option %s."), *word);
  }
  return TRUE;
}

static gboolean run(const YkCommand *command, char **argv, GError **error) {
  g_autofree char *program = g_strconcat("yaksu-cli ", command->name, NULL);
  g_autoptr(GString) examples = g_string_new(_("Examples:"));
  g_string_append_printf(examples, "\n%s", command->examples);
  g_string_replace(examples, "\n", "\n  ", 0);
  g_string_append_c(examples, '\n');
  g_set_prgname(program);

  g_autoptr(GOptionContext) context =
      g_option_context_new(command->arguments ? _(command->arguments) : NULL);
  g_option_context_set_summary(context, _(command->summary));
  g_option_context_set_description(context, examples->str);
  g_option_context_set_ignore_unknown_options(context, TRUE);
  if (command->options)
    g_option_context_add_main_entries(context, command->options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries(context, shared_options, GETTEXT_PACKAGE);

  g_auto(GStrv) words = g_strdupv(argv);
  if (!g_option_context_parse_strv(context, &words, error) ||
      !refuse_unknown_options(words + 1, error))
    return FALSE;
  if (language && !g_str_equal(language, "ko") && !g_str_equal(language, "en"))
    return yk_refuse(error, _("The language must be ko or en, not “%s”."), language);
  return command->run(words + 1, error);
}

static gboolean dispatch(char **argv, GError **error) {
  if (g_str_equal(argv[0], "--version")) {
    puts("yaksu-cli " YK_VERSION);
    return TRUE;
  }
  if (g_str_equal(argv[0], "--help") || g_str_equal(argv[0], "-h")) {
    print_overview(stdout);
    return TRUE;
  }
  for (const YkCommand *const *command = commands; *command; command++)
    if (g_str_equal(argv[0], (*command)->name))
      return run(*command, argv, error);
  return yk_refuse(error, _("There is no command “%s”. Run “yaksu-cli --help” for the list."),
                   argv[0]);
}

int main(int argc, char **argv) {
  yk_language_init(language_option(argv));
  if (argc < 2) {
    print_overview(stderr);
    return 2;
  }
  g_autoptr(GError) error = NULL;
  gboolean done = dispatch(argv + 1, &error);
  yk_progress_end();
  /* A reader that closes the pipe has simply seen enough. */
  if (done && (fflush(stdout) != 0 || ferror(stdout)) && errno != EPIPE)
    done = yk_fail(&error, _("Could not print the result: %s."), g_strerror(errno));
  if (done)
    return 0;
  g_autofree char *message = g_utf8_make_valid(error->message, -1);
  (void)fprintf(stderr, "yaksu-cli: %s\n", message);
  return error->domain == G_OPTION_ERROR || g_error_matches(error, YK_ERROR, YK_ERROR_INPUT) ? 2
                                                                                             : 1;
}
