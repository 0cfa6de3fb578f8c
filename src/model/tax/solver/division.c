#include "model/tax/solver/division.h"

/* The least card on the board, if it divides all others; else -1. */
static int find_base(const YkBoard *board, const guint8 *left) {
  int base = -1;
  for (guint x = 0; x < yk_board_size(board); x++) {
    if (left[x] && base < 0)
      base = (int)x;
    else if (left[x] && (yk_board_chain_of_one(board, (guint)base) > 0 ||
                         yk_board_card(board, x) % yk_board_card(board, (guint)base) != 0))
      return -1;
  }
  return base;
}

static gint64 largest_atom(const YkBoard *board, const YkPicks *cards, const guint8 *left) {
  for (guint i = cards->len; i-- > 0;) {
    const YkIndexes covers = yk_board_covers(board, yk_picks_at(cards, i));
    guint payers = 0;
    for (guint j = 0; j < covers.count; j++)
      payers += left[covers.at[j]];
    if (payers == 0)
      return (gint64)yk_board_card(board, yk_picks_at(cards, i));
  }
  return 0;
}

static YkSearch *search_new(const YkDivision *division, const YkPicks *cards) {
  g_autoptr(YkProblem) problem = yk_problem_new(division->position->board, cards);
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

YkDivision *yk_division_new(const YkPosition *position, gsize room, const YkBudget *budget) {
  const YkBoard *board = position->board;
  g_autofree guint8 *left = g_new0(guint8, yk_board_size(board) + 1);
  for (guint x = 0; x < yk_board_size(board); x++)
    left[x] = position->holder[x] == YK_HOLDER_BOARD;
  YkDivision *division = g_new(YkDivision, 1);
  *division = (YkDivision){yk_position_copy(position), budget, room, find_base(board, left)};
  if (division->base >= 0)
    left[division->base] = 0;
  g_autoptr(GPtrArray) parts = yk_connected_parts(board, left);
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
    share->largest_atom = division->base >= 0 ? largest_atom(board, share->cards, left) : 0;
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
  yk_position_free(division->position);
  g_free(division);
}

static gint64 plain_best(const YkShare *share) {
  return share->plain ? yk_search_best(share->plain) : 0;
}

static gint64 plain_bound(const YkShare *share) {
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
    sure_gain = MAX(sure_gain, yk_search_best(share->opened) - plain_bound(share));
  }
  return more;
}

gint64 yk_share_gain(const YkShare *share) {
  return share->opened ? yk_search_best(share->opened) - plain_best(share) : -1;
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
    total += plain_best(&division->shares[i]);
  return division->position->score + (guint64)total;
}

guint64 yk_division_upper_bound(const YkDivision *division) {
  gint64 total = 0, most_gain = 0;
  for (const YkShare *share = division->shares; share < division->shares + division->count;
       share++) {
    gint64 gain = share->largest_atom;
    if (share->opened)
      gain = MIN(gain, yk_search_upper_bound(share->opened) - plain_bound(share));
    most_gain = MAX(most_gain, gain);
    total += plain_bound(share);
  }
  return division->position->score + (guint64)(total + most_gain);
}
