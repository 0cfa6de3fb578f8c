/* A Tax Collector page. Its state is a YkPosition.
 *
 * Set-up: "cards" is board text, and "rule" is "separate-ones" or absent. The other keys belong to
 * explain/classwork.h, proof/own-proof.h and sheets/sheet-plan.h. A move is a card, or "leftovers".
 * Each function that makes a page returns NULL with the reason if it is refused. */
#pragma once

#include "model/page.h"
#include "model/tax/position.h"

extern const YkActivity yk_tax_activity;

/* `cards` rise, and may be none. */
YkPage *yk_tax_page_new(const char *name, const YkCards *cards, YkRule rule, GError **error);

const YkPosition *yk_tax_position(const YkPage *page);
const YkBoard *yk_tax_board(const YkPage *page);

/* The cards as the teacher set them, with one card 1 under either rule. The caller frees them. */
YkCards *yk_tax_cards(const YkPage *page);

/* The cards that can be picked first, rising. The caller frees them. */
YkCards *yk_tax_first_cards(const YkPage *page);

/* Another board, with the results that were played on it, if any. */
YkPage *yk_tax_with_board(const YkPage *page, const YkCards *cards, YkRule rule, GError **error);

/* Other cards under the page's rule, or under the usual rule if they are no chain board. */
YkPage *yk_tax_with_cards(const YkPage *page, const YkCards *cards);

/* The same board with these picks played. */
YkPage *yk_tax_with_picks(const YkPage *page, const YkCards *picks, GError **error);

YkPage *yk_tax_after_pick(const YkPage *page, guint64 card, GError **error);
YkPage *yk_tax_after_leftovers(const YkPage *page, GError **error);
