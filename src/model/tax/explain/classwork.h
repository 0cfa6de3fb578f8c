/* A class's work on a board, as a Tax Collector page keeps it in its set-up (docs/file-format.md).
 * Each function that makes a page returns NULL with the reason if it is refused. */
#pragma once

#include "model/page.h"
#include "model/tax/position.h"

#define YK_MAX_ATTEMPTS 40
#define YK_MAX_ATTEMPT_NAME 100 /* characters */

/* Checks these keys of a set-up that may come from a file. */
gboolean yk_classwork_check(JsonNode *setup, const YkBoard *board, GError **error);

/* Whether the first-card table starts empty outside presenting too. It stays for the next class. */
gboolean yk_predicting(const YkPage *page);
YkPage *yk_predicting_with(const YkPage *page, gboolean predicting);

/* A number that the class gives for each first card. 0 is none. */
typedef enum {
  YK_TALLY_GUESSES, /* the total that it expects after that card */
  YK_TALLY_VOTES,   /* the hands that went up for it */
} YkTally;

guint64 yk_tally_limit(YkTally tally);

/* A number for each of `first_cards`, all the legal ones, rising. The caller frees them. */
guint64 *yk_tally_read(const YkPage *page, YkTally tally, const YkCards *first_cards);
YkPage *yk_tally_with(const YkPage *page, YkTally tally, guint64 card, guint64 number,
                      GError **error);

/* A group's or a pupil's game, perhaps unfinished. */
typedef struct {
  const char *name;
  YkCards *picks;    /* NULL if only the total was given, which is then the group's own word */
  guint64 total;     /* with picks it is their sum, and may be left out when writing */
  guint board;       /* the number of its board in a class set, or 0 */
  const char *cards; /* that board as text; NULL if it is the page's own */
} YkAttempt;

/* A GArray of YkAttempt, which owns their picks. The page owns their texts. */
typedef GArray YkAttempts;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkAttempts, g_array_unref)

static inline YkAttempt *yk_attempts_at(const YkAttempts *attempts, guint index) {
  return &g_array_index(attempts, YkAttempt, index);
}

/* In the order that they were entered. */
YkAttempts *yk_attempts_read(const YkPage *page);

/* Replaces attempt `index`, or adds one if there is no such. A blank name becomes "Group N". */
YkPage *yk_attempts_with(const YkPage *page, guint index, const YkAttempt *attempt, GError **error);
YkPage *yk_attempts_without(const YkPage *page, guint index);

/* Its picks, if any, played on its own board. A refusal names the pick at fault. */
YkPosition *yk_attempt_play(const YkAttempt *attempt, const YkBoard *page_board, GError **error);
