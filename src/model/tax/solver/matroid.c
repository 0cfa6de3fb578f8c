#include "model/tax/solver/matroid.h"

/* One block holds everything, since the search makes and frees many small minors. */
void yk_matroid_init(YkMatroid *matroid, guint elements, guint slots) {
  const gsize element_words = yk_bits_words(elements), slot_words = yk_bits_words(slots);
  const gsize words = (slots + 1) * element_words + (elements + 2) * slot_words + elements;
  *matroid = (YkMatroid){elements, slots, (guint)element_words, (guint)slot_words};
  matroid->rows = g_malloc0((words + 1) * sizeof(guint64) + (slots + elements) * sizeof(guint16));
  matroid->columns = matroid->rows + slots * element_words;
  matroid->basis = matroid->columns + elements * slot_words;
  matroid->empty = matroid->basis + element_words;
  matroid->movable = matroid->empty + slot_words;
  matroid->weight = (gint64 *)(matroid->movable + slot_words);
  matroid->owner = (guint16 *)(matroid->weight + elements);
  matroid->slot_of = matroid->owner + slots;
  yk_bits_fill(matroid->empty, slots, matroid->slot_words);
}

void yk_matroid_clear(YkMatroid *matroid) {
  g_free(matroid->rows);
}

static void give_slot(YkMatroid *matroid, guint element, guint slot) {
  yk_bits_add(matroid->basis, element);
  yk_bits_remove(matroid->empty, slot);
  yk_bits_add(matroid->movable, slot);
  matroid->owner[slot] = (guint16)element;
  matroid->slot_of[element] = (guint16)slot;
}

void yk_matroid_init_minor(YkMatroid *minor, const YkMatroid *matroid, const guint64 *keep) {
  g_autofree guint64 *used = g_new0(guint64, matroid->slot_words + 1);
  guint elements = 0, slots = 0;
  YK_FOR_BITS (e, w, matroid->element_words, keep[w]) {
    const guint64 *column = yk_matroid_column(matroid, e);
    for (guint i = 0; i < matroid->slot_words; i++)
      used[i] |= column[i] & matroid->empty[i];
    if (yk_bits_has(matroid->basis, e))
      yk_bits_add(used, matroid->slot_of[e]);
    elements++;
  }
  g_autofree guint16 *new_slot = g_new0(guint16, matroid->slots + 1);
  YK_FOR_BITS (slot, w, matroid->slot_words, used[w])
    new_slot[slot] = (guint16)slots++;

  yk_matroid_init(minor, elements, slots);
  guint element = 0;
  YK_FOR_BITS (e, w, matroid->element_words, keep[w]) {
    const guint64 *column = yk_matroid_column(matroid, e);
    if (yk_bits_has(matroid->basis, e))
      give_slot(minor, element, new_slot[matroid->slot_of[e]]);
    else
      YK_FOR_BITS (slot, i, matroid->slot_words, column[i] & used[i])
        yk_matroid_link(minor, element, new_slot[slot]);
    minor->weight[element++] = matroid->weight[e];
  }
}

static inline void add_vector(guint64 *restrict sum, const guint64 *restrict term, guint words) {
  for (guint w = 0; w < words; w++)
    sum[w] ^= term[w];
}

/* A step of Gauss-Jordan elimination, which makes `element` the unit vector of an empty slot. */
static void pivot(YkMatroid *matroid, guint element, guint slot) {
  const guint element_words = matroid->element_words, slot_words = matroid->slot_words;
  guint64 *row = yk_matroid_row(matroid, slot), *column = yk_matroid_column(matroid, element);
  yk_bits_remove(column, slot);
  YK_FOR_BITS (other, w, slot_words, column[w])
    add_vector(yk_matroid_row(matroid, other), row, element_words);
  yk_bits_remove(row, element);
  YK_FOR_BITS (other, w, element_words, row[w])
    add_vector(yk_matroid_column(matroid, other), column, slot_words);
  memset(column, 0, slot_words * sizeof *column);
  give_slot(matroid, element, slot);
}

/* The last slot stands for the largest card, which has the fewest multiples to fill in. */
void yk_matroid_join(YkMatroid *matroid, guint element) {
  const guint64 *column = yk_matroid_column(matroid, element);
  guint w = matroid->slot_words - 1;
  while (!(column[w] & matroid->empty[w]))
    w--;
  pivot(matroid, element, 64 * w + 63 - (guint)__builtin_clzll(column[w] & matroid->empty[w]));
}

void yk_matroid_leave(YkMatroid *matroid, guint element) {
  const guint slot = matroid->slot_of[element];
  yk_bits_remove(matroid->basis, element);
  yk_bits_remove(matroid->movable, slot);
  yk_bits_add(matroid->empty, slot);
  yk_matroid_link(matroid, element, slot);
}

void yk_matroid_exchange(YkMatroid *matroid, guint leaving, guint joining) {
  yk_matroid_leave(matroid, leaving);
  pivot(matroid, joining, matroid->slot_of[leaving]);
}

void yk_matroid_set_basis(YkMatroid *matroid, const guint64 *basis) {
  YK_FOR_BITS (e, w, matroid->element_words, matroid->basis[w] & ~basis[w])
    yk_matroid_leave(matroid, e);
  YK_FOR_BITS (e, w, matroid->element_words, basis[w] & ~matroid->basis[w])
    yk_matroid_join(matroid, e);
}
