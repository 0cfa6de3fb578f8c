/* Counts below a node of the tree of optimal orders, and the ranks that follow from them. */
#include "model/tax/orders/counter.h"
#include "model/tax/orders/cursor.h"
#include "model/tax/orders/orders-private.h"

/* The ways to finish one part from where the cursor stands. */
static YkLengths part_lengths(const YkOrders *orders, const YkCursor *cursor, guint part) {
  const YkOrderSpace *space = orders->space;
  YkLengths lengths = {0};
  mpz_t count;
  mpz_init(count);
  for (guint set = space->parts[part].first_set; set < space->parts[part].end_set; set++) {
    const YkPrecedence *precedence = space->sets[set].precedence;
    const guint64 *rest = yk_cursor_rest(cursor, set);
    if (!rest)
      continue;
    yk_counter_recall(precedence, &orders->memos[set], rest, count);
    yk_lengths_add(&lengths, precedence->size - cursor->part_depth[part], count);
  }
  mpz_clear(count);
  return lengths;
}

static void exchange(YkLengths *whole, const YkLengths *before, const YkLengths *after) {
  yk_lengths_withdraw(whole, before);
  yk_lengths_interleave(whole, after);
}

void yk_orders_through(const YkOrders *orders, const YkCards *path, mpz_ptr count) {
  g_return_if_fail(yk_orders_is_exact(orders));
  g_autoptr(YkCursor) cursor = yk_cursor_new(orders->space);
  mpz_set_ui(count, 0);
  if (!yk_cursor_follow(cursor, path))
    return;
  if (cursor->depth == 0) {
    mpz_set(count, orders->totals->total);
    return;
  }
  g_auto(YkLengths) whole = yk_lengths_copy(&orders->totals->cases[cursor->in_case]);
  for (guint part = 0; part < orders->space->part_count; part++) {
    if (cursor->part_depth[part] == 0)
      continue;
    g_auto(YkLengths) now = part_lengths(orders, cursor, part);
    exchange(&whole, &orders->totals->parts[part], &now);
  }
  yk_lengths_sum(&whole, count);
}

/* A cursor from the root that counts the orders below each card that it tries. */
typedef struct {
  const YkOrders *orders;
  YkCursor *cursor;
  YkLengths *parts; /* at the last step kept; empty for a part that is still as in the totals */
  YkLengths whole;

  /* The step on trial: its part before and after it, and the orders below it. */
  const YkLengths *before;
  YkLengths after, below;
  mpz_t count;
} Descent;

static void descent_init(Descent *descent, const YkOrders *orders) {
  *descent =
      (Descent){orders, yk_cursor_new(orders->space), g_new0(YkLengths, orders->space->part_count)};
  mpz_init(descent->count);
}

static void descent_clear(Descent *descent) {
  for (guint part = 0; part < descent->orders->space->part_count; part++)
    yk_lengths_clear(&descent->parts[part]);
  g_free(descent->parts);
  yk_lengths_clear(&descent->whole);
  yk_lengths_clear(&descent->after);
  yk_lengths_clear(&descent->below);
  mpz_clear(descent->count);
  yk_cursor_free(descent->cursor);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Descent, descent_clear)

static void move_lengths(YkLengths *to, YkLengths *from) {
  yk_lengths_clear(to);
  *to = *from;
  *from = (YkLengths){0};
}

/* Counts the orders below the cursor's last step. */
static void weigh_step(Descent *descent) {
  const YkTotals *totals = descent->orders->totals;
  const YkCursor *cursor = descent->cursor;
  guint part = cursor->steps[cursor->depth - 1].part;
  const YkLengths *before = NULL;
  g_auto(YkLengths) after = {0};
  if (part != YK_NO_PART) {
    before = descent->parts[part].span ? &descent->parts[part] : &totals->parts[part];
    after = part_lengths(descent->orders, cursor, part);
  }
  /* On a board of many like parts, one card after another has the same orders below it. */
  gboolean as_before = before && descent->before && yk_lengths_equal(before, descent->before) &&
                       yk_lengths_equal(&after, &descent->after);
  descent->before = before;
  if (as_before)
    return;
  move_lengths(&descent->after, &after);
  yk_lengths_clear(&descent->below);
  descent->below =
      yk_lengths_copy(cursor->depth == 1 ? &totals->cases[cursor->in_case] : &descent->whole);
  if (before)
    exchange(&descent->below, before, &descent->after);
  mpz_set_ui(descent->count, 0);
  yk_lengths_sum(&descent->below, descent->count);
}

static gboolean try_from(Descent *descent, guint least) {
  if (!yk_cursor_advance(descent->cursor, least))
    return FALSE;
  weigh_step(descent);
  return TRUE;
}

static gboolean try_another(Descent *descent) {
  return try_from(descent, yk_cursor_undo(descent->cursor) + 1);
}

static void keep_step(Descent *descent) {
  guint part = descent->cursor->steps[descent->cursor->depth - 1].part;
  if (part != YK_NO_PART)
    move_lengths(&descent->parts[part], &descent->after);
  move_lengths(&descent->whole, &descent->below);
  descent->before = NULL;
}

YkCards *yk_orders_nth(const YkOrders *orders, mpz_srcptr rank, const YkBudget *budget) {
  g_return_val_if_fail(yk_orders_is_exact(orders), NULL);
  if (mpz_sgn(rank) < 0 || mpz_cmp(rank, orders->totals->total) >= 0)
    return NULL;
  g_auto(Descent) descent;
  descent_init(&descent, orders);
  mpz_t left;
  mpz_init_set(left, rank);
  while (!yk_budget_spent(budget) && try_from(&descent, 0)) {
    while (mpz_cmp(left, descent.count) >= 0) {
      mpz_sub(left, left, descent.count);
      if (!try_another(&descent))
        g_assert_not_reached();
    }
    keep_step(&descent);
  }
  mpz_clear(left);
  return yk_budget_spent(budget) ? NULL : yk_cards_copy(descent.cursor->path);
}

gboolean yk_orders_rank(const YkOrders *orders, const YkCards *path, mpz_ptr rank,
                        const YkBudget *budget) {
  g_return_val_if_fail(yk_orders_is_exact(orders), FALSE);
  g_autoptr(YkCursor) goal = yk_cursor_new(orders->space);
  if (!yk_cursor_follow(goal, path))
    return FALSE;
  g_auto(Descent) descent;
  descent_init(&descent, orders);
  mpz_set_ui(rank, 0);
  for (guint depth = 0; depth < goal->depth; depth++) {
    if (yk_budget_spent(budget))
      return FALSE;
    try_from(&descent, 0);
    while (descent.cursor->steps[depth].card != goal->steps[depth].card) {
      mpz_add(rank, rank, descent.count);
      try_another(&descent);
    }
    keep_step(&descent);
  }
  return TRUE;
}

YkCards *yk_orders_random(const YkOrders *orders, GRand *random, const YkBudget *budget) {
  g_return_val_if_fail(yk_orders_is_exact(orders), NULL);
  mpz_srcptr total = orders->totals->total;
  gsize bits = mpz_sizeinbase(total, 2), count = (bits + 31) / 32;
  g_autofree guint32 *digits = g_new(guint32, count);
  mpz_t rank;
  mpz_init(rank);
  do {
    for (gsize i = 0; i < count; i++)
      digits[i] = g_rand_int(random);
    mpz_import(rank, count, 1, sizeof *digits, 0, 0, digits);
    mpz_fdiv_r_2exp(rank, rank, bits);
  } while (mpz_cmp(rank, total) >= 0);
  YkCards *order = yk_orders_nth(orders, rank, budget);
  mpz_clear(rank);
  return order;
}
