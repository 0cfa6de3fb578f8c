#include "base/error.h"
#include "base/text/card-text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/tax/board-option.h"
#include "model/lesson-file.h"

#include <sys/stat.h>

static char *moves, *output;

static YkPage *with_moves(const YkPage *page, GError **error) {
  if (!moves)
    return yk_page_ref(page);
  g_autofree char *text = g_utf8_make_valid(moves, -1);
  g_autoptr(YkCards) picks = yk_card_text_read_order(text, error);
  return picks ? yk_tax_with_picks(page, picks, error) : NULL;
}

static gboolean would_lose_pages(void) {
  struct stat from, to;
  if (!yk_board_option.file || stat(yk_board_option.file, &from) != 0 || stat(output, &to) != 0 ||
      from.st_dev != to.st_dev || from.st_ino != to.st_ino)
    return FALSE;
  g_autoptr(YkLesson) lesson = yk_lesson_open(output, NULL, NULL);
  return lesson && yk_lesson_size(lesson) > 1;
}

static gboolean run(char **arguments, GError **error) {
  if (!output)
    return yk_refuse(error, _("Name the file to write with -o."));
  if (would_lose_pages())
    return yk_refuse(error,
                     _("That would lose the lesson’s other pages. Name another file with -o."));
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
