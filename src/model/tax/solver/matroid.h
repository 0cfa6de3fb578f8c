/* Weighted vectors over GF(2), the elements, and an independent set of them, the basis.
 *
 * The vectors are kept in coordinates, the slots, in which each element of the basis is a unit
 * vector: it owns that slot. So an element outside the basis can take the place of the owner of any
 * slot in its column, or join the basis if one of those slots is empty. */
#pragma once

#include "model/tax/bits.h"

typedef struct {
  guint elements, slots;
  guint element_words, slot_words;
  guint64 *rows;    /* for each slot, the elements outside the basis that have it */
  guint64 *columns; /* the same, by element */
  guint64 *basis;
  guint64 *empty;   /* slots with no owner */
  guint64 *movable; /* slots whose owners may still leave */
  gint64 *weight;
  guint16 *owner;   /* of each slot that is not empty */
  guint16 *slot_of; /* each element of the basis */
} YkMatroid;

/* With zero vectors, zero weights and an empty basis. */
void yk_matroid_init(YkMatroid *matroid, guint elements, guint slots);

/* Only the elements in `keep`, numbered afresh, as if the rest of the basis could never leave. */
void yk_matroid_init_minor(YkMatroid *minor, const YkMatroid *matroid, const guint64 *keep);

void yk_matroid_clear(YkMatroid *matroid);

static inline guint64 *yk_matroid_row(const YkMatroid *matroid, guint slot) {
  return matroid->rows + (gsize)slot * matroid->element_words;
}

static inline guint64 *yk_matroid_column(const YkMatroid *matroid, guint element) {
  return matroid->columns + (gsize)element * matroid->slot_words;
}

static inline void yk_matroid_link(YkMatroid *matroid, guint element, guint slot) {
  yk_bits_add(yk_matroid_row(matroid, slot), element);
  yk_bits_add(yk_matroid_column(matroid, element), slot);
}

/* Whether `element`, outside the basis, can join it with no other leaving. */
static inline gboolean yk_matroid_has_room(const YkMatroid *matroid, guint element) {
  return yk_bits_meet(yk_matroid_column(matroid, element), matroid->empty, matroid->slot_words);
}

/* There must be room. */
void yk_matroid_join(YkMatroid *matroid, guint element);
void yk_matroid_leave(YkMatroid *matroid, guint element);

/* The slot of `leaving` must be in the column of `joining`. */
void yk_matroid_exchange(YkMatroid *matroid, guint leaving, guint joining);

/* Makes the independent set `basis` the basis. */
void yk_matroid_set_basis(YkMatroid *matroid, const guint64 *basis);
