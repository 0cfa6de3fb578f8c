/* The buttons in the scenes of the class's views and Explain. */
#pragma once

#include <glib.h>

/* What a button does. Its id also holds the card, row or move that it is about. */
typedef enum {
  YK_ACT_REVEAL = 1,     /* a card */
  YK_ACT_TALLY,          /* a card: its guess or its votes */
  YK_ACT_BEST_AFTER,     /* a card: replay the best game that starts with it */
  YK_ACT_STRATEGY,       /* a YkStrategy: replay it; YK_STRATEGY_COUNT for the best game */
  YK_ACT_STRATEGY_FIRST, /* a YkStrategy: replay the best game after its first card */
  YK_ACT_ATTEMPT,        /* an index */
  YK_ACT_MOVE,           /* a move, as its game × YK_MAX_CARDS + its index */
  YK_ACT_COUNT,
} YkAct;

static inline guint64 yk_act_id(YkAct act, guint64 about) {
  return about * YK_ACT_COUNT + act;
}

static inline YkAct yk_act_of(guint64 id) {
  return (YkAct)(id % YK_ACT_COUNT);
}

static inline guint64 yk_act_about(guint64 id) {
  return id / YK_ACT_COUNT;
}
