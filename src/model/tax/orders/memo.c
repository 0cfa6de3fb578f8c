#include "model/tax/orders/memo.h"

/* Entries are written as bytes, and read a word at a time. */
G_STATIC_ASSERT(sizeof(mp_limb_t) == sizeof(guint64) && G_BYTE_ORDER == G_LITTLE_ENDIAN);

#define MOST_ENTRIES ((1U << 24) - 1)

/* A table doubles up to here, and then grows by an eighth. */
#define FEW_ENTRIES 4096

/* A table that has less than this share of the memo is small. */
#define SMALL_SHARE 1024

static gsize stride(const YkMemo *memo, const YkMemoTable *table) {
  return memo->group_bytes + table->count_bytes;
}

static gsize table_bytes(const YkMemo *memo, const YkMemoTable *table) {
  return table->room * stride(memo, table) + table->index_room * sizeof *table->index;
}

static void empty_table(YkMemo *memo, guint size) {
  YkMemoTable *table = &memo->tables[size];
  memo->used[size] = 0;
  memo->bytes -= table_bytes(memo, table);
  g_free(table->entries);
  g_free(table->index);
  *table = (YkMemoTable){.count_bytes = table->count_bytes};
}

/* A word at least, for word_at(). */
static guint group_bytes(guint most_picks) {
  return MAX((most_picks + 7) / 8, 8);
}

void yk_memo_init(YkMemo *memo, guint most_picks) {
  *memo = (YkMemo){
      .words = yk_bits_words(most_picks),
      .most_picks = most_picks,
      .group_bytes = group_bytes(most_picks),
      .tables = g_new0(YkMemoTable, most_picks + 1),
      .used = g_new0(guint, most_picks + 1),
      .bytes = (most_picks + 1) * sizeof(YkMemoTable),
  };
}

void yk_memo_clear(YkMemo *memo) {
  for (guint size = 0; size <= memo->most_picks; size++)
    empty_table(memo, size);
  g_free(memo->tables);
  g_free(memo->used);
}

void yk_memo_thin(YkMemo *memo) {
  const gsize small = memo->bytes / SMALL_SHARE;
  for (guint size = 1; size <= memo->most_picks; size += 2)
    if (table_bytes(memo, &memo->tables[size]) > small)
      empty_table(memo, size);
}

double yk_memo_entry_bytes(guint most_picks, double count_bits) {
  const double spare_room = 1.06, index_bytes = 7;
  return spare_room * (group_bytes(most_picks) + count_bits / 8 + 0.5) + index_bytes;
}

/* Word `w` of a group or count that is `bytes` long. Another thread may be writing the next entry,
 * so a short last word is read with the bytes before it, which are of the same entry. */
YK_INLINE guint64 word_at(const guint8 *number, guint w, guint bytes) {
  const guint end = MIN(8 * w + 8, bytes);
  guint64 word;
  memcpy(&word, number + end - 8, sizeof word);
  return word >> 8 * (8 * w + 8 - end);
}

YK_INLINE guint home(const YkMemoTable *table, guint64 hash) {
  return (hash >> 32) * table->index_room >> 32;
}

YK_INLINE guint next_slot(const YkMemoTable *table, guint slot) {
  return slot + 1 == table->index_room ? 0 : slot + 1;
}

YK_INLINE guint8 tag(guint64 hash) {
  return hash >> 24;
}

YK_INLINE const guint8 *search(const YkMemo *memo, const YkMemoTable *table, const guint64 *group,
                               guint words) {
  const guint64 hash = yk_bits_hash(group, words);
  for (guint slot = home(table, hash), held; (held = g_atomic_int_get(&table->index[slot]));
       slot = next_slot(table, slot)) {
    if ((guint8)held != tag(hash))
      continue;
    const guint8 *entry = table->entries + ((held >> 8) - 1) * stride(memo, table);
    if (memcmp(entry, group, 8 * (words - 1)) == 0 &&
        word_at(entry, words - 1, memo->group_bytes) == group[words - 1])
      return entry + memo->group_bytes;
  }
  return NULL;
}

/* The constants let the compiler unroll for the widths of the counts that take long. */
YK_INLINE const guint8 *find_count(const YkMemo *memo, const YkMemoTable *table,
                                   const guint64 *group) {
  if (!table->index)
    return NULL;
  return memo->words == 2   ? search(memo, table, group, 2)
         : memo->words == 3 ? search(memo, table, group, 3)
                            : search(memo, table, group, memo->words);
}

gboolean yk_memo_find(const YkMemo *memo, const guint64 *group, guint size, mpz_ptr count) {
  const YkMemoTable *table = &memo->tables[size];
  const guint8 *found = find_count(memo, table, group);
  if (!found)
    return FALSE;
  const guint length = (table->count_bytes + 7) / 8;
  mp_limb_t *limbs = mpz_limbs_write(count, length);
  for (guint w = 0; w < length; w++)
    limbs[w] = word_at(found, w, table->count_bytes);
  mpz_limbs_finish(count, length);
  return TRUE;
}

gboolean yk_memo_add_to(const YkMemo *memo, const guint64 *group, guint size, mp_limb_t factor,
                        mp_limb_t *sum) {
  const YkMemoTable *table = &memo->tables[size];
  const guint8 *found = find_count(memo, table, group);
  if (!found)
    return FALSE;
  unsigned __int128 carry = 0;
  for (guint w = 0, bytes = table->count_bytes; 8 * w < bytes; w++, sum++, carry >>= 64) {
    carry += (unsigned __int128)word_at(found, w, bytes) * factor + *sum;
    *sum = (mp_limb_t)carry;
  }
  do {
    carry += *sum;
    *sum++ = (mp_limb_t)carry;
  } while (carry >>= 64);
  return TRUE;
}

void yk_memo_prefetch(const YkMemo *memo, const guint64 *group, guint size) {
  const YkMemoTable *table = &memo->tables[size];
  if (table->index)
    __builtin_prefetch(table->index + home(table, yk_bits_hash(group, memo->words)));
}

static void enter(YkMemoTable *table, guint64 hash, guint number) {
  guint slot = home(table, hash);
  while (g_atomic_int_get(&table->index[slot]) ||
         !g_atomic_int_compare_and_exchange(&table->index[slot], 0, (number + 1) << 8 | tag(hash)))
    slot = next_slot(table, slot);
}

static gboolean grow_index(YkMemo *memo, guint size, gsize memory) {
  YkMemoTable *table = &memo->tables[size];
  const guint room = 2 * table->index_room + 16;
  const gsize bytes = room * sizeof *table->index;
  guint32 *index = memo->bytes + bytes <= memory ? g_try_malloc0(bytes) : NULL;
  if (!index)
    return FALSE;
  memo->bytes += (room - table->index_room) * sizeof *index;
  g_free(table->index);
  table->index = index;
  table->index_room = room;
  for (guint number = 0; number < memo->used[size]; number++) {
    guint64 group[YK_MAX_PICK_WORDS];
    for (guint w = 0; w < memo->words; w++)
      group[w] = word_at(table->entries + number * stride(memo, table), w, memo->group_bytes);
    enter(table, yk_bits_hash(group, memo->words), number);
  }
  return TRUE;
}

static gboolean grow_entries(YkMemo *memo, guint size, guint room, guint count_bytes,
                             gsize memory) {
  YkMemoTable *table = &memo->tables[size];
  const gsize narrow = stride(memo, table), wide = memo->group_bytes + count_bytes;
  const gsize more = room * wide - table->room * narrow;
  guint8 *entries =
      memo->bytes + more <= memory ? g_try_realloc(table->entries, room * wide) : NULL;
  if (!entries)
    return FALSE;
  for (guint number = memo->used[size]; wide > narrow && number-- > 0;) {
    memmove(entries + number * wide, entries + number * narrow, narrow);
    memset(entries + number * wide + narrow, 0, wide - narrow);
  }
  memo->bytes += more;
  table->entries = entries;
  table->room = room;
  table->count_bytes = count_bytes;
  return TRUE;
}

static guint bytes_of(mpz_srcptr count) {
  return (mpz_sizeinbase(count, 2) + 7) / 8;
}

static gboolean is_crowded(const YkMemoTable *table, guint used) {
  return used >= table->index_room / 4 * 3;
}

gboolean yk_memo_grow(YkMemo *memo, guint size, mpz_srcptr count, gsize memory) {
  const YkMemoTable *table = &memo->tables[size];
  const guint used = memo->used[size];
  const guint room = used < table->room
                         ? table->room
                         : MIN(used + MAX(used / 8, MIN(used, FEW_ENTRIES)) + 4, MOST_ENTRIES);
  return used < room &&
         grow_entries(memo, size, room, MAX(bytes_of(count), table->count_bytes), memory) &&
         (!is_crowded(table, used) || grow_index(memo, size, memory));
}

gboolean yk_memo_add(YkMemo *memo, const guint64 *group, guint size, mpz_srcptr count) {
  YkMemoTable *table = &memo->tables[size];
  const guint bytes = bytes_of(count);
  guint number;
  do {
    number = g_atomic_int_get(&memo->used[size]);
    if (number == table->room || is_crowded(table, number) || bytes > table->count_bytes)
      return FALSE;
  } while (!g_atomic_int_compare_and_exchange(&memo->used[size], number, number + 1));
  guint8 *entry = table->entries + number * stride(memo, table);
  memcpy(entry, group, memo->group_bytes);
  memcpy(entry + memo->group_bytes, mpz_limbs_read(count), bytes);
  memset(entry + memo->group_bytes + bytes, 0, table->count_bytes - bytes);
  enter(table, yk_bits_hash(group, memo->words), number);
  return TRUE;
}
