#include "figure/tax/web/web-boards.h"

#include "base/error.h"
#include "base/language.h"
#include "model/tax/game.h"
#include "model/tax/sheets/lesson-boards.h"
#include "model/tax/solver/solution.h"

#define SOLVING_SECONDS 20

static void clear_board(gpointer data) {
  YkWebBoard *board = data;
  yk_board_unref(board->board);
  g_strfreev(board->questions);
}

/* The worksheet's usual questions are about its guess and its table, which a web page lacks. */
static GStrv questions_of(const YkPage *page, const YkSheetPlan *plan, const YkBoard *board) {
  GPtrArray *questions = g_ptr_array_new();
  const gboolean own = yk_json_get(yk_page_setup(page), "questions") != NULL;
  for (guint i = 0; i < yk_page_step_count(page); i++) {
    const char *prompt = yk_page_step(page, i)->prompt;
    if (*prompt && !g_ptr_array_find_with_equal_func(questions, prompt, g_str_equal, NULL))
      g_ptr_array_add(questions, g_strdup(prompt));
  }
  for (guint i = 0; own && i < plan->questions->len; i++)
    g_ptr_array_add(questions, g_strdup(yk_sheet_plan_question(plan, i, board)));
  if (!own && questions->len == 0) {
    g_ptr_array_add(questions, g_strdup(_("Which first card leads to the highest total?")));
    g_ptr_array_add(questions,
                    g_strdup(_("Could anyone score more than you? How can you be sure?")));
  }
  g_ptr_array_add(questions, NULL);
  return (GStrv)g_ptr_array_free(questions, FALSE);
}

/* `place` is the page's number among several, or 0. */
static gboolean add_page(GArray *boards, const YkPage *page, guint place, gboolean factors,
                         const YkBudget *budget, GError **error) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(page);
  g_autoptr(YkBoardSet) set = yk_board_set_new(page, budget, error);
  if (!set)
    return FALSE;
  if (boards->len + set->boards->len > YK_WEB_MOST_BOARDS)
    return yk_refuse(
        error,
        _("A web page holds up to %d boards, and this lesson has more. Save its pages one at a time."),
        YK_WEB_MOST_BOARDS);
  const gboolean named = place && !g_str_equal(yk_page_title(page), _(yk_tax_activity.title));
  for (guint i = 0; i < set->boards->len; i++) {
    const YkBoard *board = yk_board_set_at(set, i);
    if (yk_board_size(board) > YK_WEB_MOST_CARDS) {
      yk_refuse(error, _("A board on a web page has up to %1$d cards, and this one has %2$u."),
                YK_WEB_MOST_CARDS, yk_board_size(board));
      if (place)
        g_prefix_error(error, _("Page %u: "), place);
      return FALSE;
    }
    const YkWebBoard added = {yk_board_ref(board), yk_lesson_board_number(place, i + 1),
                              named ? yk_page_title(page) : "", factors || plan->factors,
                              questions_of(page, plan, board)};
    g_array_append_val(boards, added);
  }
  return TRUE;
}

static gboolean add_lesson(GArray *boards, const YkWebRequest *request, const YkBudget *budget,
                           GError **error) {
  const gboolean several = yk_lesson_pages_with_boards(request->lesson) > 1;
  for (guint i = 0; i < yk_lesson_size(request->lesson); i++) {
    const YkPage *page = yk_lesson_page(request->lesson, i);
    if (yk_page_has_boards(page) &&
        !add_page(boards, page, several ? i + 1 : 0, request->factors, budget, error))
      return FALSE;
  }
  return boards->len > 0 || yk_refuse(error, _("The lesson has no Tax Collector board."));
}

static gboolean solve(GArray *boards, const YkBudget *budget, GError **error) {
  for (guint i = 0; i < boards->len; i++) {
    YkWebBoard *board = &g_array_index(boards, YkWebBoard, i);
    const YkBudget solving = yk_budget_slice(budget, SOLVING_SECONDS);
    g_autoptr(YkPosition) start = yk_position_new(board->board);
    g_autoptr(YkSolution) solution = yk_solve(start, &solving);
    if (!yk_solution_is_proven(solution))
      return yk_fail(
          error,
          _("The best total of board %u was not proven in time, so the page cannot say when it is reached."),
          board->number);
    board->best = yk_solution_best(solution);
  }
  return TRUE;
}

GArray *yk_web_boards_new(const YkWebRequest *request, const YkBudget *budget, GError **error) {
  g_autoptr(GArray) boards = g_array_new(FALSE, FALSE, sizeof(YkWebBoard));
  g_array_set_clear_func(boards, clear_board);
  if (request->page ? !add_page(boards, request->page, 0, request->factors, budget, error)
                    : !add_lesson(boards, request, budget, error))
    return NULL;
  return !request->tells_best || solve(boards, budget, error) ? g_steal_pointer(&boards) : NULL;
}
