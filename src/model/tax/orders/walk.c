#include "model/tax/orders/walk.h"

YkWalk *yk_walk_new(const YkOrderSpace *space) {
  YkWalk *walk = g_new(YkWalk, 1);
  *walk = (YkWalk){
      .space = space,
      .path = yk_cards_copy(yk_solution_position(space->solution)->picks),
      .steps = g_new(YkWalkPick, space->cards->len),
      .in_case = YK_NO_CASE,
      .part_in_case = g_new0(guint8, space->part_count),
      .part_depth = g_new0(guint, space->part_count),
      .set_depth = g_new0(guint, space->set_count),
      .rests = g_new(guint64, space->words),
      .lives = g_new(guint64, space->live_words),
      .unplayed = g_new(guint64, yk_bits_words(space->cards->len)),
  };
  for (guint i = 0; i < space->set_count; i++) {
    const YkSpaceSet *set = &space->sets[i];
    yk_picks_copy(walk->rests + set->first_word, set->precedence->all, set->precedence->words);
    yk_picks_fill(walk->lives + set->first_live_word, set->precedence->claim_count,
                  set->precedence->claim_words);
  }
  yk_picks_fill(walk->unplayed, space->cards->len, yk_bits_words(space->cards->len));
  return walk;
}

void yk_walk_free(YkWalk *walk) {
  g_array_unref(walk->path);
  g_free(walk->steps);
  g_free(walk->part_in_case);
  g_free(walk->part_depth);
  g_free(walk->set_depth);
  g_free(walk->rests);
  g_free(walk->lives);
  g_free(walk->unplayed);
  g_free(walk);
}

/* A set that could not follow a step lags behind its part until that step is taken back. */
const guint64 *yk_walk_rest(const YkWalk *walk, guint set) {
  const YkSpaceSet *entry = &walk->space->sets[set];
  if (!walk->part_in_case[entry->part] || walk->set_depth[set] != walk->part_depth[entry->part])
    return NULL;
  return walk->rests + entry->first_word;
}

static void enter_case(YkWalk *walk, guint number) {
  if (walk->in_case == number)
    return;
  const YkSpaceCase *entered = &walk->space->cases[number];
  for (guint part = 0; part < walk->space->part_count; part++)
    walk->part_in_case[part] = FALSE;
  for (guint i = 0; i < entered->part_count; i++)
    walk->part_in_case[entered->parts[i]] = TRUE;
  walk->in_case = number;
}

static gboolean play_in_set(YkWalk *walk, YkSeat seat) {
  const YkSpaceSet *set = &walk->space->sets[seat.set];
  const YkPrecedence *precedence = set->precedence;
  guint words = precedence->words, claim_words = precedence->claim_words;
  guint64 *rest = walk->rests + set->first_word;
  guint64 *live = walk->lives + set->first_live_word + walk->set_depth[seat.set] * claim_words;
  if (yk_bits_meet(precedence->before + seat.pick * words, rest, words) ||
      !yk_precedence_spares(precedence, live, seat.pick))
    return FALSE;
  yk_bits_remove(rest, seat.pick);
  for (guint w = 0; w < claim_words; w++)
    live[claim_words + w] = live[w] & ~precedence->ended_by[seat.pick * claim_words + w];
  walk->set_depth[seat.set]++;
  return TRUE;
}

/* Plays `card` in each set that allows it, and returns their part, or YK_NO_PART if none does. */
static guint play_in_sets(YkWalk *walk, guint card) {
  const GArray *seats = walk->space->seats[card];
  guint part = YK_NO_PART;
  for (guint i = 0; i < seats->len; i++) {
    YkSeat seat = g_array_index(seats, YkSeat, i);
    if (yk_walk_rest(walk, seat.set) && play_in_set(walk, seat))
      part = walk->space->sets[seat.set].part;
  }
  if (part != YK_NO_PART)
    walk->part_depth[part]++;
  return part;
}

/* `card` is unplayed. */
static gboolean step(YkWalk *walk, guint card) {
  const YkOrderSpace *space = walk->space;
  gboolean opens = FALSE;
  if (walk->depth == 0) {
    if (space->first_in[card] == YK_NO_CASE)
      return FALSE;
    enter_case(walk, space->first_in[card]);
    opens = space->cases[walk->in_case].opening != 0;
  }
  guint part = opens ? YK_NO_PART : play_in_sets(walk, card);
  if (!opens && part == YK_NO_PART)
    return FALSE;
  walk->steps[walk->depth++] = (YkWalkPick){card, part};
  yk_bits_remove(walk->unplayed, card);
  yk_cards_add(walk->path, yk_cards_at(space->cards, card));
  return TRUE;
}

gboolean yk_walk_advance(YkWalk *walk, guint least) {
  YK_FOR_BITS(card, w, yk_bits_words(walk->space->cards->len), walk->unplayed[w]) {
    if (card >= least && step(walk, card))
      return TRUE;
  }
  return FALSE;
}

guint yk_walk_undo(YkWalk *walk) {
  YkWalkPick last = walk->steps[--walk->depth];
  yk_bits_add(walk->unplayed, last.card);
  g_array_set_size(walk->path, walk->path->len - 1);
  if (last.part == YK_NO_PART)
    return last.card;
  const GArray *seats = walk->space->seats[last.card];
  for (guint i = 0; i < seats->len; i++) {
    YkSeat seat = g_array_index(seats, YkSeat, i);
    if (yk_walk_rest(walk, seat.set)) {
      yk_bits_add(walk->rests + walk->space->sets[seat.set].first_word, seat.pick);
      walk->set_depth[seat.set]--;
    }
  }
  walk->part_depth[last.part]--;
  return last.card;
}

gboolean yk_walk_follow(YkWalk *walk, const YkCards *path) {
  guint played = walk->path->len;
  for (guint i = 0; i < MIN(played, path->len); i++)
    if (yk_cards_at(path, i) != yk_cards_at(walk->path, i))
      return FALSE;
  for (guint i = played; i < path->len; i++) {
    int card = yk_cards_find(walk->space->cards, yk_cards_at(path, i));
    if (card < 0 || !yk_bits_has(walk->unplayed, card) || !step(walk, card))
      return FALSE;
  }
  return TRUE;
}
