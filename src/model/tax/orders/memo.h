/* Counts of orders by group of picks. Any number of threads may find and add at once; all else
 * needs the memo to itself. */
#pragma once

#include "base/budget.h"
#include "model/tax/bits.h"

#include <gmp.h>

/* Groups of one size have counts of much the same length, so each size has a table of its own. Its
 * entries are packed to the byte, in the order of their counting, which is also close to the order
 * in which they are read. Only the small index is read at random. */
typedef struct {
  guint8 *entries; /* each a group, and then its count */
  guint32 *index;  /* open-addressed: 0, or an entry's number from 1 above a byte of its hash */
  guint room, index_room;
  guint count_bytes;
} YkMemoTable;

typedef struct {
  guint words, most_picks, group_bytes;
  YkMemoTable *tables; /* by size */
  guint *used;         /* by size; apart from the tables, as other threads keep those in cache */
  gsize bytes;
} YkMemo;

void yk_memo_init(YkMemo *memo, guint most_picks);
void yk_memo_clear(YkMemo *memo);

/* About what a group takes whose count has `count_bits`. */
double yk_memo_entry_bytes(guint most_picks, double count_bits);

/* FALSE if there is no room. Two threads may add the same group. */
gboolean yk_memo_add(YkMemo *memo, const guint64 *group, guint size, mpz_srcptr count);

/* Makes room for such a group. FALSE if the memo would pass `memory` bytes. */
gboolean yk_memo_grow(YkMemo *memo, guint size, mpz_srcptr count, gsize memory);

/* Sets `count`, or returns FALSE. */
gboolean yk_memo_find(const YkMemo *memo, const guint64 *group, guint size, mpz_ptr count);

/* Adds `factor` times the group's count to `sum`, which has room for that; or returns FALSE. */
gboolean yk_memo_add_to(const YkMemo *memo, const guint64 *group, guint size, mp_limb_t factor,
                        mp_limb_t *sum);

/* Lets the processor fetch what a search for the group will soon read. */
void yk_memo_prefetch(const YkMemo *memo, const guint64 *group, guint size);

/* Makes room by forgetting the groups of odd sizes, which can be counted again from the even sizes
 * just below them. Small tables stay. */
void yk_memo_thin(YkMemo *memo);
