/* The balance, the tray of balls and the notebook. */
#pragma once

#include "draw/scene.h"
#include "model/balance/puzzle.h"

/* Where a ball can be put. These are also the ids of their items; a ball's id is its number. */
typedef enum {
  YK_PLACE_LEFT = YK_MAX_BALLS + 1,
  YK_PLACE_RIGHT,
  YK_PLACE_HEAVIER, /* this and the next name it as the odd ball */
  YK_PLACE_LIGHTER,
  YK_PLACE_TRAY,
} YkBallPlace;

typedef struct {
  YkBallPlace chosen;  /* where a click sends a ball */
  double lean;         /* from -1, the left pan down, to 1 */
  gboolean swinging;   /* the last weighing is not yet written down */
  gboolean worst_case; /* show the worst case of the weighing on the pans */
  gboolean plain;      /* leave it to the class to work out what is still possible */
  gboolean asked;      /* a step sets the task */
  gboolean paper;
} YkBalanceLook;

YkBallPlace yk_ball_place(const YkBalancePuzzle *puzzle, guint ball);

/* It fills `room`. The caller frees it. */
YkScene *yk_balance_play_scene(const YkBalancePuzzle *puzzle, YkBalanceLook look, YkRect room);
