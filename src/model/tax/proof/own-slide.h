/* What there is to show and say of a class's own proof. */
#pragma once

#include "model/page.h"
#include "model/tax/proof/checker.h"

typedef struct {
  const YkBoard *board; /* the page's */
  YkBoxes *boxes;
  guint8 *marks;
  const YkBox *offer; /* the box that the chosen keys would make, borrowed; or NULL */

  guint64 floor; /* the best game so far, or 0 */
  guint64 ceiling, first_ceiling, offered_ceiling;
  char *text;
} YkOwnSlide;

YkOwnSlide *yk_own_slide_new(const YkPage *page, const YkBox *offer);
void yk_own_slide_free(YkOwnSlide *slide);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkOwnSlide, yk_own_slide_free)

static inline gboolean yk_own_slide_is_proven(const YkOwnSlide *slide) {
  return slide->floor == slide->ceiling;
}
