#include "model/tax/explain/strategy.h"

#include "base/arithmetic/primes.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "base/text/sentence.h"
#include "model/tax/position.h"

const char *yk_strategy_name(YkStrategy strategy) {
  static const char *const names[] = {N_("Largest card"), N_("Smallest card"), N_("Largest prime"),
                                      N_("Best gain")};
  return _(names[strategy]);
}

const char *yk_strategy_rule(YkStrategy strategy) {
  static const char *const rules[] = {
      N_("that can be picked"),
      N_("that can be picked"),
      N_("or else the largest card"),
      N_("the card minus its tax"),
  };
  return _(rules[strategy]);
}

/* For each card, the sum of its proper divisors on a full board. The caller frees it. */
static guint64 *full_taxes(const YkBoard *board) {
  guint64 *tax = g_new0(guint64, yk_board_size(board));
  const YkCards *cards = yk_board_cards(board);
  for (guint i = 0; i < cards->len; i++) {
    const YkIndexes divisors = yk_board_divisors(board, i);
    for (guint d = 0; d < divisors.count; d++)
      tax[i] += yk_cards_at(cards, divisors.at[d]);
  }
  return tax;
}

/* `tax` is 0 for each card that cannot be picked. Returns an index, or -1. */
static int choose(YkStrategy strategy, const YkCards *cards, const guint64 *tax) {
  int chosen = -1;
  gint64 best = G_MININT64;
  for (guint i = 0; i < cards->len; i++) {
    if (tax[i] == 0)
      continue;
    if (strategy == YK_STRATEGY_SMALLEST)
      return (int)i;
    const guint64 card = yk_cards_at(cards, i);
    gint64 merit = 0;
    if (strategy == YK_STRATEGY_BEST_GAIN)
      merit = (gint64)card - (gint64)tax[i];
    else if (strategy == YK_STRATEGY_LARGEST_PRIME)
      merit = tax[i] == 1 && yk_is_prime(card);
    if (merit >= best) {
      best = merit;
      chosen = (int)i;
    }
  }
  return chosen;
}

guint64 yk_strategy_first(YkStrategy strategy, const YkBoard *board) {
  g_autofree guint64 *tax = full_taxes(board);
  const int first = choose(strategy, yk_board_cards(board), tax);
  return first < 0 ? 0 : yk_board_card(board, (guint)first);
}

/* For each card, a GArray of the indexes of its multiples. */
static GPtrArray *find_multiples(const YkBoard *board) {
  GPtrArray *multiples = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  for (guint i = 0; i < yk_board_size(board); i++) {
    g_ptr_array_add(multiples, g_array_new(FALSE, FALSE, sizeof(guint)));
    const YkIndexes divisors = yk_board_divisors(board, i);
    for (guint d = 0; d < divisors.count; d++)
      g_array_append_val(multiples->pdata[divisors.at[d]], i);
  }
  return multiples;
}

static void remove_card(guint64 card, const GArray *multiples, guint64 *tax) {
  for (guint m = 0; m < multiples->len; m++)
    tax[g_array_index(multiples, guint, m)] -= card;
}

/* Taxes are kept up to date as cards leave, since adding them up afresh for each of a thousand
 * picks would take seconds on a board rich in divisors. A card that leaves takes all its divisors
 * along, so its own tax falls to 0. */
YkCards *yk_strategy_play(YkStrategy strategy, const YkBoard *board) {
  const YkCards *cards = yk_board_cards(board);
  g_autoptr(YkPosition) position = yk_position_new(board);
  g_autoptr(GPtrArray) multiples = find_multiples(board);
  g_autofree guint64 *tax = full_taxes(board);
  for (int pick = choose(strategy, cards, tax); pick >= 0; pick = choose(strategy, cards, tax)) {
    const YkIndexes divisors = yk_board_divisors(board, (guint)pick);
    for (guint d = 0; d < divisors.count; d++)
      if (position->holder[divisors.at[d]] == YK_HOLDER_BOARD)
        remove_card(yk_cards_at(cards, divisors.at[d]), multiples->pdata[divisors.at[d]], tax);
    remove_card(yk_cards_at(cards, pick), multiples->pdata[pick], tax);
    if (!yk_position_pick(position, yk_cards_at(cards, pick), NULL))
      g_assert_not_reached();
  }
  return yk_cards_copy(position->picks);
}

YkStrategyOutcome yk_strategy_outcome(const YkCards *game, const YkSolution *solution,
                                      const YkFirstTable *table) {
  const YkFirstRow *row = yk_first_table_find(table, yk_cards_at(game, 0));
  /* Where the search was cut short, the strategy's own game may be the best known. */
  const guint64 best = MAX(row->best, yk_cards_sum(game));
  return (YkStrategyOutcome){best, row->upper_bound,
                             .works = best >= yk_solution_upper_bound(solution),
                             .fails = row->upper_bound < yk_solution_best(solution)};
}

const char *yk_strategy_verdict(YkStrategyOutcome outcome) {
  if (outcome.fails)
    return _("Wrong first card");
  return outcome.works ? _("Right first card") : C_("strategy", "Unproven");
}

char *yk_strategies_conclusion(const GPtrArray *games, const YkSolution *solution,
                               const YkFirstTable *table) {
  g_autoptr(GString) reaching = g_string_new(NULL);
  gboolean any_right = FALSE;
  for (YkStrategy strategy = 0; strategy < YK_STRATEGY_COUNT; strategy++) {
    any_right |= yk_strategy_outcome(games->pdata[strategy], solution, table).works;
    if (yk_cards_sum(games->pdata[strategy]) == yk_solution_best(solution))
      g_string_append_printf(reaching, "%s%s", reaching->len ? ", " : "",
                             yk_strategy_name(strategy));
  }
  g_autofree char *best = yk_number_text(yk_solution_best(solution));
  if (!yk_solution_is_proven(solution))
    return yk_sentence(_("Best found so far: %s"), best);
  if (reaching->len)
    return yk_sentence(_("These reach %1$s on this board: %2$s."), best, reaching->str);
  return yk_sentence(any_right ? _("No strategy reaches %s: a right first card is not enough.")
                               : _("No strategy reaches %s."),
                     best);
}
