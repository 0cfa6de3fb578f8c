/* What the scenes of the Explain view share: their buttons, names and signs. */
#pragma once

#include "draw/card.h"
#include "draw/stage.h"

/* What a button does. Its id also holds the card, row or move that it is about. */
typedef enum {
  YK_ACT_REVEAL = 1,     /* a card */
  YK_ACT_GUESS,          /* a card */
  YK_ACT_BEST_AFTER,     /* a card: replay the best game that starts with it */
  YK_ACT_STRATEGY,       /* a YkStrategy: replay it */
  YK_ACT_STRATEGY_FIRST, /* a YkStrategy: replay the best game after its first card */
  YK_ACT_BEST,           /* replay an optimal order */
  YK_ACT_ATTEMPT,        /* a row of the review */
  YK_ACT_MOVE,           /* a move, as its row × YK_MAX_CARDS + its index */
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

/* "35", or "≥ 35" for a total that is not proven to be the best. The caller frees it. */
char *yk_total_text(guint64 total, gboolean proven);
