/* What the draw layer offers of every activity. Its folder defines `const YkActivityArt yk_ID_art`.
 */
#pragma once

#include "draw/scene.h"
#include "model/page.h"

typedef struct {
  /* The page's set-up at a glance, with no answers, for the sidebar. It is shown at about 150 × 56
   * units, and must be instant for any page. */
  YkScene *(*thumbnail)(const YkPage *page);
} YkActivityArt;

const YkActivityArt *yk_activity_art(const YkActivity *activity);
