/* Games side by side, move by move, with one move shown on the board. */
#pragma once

#include "draw/scene.h"
#include "model/tax/explain/classwork.h"
#include "model/tax/explain/review.h"

typedef struct {
  const YkAttempt *attempt; /* with a pick at least */
  const YkReview *review;   /* NULL until it is worked out and revealed */
} YkGameShown;

typedef struct {
  const YkBoard *board; /* the page's */
  const YkGameShown *games;
  guint count, selected;
  int move; /* the one of that game on the board, or -1 for the whole board */
  const char *heading, *sentence;
  gboolean plain;
} YkReviewShown;

/* The caller frees the scene. */
YkScene *yk_review_scene(const YkReviewShown *shown, YkRect room);

/* While there is no game: the board, and how to get one. */
YkScene *yk_empty_review_scene(const YkBoard *board, gboolean plain, YkRect room);
