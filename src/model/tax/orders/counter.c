#include "model/tax/orders/counter.h"

/* About a millisecond's worth of words handled. */
#define WORK_BETWEEN_CHECKS 300000

/* The count of one group in progress. Groups shrink on the way down, so each size needs one. */
typedef struct {
  YkBranches branches;
  mpz_t total;
} Frame;

typedef struct {
  mpz_t ways, binomial;
} Scratch;

struct YkCounter {
  const YkPrecedence *precedence;
  YkMemo *memo;
  YkSplitter *splitter;
  Frame *frames; /* by size, and one more for the top */
  Scratch scratch;
  const YkBudget *budget;
  gsize work;
};

YkCounter *yk_counter_new(const YkPrecedence *precedence, YkMemo *memo) {
  YkCounter *counter = g_new0(YkCounter, 1);
  counter->precedence = precedence;
  counter->memo = memo;
  counter->splitter = yk_splitter_new(precedence);
  counter->frames = g_new0(Frame, precedence->size + 2);
  for (guint size = 0; size < precedence->size + 2; size++)
    mpz_init(counter->frames[size].total);
  mpz_inits(counter->scratch.ways, counter->scratch.binomial, NULL);
  return counter;
}

void yk_counter_free(YkCounter *counter) {
  for (guint size = 0; size < counter->precedence->size + 2; size++) {
    yk_branches_clear(&counter->frames[size].branches);
    mpz_clear(counter->frames[size].total);
  }
  mpz_clears(counter->scratch.ways, counter->scratch.binomial, NULL);
  yk_splitter_free(counter->splitter);
  g_free(counter->frames);
  g_free(counter);
}

/* Adds to `total` the orders of a branch: those of its groups and loose picks, interleaved in every
 * way. If the memo lacks a group, it adds nothing, and returns the group's index instead of -1. */
static int add_orders(mpz_ptr total, const YkMemo *memo, const YkBranches *branches,
                      const YkBranch *branch, Scratch *scratch) {
  mpz_t view;
  guint placed = 0, group = branch->first_group;
  mp_limb_t one = 1;
  mpz_srcptr first = mpz_roinit_n(view, &one, 1);
  if (group < branch->end_group) {
    placed = branches->group_sizes[group];
    first = yk_memo_find(memo, branches->groups + group * memo->words, placed, view);
    if (!first)
      return (int)group;
    group++;
  }
  if (group == branch->end_group && branch->loose == 0) {
    mpz_add(total, total, first);
    return -1;
  }
  mpz_set_ui(scratch->ways, 1);
  for (; group < branch->end_group; group++) {
    mpz_t other;
    guint size = branches->group_sizes[group];
    if (!yk_memo_find(memo, branches->groups + group * memo->words, size, other))
      return (int)group;
    placed += size;
    mpz_bin_uiui(scratch->binomial, placed, size);
    mpz_mul(scratch->ways, scratch->ways, scratch->binomial);
    mpz_mul(scratch->ways, scratch->ways, other);
  }
  for (guint i = 0; i < branch->loose; i++)
    mpz_mul_ui(scratch->ways, scratch->ways, ++placed);
  mpz_addmul(total, first, scratch->ways);
  return -1;
}

static gboolean count_group(YkCounter *counter, const guint64 *group, guint size);

static gboolean add_branches(YkCounter *counter, const guint64 *rest, Frame *frame) {
  const YkBranches *branches = &frame->branches;
  guint words = counter->precedence->words;
  for (guint group = 0; group < branches->group_count; group++)
    yk_memo_prefetch(counter->memo, branches->groups + group * words, branches->group_sizes[group]);
  mpz_set_ui(frame->total, 0);
  for (const YkBranch *branch = branches->at; branch < branches->at + branches->count; branch++) {
    int lacking;
    while ((lacking = add_orders(frame->total, counter->memo, branches, branch,
                                 &counter->scratch)) >= 0) {
      /* The memo holds no group without orders, so only a new one can be a dead end. */
      if (branch->doubted && !yk_precedence_allows(counter->precedence, rest, branch->pick))
        break;
      if (!count_group(counter, branches->groups + lacking * words, branches->group_sizes[lacking]))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean count_group(YkCounter *counter, const guint64 *group, guint size) {
  Frame *frame = &counter->frames[size];
  yk_splitter_branch(counter->splitter, group, &frame->branches);
  counter->work += (gsize)frame->branches.count * size * counter->precedence->words;
  if (counter->work > WORK_BETWEEN_CHECKS) {
    counter->work = 0;
    if (yk_budget_spent(counter->budget))
      return FALSE;
  }
  return add_branches(counter, group, frame) &&
         yk_memo_add(counter->memo, group, size, frame->total, counter->budget);
}

gboolean yk_counter_count(YkCounter *counter, const guint64 *rest, const YkBudget *budget,
                          mpz_ptr count) {
  Frame *top = &counter->frames[counter->precedence->size + 1];
  counter->budget = budget;
  yk_splitter_split(counter->splitter, rest, &top->branches);
  if (!add_branches(counter, rest, top))
    return FALSE;
  mpz_set(count, top->total);
  return TRUE;
}

void yk_counter_recall(const YkPrecedence *precedence, const YkMemo *memo, const guint64 *rest,
                       mpz_ptr count) {
  g_autoptr(YkSplitter) splitter = yk_splitter_new(precedence);
  g_auto(YkBranches) branches = {0};
  Scratch scratch;
  mpz_inits(scratch.ways, scratch.binomial, NULL);
  yk_splitter_split(splitter, rest, &branches);
  mpz_set_ui(count, 0);
  if (add_orders(count, memo, &branches, branches.at, &scratch) >= 0)
    g_assert_not_reached();
  mpz_clears(scratch.ways, scratch.binomial, NULL);
}
