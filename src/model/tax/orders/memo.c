#include "model/tax/orders/memo.h"

#include <sys/mman.h>

G_STATIC_ASSERT(sizeof(mp_limb_t) == sizeof(guint64));

/* From this size a table is mapped: it goes back to the system at once when it is outgrown, and
 * huge pages spare most misses of the address cache. */
#define MAPPED_BYTES ((gsize)1 << 20)

static gsize table_bytes(const YkMemoTable *table, guint words) {
  return table->room * (words + table->limbs) * sizeof(guint64);
}

static guint64 *allocate(gsize bytes) {
  if (bytes < MAPPED_BYTES)
    return g_try_malloc0(bytes);
  void *slots = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (slots == MAP_FAILED)
    return NULL;
  madvise(slots, bytes, MADV_HUGEPAGE);
  return slots;
}

static void release(YkMemoTable *table, guint words) {
  gsize bytes = table_bytes(table, words);
  if (bytes < MAPPED_BYTES)
    g_free(table->slots);
  else
    munmap(table->slots, bytes);
}

void yk_memo_init(YkMemo *memo, guint most_picks) {
  *memo = (YkMemo){
      .words = yk_bits_words(most_picks),
      .most_picks = most_picks,
      .tables = g_new0(YkMemoTable, most_picks + 1),
      .bytes = (most_picks + 1) * sizeof(YkMemoTable),
  };
}

void yk_memo_clear(YkMemo *memo) {
  for (guint size = 0; size <= memo->most_picks; size++)
    release(&memo->tables[size], memo->words);
  g_free(memo->tables);
}

/* Rises with the hash, so a table is copied to a larger one in a single sweep. */
static inline gsize home(const YkMemoTable *table, const guint64 *group, guint words) {
  return (yk_picks_hash(group, words) >> 32) * table->room >> 32;
}

static inline gboolean is_empty(const guint64 *slot, guint words) {
  return !yk_bits_meet(slot, slot, words);
}

/* The slot that holds `group`, or else the empty one where it belongs. */
static inline guint64 *probe(const YkMemoTable *table, const guint64 *group, guint words) {
  gsize stride = words + table->limbs;
  guint64 *slot = table->slots + home(table, group, words) * stride;
  const guint64 *end = table->slots + table->room * stride;
  while (!yk_picks_equal(slot, group, words) && !is_empty(slot, words)) {
    slot += stride;
    if (slot == end)
      slot = table->slots;
  }
  return slot;
}

/* The constant lets the compiler unroll for the width of every count that takes long. */
static guint64 *find_slot(const YkMemoTable *table, const guint64 *group, guint words) {
  return words == 2 ? probe(table, group, 2) : probe(table, group, words);
}

static gboolean copy_slots(const YkMemoTable *from, YkMemoTable *to, guint words,
                           const YkBudget *budget) {
  gsize stride = words + from->limbs;
  for (gsize i = 0; i < from->room; i++) {
    const guint64 *slot = from->slots + i * stride;
    if (!is_empty(slot, words))
      yk_picks_copy(find_slot(to, slot, words), slot, stride);
    if (i % 0x10000 == 0xFFFF && yk_budget_spent(budget))
      return FALSE;
  }
  return TRUE;
}

static gboolean rebuild(YkMemo *memo, YkMemoTable *table, gsize room, guint limbs,
                        const YkBudget *budget) {
  YkMemoTable larger = {.room = room, .used = table->used, .limbs = limbs};
  gsize bytes = table_bytes(&larger, memo->words);
  if (memo->bytes + bytes > budget->memory || room > G_MAXUINT32)
    return FALSE;
  larger.slots = allocate(bytes);
  if (!larger.slots)
    return FALSE;
  if (!copy_slots(table, &larger, memo->words, budget)) {
    release(&larger, memo->words);
    return FALSE;
  }
  memo->bytes += bytes - table_bytes(table, memo->words);
  release(table, memo->words);
  *table = larger;
  return TRUE;
}

gboolean yk_memo_add(YkMemo *memo, const guint64 *group, guint size, mpz_srcptr count,
                     const YkBudget *budget) {
  YkMemoTable *table = &memo->tables[size];
  guint limbs = mpz_size(count);
  gboolean crowded = 5 * (table->used + 1) > 4 * table->room;
  if ((crowded || limbs > table->limbs) &&
      !rebuild(memo, table, crowded ? table->room * 3 / 2 + 4 : table->room,
               MAX(limbs, table->limbs), budget))
    return FALSE;
  guint64 *slot = find_slot(table, group, memo->words);
  yk_picks_copy(slot, group, memo->words);
  memcpy(slot + memo->words, mpz_limbs_read(count), limbs * sizeof *slot);
  table->used++;
  return TRUE;
}

mpz_srcptr yk_memo_find(const YkMemo *memo, const guint64 *group, guint size, mpz_ptr view) {
  const YkMemoTable *table = &memo->tables[size];
  if (table->used == 0)
    return NULL;
  const guint64 *slot = find_slot(table, group, memo->words);
  if (is_empty(slot, memo->words))
    return NULL;
  return mpz_roinit_n(view, (const mp_limb_t *)slot + memo->words, table->limbs);
}

void yk_memo_prefetch(const YkMemo *memo, const guint64 *group, guint size) {
  const YkMemoTable *table = &memo->tables[size];
  if (table->used == 0)
    return;
  const guint64 *slot =
      table->slots + home(table, group, memo->words) * (memo->words + table->limbs);
  __builtin_prefetch(slot);
  __builtin_prefetch(slot + 8);
}
