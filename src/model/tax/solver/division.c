#include "model/tax/solver/division.h"

YkPicks *yk_cards_left(const YkPosition *position) {
  YkPicks *cards = yk_picks_new();
  for (guint x = 0; x < yk_board_size(position->board); x++)
    if (position->holder[x] == YK_HOLDER_BOARD)
      yk_picks_add(cards, x);
  return cards;
}

static gboolean has_base(const YkBoard *board, const YkPicks *cards) {
  if (cards->len == 0 || yk_board_chain_of_one(board, yk_picks_at(cards, 0)) > 0)
    return FALSE;
  const guint64 least = yk_board_card(board, yk_picks_at(cards, 0));
  for (guint i = 1; i < cards->len; i++)
    if (yk_board_card(board, yk_picks_at(cards, i)) % least != 0)
      return FALSE;
  return TRUE;
}

static gint64 largest_atom(const YkBoard *board, const YkShare *share) {
  if (!share->plain)
    return (gint64)yk_board_card(board, yk_picks_at(share->cards, 0));
  const YkProblem *problem = yk_search_problem(share->plain);
  guint x = problem->size - 1;
  while (problem->covers[x].count > 0)
    x--;
  return problem->value[x];
}

static YkSearch *search_new(const YkDivision *division, const YkPicks *cards) {
  g_autoptr(YkProblem) problem = yk_problem_new(division->board, cards);
  return yk_search_new(problem, division->room, division->budget);
}

static YkPicks *with_base(const YkDivision *division, const YkPicks *cards) {
  YkPicks *all = yk_picks_new();
  yk_picks_add(all, (guint)division->base);
  return g_array_append_vals(all, cards->data, cards->len);
}

static int compare_atoms(const void *a, const void *b) {
  const gint64 x = ((const YkShare *)a)->largest_atom, y = ((const YkShare *)b)->largest_atom;
  return (x < y) - (x > y);
}

YkDivision *yk_division_new(const YkBoard *board, const YkPicks *cards, gsize room,
                            const YkBudget *budget) {
  YkDivision *division = g_new(YkDivision, 1);
  *division = (YkDivision){board, budget, room, -1};
  g_autoptr(YkPicks) rest = g_array_append_vals(yk_picks_new(), cards->data, cards->len);
  if (has_base(board, cards)) {
    division->base = (int)yk_picks_at(cards, 0);
    g_array_remove_index(rest, 0);
  }
  g_autoptr(GPtrArray) parts = yk_connected_parts(board, rest);
  if (division->base >= 0 && parts->len == 1) { /* a lone part need not be searched twice */
    g_ptr_array_add(parts, with_base(division, parts->pdata[0]));
    g_ptr_array_remove_index(parts, 0);
    division->base = -1;
  }
  division->count = parts->len;
  division->shares = g_new0(YkShare, parts->len + 1);
  for (guint i = 0; i < parts->len; i++) {
    YkShare *share = &division->shares[i];
    share->cards = g_array_ref(parts->pdata[i]);
    share->plain = share->cards->len > 1 ? search_new(division, share->cards) : NULL;
    share->largest_atom = division->base >= 0 ? largest_atom(board, share) : 0;
  }
  qsort(division->shares, division->count, sizeof *division->shares, compare_atoms);
  return division;
}

void yk_division_free(YkDivision *division) {
  for (guint i = 0; i < division->count; i++) {
    g_array_unref(division->shares[i].cards);
    g_clear_pointer(&division->shares[i].plain, yk_search_free);
    g_clear_pointer(&division->shares[i].opened, yk_search_free);
  }
  g_free(division->shares);
  g_free(division);
}

gint64 yk_share_best(const YkShare *share) {
  return share->plain ? yk_search_best(share->plain) : 0;
}

gint64 yk_share_upper_bound(const YkShare *share) {
  return share->plain ? yk_search_upper_bound(share->plain) : 0;
}

/* The largest atoms come first, since a part gains no more than its largest, so that most parts
 * need no second search. */
gboolean yk_division_step(YkDivision *division) {
  gboolean more = FALSE;
  gint64 sure_gain = 1;
  for (YkShare *share = division->shares; share < division->shares + division->count; share++) {
    if (share->plain)
      more |= yk_search_step(share->plain);
    if (share->largest_atom < sure_gain) {
      g_clear_pointer(&share->opened, yk_search_free);
      continue;
    }
    if (yk_budget_spent(division->budget))
      return FALSE;
    if (!share->opened) {
      g_autoptr(YkPicks) cards = with_base(division, share->cards);
      share->opened = search_new(division, cards);
    }
    more |= yk_search_step(share->opened);
    sure_gain = MAX(sure_gain, yk_search_best(share->opened) - yk_share_upper_bound(share));
  }
  return more;
}

gint64 yk_share_gain(const YkShare *share) {
  return share->opened ? yk_search_best(share->opened) - yk_share_best(share) : -1;
}

const YkShare *yk_division_opener(const YkDivision *division) {
  const YkShare *opener = NULL;
  for (guint i = 0; i < division->count; i++)
    if (yk_share_gain(&division->shares[i]) > (opener ? yk_share_gain(opener) : 0))
      opener = &division->shares[i];
  return opener;
}

guint64 yk_division_best(const YkDivision *division) {
  const YkShare *opener = yk_division_opener(division);
  gint64 total = opener ? yk_share_gain(opener) : 0;
  for (guint i = 0; i < division->count; i++)
    total += yk_share_best(&division->shares[i]);
  return (guint64)total;
}

guint64 yk_division_upper_bound(const YkDivision *division) {
  gint64 total = 0, most_gain = 0;
  for (const YkShare *share = division->shares; share < division->shares + division->count;
       share++) {
    gint64 gain = share->largest_atom;
    if (share->opened)
      gain = MIN(gain, yk_search_upper_bound(share->opened) - yk_share_upper_bound(share));
    most_gain = MAX(most_gain, gain);
    total += yk_share_upper_bound(share);
  }
  return (guint64)(total + most_gain);
}
