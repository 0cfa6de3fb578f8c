/* The groups' totals, highest first. */
#pragma once

#include "draw/scene.h"
#include "model/tax/explain/classwork.h"

/* With more entries than this there is no room for their orders. */
#define YK_MOST_ORDERS_SHOWN 16

typedef struct {
  const YkAttempts *attempts;
  const guint *ranking; /* indexes of those to show, highest total first */
  guint count;
  int selected; /* an index, or -1 */
  const char *heading;
  gboolean orders;           /* they are revealed */
  guint64 best, upper_bound; /* of the board once that is revealed, or 0 */
  const YkBoard *board;      /* shown beside few entries while the groups still play, or NULL */
  gboolean plain;
} YkScoreboardShown;

/* Each entry is a button. The caller frees the scene. */
YkScene *yk_scoreboard_scene(const YkScoreboardShown *shown, YkRect room);
