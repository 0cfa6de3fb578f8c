#include "model/tax/orders/counter.h"

#include "model/tax/orders/game-state.h"
#include "model/tax/orders/groups.h"
#include "model/tax/orders/moves.h"
#include "model/tax/orders/pause.h"
#include "model/tax/orders/twins.h"

/* About a millisecond's worth of moves, times the picks that each leaves and their words. */
#define WORK_BETWEEN_CHECKS 1000000

/* Each thinning of the memo frees half as much as the one before, and costs more recounting. */
#define MOST_THINNINGS 4

/* A larger set can be counted only if it has few groups, and each thread needs large frames. */
#define MOST_WORDS_FOR_THREADS 4

/* The count of one group in progress. */
typedef struct {
  YkMoves moves;
  YkGroups groups; /* what the move in hand leaves */
  mpz_t total, ways, factor;
} Frame;

/* Every thread makes the whole count, but tries the moves in an order of its own. So they soon part
 * ways, and each finds in the memo what the others have done. */
typedef struct {
  _Alignas(64) YkPause pause;
  guint count, thinnings;
  gint ended;
  gint moves; /* since the last poll */
} Threads;

/* One thread's, with cache lines to itself. */
typedef struct {
  _Alignas(64) const YkPrecedence *precedence;
  YkMemo *memo;
  const YkMemo *finished; /* in a recall; `memo` then takes the groups that it has forgotten */
  YkBudget budget;        /* its memory is what the frames leave for the memo */
  YkPoll poll;            /* asked only by thread 0 */
  Threads *threads;
  guint thread;
  GPtrArray *frames; /* by depth */
  gsize work;
  gint moves;
} Counter;

static void free_frame(gpointer data) {
  Frame *frame = data;
  yk_moves_clear(&frame->moves);
  yk_groups_clear(&frame->groups);
  mpz_clears(frame->total, frame->ways, frame->factor, NULL);
  g_free(frame);
}

static Frame *frame_at(Counter *counter, guint depth) {
  if (depth == counter->frames->len) {
    Frame *frame = g_new0(Frame, 1);
    mpz_inits(frame->total, frame->ways, frame->factor, NULL);
    g_ptr_array_add(counter->frames, frame);
  }
  return counter->frames->pdata[depth];
}

static gboolean count_group(Counter *counter, guint depth, const guint64 *group, guint size,
                            mpz_ptr count);

/* Multiplies the frame's `ways` by the orders of its groups and loose picks, interleaved in every
 * way. They come from `whole`, whose twins are sorted. */
static gboolean multiply_groups(Counter *counter, guint depth, const guint64 *whole) {
  Frame *frame = counter->frames->pdata[depth];
  guint placed = 0;
  for (guint i = 0; i < frame->groups.count; i++) {
    guint64 *group = frame->groups.picks + i * counter->precedence->words;
    const guint size = frame->groups.sizes[i];
    yk_twins_sort(counter->precedence->twins, group, whole, counter->precedence->words);
    if (!(counter->finished && yk_memo_find(counter->finished, group, size, frame->factor)) &&
        !yk_memo_find(counter->memo, group, size, frame->factor) &&
        !count_group(counter, depth + 1, group, size, frame->factor))
      return FALSE;
    mpz_mul(frame->ways, frame->ways, frame->factor);
    placed += size;
    if (placed > size) {
      mpz_bin_uiui(frame->factor, placed, size);
      mpz_mul(frame->ways, frame->ways, frame->factor);
    }
  }
  for (guint i = 0; i < frame->groups.loose; i++)
    mpz_mul_ui(frame->ways, frame->ways, ++placed);
  return TRUE;
}

/* Adds the orders that begin with `move` to `sum`, if the memo holds its guessed `rest`. */
static gboolean add_guess(const YkMemo *memo, YkMove move, const guint64 *rest, guint size,
                          mp_limb_t *sum) {
  mp_limb_t ways = move.copies;
  for (guint i = 1; i <= move.loose; i++)
    if (__builtin_mul_overflow(ways, size - i, &ways))
      return FALSE;
  return yk_memo_add_to(memo, rest, size - 1 - move.loose, ways, sum);
}

/* Which of `count` moves this thread tries as its `turn`-th. */
static guint move_in_turn(const Counter *counter, guint turn, guint count) {
  if (counter->thread > 1)
    turn = (turn + count * (counter->thread & ~1U) / counter->threads->count) % count;
  return counter->thread % 2 ? count - 1 - turn : turn;
}

/* Sets the frame's `total` from its moves. */
static gboolean add_moves(Counter *counter, guint depth, guint size) {
  const YkPrecedence *precedence = counter->precedence;
  const YkMemo *memo = counter->finished ? counter->finished : counter->memo;
  Frame *frame = counter->frames->pdata[depth];
  const YkMoves *moves = &frame->moves;
  for (guint i = 0; i < moves->count; i++)
    yk_memo_prefetch(memo, moves->rests + i * precedence->words, size - 1 - moves->at[i].loose);
  /* No count reaches size^size. */
  const guint limbs = size * g_bit_storage(size) / GMP_NUMB_BITS + 2;
  mp_limb_t *sum = memset(mpz_limbs_write(frame->total, limbs), 0, limbs * sizeof *sum);
  for (guint turn = 0; turn < moves->count; turn++) {
    const guint i = move_in_turn(counter, turn, moves->count);
    const YkMove move = moves->at[i];
    if (add_guess(memo, move, moves->rests + i * precedence->words, size, sum))
      continue;
    if (yk_state_must_stop(yk_state_widths(precedence), &counter->budget))
      return FALSE;
    if (!yk_groups_split_after(&frame->groups, precedence, moves->state, size, move.pick))
      continue;
    mpz_set_ui(frame->ways, move.copies);
    if (!multiply_groups(counter, depth, moves->state))
      return FALSE;
    mpn_add(sum, sum, limbs, mpz_limbs_read(frame->ways), (mp_size_t)mpz_size(frame->ways));
  }
  mpz_limbs_finish(frame->total, limbs);
  return TRUE;
}

static gboolean may_go_on(Counter *counter, guint moves, guint size) {
  Threads *threads = counter->threads;
  yk_pause_if_wanted(&threads->pause);
  counter->moves += (gint)moves;
  counter->work += (gsize)moves * size * counter->precedence->words;
  if (counter->work < WORK_BETWEEN_CHECKS || counter->finished)
    return TRUE;
  g_atomic_int_add(&threads->moves, counter->moves);
  counter->work = counter->moves = 0;
  if (counter->thread > 0)
    return !g_atomic_int_get(&threads->ended);
  return !yk_budget_spent(&counter->budget) &&
         counter->poll.go_on(counter->poll.data, g_atomic_int_exchange(&threads->moves, 0));
}

/* The other threads are paused. */
static gboolean thin_memo(Counter *counter) {
  if (counter->threads->thinnings++ >= MOST_THINNINGS)
    return FALSE;
  yk_memo_thin(counter->memo);
  return TRUE;
}

static gboolean remember(Counter *counter, const guint64 *group, guint size, mpz_srcptr count) {
  if (yk_memo_add(counter->memo, group, size, count))
    return TRUE;
  yk_pause_others(&counter->threads->pause);
  gboolean grown;
  do
    grown = yk_memo_grow(counter->memo, size, count, counter->budget.memory);
  while (!grown && thin_memo(counter));
  const gboolean added = grown && yk_memo_add(counter->memo, group, size, count);
  yk_pause_resume_others(&counter->threads->pause);
  return added;
}

static gboolean has_room(const Counter *counter, gsize bytes) {
  return counter->memo->bytes + bytes <= counter->budget.memory;
}

/* A frame that has grown takes its `bytes` from the memo's share. */
static gboolean charge_frame(Counter *counter, gsize bytes) {
  gboolean fits = bytes == 0 || has_room(counter, bytes);
  if (!fits) {
    yk_pause_others(&counter->threads->pause);
    fits = has_room(counter, bytes) || (thin_memo(counter) && has_room(counter, bytes));
    yk_pause_resume_others(&counter->threads->pause);
  }
  counter->budget.memory -= fits ? bytes : 0;
  return fits;
}

static gboolean count_group(Counter *counter, guint depth, const guint64 *group, guint size,
                            mpz_ptr count) {
  const YkPrecedence *precedence = counter->precedence;
  Frame *frame = frame_at(counter, depth);
  const gsize before = yk_moves_bytes(&frame->moves, precedence);
  yk_moves_list(&frame->moves, precedence, group);
  if (!charge_frame(counter, yk_moves_bytes(&frame->moves, precedence) - before) ||
      !may_go_on(counter, frame->moves.count, size) || !add_moves(counter, depth, size) ||
      !remember(counter, group, size, frame->total))
    return FALSE;
  mpz_swap(count, frame->total);
  return TRUE;
}

static gboolean count_rest(Counter *counter, const guint64 *rest, mpz_ptr count) {
  g_autoptr(GPtrArray) frames = g_ptr_array_new_with_free_func(free_frame);
  counter->frames = frames;
  Frame *top = frame_at(counter, 0);
  yk_groups_split(&top->groups, counter->precedence, rest);
  mpz_set_ui(top->ways, 1);
  yk_pause_enter(&counter->threads->pause);
  const gboolean counted = multiply_groups(counter, 0, counter->precedence->all);
  yk_pause_leave(&counter->threads->pause);
  if (counted && count)
    mpz_swap(count, top->ways);
  return counted;
}

static gpointer run_thread(gpointer data) {
  Counter *counter = data;
  count_rest(counter, counter->precedence->all, NULL);
  return NULL;
}

gboolean yk_counter_count(const YkPrecedence *precedence, YkMemo *memo, const YkBudget *budget,
                          YkPoll poll, mpz_ptr count) {
  const guint most = precedence->words > MOST_WORDS_FOR_THREADS ? 1 : YK_MAX_COUNTING_THREADS;
  Threads threads = {YK_PAUSE_INIT, MIN(budget->threads, most)};
  Counter first = {precedence, memo, .budget = *budget, .poll = poll, .threads = &threads};
  Counter copies[YK_MAX_COUNTING_THREADS];
  pthread_t others[YK_MAX_COUNTING_THREADS];
  guint running = 1;
  for (; running < threads.count; running++) {
    copies[running] = first;
    copies[running].thread = running;
    if (pthread_create(&others[running], NULL, run_thread, &copies[running]) != 0)
      break;
  }
  const gboolean counted = count_rest(&first, precedence->all, count);
  g_atomic_int_set(&threads.ended, TRUE);
  while (--running > 0)
    pthread_join(others[running], NULL);
  yk_pause_clear(&threads.pause);
  return counted;
}

void yk_counter_recall(const YkPrecedence *precedence, const YkMemo *memo, const guint64 *rest,
                       mpz_ptr count) {
  YkMemo forgotten;
  yk_memo_init(&forgotten, precedence->size);
  Threads threads = {YK_PAUSE_INIT, .count = 1};
  Counter counter = {precedence,
                     &forgotten,
                     memo,
                     {.deadline = G_MAXINT64, .memory = G_MAXSIZE},
                     .threads = &threads};
  if (!count_rest(&counter, rest, count))
    g_error("Out of memory while recalling a count.");
  yk_pause_clear(&threads.pause);
  yk_memo_clear(&forgotten);
}
