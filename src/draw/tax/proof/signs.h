/* The signs that all pictures of a proof share. */
#pragma once

#include "draw/card.h"
#include "model/tax/proof/checker.h"

/* In units of a stage, the least type that reads from the back row. */
#define YK_PROOF_NUMERAL 21.0
#define YK_PROOF_SENTENCE 17.5
#define YK_PROOF_MINOR 14.0
#define YK_LOWEST_USUAL_CARD 41.0 /* a lower one has a large number */

typedef struct {
  YkMark mark;
  gboolean lit;   /* a standing card that is spoken of */
  gboolean key;   /* a badge on its corner */
  gboolean plain; /* no factors */
} YkProofCardLook;

/* The look in which a card of this size can be read from the back row. */
YkCardLook yk_legible_card(YkRect box, YkCardState state, gboolean plain);

/* The least height of a card on the whole board: long numbers do not fit lower ones. */
static inline double yk_least_card(const YkBoard *board) {
  return yk_board_card(board, yk_board_size(board) - 1) < 100 ? 30 : 45;
}

/* How much larger than its least size the tag under a card of this height is. */
static inline double yk_tag_scale(double height) {
  return CLAMP(height / 48, 1, 1.4);
}

/* Adds only shapes. */
void yk_proof_card_draw(YkScene *scene, YkRect box, guint64 card, YkProofCardLook look);

/* What a screen reader says of it. The caller frees it. */
char *yk_proof_card_label(guint64 card, YkProofCardLook look);

/* A key that lies on its side, `length` long. */
void yk_key_draw(YkScene *scene, YkPoint centre, double length, YkInk ink);

typedef struct {
  const char *text;     /* along the top */
  const char *headline; /* along the foot */
  gboolean asks;
} YkProofWords;

/* A stage with the text on it, and in `area` the room for a picture. */
YkScene *yk_proof_stage_new(YkRect room, const char *title, const YkProofWords *words,
                            YkRect *area);

/* The strip under `area`. If the picture has `used` more than that, the stage scrolls, and the
 * strip is above the text, where it is in view. */
YkRect yk_proof_stage_foot(YkScene *scene, YkRect area, YkRect used);

/* Puts the headline there. */
void yk_proof_stage_end(YkScene *scene, const YkProofWords *words, YkRect area, YkRect used);
