#include "model/tax/solver/improve.h"

#include "model/tax/solver/peel.h"

#define NODES_A_TRY 100

/* Drops the smallest picks of the bound's set until it is playable, then adds what it can. */
static void repair(YkRoot *root) {
  const YkBound *bound = root->bound;
  g_autoptr(YkPeeler) peeler = yk_peeler_new(root->incumbent->problem);
  yk_bound_mark_picks(bound, peeler->blocked);
  yk_peel_blocked(peeler);
  for (guint item = 0; item < bound->items && peeler->jam_size > 0; item++)
    if (peeler->blocked[bound->card[item]] && yk_peeler_involves(peeler, bound->card[item]))
      yk_peeler_drop(peeler, bound->card[item]);
  for (guint item = bound->items; item-- > 0 && !yk_budget_spent(root->budget);) {
    guint8 *picked = &peeler->blocked[bound->card[item]];
    if (!*picked) {
      *picked = 1;
      *picked = (guint8)yk_peel_blocked(peeler);
    }
  }
  yk_incumbent_offer(root->incumbent, peeler->blocked, FALSE);
}

/* Searches the sets that differ from the best only in a random share of the items. That share
 * settles where about half of such searches finish. */
static void try_neighbourhood(YkImprover *improver, YkRoot *root) {
  const YkBound *bound = root->bound;
  g_autofree guint8 *pins = memset(g_malloc(bound->items + 1), YK_PIN_BARRED, bound->items);
  for (guint i = 0; i < root->incumbent->picks->len; i++)
    pins[yk_bound_find(bound, yk_index_list_at(root->incumbent->picks, i))] = YK_PIN_FORCED;
  for (guint item = 0; item < bound->items; item++)
    if (g_rand_double(improver->random) < improver->share)
      pins[item] = YK_PIN_NONE;
  YkRound round = {YK_ROUND_TRY, .pins = pins, .limit = NODES_A_TRY};
  yk_incumbent_begin(root->incumbent, 0, 0);
  yk_root_run_round(root, &round);
  improver->share = round.cut_short ? improver->share * 0.93 : MIN(1, improver->share * 1.07);
}

void yk_improve(YkImprover *improver, YkRoot *root) {
  if (improver->random) {
    try_neighbourhood(improver, root);
    return;
  }
  improver->random = g_rand_new_with_seed(1);
  improver->share = MIN(0.5, 300.0 / root->bound->items);
  repair(root);
}

void yk_improver_clear(YkImprover *improver) {
  g_clear_pointer(&improver->random, g_rand_free);
}
