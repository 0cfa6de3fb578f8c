/* The figures of Play, the class's views and Explain. A view that adds choices of its own draws
 * with the function beside its figure. */
#pragma once

#include "draw/tax/play-scene.h"
#include "figure/tax/tasks.h"
#include "model/tax/explain/classwork.h"

extern const YkFigure yk_tax_play_figure, yk_vote_figure, yk_scoreboard_figure, yk_review_figure,
    yk_table_figure, yk_strategies_figure, yk_rules_figure;

/* Answers that several figures give. */
char *yk_best_total_answer(const YkFigureState *state);
char *yk_first_cards_answer(const YkFigureState *state);

typedef struct {
  const YkCards
      *sequence;    /* the first cards in the order that they are revealed; NULL for rising */
  guint64 selected; /* the card whose guess is being typed, or 0 */
  gboolean guessing, best_first;
} YkTableChoices;

YkScene *yk_table_figure_scene(const YkFigureState *state, YkRect room, YkTableChoices choices);

/* `selected` is a card, or 0. */
YkScene *yk_vote_figure_scene(const YkFigureState *state, YkRect room, guint64 selected);

/* `selected` is the index of an attempt, or -1. */
YkScene *yk_scoreboard_figure_scene(const YkFigureState *state, YkRect room, int selected);

/* Gives a GPtrArray of the picks of each YkStrategy. */
extern const YkTask yk_strategies_task;

/* Review asks about one game and answers, and then goes on to the next, round from `first`. */
typedef struct {
  guint first;
  int game, move; /* to show in place of those that it has come to; -1 for those */
} YkReviewChoices;

/* The game that was played on the page, if any, and then each attempt that has picks. */
YkAttempts *yk_review_games(const YkPage *page);

/* The game that shows, and whether a game has been answered, out of `count`. */
guint yk_review_shown_game(YkReviewChoices choices, guint revealed, guint count);
gboolean yk_review_is_answered(YkReviewChoices choices, guint revealed, guint count, guint game);

YkScene *yk_review_figure_scene(const YkFigureState *state, YkRect room, YkReviewChoices choices);

/* Its key differs whenever the games do. */
extern const YkTask yk_reviews_task;
