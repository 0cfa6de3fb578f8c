#include "model/tax/explain/review.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "base/text/sentence.h"

/* Picks after `path` that are known to keep the solution's total within reach. Without the sets,
 * `path` has followed the solution's own order. */
static YkCards *sound_picks(const YkSolution *solution, const YkCards *path) {
  if (yk_solution_has_sets(solution))
    return yk_solution_next_picks(solution, path);
  YkCards *picks = yk_cards_new();
  if (yk_solution_is_proven(solution))
    yk_cards_add(picks, yk_cards_at(yk_solution_order(solution), path->len));
  return picks;
}

YkBudget yk_review_share(const YkBudget *budget, guint shares) {
  const double left = (double)(budget->deadline - g_get_monotonic_time()) / G_USEC_PER_SEC;
  return yk_budget_slice(budget, left / shares);
}

/* Plays `move` on `position`. Only a pick that leaves the optimal orders needs a new solution. */
static void judge(YkReviewMove *move, YkPosition *position, YkSolution **solution,
                  const YkBudget *budget, guint moves_left) {
  g_autoptr(YkSolution) before = g_steal_pointer(solution);
  g_autoptr(YkCards) sound = sound_picks(before, position->picks);
  yk_position_pick(position, move->card, NULL);
  /* Positions get easier as the game goes on, so a hard one must leave time for those after it. */
  const YkBudget share = yk_review_share(budget, yk_solution_is_proven(before) ? 1 : moves_left);
  *solution =
      yk_cards_find(sound, move->card) >= 0 ? yk_solution_ref(before) : yk_solve(position, &share);
  move->known = yk_solution_is_proven(before) && yk_solution_is_proven(*solution);
  if (!move->known)
    return;
  move->reach = yk_solution_best(*solution);
  move->loss = yk_solution_best(before) - move->reach;
  move->better = move->loss ? yk_cards_at(sound, sound->len - 1) : 0;
}

YkReview *yk_review_new(const YkSolution *start, const YkPosition *end, const YkBudget *budget) {
  YkReview *review = g_new(YkReview, 1);
  *review = (YkReview){.end = yk_position_copy(end),
                       .best = MAX(yk_solution_best(start), end->score),
                       .moves = g_array_new(FALSE, FALSE, sizeof(YkReviewMove)),
                       .first_mistake = -1,
                       .complete = TRUE};
  g_autoptr(YkPosition) position = yk_position_new(end->board);
  g_autoptr(YkSolution) solution = yk_solution_ref(start);
  for (guint i = 0; i < end->picks->len; i++) {
    YkReviewMove move = {.card = yk_cards_at(end->picks, i)};
    if (!yk_budget_spent(budget))
      judge(&move, position, &solution, budget, end->picks->len - i);
    review->best = MAX(review->best, yk_solution_best(solution));
    if (move.loss && review->first_mistake < 0)
      review->first_mistake = (int)i;
    review->complete &= move.known;
    g_array_append_val(review->moves, move);
    yk_budget_report(budget, (i + 1.0) / end->picks->len);
  }
  review->proven = review->best == yk_solution_upper_bound(start);
  return review;
}

void yk_review_free(YkReview *review) {
  yk_position_free(review->end);
  g_array_unref(review->moves);
  g_free(review);
}

char *yk_review_move_text(const YkReview *review, guint index) {
  const YkReviewMove *move = yk_review_move(review, index);
  g_autofree char *card = yk_card_numeral(move->card);
  g_autofree char *reach = yk_number_text(move->reach);
  if (!move->known)
    return yk_sentence(_("Pick %1$u, card %2$s: there was no time to work out its cost."),
                       index + 1, card);
  if (!move->loss && index == 0)
    return yk_sentence(_("Starting with %1$s gave up nothing: %2$s was still within reach."), card,
                       reach);
  if (!move->loss)
    return yk_sentence(_("Pick %1$u, card %2$s, gave up nothing: %3$s was still within reach."),
                       index + 1, card, reach);
  g_autofree char *loss = yk_number_text(move->loss);
  g_autofree char *better = yk_card_numeral(move->better);
  g_autofree char *before = yk_number_text(move->reach + move->loss);
  if (index == 0)
    return yk_sentence(
        _("Starting with %1$s gave up %2$s. Card %3$s would have kept %4$s within reach."), card,
        loss, better, before);
  return yk_sentence(
      _("Pick %1$u, card %2$s, gave up %3$s. Card %4$s would have kept %5$s within reach."),
      index + 1, card, loss, better, before);
}

char *yk_review_verdict(const YkReview *review) {
  gboolean first_is_certain = review->first_mistake >= 0;
  for (int i = 0; i < review->first_mistake; i++)
    first_is_certain &= yk_review_move(review, (guint)i)->known;
  if (first_is_certain)
    return yk_sentence(_("The first mistake is pick %d."), review->first_mistake + 1);
  if (!review->complete)
    return g_strdup(_("There was no time to check every pick."));
  return g_strdup(yk_position_is_stuck(review->end) ? _("This is an optimal order.")
                                                    : _("No mistake so far, but picks remain."));
}
