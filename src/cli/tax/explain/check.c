#include "base/error.h"
#include "base/text/card-text.h"
#include "base/text/number-text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/tax/board-option.h"
#include "cli/tax/solve/budget-option.h"
#include "model/tax/explain/review.h"

#include <stdio.h>

static char *moves;

/* The game to review: the moves given, or else those of a saved page. */
static YkPosition *read_game(char **arguments, GError **error) {
  g_autoptr(YkPage) page = yk_board_option_page(arguments, error);
  if (!page)
    return NULL;
  if (moves) {
    g_autoptr(YkCards) picks = yk_card_text_read_order(moves, error);
    return picks ? yk_position_new_after(yk_tax_board(page), picks, error) : NULL;
  }
  if (yk_page_move_count(page) > 0)
    return yk_position_copy(yk_tax_position(page));
  yk_refuse(error, _("Give the picks to check with --moves."));
  return NULL;
}

static void print_json(const YkReview *review) {
  JsonNode *losses = yk_json_array(), *better = yk_json_array();
  for (guint i = 0; i < review->moves->len; i++) {
    const YkReviewMove *move = yk_review_move(review, i);
    yk_json_append(losses, yk_output_number_or_null(move->known, move->loss));
    yk_json_append(better, yk_output_number_or_null(move->better != 0, move->better));
  }
  g_autoptr(JsonNode) result = yk_json_object(
      "score", yk_json_int((gint64)review->end->score), "best", yk_json_int((gint64)review->best),
      "losses", losses, "better", better, "proven", yk_json_bool(review->proven), "finished",
      yk_json_bool(yk_position_is_stuck(review->end)), NULL);
  yk_output_object(json_node_get_object(result));
}

static void print_text(const YkReview *review) {
  for (guint i = 0; i < review->moves->len; i++) {
    g_autofree char *line = yk_review_move_text(review, i);
    puts(line);
  }
  g_autofree char *score = yk_number_text(review->end->score);
  g_autofree char *best = yk_number_text(review->best);
  g_autofree char *verdict = yk_review_verdict(review);
  yk_output_line(_("Total of these picks: %s"), score);
  yk_output_line(review->proven ? _("Best total: %s") : _("Best found so far: %s"), best);
  puts(verdict);
}

static gboolean run(char **arguments, GError **error) {
  g_autoptr(YkPosition) end = read_game(arguments, error);
  YkBudget budget;
  if (!end || !yk_budget_option_read(&budget, error))
    return FALSE;
  yk_progress_begin(&budget, _("Checking each pick…"));
  g_autoptr(YkPosition) start = yk_position_new(end->board);
  const YkBudget half = yk_review_share(&budget, 2);
  g_autoptr(YkSolution) solution = yk_solve(start, &half);
  g_autoptr(YkReview) review = yk_review_new(solution, end, &budget);
  yk_progress_end();
  (yk_output_json ? print_json : print_text)(review);
  return TRUE;
}

static const GOptionEntry options[] = {
    YK_BOARD_OPTION_ENTRIES,
    {"moves", 0, 0, G_OPTION_ARG_FILENAME, &moves, N_("The picks to check, in order"), N_("MOVES")},
    YK_BUDGET_OPTION_ENTRIES,
    {NULL},
};

const YkCommand yk_check_command = {
    .name = "check",
    .arguments = N_("BOARD"),
    .summary = N_("Say what each pick of a game gave up"),
    .examples = "yaksu-cli check \"1 2 4 8 5 25\" --moves \"25 8\"\n"
                "yaksu-cli check --file lesson.yaksu",
    .options = options,
    .run = run,
};
