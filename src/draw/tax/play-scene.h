/* A game in play: the cards on the table, and the two trays with their totals. */
#pragma once

#include "draw/scene.h"
#include "model/tax/position.h"

typedef struct {
  gboolean plain;
  guint64 selected;       /* a legal pick, or 0 */
  const YkCards *starred; /* rising; may be NULL */
} YkPlayLook;

/* Each card is an item with the id yk_card_id(), and a button while it is on the table. */
YkScene *yk_play_scene(const YkPosition *position, YkRect room, YkPlayLook look);

/* All the cards of a board, and nothing else. */
YkScene *yk_cards_scene(const YkBoard *board, YkRect room, gboolean plain);
