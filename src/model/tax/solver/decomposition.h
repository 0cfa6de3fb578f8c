/* Cards still to be played for, divided into connected parts, the components, that are searched
 * apart.
 *
 * A card that divides all others, such as 1, is the base. It links the parts, but goes with the
 * first pick, so it can help just one of them, by paying for an atom: a card with no other divisor.
 * Each part is searched without the base, and with it too if it could gain the most. */
#pragma once

#include "model/tax/position.h"
#include "model/tax/solver/search.h"

typedef struct {
  YkIndexList *cards;     /* indexes on the board */
  YkSearch *without_base; /* NULL for a lone card */
  YkSearch
      *with_base; /* with the base, which is its card 0; NULL if it was not needed, or not yet */
  guint base;     /* its index on the board */
  gint64 largest_atom; /* 0 if there is no base */
} YkComponent;

typedef struct {
  const YkBoard *board;
  const YkBudget *budget;
  gsize room;
  guint cards;
  YkComponent *components;
  guint count;
} YkDecomposition;

/* The indexes of the cards still on the board. The caller frees them. */
YkIndexList *yk_cards_left(const YkPosition *position);

/* `cards` are as for a problem, and `room` as for a search: the most that any one may have.
 * Borrows `board` and `budget`. */
YkDecomposition *yk_decomposition_new(const YkBoard *board, const YkIndexList *cards, gsize room,
                                      const YkBudget *budget);
void yk_decomposition_free(YkDecomposition *decomposition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkDecomposition, yk_decomposition_free)

/* Gives each search that still matters one step. FALSE once none has more to do. */
gboolean yk_decomposition_step(YkDecomposition *decomposition);

guint64 yk_decomposition_best(const YkDecomposition *decomposition);
guint64 yk_decomposition_upper_bound(const YkDecomposition *decomposition);

/* Without the base. */
gint64 yk_component_best(const YkComponent *component);
gint64 yk_component_upper_bound(const YkComponent *component);

/* What the base is worth to a component, by the best totals so far; negative if unknown. */
gint64 yk_component_gain(const YkComponent *component);

/* The component that gains the most, or NULL if none gains. */
const YkComponent *yk_decomposition_opener(const YkDecomposition *decomposition);
