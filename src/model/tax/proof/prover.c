#include "model/tax/proof/prover.h"

#include "model/tax/proof/box-search.h"
#include "model/tax/proof/simplify.h"

#include <math.h>

/* In the steps that a packing counts. */
#define STEPS_TO_IMPROVE_THE_ROOT 4000000
#define STEPS_TO_IMPROVE_A_CASE 200000
#define STEPS_TO_SHORTEN 1500000

#define MOST_CHOICES 6
#define MOST_WIDTH 32
/* Nobody reads a proof with more cases than this, so its boxes are left as they are found. */
#define MOST_CASES_TO_POLISH 40
#define UNPROVEN (G_MAXUINT / 2)

typedef struct Case Case;

typedef struct {
  guint card;
  Case *yours, *not_yours;
  double effort; /* a guess at the work left in its two cases */
} Split;

/* What has been supposed of some cards, and the best that is known of proving the total then. */
struct Case {
  GBytes *marks;
  guint8 *choices;
  guint64 excess; /* of the ceiling over the total */
  GArray *splits; /* of Split, the most promising first; NULL until the case has been improved */
  const Split *split;
  guint cases;             /* in its shortest proof so far */
  guint width, case_limit; /* the last search tried so many splits, for fewer cases than this */
};

typedef struct {
  const YkBoard *board;
  guint size;
  guint64 total;
  const YkBudget *budget;
  YkPacking *packing;
  GHashTable *cases; /* by their marks */
  guint64 last_step;
  gboolean failed;
} Prover;

static void case_free(gpointer data) {
  Case *c = data;
  g_bytes_unref(c->marks);
  g_free(c->choices);
  g_clear_pointer(&c->splits, g_array_unref);
  g_free(c);
}

static const guint8 *marks_of(const Case *c) {
  return g_bytes_get_data(c->marks, NULL);
}

static guint64 pack(Prover *prover, const Case *c) {
  yk_packing_run(prover->packing, marks_of(c), c->choices);
  prover->failed |= prover->packing->stopped;
  return prover->packing->ceiling - MIN(prover->packing->ceiling, prover->total);
}

static gboolean must_stop(Prover *prover) {
  const gsize memory = (gsize)g_hash_table_size(prover->cases) * (2 * prover->size + 256);
  prover->failed |= yk_budget_spent(prover->budget) || memory > prover->budget->memory / 8;
  return prover->failed || prover->packing->steps > prover->last_step;
}

/* Takes `marks`. */
static Case *find_case(Prover *prover, guint8 *marks) {
  g_autoptr(GBytes) key = g_bytes_new_take(marks, prover->size + 1);
  Case *c = g_hash_table_lookup(prover->cases, key);
  if (c)
    return c;
  c = g_new0(Case, 1);
  c->marks = g_bytes_ref(key);
  c->choices = g_new0(guint8, prover->size);
  c->excess = pack(prover, c);
  c->cases = c->excess ? UNPROVEN : 1;
  g_hash_table_insert(prover->cases, c->marks, c);
  return c;
}

/* Changes one card's choice at a time while that lowers the ceiling or, to `polish`, makes the
 * boxes simpler. */
static void improve(Prover *prover, Case *c, gboolean polish) {
  const YkPacking *packing = prover->packing;
  const gboolean is_root = g_hash_table_size(prover->cases) == 1;
  const guint64 last_step =
      packing->steps + (is_root ? STEPS_TO_IMPROVE_THE_ROOT : STEPS_TO_IMPROVE_A_CASE);
  pack(prover, c);
  guint64 difficulty = yk_packing_difficulty(packing);
  g_autofree guint8 *made_box = g_memdup2(packing->made_box, prover->size);
  for (guint card = 0, unchanged = 0; unchanged < prover->size; unchanged++) {
    card = (card ? card : prover->size) - 1;
    if (!made_box[card] && !c->choices[card])
      continue;
    if ((c->excess == 0 && !polish) || packing->steps > last_step || prover->failed)
      break;
    guint8 best = c->choices[card];
    for (guint8 choice = 0; choice < MOST_CHOICES; choice++) {
      if (choice == best)
        continue;
      c->choices[card] = choice;
      const guint64 excess = pack(prover, c), now = yk_packing_difficulty(packing);
      if (excess < c->excess || (excess == c->excess && now < difficulty)) {
        c->excess = excess;
        difficulty = now;
        best = choice;
        unchanged = 0;
        memcpy(made_box, packing->made_box, prover->size);
      }
      if (packing->stands[card])
        break;
    }
    c->choices[card] = best;
  }
  if (c->excess == 0)
    c->cases = 1;
}

static Case *suppose(Prover *prover, const Case *c, guint card, YkMark mark) {
  guint8 *marks = g_memdup2(marks_of(c), prover->size + 1);
  marks[card] = (guint8)mark;
  return find_case(prover, marks);
}

static int compare_splits(gconstpointer a, gconstpointer b) {
  const Split *first = a, *second = b;
  if (first->effort != second->effort)
    return first->effort < second->effort ? -1 : 1;
  return (int)second->card - (int)first->card;
}

/* A guess, fitted on boards of many kinds. */
static double work_left(const Case *c, const Case *parent) {
  return c->excess ? 0.2 + sqrt((double)c->excess / (double)parent->excess) : 0;
}

/* The standing cards add up to more than any game scores, so some of them jam. A split on one of
 * those can help, and so can one on a card whose box is in the way of a better box. */
static void list_splits(Prover *prover, Case *c) {
  pack(prover, c);
  const YkIndexes jammed = yk_box_search_jammed(prover->packing->search);
  for (guint i = 0; i < jammed.count; i++)
    if (marks_of(c)[jammed.at[i]] == YK_MARK_STANDING)
      g_array_append_val(c->splits, ((Split){.card = jammed.at[i]}));
  for (guint i = 0; i < prover->size; i++)
    if (marks_of(c)[i] == YK_MARK_STANDING && prover->packing->made_box[i])
      g_array_append_val(c->splits, ((Split){.card = i}));
  prover->failed |= jammed.count == 0;
  for (guint i = 0; i < c->splits->len; i++) {
    if (must_stop(prover)) {
      g_array_set_size(c->splits, i);
      break;
    }
    Split *split = &g_array_index(c->splits, Split, i);
    split->yours = suppose(prover, c, split->card, YK_MARK_YOURS);
    split->not_yours = suppose(prover, c, split->card, YK_MARK_CROSSED);
    split->effort = work_left(split->yours, c) + work_left(split->not_yours, c);
  }
  g_array_sort(c->splits, compare_splits);
}

/* Looks for a proof of `c` with fewer cases than `case_limit`. On the way to each case it passes
 * over fewer than `width` more promising splits: a limited discrepancy search. */
static void search(Prover *prover, Case *c, guint width, guint case_limit) {
  if (c->cases == 1 || case_limit <= 1 || (width <= c->width && case_limit <= c->case_limit) ||
      must_stop(prover))
    return;
  if (c->width == 0)
    improve(prover, c, FALSE);
  c->width = width;
  c->case_limit = case_limit;
  if (c->cases == 1 || case_limit <= 2)
    return;
  if (!c->splits) {
    c->splits = g_array_new(FALSE, FALSE, sizeof(Split));
    list_splits(prover, c);
  }
  for (guint i = 0; i < MIN(width, c->splits->len) && c->cases > 2; i++) {
    const Split *split = &g_array_index(c->splits, Split, i);
    const guint goal = MIN(case_limit, c->cases), narrower = width - i;
    search(prover, split->yours, narrower, goal - 1);
    if (split->yours->cases < goal)
      search(prover, split->not_yours, narrower, goal - split->yours->cases);
    if (split->yours->cases + split->not_yours->cases < c->cases) {
      c->cases = split->yours->cases + split->not_yours->cases;
      c->split = split;
    }
  }
}

static YkProof *write_down(Prover *prover, Case *c, gboolean polish) {
  if (c->cases > 1) {
    YkProof *yours = write_down(prover, c->split->yours, polish);
    return yk_proof_new_split(yk_board_card(prover->board, c->split->card), yours,
                              write_down(prover, c->split->not_yours, polish));
  }
  if (polish)
    improve(prover, c, TRUE);
  pack(prover, c);
  YkBoxes *boxes = yk_packing_boxes(prover->packing);
  if (polish && !prover->failed)
    yk_boxes_simplify(boxes, prover->board, marks_of(c), prover->total);
  return yk_proof_new(boxes);
}

static YkProof *prove(const YkBoard *board, guint64 total, const YkBudget *budget,
                      guint case_limit) {
  if (yk_board_size(board) == 0)
    return yk_proof_new(yk_boxes_new());
  g_autoptr(YkPacking) packing = yk_packing_new(board, budget);
  g_autoptr(GHashTable) cases = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, NULL, case_free);
  Prover prover = {board, packing->size, total, budget, packing, cases, G_MAXUINT64, FALSE};
  Case *root = find_case(&prover, yk_marks_new(board));
  search(&prover, root, 1, case_limit);
  if (root->cases == UNPROVEN)
    return NULL;
  prover.last_step = packing->steps + STEPS_TO_SHORTEN;
  for (guint width = 2; width <= MOST_WIDTH && root->cases > 2; width++)
    search(&prover, root, width, root->cases);
  if (prover.failed)
    return NULL;
  g_autoptr(YkProof) proof = write_down(&prover, root, root->cases <= MOST_CASES_TO_POLISH);
  if (prover.failed)
    return NULL;
  g_return_val_if_fail(yk_proof_check(proof, board, total), NULL);
  return g_steal_pointer(&proof);
}

YkProof *yk_prove(const YkBoard *board, guint64 total, const YkBudget *budget) {
  return prove(board, total, budget, UNPROVEN);
}

YkProof *yk_prove_without_cases(const YkBoard *board, guint64 total) {
  const YkBudget budget = {.deadline = G_MAXINT64, .threads = 1, .memory = G_MAXSIZE};
  return prove(board, total, &budget, 2);
}

YkBox *yk_box_against(const YkBoard *board, const YkCards *cards, const YkBudget *budget) {
  g_autoptr(YkPacking) packing = yk_packing_new(board, budget);
  g_autofree guint8 *marks = memset(yk_marks_new(board), YK_MARK_CROSSED, packing->size);
  yk_marks_set(board, marks, cards, YK_MARK_YOURS);
  yk_packing_run(packing, marks, NULL);
  g_autoptr(YkBoxes) boxes = yk_packing_boxes(packing);
  return boxes->len ? g_ptr_array_steal_index(boxes, 0) : NULL;
}
