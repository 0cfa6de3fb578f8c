/* Games side by side, move by move, with one move shown on the board. */
#pragma once

#include "draw/scene.h"
#include "model/tax/explain/review.h"

typedef struct {
  const char *name;
  const YkPosition *end;
  const YkReview *review; /* NULL while it is being worked out */
} YkGameShown;

/* The move that a game opens on: its first mistake, or else its first move. */
guint yk_game_opening_move(const YkGameShown *game);

/* Shows `move` of game `selected` on the board. The caller frees the scene. */
YkScene *yk_review_scene(const YkGameShown *games, guint count, guint selected, guint move,
                         gboolean plain, YkRect room);
