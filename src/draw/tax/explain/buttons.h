/* The buttons in the scenes of the class's views and Explain. */
#pragma once

#include <glib.h>

/* What a button does. Its id also holds the card, row or move that it is about. */
typedef enum {
  YK_BUTTON_REVEAL = 1,     /* a card */
  YK_BUTTON_TALLY,          /* a card: its guess or its votes */
  YK_BUTTON_BEST_AFTER,     /* a card: replay the best game that starts with it */
  YK_BUTTON_STRATEGY,       /* a YkStrategy: replay it; YK_STRATEGY_COUNT for the best game */
  YK_BUTTON_STRATEGY_FIRST, /* a YkStrategy: replay the best game after its first card */
  YK_BUTTON_ATTEMPT,        /* an index */
  YK_BUTTON_MOVE,           /* a move, as its game × YK_MAX_CARDS + its index */
  YK_BUTTON_KINDS,
} YkButtonKind;

static inline guint64 yk_button_id(YkButtonKind kind, guint64 subject) {
  return subject * YK_BUTTON_KINDS + kind;
}

static inline YkButtonKind yk_button_kind(guint64 id) {
  return (YkButtonKind)(id % YK_BUTTON_KINDS);
}

static inline guint64 yk_button_subject(guint64 id) {
  return id / YK_BUTTON_KINDS;
}
