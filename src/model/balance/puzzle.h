/* A page of the balance.
 *
 * Set-up: "balls"; "unknown" and "adversary", true or false; and "goal", the weighings to aim for,
 * or 0 for as few as possible. A move is {"left": BALLS, "right": BALLS} in board text, {"weigh":
 * TILT} or {"ball": N, "heavy": BOOL}. The first move also has a "seed", which hides the odd ball.
 */
#pragma once

#include "model/balance/notebook.h"
#include "model/page.h"

#define YK_MAX_WEIGHINGS 99

typedef struct {
  guint balls, goal;
  gboolean unknown;   /* the odd ball may be lighter too */
  gboolean adversary; /* no ball is odd until it has to be, and each tilt is the worst that fits */
} YkBalanceSetup;

typedef struct {
  YkPans pans;
  YkTilt tilt;
} YkWeighing;

typedef struct {
  YkBalanceSetup setup;
  gboolean begun; /* the first move has brought the seed */
  guint seed;
  YkPans pans;
  gboolean weighed;  /* the pans still hold the last weighing */
  GArray *weighings; /* of YkWeighing */
  YkNotebook notebook;
  YkNotebook earlier;   /* before the last weighing */
  YkOddBall named, odd; /* ball 0 until the class names one */
} YkBalancePuzzle;

extern const YkActivity yk_balance_activity;

/* Borrowed from the page. */
const YkBalancePuzzle *yk_balance_puzzle(const YkPage *page);

/* How the balance stands. It is held level while the pans are loaded. */
YkTilt yk_balance_tilt(const YkBalancePuzzle *puzzle);

/* Each of these returns NULL with the reason if it is refused. Another goal keeps the moves, and
 * any other change of set-up ends them. */
YkPage *yk_balance_with_setup(const YkPage *page, YkBalanceSetup setup, GError **error);
YkPage *yk_balance_after_loading(const YkPage *page, const YkPans *pans, GError **error);
YkPage *yk_balance_after_weighing(const YkPage *page, GError **error);
YkPage *yk_balance_after_naming(const YkPage *page, YkOddBall named, GError **error);

/* Reads the balls of one pan, which may be none. The caller frees them. */
YkCards *yk_balance_read_pan(const char *text, GError **error);

/* The notebook before any weighing. */
static inline YkNotebook yk_balance_start(const YkBalancePuzzle *puzzle) {
  return yk_notebook_new(puzzle->setup.balls, puzzle->setup.unknown);
}
