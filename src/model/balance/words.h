/* The balance in words, for the pictures and the command line alike. */
#pragma once

#include "model/balance/puzzle.h"

/* "Left sinks". Borrowed; the caller frees every other string here. */
const char *yk_tilt_words(YkTilt tilt);

/* "1–4, 9". With more than `most_runs` runs, the later ones give way to "…". */
char *yk_balls_words(const YkCards *balls, guint most_runs);

/* "1–3 against 4–6" */
char *yk_pans_words(const YkPans *pans, guint most_runs);

/* "Ball 3 is heavier." */
char *yk_odd_ball_words(YkOddBall odd);

/* How many weighings the puzzle that starts from `notebook` takes and why, or why none will do. */
char *yk_balance_verdict_words(const YkNotebook *notebook);

/* "May be heavier". Borrowed. */
const char *yk_suspicion_words(YkSuspicion suspicion);

/* "3 cases" */
char *yk_cases_words(guint cases);

/* The puzzle to solve, without its question if `asked`; and how a game with a named ball has ended.
 */
char *yk_balance_task_words(YkBalanceSetup setup, gboolean asked);
char *yk_balance_ending_words(const YkBalancePuzzle *puzzle, gboolean *solved);

/* Judges a weighing that leads to `worst` in all, after `done` have left the notebook `before`. */
char *yk_worst_case_words(guint worst, guint done, const YkNotebook *before, gboolean *best);
