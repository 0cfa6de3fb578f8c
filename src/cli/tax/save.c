#include "base/error.h"
#include "base/file.h"
#include "base/text/card-text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/tax/board-option.h"
#include "model/lesson-file.h"
#include "model/results.h"

#include <sys/stat.h>

static char *moves, *output;
static gboolean force;

static YkPage *with_moves(const YkPage *page, GError **error) {
  if (!moves)
    return yk_page_ref(page);
  g_autofree char *text = g_utf8_make_valid(moves, -1);
  g_autoptr(YkCards) picks = yk_card_text_read_order(text, error);
  return picks ? yk_tax_with_picks(page, picks, error) : NULL;
}

/* Whether it is one board and its moves, as this command writes. A page that is read from the same
 * file carries all else over. */
static gboolean is_replaceable(const YkLesson *lesson, gboolean is_read) {
  const YkPage *page = yk_lesson_page(lesson, 0);
  if (yk_lesson_size(lesson) > 1 || yk_lesson_class_count(lesson) > 1 ||
      yk_page_activity(page) != &yk_tax_activity)
    return FALSE;
  g_autoptr(YkPage) unplayed = yk_page_rewound(page, 0);
  JsonNode *setup = yk_page_setup(page);
  const guint board_keys = yk_json_get(setup, "rule") ? 2 : 1;
  return is_read || (json_object_get_size(json_node_get_object(setup)) == board_keys &&
                     yk_page_step_count(page) == 0 && !yk_page_has_results_of(unplayed, 0, 0));
}

static gboolean check_output(char **arguments, GError **error) {
  struct stat file;
  if (force || stat(output, &file) != 0 || !S_ISREG(file.st_mode))
    return TRUE;
  const gboolean is_source = yk_file_is_input(output, yk_board_option_source(arguments));
  g_autofree char *name = g_filename_display_basename(output);
  g_autofree char *text = yk_file_read(output, YK_MAX_LESSON_MEGABYTES, NULL);
  if (!text || !yk_text_is_lesson(text))
    return !is_source ||
           yk_refuse(
               error,
               _("“%s” is the board’s own source. Name another file with -o, or add --force."),
               name);
  g_autoptr(YkLesson) lesson = yk_lesson_from_text(text, NULL);
  return (lesson && is_replaceable(lesson, is_source)) ||
         yk_refuse(
             error,
             _("That would lose the other pages, steps or results in “%s”. Name another file with -o, or add --force."),
             name);
}

static gboolean run(char **arguments, GError **error) {
  if (!output)
    return yk_refuse(error, _("Name the file to write with -o."));
  if (!check_output(arguments, error))
    return FALSE;
  g_autoptr(YkPage) page = yk_board_option_page(arguments, error);
  g_autoptr(YkPage) played = page ? with_moves(page, error) : NULL;
  if (!played)
    return FALSE;
  g_autoptr(GPtrArray) pages = g_ptr_array_new();
  g_ptr_array_add(pages, played);
  g_autoptr(YkLesson) lesson = yk_lesson_new(pages);
  if (!yk_lesson_save(lesson, output, error))
    return FALSE;
  yk_output_file(output);
  return TRUE;
}

static const GOptionEntry options[] = {
    YK_BOARD_OPTION_ENTRIES,
    {"moves", 0, 0, G_OPTION_ARG_FILENAME, &moves, N_("Picks that are already played"),
     N_("MOVES")},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The file to write"), N_("FILE")},
    {"force", 0, 0, G_OPTION_ARG_NONE, &force, N_("Replace the file even if it holds more"), NULL},
    {NULL},
};

const YkCommand yk_save_command = {
    .name = "save",
    .arguments = N_("BOARD"),
    .summary = N_("Save a board as a lesson that the window opens"),
    .examples = "yaksu-cli save 1-20 -o lesson.yaksu\n"
                "yaksu-cli save \"1 2 4 8 5 25\" --moves \"2 8\" -o lesson.yaksu",
    .options = options,
    .run = run,
};
