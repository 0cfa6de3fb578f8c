/* The pictures of a Probability page. On `paper`, what is still to be found is a blank to fill in.
 * The caller frees each scene. */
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
  YK_PROBABILITY_CARD,  /* a card in the diagram */
  YK_PROBABILITY_GIVEN, /* a heading of the table: an event to condition on */
  YK_PROBABILITY_DRAW,  /* the card of the n-th draw */
};

/* The id of a card in a rising list, given the id of the one before it, or 0. */
static inline guint64 yk_probability_card_id(guint kind, guint64 card, guint64 previous) {
  return YK_PROBABILITY_ID_VALUE(previous) == card ? previous + (G_GUINT64_CONSTANT(1) << 40)
                                                   : YK_PROBABILITY_ID(kind, card);
}

/* All the outcomes twice, to choose A and B from; or the diagram alone if there are no cards. */
YkScene *yk_events_scene(YkRect room, const YkProbability *state);

/* The outcomes, and what it reveals in order: their number, the event's, and the ratio. */
enum { YK_CASES_ALL = 1, YK_CASES_EVENT, YK_CASES_RATIO };
YkScene *yk_cases_scene(YkRect room, const YkProbability *state, guint revealed, gboolean paper);

/* The Venn diagram, and what it reveals in order: the two-way table, and the answer. If `asked`, it
 * has no question of its own. */
enum { YK_DIAGRAM_TABLE = 1, YK_DIAGRAM_ANSWER };
YkScene *yk_diagram_scene(const YkProbability *state, guint revealed, gboolean asked,
                          gboolean paper);

/* These reveal one YkWorkingKind at a time: the first four, and the last two. */
YkScene *yk_formulas_scene(const YkProbability *state, guint revealed, gboolean paper);
YkScene *yk_independence_scene(const YkProbability *state, guint revealed, gboolean paper);

/* The latest draws, and a plot of the frequency of what is asked; with the exact value if
 * `revealed`. */
YkScene *yk_draws_scene(const YkProbability *state, gboolean revealed, gboolean paper);
