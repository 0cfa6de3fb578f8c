/* A page: one activity's name, set-up, moves and steps. Immutable, and valid by construction: it
 * holds the state that replaying its moves gives. Each function that makes a page takes the JSON
 * nodes given to it, and returns NULL with the reason if the activity refuses them. */
#pragma once

#include "model/activity.h"
#include "model/step.h"

#define YK_MAX_NAME 100 /* characters */
#define YK_MAX_MOVES 100000

/* A page's or a class's name as it is kept: one line, trimmed, and cut at YK_MAX_NAME. */
char *yk_clean_name(const char *name);

YkPage *yk_page_new_default(const YkActivity *activity);

/* `name` may be empty, and `moves`, an array, may be NULL. */
YkPage *yk_page_new(const YkActivity *activity, const char *name, JsonNode *setup, JsonNode *moves,
                    GError **error);

YkPage *yk_page_ref(const YkPage *page);
void yk_page_unref(YkPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkPage, yk_page_unref)

const YkActivity *yk_page_activity(const YkPage *page);

/* The teacher's name for the page, or the activity's translated title. */
const char *yk_page_title(const YkPage *page);

/* These are borrowed, and must not be changed. */
JsonNode *yk_page_setup(const YkPage *page);
guint yk_page_move_count(const YkPage *page);
JsonNode *yk_page_move(const YkPage *page, guint index);
gconstpointer yk_page_state(const YkPage *page);

/* The same through every edit below, and different for any other page. */
guint yk_page_serial(const YkPage *page);

/* Equal for pages that save the same. */
const char *yk_page_checksum(const YkPage *page);

YkPage *yk_page_with_move(const YkPage *page, JsonNode *move, GError **error);

/* Other moves on the same set-up: an array, or NULL for none. */
YkPage *yk_page_with_moves(const YkPage *page, JsonNode *moves, GError **error);

/* Only the first `count` moves. */
YkPage *yk_page_rewound(const YkPage *page, guint count);

/* Another set-up, with no moves. If it is another board, the results of this one are kept aside,
 * and any that were played on that one come back (model/results.h). */
YkPage *yk_page_with_setup(const YkPage *page, JsonNode *setup, GError **error);

/* Another set-up, with the same moves. */
YkPage *yk_page_revised(const YkPage *page, JsonNode *setup, GError **error);
/* One key of the set-up changed, or removed if `value` is NULL. The moves stay. */
YkPage *yk_page_with_value(const YkPage *page, const char *key, JsonNode *value, GError **error);

/* A name past YK_MAX_NAME is cut there; a blank one gives the activity's title back. */
YkPage *yk_page_renamed(const YkPage *page, const char *name);

/* Without moves and classwork, of any class and any board. */
YkPage *yk_page_without_results(const YkPage *page);

/* An equal page with a serial of its own. */
YkPage *yk_page_duplicate(const YkPage *page);
