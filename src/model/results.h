/* A page's moves and its activity's classwork are the current class's results on the current board.
 * Those of other classes and other boards are kept aside in the page, and come back with their
 * class or their board. Classes count from 0. */
#pragma once

#include "model/page.h"

#define YK_MAX_KEPT_RESULTS 240 /* of a page: one for each class and board */

/* Puts the results of the current class aside as those of `from`, and brings back those of `to`. */
YkPage *yk_page_for_class(const YkPage *page, guint from, guint to);

/* Forgets the results of a class that is not the current one. Later classes move up a place. */
YkPage *yk_page_without_class(const YkPage *page, guint class);

/* Whether that class has any results here, on any board. */
gboolean yk_page_has_results_of(const YkPage *page, guint class, guint current);

/* Refuses kept results that are malformed, too many, or of a class that the lesson lacks. */
gboolean yk_page_check_kept(const YkPage *page, guint classes, guint current, GError **error);
