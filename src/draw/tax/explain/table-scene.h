/* The first-card table, for the screen. */
#pragma once

#include "draw/scene.h"
#include "model/tax/solver/first-table.h"

/* The arrays go by the index of a card on the board. */
typedef struct {
  const YkBoard *board;
  const YkCards *rows;       /* the legal first cards, in the order to show them */
  const YkFirstTable *table; /* NULL while it is being worked out */
  const guint8 *revealed;    /* NULL shows every answer */
  const guint64 *guesses;    /* NULL leaves their column out */
  guint64 selected;          /* the card whose guess is being typed, or 0 */
  gboolean plain;
} YkTableShown;

/* A long table runs on below the room. The caller frees the scene. */
YkScene *yk_table_scene(const YkTableShown *shown, YkRect room);
