/* A class's work on a board, as a Tax Collector page keeps it in its set-up.
 *
 * "guesses" is [{"card": 8, "total": 33}, …]: the total that the class expects after a first card.
 * "attempts" is [{"name": "Group 1", "picks": [25, 8]}, …]: each group's game, perhaps unfinished.
 * "predict" is true if the first-card table starts empty; it stays for the next class.
 * Each function that makes a page returns NULL with the reason if it is refused. */
#pragma once

#include "model/page.h"
#include "model/tax/board.h"

#define YK_MAX_ATTEMPTS 8
#define YK_MAX_ATTEMPT_NAME 30 /* characters */
#define YK_MAX_GUESS (YK_MAX_CARD * YK_MAX_CARDS)

/* Checks these keys of a set-up that may come from a file. */
gboolean yk_classwork_check(JsonNode *setup, const YkBoard *board, GError **error);

gboolean yk_predicting(const YkPage *page);
YkPage *yk_predicting_with(const YkPage *page, gboolean predicting);

/* For each card of the page's board, by index, its guess or 0. The caller frees it. */
guint64 *yk_guesses_read(const YkPage *page);

/* A `total` of 0 removes the guess. */
YkPage *yk_guesses_with(const YkPage *page, guint64 card, guint64 total, GError **error);

guint yk_attempts_count(const YkPage *page);

/* The page owns the name; the caller frees the picks. */
const char *yk_attempt_name(const YkPage *page, guint index);
YkCards *yk_attempt_picks(const YkPage *page, guint index);

/* Replaces attempt `index`, or adds one if that is their count. A blank name becomes "Group N". */
YkPage *yk_attempts_with(const YkPage *page, guint index, const char *name, const YkCards *picks,
                         GError **error);
YkPage *yk_attempts_without(const YkPage *page, guint index);
