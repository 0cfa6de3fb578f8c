/* Factor trees, division ladders, the table of divisors, and exponents side by side. */
#include "base/language.h"
#include "base/text/sentence.h"
#include "figure/primes/figures.h"
#include "model/primes/sentences.h"

static guint64 factored(const YkFigureState *state) {
  return yk_state_primes(state)->values[YK_PRIMES_FACTORED];
}

static char *factorisation(const YkFigureState *state) {
  return yk_factorisation_text(factored(state), &yk_state_primes(state)->factors);
}

/* Trees reveal each split, and then the factorisation. Every tree of a number has as many splits as
 * its ladder has rungs. */

static guint forest_reveal_count(const YkPage *page, guint trees) {
  return trees * yk_primes_page(page)->ladder->rungs + 1;
}

/* The class's own splits show at once, and with the last of them what they come to. */
static guint forest_kept(const YkPage *page, guint trees) {
  YkFactorForest kept = yk_primes_page(page)->forest;
  kept.count = trees;
  const guint splits = yk_factor_forest_split_count(&kept);
  return splits + (splits + 1 == forest_reveal_count(page, trees));
}

static YkScene *forest_scene(const YkFigureState *state, YkRect room, guint trees) {
  g_auto(YkFactorForest) forest =
      yk_factor_forest_after(&yk_state_primes(state)->forest, trees, state->revealed);
  return yk_factor_scene(room, &forest, state->revealed >= forest_reveal_count(state->page, trees),
                         state->paper);
}

static YkScene *tree_scene(const YkFigureState *state, YkRect room) {
  return forest_scene(state, room, 1);
}

static guint tree_reveal_count(const YkFigureState *state) {
  return forest_reveal_count(state->page, 1);
}

static guint tree_kept(const YkPage *page) {
  return forest_kept(page, 1);
}

const YkFigure yk_tree_figure = {
    "factors",         N_("Factor Tree"), tree_scene,
    tree_reveal_count, factorisation,     .read_revealed = tree_kept,
};

static YkScene *two_trees_scene(const YkFigureState *state, YkRect room) {
  return forest_scene(state, room, 2);
}

static guint two_trees_reveal_count(const YkFigureState *state) {
  return forest_reveal_count(state->page, 2);
}

static guint two_trees_kept(const YkPage *page) {
  return forest_kept(page, 2);
}

const YkFigure yk_two_trees_figure = {
    "two-trees",
    N_("Two Trees"),
    two_trees_scene,
    two_trees_reveal_count,
    factorisation,
    .printing = YK_PRINT_AS_STEP,
    .read_revealed = two_trees_kept,
};

static YkScene *ladder_scene(const YkFigureState *state, YkRect room) {
  return yk_ladder_scene(room, yk_state_primes(state)->ladder, state->revealed, state->paper);
}

static guint ladder_reveal_count(const YkFigureState *state) {
  return yk_ladder_reveal_count(yk_state_primes(state)->ladder);
}

const YkFigure yk_ladder_figure = {
    "ladder", N_("Division Ladder"), ladder_scene, ladder_reveal_count, factorisation,
};

/* A clicker fills a table of more cells than this by rows, after the first. */
enum { MOST_SINGLE_CELLS = 12 };

static YkDivisorTable divisor_table(const YkFigureState *state) {
  return yk_divisor_table(factored(state), &yk_state_primes(state)->factors);
}

static YkScene *divisors_scene(const YkFigureState *state, YkRect room) {
  if (factored(state) == 0)
    return yk_stage_notice(room, _("Table of divisors"), _("Every number divides 0."));
  const YkDivisorTable table = divisor_table(state);
  return yk_divisors_scene(room, &table, state->revealed, state->paper);
}

static guint divisors_reveal_count(const YkFigureState *state) {
  const YkDivisorTable table = divisor_table(state);
  return table.number ? yk_divisor_table_cells_drawn(&table) + 2 : 0;
}

static guint divisors_next_stop(const YkFigureState *state, int direction) {
  const YkDivisorTable table = divisor_table(state);
  const guint cells = yk_divisor_table_cells_drawn(&table);
  guint stop = state->revealed + (guint)direction;
  while (cells > MOST_SINGLE_CELLS && stop > table.columns && stop <= cells &&
         (stop - 1) % table.columns)
    stop += (guint)direction;
  return stop;
}

static char *divisors_answer(const YkFigureState *state) {
  g_autofree char *powers = factorisation(state);
  g_autofree char *count = yk_divisor_count_text(&yk_state_primes(state)->factors);
  return factored(state) ? yk_sentence(_("%1$s. Number of divisors: %2$s"), powers, count) : NULL;
}

const YkFigure yk_divisors_figure = {
    "divisors",      N_("Divisor Table"),
    divisors_scene,  divisors_reveal_count,
    divisors_answer, .next_stop = divisors_next_stop,
};

static char *gcd_and_lcm(const YkFigureState *state) {
  return yk_comparison_text(yk_state_primes(state)->comparison);
}

static YkScene *compare_scene(const YkFigureState *state, YkRect room) {
  return yk_compare_scene(room, yk_state_primes(state)->comparison, state->revealed, 0,
                          state->paper);
}

static guint compare_reveal_count(const YkFigureState *state) {
  return yk_state_primes(state)->comparison->numbers->len == 2 ? YK_COMPARE_PRODUCT
                                                               : YK_COMPARE_LCM;
}

static guint compare_opening(const YkPage *page) {
  return YK_COMPARE_FACTORS;
}

const YkFigure yk_compare_figure = {
    "compare",     N_("By Exponents"),
    compare_scene, compare_reveal_count,
    gcd_and_lcm,   .read_revealed = compare_opening,
};

static YkLadder *common_ladder(const YkFigureState *state) {
  const YkCards *numbers = yk_state_primes(state)->comparison->numbers;
  return yk_ladder_new(&g_array_index(numbers, guint64, 0), numbers->len);
}

static YkScene *common_ladder_scene(const YkFigureState *state, YkRect room) {
  g_autoptr(YkLadder) ladder = common_ladder(state);
  return yk_ladder_scene(room, ladder, state->revealed, state->paper);
}

static guint common_ladder_reveal_count(const YkFigureState *state) {
  g_autoptr(YkLadder) ladder = common_ladder(state);
  return yk_ladder_reveal_count(ladder);
}

const YkFigure yk_common_ladder_figure = {
    "common-ladder", N_("By Division"), common_ladder_scene, common_ladder_reveal_count,
    gcd_and_lcm,
};
