/* A page of the ropes.
 *
 * Set-up: "ropes" and "target", as typed. A move is {"light": ROPE, "end": "left" or "right"}, with
 * ropes from 1, or one of "burn", "start" and "stop". */
#pragma once

#include "model/page.h"
#include "model/ropes/burn-state.h"

typedef struct {
  YkRopeSet *set;
  mpq_t target; /* in minutes */
  YkBurnState burn;
} YkRopePuzzle;

extern const YkActivity yk_ropes_activity;

/* Borrowed from the page. */
const YkRopePuzzle *yk_ropes_puzzle(const YkPage *page);

/* Whether the stopwatch has been stopped at exactly the target. */
gboolean yk_ropes_is_solved(const YkRopePuzzle *puzzle);

/* Each of these returns NULL with the reason if it is refused. Other ropes end the moves; another
 * target keeps them. */
YkPage *yk_ropes_with_ropes(const YkPage *page, const char *ropes, GError **error);
YkPage *yk_ropes_with_target(const YkPage *page, const char *target, GError **error);
YkPage *yk_ropes_after(const YkPage *page, YkBurnMove move, GError **error);
