/* The pictures of a Probability page. Answers show only if `revealed`. The caller frees each scene.
 */
#pragma once

#include "draw/scene.h"
#include "model/probability/probability.h"
#include "model/probability/working.h"

/* An item's id is one of these, plus a card or an event. Cards with the same number differ in the
 * bits between the two. */
#define YK_PROBABILITY_ID(kind, value) ((guint64)(kind) << 56 | (value))
#define YK_PROBABILITY_ID_KIND(id) ((id) >> 56)
#define YK_PROBABILITY_ID_VALUE(id) ((id) & ((G_GUINT64_CONSTANT(1) << 40) - 1))
enum {
  YK_PROBABILITY_IN_A = 1, /* a card to put into A, or to take out */
  YK_PROBABILITY_IN_B,
  YK_PROBABILITY_CARD,    /* a card in the diagram */
  YK_PROBABILITY_GIVEN,   /* a heading of the table: an event to condition on */
  YK_PROBABILITY_WORKING, /* a covered YkWorkingKind */
  YK_PROBABILITY_DRAW,    /* the card of the n-th draw */
};

/* The id of a card in a rising list, given the id of the one before it, or 0. */
static inline guint64 yk_probability_card_id(guint kind, guint64 card, guint64 previous) {
  return YK_PROBABILITY_ID_VALUE(previous) == card ? previous + (G_GUINT64_CONSTANT(1) << 40)
                                                   : YK_PROBABILITY_ID(kind, card);
}

/* All the outcomes twice, to choose A and B from; or the diagram alone if there are no cards. */
YkScene *yk_events_scene(const YkProbability *state, double width, double height);

/* The Venn diagram, the two-way table and the question. */
YkScene *yk_diagram_scene(const YkProbability *state, gboolean revealed);

/* In these two, `revealed` has a bit for each YkWorkingKind. */
YkScene *yk_formulas_scene(const YkProbability *state, guint revealed);
YkScene *yk_independence_scene(const YkProbability *state, guint revealed);

/* The latest draws, and a plot of the frequency of what is asked. */
YkScene *yk_draws_scene(const YkProbability *state, gboolean revealed);
