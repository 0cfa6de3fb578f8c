/* The boards that a page hands out: its own board, or its class set. Board N is at index N - 1. */
#pragma once

#include "model/tax/sheets/sheet-plan.h"

typedef struct {
  GPtrArray *boards; /* of YkBoard; one at least */
  gboolean is_class_set;
  guint different; /* fewer than the boards if too few exist, and some repeat */
  char *code;      /* names a class set on all its sheets, and tells no level; otherwise NULL */
} YkBoardSet;

/* The boards that the page stores, or else those that the finder gives for its plan, which are the
 * same each time. NULL, with the reason, for an empty board or if the finder fails. Finding takes
 * up to YK_FINDER_SECONDS, so run it on a worker. */
YkBoardSet *yk_board_set_new(const YkPage *page, const YkBudget *budget, GError **error);
void yk_board_set_free(YkBoardSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkBoardSet, yk_board_set_free)

static inline const YkBoard *yk_board_set_at(const YkBoardSet *set, guint index) {
  return set->boards->pdata[index];
}

/* New text that differs whenever the page's boards would. Storing them does not change it. */
char *yk_board_set_key(const YkPage *page);

/* The page with the boards of its class set stored, so that they never depend on the finder again.
 */
YkPage *yk_page_with_board_set(const YkPage *page, const YkBoardSet *set, GError **error);

/* A new sentence that says that boards repeat, or NULL if none does. */
char *yk_board_set_repeats_text(const YkBoardSet *set);
