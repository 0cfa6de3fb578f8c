#include "figure/nim/figures.h"

#include "base/language.h"
#include "model/nim/stories.h"

static const YkNimGame *game_of(const YkFigureState *state) {
  return yk_nim_game(state->page);
}

static char *opening_answer(const YkFigureState *state) {
  return yk_nim_opening_words(game_of(state));
}

static YkScene *play_scene(const YkFigureState *state, YkRect room) {
  return yk_nim_play_scene(room, game_of(state), (YkNimLook){.paper = state->paper});
}

static const YkFigure play = {"play", N_("Play"), play_scene, .answer = opening_answer,
                              .reveals_moves = TRUE};

static YkScene *review_scene(const YkFigureState *state, YkRect room) {
  return yk_nim_review_scene(room, game_of(state), state->revealed, state->asked, state->paper);
}

static guint review_count(const YkFigureState *state) {
  const guint takes = yk_nim_take_count(game_of(state));
  return takes ? takes + 1 : 0;
}

static char *review_answer(const YkFigureState *state) {
  return review_count(state) ? opening_answer(state) : NULL;
}

static const YkFigure review = {"review",
                                N_("Review"),
                                review_scene,
                                review_count,
                                review_answer,
                                .printing = YK_PRINT_NEVER,
                                .opens_answered = TRUE};

YkCards *yk_nim_open_piles(const YkFigureState *state, const YkCards *clicked) {
  YkCards *piles = yk_cards_new();
  for (guint pile = 2; pile <= game_of(state)->chart; pile++)
    if (pile - 2 < state->revealed || (clicked && yk_cards_find(clicked, pile) >= 0))
      yk_cards_add(piles, pile);
  return piles;
}

static YkScene *chart_scene(const YkFigureState *state, YkRect room) {
  g_autoptr(YkCards) piles = yk_nim_open_piles(state, NULL);
  return yk_nim_chart_scene(room, game_of(state)->chart, piles, piles->len ? piles->len + 1 : 0,
                            state->asked, state->paper);
}

static guint chart_count(const YkFigureState *state) {
  return game_of(state)->chart - 1;
}

static char *chart_answer(const YkFigureState *state) {
  g_autoptr(YkCards) piles = yk_nim_open_piles(&(YkFigureState){state->page, YK_REVEAL_ALL}, NULL);
  return yk_nim_findings_words(piles);
}

static guint read_opened(const YkPage *page) {
  guint count = 0;
  while (yk_cards_find(yk_nim_game(page)->opened, count + 2) >= 0)
    count++;
  return count;
}

/* A step on keeps the piles that were opened out of turn. */
static YkPage *with_opened(const YkPage *page, guint revealed) {
  g_autoptr(YkCards) piles =
      yk_nim_open_piles(&(YkFigureState){page, revealed},
                        revealed > read_opened(page) ? yk_nim_game(page)->opened : NULL);
  return yk_nim_with_opened(page, piles);
}

static const YkFigure chart = {"chart",
                               N_("Who Wins"),
                               chart_scene,
                               chart_count,
                               chart_answer,
                               .read_revealed = read_opened,
                               .with_revealed = with_opened};

/* The smallest window holds the opening tree at full size, and the revealed one so that it can be
 * read. Past that, clicks go on. */
enum { OPENING_DEPTH = 4, OPENING_LEAVES = 7, REVEALED_DEPTH = 6, REVEALED_LEAVES = 13 };

YkScene *yk_nim_plan_figure_scene(const YkFigureState *state, YkCards *flipped) {
  g_autoptr(YkNimPlan) plan =
      yk_nim_plan_new(yk_nim_position(game_of(state), 0), &(YkFolds){state->revealed, flipped});
  return yk_nim_plan_scene(plan, state->asked, state->paper);
}

static YkScene *plan_scene(const YkFigureState *state, YkRect room) {
  return yk_nim_plan_figure_scene(state, NULL);
}

static guint plan_count(const YkFigureState *state) {
  const YkNimPosition start = yk_nim_position(game_of(state), 0);
  return yk_nim_plan_depth(start, state->paper ? OPENING_DEPTH : REVEALED_DEPTH, REVEALED_LEAVES);
}

static guint opening_depth(const YkPage *page) {
  return yk_nim_plan_depth(yk_nim_position(yk_nim_game(page), 0), OPENING_DEPTH, OPENING_LEAVES);
}

static const YkFigure plan = {"plan",     N_("Strategy Tree"), plan_scene,
                              plan_count, opening_answer,      .read_revealed = opening_depth};

static YkScene *stones_scene(const YkFigureState *state, YkRect room) {
  return yk_stepping_stones_scene(room, game_of(state)->stones, state->revealed + 1, state->asked,
                                  state->paper);
}

static guint stones_count(const YkFigureState *state) {
  return game_of(state)->stones - 1;
}

static char *stones_answer(const YkFigureState *state) {
  return yk_crossing_words(game_of(state)->stones);
}

static const YkFigure stones = {
    "stones",      N_("Stepping stones"),        stones_scene,          stones_count,
    stones_answer, .printing = YK_PRINT_AS_STEP, .opens_answered = TRUE};

static YkScene *rabbits_scene(const YkFigureState *state, YkRect room) {
  return yk_rabbits_scene(room, state->revealed, state->paper);
}

/* A year, unless the teacher has typed a later month. */
static guint rabbits_count(const YkFigureState *state) {
  const guint month = game_of(state)->month;
  return month <= YK_LAST_MONTH_DRAWN ? YK_LAST_MONTH_DRAWN : MIN(month + 1, YK_MAX_MONTH);
}

static char *rabbits_answer(const YkFigureState *state) {
  return yk_rabbits_count_words(rabbits_count(state));
}

static guint read_month(const YkPage *page) {
  return yk_nim_game(page)->month;
}

static YkPage *with_month(const YkPage *page, guint month) {
  return yk_page_with_value(page, "month", yk_json_int(month), NULL);
}

static const YkFigure rabbits = {"rabbits",
                                 N_("Rabbits"),
                                 rabbits_scene,
                                 rabbits_count,
                                 rabbits_answer,
                                 .printing = YK_PRINT_AS_STEP,
                                 .read_revealed = read_month,
                                 .with_revealed = with_month};

static YkScene *square_scene(const YkFigureState *state, YkRect room) {
  g_autoptr(YkFibonacciTest) test = yk_fibonacci_test_new(game_of(state)->tested, NULL);
  return yk_square_test_scene(room, test, state->revealed, state->asked, state->paper);
}

static guint square_count(const YkFigureState *state) {
  return YK_SQUARE_TEST_ANSWERS;
}

static char *square_answer(const YkFigureState *state) {
  g_autoptr(YkFibonacciTest) test = yk_fibonacci_test_new(game_of(state)->tested, NULL);
  return yk_fibonacci_test_verdict(test);
}

static const YkFigure square = {
    "square",      N_("The square test"),        square_scene,          square_count,
    square_answer, .printing = YK_PRINT_AS_STEP, .opens_answered = TRUE};

const YkFigure *const yk_nim_figures[] = {&play,   &review,  &chart,  &plan,
                                          &stones, &rabbits, &square, NULL};
