#include "figure/tax/figures.h"

#include "base/language.h"
#include "draw/tax/explain/review-scene.h"
#include "model/tax/game.h"

YkAttempts *yk_review_games(const YkPage *page) {
  YkAttempts *games = yk_attempts_read(page);
  for (guint i = games->len; i-- > 0;)
    if (!yk_attempts_at(games, i)->picks || yk_attempts_at(games, i)->picks->len == 0)
      g_array_remove_index(games, i);
  const YkPosition *played = yk_tax_position(page);
  if (played->picks->len > 0)
    g_array_prepend_vals(
        games, &(YkAttempt){_("Played game"), yk_cards_copy(played->picks), played->score}, 1);
  return games;
}

static char *games_key(const YkPage *page) {
  g_autoptr(YkAttempts) games = yk_review_games(page);
  g_autofree char *board = yk_board_key(page);
  GString *key = g_string_new(board);
  for (guint i = 0; i < games->len; i++) {
    const YkAttempt *game = yk_attempts_at(games, i);
    g_autofree char *picks = yk_cards_join(game->picks, " ");
    g_string_append_printf(key, "\n%s: %s", game->cards ? game->cards : "", picks);
  }
  return g_string_free(key, FALSE);
}

static gpointer review_all(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  g_autoptr(YkAttempts) games = yk_review_games(input->page);
  GPtrArray *reviews = g_ptr_array_new_with_free_func((GDestroyNotify)yk_review_free);
  for (guint i = 0; i < games->len; i++) {
    yk_budget_report(budget, (double)i / games->len);
    const YkAttempt *game = yk_attempts_at(games, i);
    const YkBudget share = yk_review_share(budget, games->len - i),
                   half = yk_review_share(&share, 2);
    g_autoptr(YkPosition) end = yk_attempt_play(game, yk_tax_board(input->page), NULL);
    g_autoptr(YkPosition) start = yk_position_new(end->board);
    g_autoptr(YkSolution) solution =
        game->cards ? yk_solve(start, &half) : yk_solution_ref(input->earlier);
    g_ptr_array_add(reviews, yk_review_new(solution, end, &share));
  }
  return reviews;
}

static gboolean is_complete(gconstpointer result) {
  const GPtrArray *reviews = result;
  for (guint i = 0; i < reviews->len; i++)
    if (!((const YkReview *)reviews->pdata[i])->complete)
      return FALSE;
  return TRUE;
}

const YkTask yk_reviews_task = {
    .doing = N_("Checking each pick…"),
    .key = games_key,
    .work = review_all,
    .free = (GDestroyNotify)g_ptr_array_unref,
    .seconds = 60,
    .after = &yk_solution_task,
    .is_final = is_complete,
};

guint yk_review_shown_game(YkReviewChoices choices, guint revealed, guint count) {
  return choices.game >= 0 ? (guint)choices.game : (choices.first + revealed / 2) % count;
}

gboolean yk_review_is_answered(YkReviewChoices choices, guint revealed, guint count, guint game) {
  return 2 * ((game + count - choices.first) % count) < revealed;
}

YkScene *yk_review_figure_scene(const YkFigureState *state, YkRect room, YkReviewChoices choices) {
  g_autoptr(YkAttempts) attempts = yk_review_games(state->page);
  const guint count = attempts->len;
  if (count == 0)
    return yk_empty_review_scene(yk_tax_board(state->page), state->plain, room);
  const GPtrArray *reviews = yk_figure_result(state, &yk_reviews_task, NULL, NULL);
  YkGameShown games[YK_MAX_ATTEMPTS + 1] = {0};
  for (guint i = 0; i < count; i++)
    games[i] = (YkGameShown){yk_attempts_at(attempts, i),
                             reviews && yk_review_is_answered(choices, state->revealed, count, i)
                                 ? reviews->pdata[i]
                                 : NULL};
  YkReviewShown shown = {yk_tax_board(state->page),
                         games,
                         count,
                         yk_review_shown_game(choices, state->revealed, count),
                         choices.move,
                         state->asked ? "" : _("Could this game have scored more?"),
                         .plain = state->plain};
  const YkReview *review = games[shown.selected].review;
  if (!review)
    return yk_review_scene(&shown, room);
  if (shown.move < 0)
    shown.move = MAX(review->first_mistake, 0);
  g_autofree char *verdict = yk_review_verdict(review);
  g_autofree char *sentence = yk_review_move_text(review, (guint)shown.move);
  shown.heading = verdict;
  shown.sentence = sentence;
  return yk_review_scene(&shown, room);
}

static YkScene *scene(const YkFigureState *state, YkRect room) {
  return yk_review_figure_scene(state, room, (YkReviewChoices){0, -1, -1});
}

static guint reveal_count(const YkFigureState *state) {
  g_autoptr(YkAttempts) games = yk_review_games(state->page);
  return MAX(2 * games->len, 1) - 1;
}

const YkFigure yk_review_figure = {
    .id = "review",
    .title = N_("Review"),
    .scene = scene,
    .reveal_count = reveal_count,
    .answer = yk_first_cards_answer,
    .printing = YK_PRINT_NEVER,
    .opens_answered = TRUE,
};
