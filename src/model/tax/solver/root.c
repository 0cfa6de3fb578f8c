#include "model/tax/solver/root.h"

#include "model/tax/solver/losses.h"
#include "model/tax/solver/peel.h"

/* On most small boards the bound's own set is playable, and then the total needs no search. */
static void offer_own_set(const YkBound *bound, YkIncumbent *incumbent, gboolean list) {
  g_autoptr(YkPeeler) peeler = yk_peeler_new(incumbent->problem);
  yk_bound_mark_picks(bound, peeler->blocked);
  if (yk_peel_blocked(peeler))
    yk_incumbent_offer(incumbent, peeler->blocked, list);
}

YkRoot *yk_root_new(YkIncumbent *incumbent, const YkBudget *budget) {
  g_autoptr(YkPaths) paths = yk_paths_new(2 * incumbent->problem->size, budget);
  YkBound *bound = yk_bound_new(incumbent->problem, paths);
  if (!bound)
    return NULL;
  offer_own_set(bound, incumbent, FALSE);
  YkRoot *root = g_new(YkRoot, 1);
  *root = (YkRoot){bound,  bound->total / bound->copies, incumbent,
                   budget, g_steal_pointer(&paths),      g_new0(gint64, bound->items + 1),
                   -1};
  return root;
}

void yk_root_free(YkRoot *root) {
  yk_bound_free(root->bound);
  g_clear_pointer(&root->widener, yk_widener_free);
  yk_paths_free(root->paths);
  g_free(root->loss);
  g_free(root);
}

gboolean yk_root_widen(YkRoot *root, double seconds) {
  if (!root->widener)
    root->widener = yk_widener_new(root->incumbent->problem);
  const gint64 before = root->bound->total;
  const YkBudget moment = yk_budget_slice(root->budget, seconds);
  const gboolean more = yk_widen(root->widener, &root->bound, root->paths, &moment);
  if (root->bound->total < before) {
    memset(root->loss, 0, root->bound->items * sizeof *root->loss);
    root->priced_gap = -1;
  }
  return more;
}

static void price(YkRoot *root, gint64 gap) {
  const YkBound *bound = root->bound;
  g_autoptr(YkLosses) losses = yk_losses_new(bound->side[0].elements);
  yk_losses_measure(losses, bound, root->paths, gap);
  for (guint item = 0; item < bound->items; item++)
    if (root->loss[item] > root->priced_gap && !yk_bound_is_half(bound, item))
      root->loss[item] = yk_losses_prove(losses, bound, root->paths, item, gap);
  root->priced_gap = gap;
}

static gboolean may_change(const YkRoot *root, const guint8 *pins, guint item, gint64 gap) {
  if (!pins || pins[item] == YK_PIN_NONE)
    return root->loss[item] <= gap;
  return yk_bound_is_half(root->bound, item) ||
         yk_bound_picks(root->bound, item) != (pins[item] == YK_PIN_FORCED);
}

void yk_root_run_round(YkRoot *root, YkRound *round) {
  const YkBound *bound = root->bound;
  const gint64 gap = bound->total - root->incumbent->target * bound->copies;
  if (gap > root->priced_gap && round->kind == YK_ROUND_PROVE)
    price(root, MIN(bound->total, 3 * gap));
  if (root->paths->stopped) {
    round->cut_short = TRUE;
    return;
  }
  g_autofree guint64 *keep = g_new0(guint64, bound->side[0].element_words + 1);
  for (guint item = 0; item < bound->items; item++)
    for (guint copy = 0; copy < bound->copies && may_change(root, round->pins, item, gap); copy++)
      yk_bits_add(keep, item * bound->copies + copy);
  if (!yk_bits_meet(keep, keep, bound->side[0].element_words)) {
    offer_own_set(bound, root->incumbent, TRUE);
    round->nodes = 1;
    return;
  }
  round->root = bound;
  round->keep = keep;
  round->incumbent = root->incumbent;
  round->budget = root->budget;
  yk_round_run(round);
  round->keep = NULL;
}
