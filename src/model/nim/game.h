/* A page of Fibonacci Nim. Its moves are the takes; its set-up also holds what its other views
 * show. The functions that make a page give it to the caller. */
#pragma once

#include "model/nim/strategy.h"
#include "model/page.h"

#define YK_NIM_MAX_CHART 200
#define YK_NIM_MAX_NAME 30 /* characters */

typedef enum {
  YK_NIM_TWO_PLAYERS,
  YK_NIM_PERFECT_COMPUTER,
  YK_NIM_BEATABLE_COMPUTER,
} YkNimOpponent;

typedef struct {
  GArray *positions; /* YkNimPosition: the opening, then one after each take */
  YkNimOpponent opponent;
  gboolean computer_first;
  guint32 seed;
  char *names[2]; /* as typed; empty until then */

  guint chart;     /* the largest pile on the chart of who wins */
  YkCards *opened; /* the piles opened there, rising */
  guint stones;    /* stepping stones */
  guint month;     /* of the rabbits */
  char *tested;    /* the number in the square test, as typed */
} YkNimGame;

extern const YkActivity yk_nim_activity;

static inline const YkNimGame *yk_nim_game(const YkPage *page) {
  return yk_page_state(page);
}

static inline guint yk_nim_take_count(const YkNimGame *game) {
  return game->positions->len - 1;
}

/* The position after the first `takes` takes. */
static inline YkNimPosition yk_nim_position(const YkNimGame *game, guint takes) {
  return g_array_index(game->positions, YkNimPosition, takes);
}

static inline YkNimPosition yk_nim_now(const YkNimGame *game) {
  return yk_nim_position(game, yk_nim_take_count(game));
}

gboolean yk_nim_is_computer(const YkNimGame *game, guint turn);

/* The usual name of a side, and the name of whoever plays it in this game. Both are borrowed. */
const char *yk_nim_side(guint turn);
const char *yk_nim_name(const YkNimGame *game, guint turn);

/* The computer's take if it is to move, or else 0. */
guint64 yk_nim_reply(const YkNimGame *game);

/* A new game from `pile`, in which a beatable computer plays differently. */
YkPage *yk_nim_restarted(const YkPage *page, guint64 pile, GError **error);

YkPage *yk_nim_with_opponent(const YkPage *page, YkNimOpponent opponent);

/* This too starts a new game, since the sides change. */
YkPage *yk_nim_with_computer_first(const YkPage *page, gboolean first);

YkPage *yk_nim_with_name(const YkPage *page, guint turn, const char *name, GError **error);
YkPage *yk_nim_with_opened(const YkPage *page, const YkCards *piles);
