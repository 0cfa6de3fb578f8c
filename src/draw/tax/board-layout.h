/* The one shape that a board has wherever a class meets it, on screen and on paper: rows of five or
 * ten, or for a chain board towers that stand on their card 1. */
#pragma once

#include "draw/scene.h"
#include "model/tax/board.h"

typedef struct {
  gboolean plain; /* a chain board goes in rows too, since towers show what divides what */
  double largest; /* the height of a card, at most */
  double least;   /* … and at least: a board that then outgrows its area runs on downwards */
  double gap;     /* between cards, as a share of their height; 0.13 if left out */
} YkBoardFit;

typedef struct {
  gboolean towers;
  YkRect bounds;
  YkRect boxes[]; /* by the index of a card */
} YkBoardLayout;

/* As large as fits, in the middle of `area`. The board has a card at least. g_free() it. */
YkBoardLayout *yk_board_layout(const YkBoard *board, YkRect area, YkBoardFit fit);

/* The lines that join the cards of towers; nothing for rows. Draw them before the cards. */
void yk_board_links_draw(YkScene *scene, const YkBoard *board, const YkBoardLayout *layout);
