/* The pile of a game in play. */
#pragma once

#include "draw/nim/stone.h"

/* A pile is drawn stone by stone up to this. */
#define YK_NIM_MOST_STONES 150

typedef struct {
  guint64 selected; /* a take that waits to be confirmed, or 0 */
  gboolean strategy;
  gboolean paper;
} YkNimLook;

/* Each button's id is the pile that it leaves, plus 1. A stone thus keeps its id all game. */
static inline guint64 yk_nim_take_of(YkNimPosition position, guint64 id) {
  return position.pile + 1 - id;
}

/* `game` is not over. */
void yk_nim_pile_draw(YkScene *scene, YkRect area, const YkNimGame *game, YkNimLook look);
