#include "model/tax/solver/division.h"

YkPicks *yk_cards_left(const YkPosition *position) {
  YkPicks *cards = yk_picks_new();
  for (guint x = 0; x < yk_board_size(position->board); x++)
    if (position->holder[x] == YK_HOLDER_BOARD)
      yk_picks_add(cards, x);
  return cards;
}

/* Whether the card at `place` divides all that follow it, of which there are some. */
static gboolean divides_the_rest(const YkBoard *board, const YkPicks *cards, guint place) {
  if (place + 1 >= cards->len || yk_board_chain_of_one(board, yk_picks_at(cards, place)) > 0)
    return FALSE;
  const guint64 least = yk_board_card(board, yk_picks_at(cards, place));
  for (guint i = place + 1; i < cards->len; i++)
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

static YkSearch *search_with_base(const YkDivision *division, const YkShare *share) {
  g_autoptr(YkPicks) cards = yk_picks_new();
  yk_picks_add(cards, share->base);
  return search_new(division, g_array_append_vals(cards, share->cards->data, share->cards->len));
}

static int compare_atoms(const void *a, const void *b) {
  const gint64 x = ((const YkShare *)a)->largest_atom, y = ((const YkShare *)b)->largest_atom;
  return (x < y) - (x > y);
}

static YkPicks *slice(const YkPicks *cards, guint start, guint end) {
  return g_array_append_vals(yk_picks_new(), (const guint16 *)cards->data + start, end - start);
}

/* `base` is NULL if there is none. */
static void add_share(YkDivision *division, YkPicks *cards, const guint16 *base) {
  YkShare *share = &division->shares[division->count++];
  *share = (YkShare){g_array_ref(cards), cards->len > 1 ? search_new(division, cards) : NULL};
  if (base) {
    share->base = *base;
    share->largest_atom = largest_atom(division->board, share);
  }
}

/* If the card after the base divides all the rest, it serves as their base, and is itself one more
 * share: an atom that the first pays for. */
YkDivision *yk_division_new(const YkBoard *board, const YkPicks *cards, gsize room,
                            const YkBudget *budget) {
  guint bases = 0;
  while (bases < 2 && divides_the_rest(board, cards, bases))
    bases++;
  g_autoptr(YkPicks) rest = slice(cards, bases, cards->len);
  g_autoptr(GPtrArray) parts = yk_connected_parts(board, rest);
  if (bases > 0 && parts->len == 1) { /* a lone part need not be searched twice */
    g_array_prepend_vals(parts->pdata[0], cards->data, bases);
    bases = 0;
  }
  YkDivision *division = g_new(YkDivision, 1);
  *division = (YkDivision){board, budget, room, g_new(YkShare, parts->len + 1)};
  const guint16 *indexes = (const guint16 *)cards->data;
  for (guint i = 0; i < parts->len; i++)
    add_share(division, parts->pdata[i], bases > 0 ? &indexes[bases - 1] : NULL);
  if (bases == 2) {
    g_autoptr(YkPicks) second = slice(cards, 1, 2);
    add_share(division, second, &indexes[0]);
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
    if (!share->opened)
      share->opened = search_with_base(division, share);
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
