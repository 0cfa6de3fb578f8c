/* A board as a picture: a divisor diagram, or a chain board's columns standing on their card 1. */
#pragma once

#include "draw/scene.h"
#include "model/tax/board.h"

typedef struct {
  gboolean plain;   /* only the cards, in rising order: no factors and no lines */
  guint64 selected; /* the id of a card whose divisors stand out, or 0 */
} YkBoardLook;

/* Shaped to suit `room`. Each card is a button whose id is yk_card_id(). */
YkScene *yk_board_scene(const YkBoard *board, YkRect room, YkBoardLook look);

/* A card's value, except that each separate one has an id of its own. */
guint64 yk_card_id(const YkBoard *board, guint index);

/* The value of the card with that id. */
guint64 yk_card_of_id(guint64 id);

/* "Card 8", as screen readers call a card. The caller frees it. */
char *yk_card_label(guint64 card);

/* Marks a separate one, drawn in `box`, with its chain's prime. Does nothing for any other card. */
void yk_chain_mark_draw(YkScene *scene, YkRect box, const YkBoard *board, guint index);
