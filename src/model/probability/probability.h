/* A Probability page. Its state is a YkProbability.
 *
 * Set-up: "from" is "cards" or "numbers". The cards are "outcomes", "a" and "b"; the numbers are
 * "p_a", "p_b" and "p_both", as typed. Both are kept, so that switching loses nothing. The class is
 * asked for P("ask" | "given"). "seed" fixes the draws, and a move is a number of further draws.
 * Each function that makes a page returns NULL with the reason if it is refused. */
#pragma once

#include "model/page.h"
#include "model/probability/experiment.h"

extern const YkActivity yk_probability_activity;

typedef struct {
  YkExperiment *experiment;
  YkEvent ask, given;
  guint32 seed;
  guint draws;
} YkProbability;

/* What may be asked for, and what may be given, in the order of a menu. */
#define YK_ASKS 4
#define YK_GIVENS 5
extern const YkEvent yk_asks[YK_ASKS], yk_givens[YK_GIVENS];

const YkProbability *yk_probability(const YkPage *page);

/* The text under a key of the set-up, borrowed. */
const char *yk_probability_text(const YkPage *page, const char *key);

/* These change the experiment, and so clear the draws. `side` is 0 for A and 1 for B. */
YkPage *yk_probability_from_cards(const YkPage *page, gboolean cards, GError **error);
/* Events that follow a rule follow it still; others lose the cards that have gone. */
YkPage *yk_probability_with_outcomes(const YkPage *page, const char *text, GError **error);
YkPage *yk_probability_with_event(const YkPage *page, guint side, const char *text, GError **error);
/* Puts every outcome with this number into the event, or takes them out. */
YkPage *yk_probability_with_card_flipped(const YkPage *page, guint side, guint64 card,
                                         GError **error);
YkPage *yk_probability_with_numbers(const YkPage *page, const char *a, const char *b,
                                    const char *both, GError **error);
YkPage *yk_probability_with_seed(const YkPage *page, guint32 seed, GError **error);

/* The draws stay. */
YkPage *yk_probability_with_question(const YkPage *page, YkEvent ask, YkEvent given,
                                     GError **error);

/* `count` more draws, or as many as the limit leaves. */
YkPage *yk_probability_after_draws(const YkPage *page, guint count, GError **error);

/* Until the class makes draws of its own, the page reveals 1, 10, 100, 1,000 and 10,000 of them.
 * These give how many such stages there are, and how many draws show after `stages` of them. */
guint yk_probability_draw_stages(const YkProbability *state);
guint yk_probability_draws_shown(const YkProbability *state, guint stages);
