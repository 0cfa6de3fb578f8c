/* The first-card table. */
#pragma once

#include "draw/scene.h"
#include "model/tax/solver/first-table.h"

typedef struct {
  guint64 card;
  guint64 guess; /* 0 for none */
  gboolean revealed;
} YkTableRow;

typedef struct {
  const YkBoard *board;
  const YkTableRow *rows;    /* every legal first card, in the order to show them */
  guint count;               /* at least 1 */
  const YkFirstTable *table; /* NULL while it is being worked out */
  const char *heading;
  gboolean guessing; /* there is a column of guesses */
  guint64 selected;  /* the card whose guess is being typed, or 0 */
  gboolean plain, paper;
} YkTableShown;

/* A long table runs on below the room. The caller frees the scene. */
YkScene *yk_table_scene(const YkTableShown *shown, YkRect room);
