#include "base/error.h"
#include "base/file.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/tax/board-option.h"
#include "cli/tax/sheets-option.h"
#include "model/tax/marking/marking.h"

#include <stdio.h>

static char *answers_path, *csv_path;

static JsonNode *row_node(const YkMarkedRow *row) {
  const YkAnswer *answer = row->answer;
  return yk_json_object(
      "name", yk_json_string(answer->name), "board",
      yk_output_number_or_null(answer->board > 0, answer->board), "score",
      yk_output_number_or_null(answer->end != NULL, answer->end ? answer->end->score : 0), "best",
      yk_output_number_or_null(row->proven, row->best), "first_mistake",
      yk_output_number_or_null(row->pick > 0, row->pick), "error",
      answer->error ? yk_json_string(answer->error) : json_node_new(JSON_NODE_NULL), NULL);
}

static void print_json(const YkMarking *marking) {
  JsonNode *rows = yk_json_array();
  for (guint i = 0; i < marking->answers->len; i++)
    yk_json_append(rows, row_node(&marking->rows[i]));
  g_autoptr(JsonNode) result = yk_json_object("rows", rows, NULL);
  yk_output_object(json_node_get_object(result));
}

/* The name comes last, since it alone has no steady width. */
static void print_text(const YkMarking *marking) {
  for (const YkMarkedRow *row = marking->rows; row < marking->rows + marking->answers->len; row++) {
    const YkAnswer *answer = row->answer;
    g_autofree char *text = yk_row_text(row);
    g_autofree char *best = yk_row_best_text(row);
    if (answer->error)
      printf("%-17s", "✗");
    else
      printf("#%-3u%4" G_GUINT64_FORMAT " / %-4s", answer->board, answer->end->score, best);
    printf(" %s%s%s\n", answer->name, *answer->name ? " — " : "", text);
  }
  g_autofree char *summary = yk_marking_summary(marking);
  printf("\n%s\n", summary);
  for (guint i = 0; i < marking->common->len; i++) {
    const YkCommonMistake *mistake = &g_array_index(marking->common, YkCommonMistake, i);
    printf("%4u × %s\n", mistake->count, mistake->text);
  }
}

static YkAnswers *read_answers(char **arguments, GError **error) {
  const gboolean board_is_piped = g_strcmp0(yk_board_option_source(arguments), "-") == 0;
  if (board_is_piped && g_str_equal(answers_path, "-")) {
    yk_refuse(error, _("The board and the answers cannot both come from standard input."));
    return NULL;
  }
  /* The boards of a whole lesson have numbers of their own, which are always understood. */
  if (yk_board_option_all_pages())
    g_clear_pointer(&yk_board_option.page, g_free);
  const YkBudget budget = yk_budget(YK_FINDER_SECONDS);
  g_autoptr(YkPage) page = yk_sheets_option_page(arguments, error);
  g_autoptr(YkBoardSet) set = page ? yk_board_set_new(page, &budget, error) : NULL;
  g_autofree char *text = set ? yk_file_read(answers_path, YK_ANSWERS_MEGABYTES, error) : NULL;
  const YkLesson *lesson = yk_board_option_source(arguments) ? yk_board_option_lesson(NULL) : NULL;
  return text ? yk_answers_read(text, set, lesson, error) : NULL;
}

static gboolean check_csv_path(char **arguments, GError **error) {
  if (!yk_file_is_input(csv_path, answers_path) &&
      !yk_file_is_input(csv_path, yk_board_option_source(arguments)))
    return TRUE;
  g_autofree char *name = g_filename_display_basename(csv_path);
  return yk_refuse(
      error,
      _("The table would replace “%s”, which it is made from. Name another file with --csv."),
      name);
}

static gboolean run(char **arguments, GError **error) {
  if (!answers_path)
    return yk_refuse(error, _("Name the file of answers with --answers."));
  if (csv_path && !check_csv_path(arguments, error))
    return FALSE;
  g_autoptr(YkAnswers) answers = read_answers(arguments, error);
  if (!answers)
    return FALSE;
  YkBudget budget = yk_budget(YK_MARKING_SECONDS);
  yk_progress_begin(&budget, _("Marking…"));
  g_autoptr(YkMarking) marking = yk_marking_new(answers, &budget);
  yk_progress_end();
  g_autoptr(GBytes) csv = csv_path ? yk_marking_csv(marking) : NULL;
  if (csv && !yk_file_write(csv_path, csv, error))
    return FALSE;
  (yk_output_json ? print_json : print_text)(marking);
  return TRUE;
}

static const GOptionEntry options[] = {
    {"answers", 0, 0, G_OPTION_ARG_FILENAME, &answers_path,
     N_("The pupils’ answers, one a line; - is standard input"), N_("PATH")},
    {"csv", 0, 0, G_OPTION_ARG_FILENAME, &csv_path, N_("Also write the table as CSV"), N_("FILE")},
    YK_BOARD_OPTION_ENTRIES,
    YK_CLASS_SET_OPTION_ENTRIES,
    {NULL},
};

const YkCommand yk_mark_command = {
    .name = "mark",
    .arguments = N_("BOARD"),
    .summary = N_("Mark pupils’ answers on a board or a class set"),
    .examples =
        "yaksu-cli mark 1-12 --answers answers.txt\n"
        "yaksu-cli mark --easy 8 --middle 14 --hard 6 --answers answers.txt --csv marks.csv\n"
        "yaksu-cli mark --file lesson.yaksu --answers answers.txt --json",
    .options = options,
    .run = run,
};
