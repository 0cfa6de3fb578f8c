#include "model/tax/orders/counter.h"

#include "model/tax/orders/twins.h"

/* About a millisecond's worth of words handled. */
#define WORK_BETWEEN_CHECKS 300000

/* The count of one group in progress. Groups shrink on the way down, so each size needs one. */
typedef struct {
  YkRemainders remainders;
  mpz_t total;
} Frame;

typedef struct {
  mpz_t ways, binomial;
} Scratch;

typedef struct {
  const YkPrecedence *precedence;
  YkMemo *memo;
  Frame *frames; /* by size, and one more for the top */
  Scratch scratch;
  YkBudget budget; /* its memory is what the frames leave for the memo */
  YkPoll poll;
  gsize work;
} Counter;

/* Adds to `total` the orders of a remainder: those of its groups and loose picks, interleaved in
 * every way. If the memo lacks a group, it adds nothing, and returns the group's index instead of
 * -1. */
static int add_orders(mpz_ptr total, const YkMemo *memo, const YkRemainders *remainders,
                      const YkRemainder *remainder, Scratch *scratch) {
  mpz_t view;
  guint placed = 0, group = remainder->first_group;
  mp_limb_t one = 1;
  mpz_srcptr first = mpz_roinit_n(view, &one, 1);
  if (group < remainder->end_group) {
    placed = remainders->group_sizes[group];
    first = yk_memo_find(memo, remainders->groups + group * memo->words, placed, view);
    if (!first)
      return (int)group;
    group++;
  }
  if (group == remainder->end_group && remainder->loose == 0 && remainder->copies == 1) {
    mpz_add(total, total, first);
    return -1;
  }
  mpz_set_ui(scratch->ways, remainder->copies);
  for (; group < remainder->end_group; group++) {
    mpz_t other;
    guint size = remainders->group_sizes[group];
    if (!yk_memo_find(memo, remainders->groups + group * memo->words, size, other))
      return (int)group;
    placed += size;
    mpz_bin_uiui(scratch->binomial, placed, size);
    mpz_mul(scratch->ways, scratch->ways, scratch->binomial);
    mpz_mul(scratch->ways, scratch->ways, other);
  }
  for (guint i = 0; i < remainder->loose; i++)
    mpz_mul_ui(scratch->ways, scratch->ways, ++placed);
  mpz_addmul(total, first, scratch->ways);
  return -1;
}

/* Puts the groups as the memo has them. */
static void prepare_groups(const YkPrecedence *precedence, const YkMemo *memo,
                           YkRemainders *remainders) {
  for (guint i = 0; i < remainders->group_count; i++) {
    guint64 *group = remainders->groups + i * precedence->words;
    yk_twins_sort(precedence->twins, group);
    yk_memo_prefetch(memo, group, remainders->group_sizes[i]);
  }
}

static gboolean count_group(Counter *counter, const guint64 *group, guint size);

static gboolean add_remainders(Counter *counter, Frame *frame) {
  const YkRemainders *remainders = &frame->remainders;
  guint words = counter->precedence->words;
  prepare_groups(counter->precedence, counter->memo, &frame->remainders);
  mpz_set_ui(frame->total, 0);
  for (const YkRemainder *remainder = remainders->at;
       remainder < remainders->at + remainders->count; remainder++) {
    int lacking;
    while ((lacking = add_orders(frame->total, counter->memo, remainders, remainder,
                                 &counter->scratch)) >= 0) {
      if (!count_group(counter, remainders->groups + lacking * words,
                       remainders->group_sizes[lacking]))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean may_go_on(Counter *counter, gsize work) {
  counter->work += work;
  if (counter->work < WORK_BETWEEN_CHECKS)
    return TRUE;
  counter->work = 0;
  return !yk_budget_spent(&counter->budget) && counter->poll.go_on(counter->poll.data);
}

static gboolean count_group(Counter *counter, const guint64 *group, guint size) {
  const YkPrecedence *precedence = counter->precedence;
  Frame *frame = &counter->frames[size];
  counter->budget.memory += yk_remainders_bytes(&frame->remainders, precedence);
  if (!yk_remainders_find(&frame->remainders, precedence, group, &counter->budget))
    return FALSE;
  gsize bytes = yk_remainders_bytes(&frame->remainders, precedence);
  if (counter->memo->bytes + bytes > counter->budget.memory)
    return FALSE;
  counter->budget.memory -= bytes;
  return may_go_on(counter, (gsize)frame->remainders.count * size * precedence->words) &&
         add_remainders(counter, frame) &&
         yk_memo_add(counter->memo, group, size, frame->total, &counter->budget);
}

gboolean yk_counter_count(const YkPrecedence *precedence, YkMemo *memo, const YkBudget *budget,
                          YkPoll poll, mpz_ptr count) {
  guint frame_count = precedence->size + 2;
  g_autofree Frame *frames = g_new0(Frame, frame_count);
  Counter counter = {precedence, memo, frames, .budget = *budget, .poll = poll};
  mpz_inits(counter.scratch.ways, counter.scratch.binomial, NULL);
  for (guint i = 0; i < frame_count; i++)
    mpz_init(frames[i].total);

  Frame *top = &frames[frame_count - 1];
  yk_remainders_split(&top->remainders, precedence, precedence->all);
  gboolean counted = add_remainders(&counter, top);
  if (counted)
    mpz_set(count, top->total);

  for (guint i = 0; i < frame_count; i++) {
    yk_remainders_clear(&frames[i].remainders);
    mpz_clear(frames[i].total);
  }
  mpz_clears(counter.scratch.ways, counter.scratch.binomial, NULL);
  return counted;
}

void yk_counter_recall(const YkPrecedence *precedence, const YkMemo *memo, const guint64 *rest,
                       mpz_ptr count) {
  g_auto(YkRemainders) remainders = {0};
  Scratch scratch;
  mpz_inits(scratch.ways, scratch.binomial, NULL);
  yk_remainders_split(&remainders, precedence, rest);
  prepare_groups(precedence, memo, &remainders);
  mpz_set_ui(count, 0);
  if (add_orders(count, memo, &remainders, remainders.at, &scratch) >= 0)
    g_assert_not_reached();
  mpz_clears(scratch.ways, scratch.binomial, NULL);
}
