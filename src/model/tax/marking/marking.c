#include "model/tax/marking/marking.h"

#include "base/arithmetic/primes.h"
#include "model/tax/explain/review.h"
#include "model/tax/explain/strategy.h"

#define MOST_SETS_SEARCHED 200

static YkMistake by_optimal_sets(const YkSolution *solution, guint64 card) {
  for (guint i = 0; yk_solution_has_sets(solution) && i < MOST_SETS_SEARCHED; i++) {
    g_autoptr(YkCards) set = yk_solution_set(solution, i);
    if (!set)
      return YK_MISTAKE_WRONG_CARD;
    if (yk_cards_find(set, card) >= 0)
      return YK_MISTAKE_TOO_EARLY;
  }
  return YK_MISTAKE_OTHER;
}

static YkMistake kind_of(const YkSolution *solution, const YkPosition *end, guint index) {
  const guint64 card = yk_cards_at(end->picks, index);
  if (index == 0 && yk_is_prime(card) &&
      card == yk_strategy_first(YK_STRATEGY_LARGEST_PRIME, end->board))
    return YK_MISTAKE_LARGEST_PRIME;
  g_autoptr(YkCards) earlier = yk_cards_head(end->picks, index);
  g_autoptr(YkPosition) before = yk_position_new_after(end->board, earlier, NULL);
  g_autoptr(YkCards) legal = yk_position_legal_picks(before);
  return card == yk_cards_at(legal, legal->len - 1) ? YK_MISTAKE_LARGEST_CARD
                                                    : by_optimal_sets(solution, card);
}

static void judge(YkMarkedRow *row, const YkSolution *solution, const YkBudget *budget) {
  const YkPosition *end = row->answer->end;
  g_autoptr(YkReview) review = yk_review_new(solution, end, budget);
  row->best = review->best;
  row->proven = review->proven;
  if (review->proven && end->score == review->best)
    return;
  for (guint i = 0; i < review->moves->len; i++) {
    const YkReviewMove *move = yk_review_move(review, i);
    if (move->loss)
      *row = (YkMarkedRow){row->answer, row->best,  row->proven, kind_of(solution, end, i),
                           i + 1,       move->card, move->better};
    else if (!move->known)
      row->mistake = YK_MISTAKE_UNKNOWN;
    if (row->mistake != YK_MISTAKE_NONE)
      return;
  }
  row->mistake = YK_MISTAKE_STOPPED;
}

static const YkSolution *solution_of(GPtrArray *solutions, const YkBoard *board,
                                     const YkBudget *budget) {
  for (guint i = 0; i < solutions->len; i++)
    if (yk_board_equal(yk_solution_position(solutions->pdata[i])->board, board))
      return solutions->pdata[i];
  g_autoptr(YkPosition) start = yk_position_new(board);
  g_ptr_array_add(solutions, yk_solve(start, budget));
  return solutions->pdata[solutions->len - 1];
}

static void clear_common(gpointer data) {
  g_free(((YkCommonMistake *)data)->text);
}

static int more_common_first(gconstpointer a, gconstpointer b) {
  return (int)((const YkCommonMistake *)b)->count - (int)((const YkCommonMistake *)a)->count;
}

/* Takes `text`. */
static void count_mistake(GArray *common, char *text) {
  for (guint i = 0; i < common->len; i++) {
    YkCommonMistake *known = &g_array_index(common, YkCommonMistake, i);
    if (g_str_equal(known->text, text)) {
      known->count++;
      g_free(text);
      return;
    }
  }
  const YkCommonMistake first = {text, 1};
  g_array_append_val(common, first);
}

/* A card is worth naming only where all played the same board. */
static void find_common(YkMarking *marking, gboolean one_board) {
  for (const YkMarkedRow *row = marking->rows; row < marking->rows + marking->answers->len; row++) {
    if (row->mistake > YK_MISTAKE_UNKNOWN)
      count_mistake(marking->common, yk_mistake_text(row->mistake, one_board ? row->card : 0));
  }
  g_array_sort(marking->common, more_common_first);
}

YkMarking *yk_marking_new(YkAnswers *answers, const YkBudget *budget) {
  YkMarking *marking = g_new(YkMarking, 1);
  *marking = (YkMarking){g_array_ref(answers), g_new0(YkMarkedRow, answers->len + 1),
                         .common = g_array_new(FALSE, FALSE, sizeof(YkCommonMistake))};
  g_array_set_clear_func(marking->common, clear_common);
  g_autoptr(GPtrArray) solutions =
      g_ptr_array_new_with_free_func((GDestroyNotify)yk_solution_unref);
  for (guint i = 0; i < answers->len; i++) {
    const YkAnswer *answer = marking->rows[i].answer = yk_answers_at(answers, i);
    if (answer->error)
      continue;
    const YkBudget half = yk_review_share(budget, 2);
    const YkSolution *solution = solution_of(solutions, answer->end->board, &half);
    const YkBudget share = yk_review_share(budget, answers->len - i);
    judge(&marking->rows[i], solution, &share);
    marking->marked++;
    marking->perfect += marking->rows[i].mistake == YK_MISTAKE_NONE;
    yk_budget_report(budget, (i + 1.0) / answers->len);
  }
  find_common(marking, solutions->len == 1);
  return marking;
}

void yk_marking_free(YkMarking *marking) {
  g_array_unref(marking->answers);
  g_free(marking->rows);
  g_array_unref(marking->common);
  g_free(marking);
}
