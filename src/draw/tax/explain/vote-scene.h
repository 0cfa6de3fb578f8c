/* Hands up for each first card, as bars. */
#pragma once

#include "base/cards.h"
#include "draw/scene.h"

typedef struct {
  const YkCards *cards; /* one at least */
  const guint64 *hands; /* for each of them */
  guint64 selected;     /* the card whose count is being typed, or 0 */
  gboolean plain, paper;
  gboolean asked; /* the question stands elsewhere */
} YkVoteShown;

/* Each card is a button, with its bar. The caller frees the scene. */
YkScene *yk_vote_scene(const YkVoteShown *shown, YkRect room);
