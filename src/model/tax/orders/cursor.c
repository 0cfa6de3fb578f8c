#include "model/tax/orders/cursor.h"

YkCursor *yk_cursor_new(const YkOrderSpace *space) {
  YkCursor *cursor = g_new(YkCursor, 1);
  *cursor = (YkCursor){
      .space = space,
      .path = yk_cards_copy(yk_solution_position(space->solution)->picks),
      .steps = g_new(YkCursorPick, space->cards->len),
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
    yk_bits_copy(cursor->rests + set->first_word, set->precedence->all, set->precedence->words);
    yk_bits_fill(cursor->lives + set->first_live_word, set->precedence->claim_count,
                 set->precedence->claim_words);
  }
  yk_bits_fill(cursor->unplayed, space->cards->len, yk_bits_words(space->cards->len));
  return cursor;
}

void yk_cursor_free(YkCursor *cursor) {
  g_array_unref(cursor->path);
  g_free(cursor->steps);
  g_free(cursor->part_in_case);
  g_free(cursor->part_depth);
  g_free(cursor->set_depth);
  g_free(cursor->rests);
  g_free(cursor->lives);
  g_free(cursor->unplayed);
  g_free(cursor);
}

/* A set that could not follow a step lags behind its part until that step is taken back. */
const guint64 *yk_cursor_rest(const YkCursor *cursor, guint set) {
  const YkSpaceSet *entry = &cursor->space->sets[set];
  if (!cursor->part_in_case[entry->part] ||
      cursor->set_depth[set] != cursor->part_depth[entry->part])
    return NULL;
  return cursor->rests + entry->first_word;
}

static void enter_case(YkCursor *cursor, guint number) {
  if (cursor->in_case == number)
    return;
  const YkSpaceCase *entered = &cursor->space->cases[number];
  for (guint part = 0; part < cursor->space->part_count; part++)
    cursor->part_in_case[part] = FALSE;
  for (guint i = 0; i < entered->part_count; i++)
    cursor->part_in_case[entered->parts[i]] = TRUE;
  cursor->in_case = number;
}

static gboolean play_in_set(YkCursor *cursor, YkSetPick place) {
  const YkSpaceSet *set = &cursor->space->sets[place.set];
  const YkPrecedence *precedence = set->precedence;
  guint words = precedence->words, claim_words = precedence->claim_words;
  guint64 *rest = cursor->rests + set->first_word;
  guint64 *live = cursor->lives + set->first_live_word + cursor->set_depth[place.set] * claim_words;
  if (yk_bits_meet(precedence->before + place.pick * words, rest, words) ||
      !yk_precedence_others_payable(precedence, live, place.pick))
    return FALSE;
  yk_bits_remove(rest, place.pick);
  for (guint w = 0; w < claim_words; w++)
    live[claim_words + w] = live[w] & ~precedence->ended_by[place.pick * claim_words + w];
  cursor->set_depth[place.set]++;
  return TRUE;
}

/* Plays `card` in each set that allows it, and returns their part, or YK_NO_PART if none does. */
static guint play_in_sets(YkCursor *cursor, guint card) {
  const GArray *set_picks = cursor->space->set_picks[card];
  guint part = YK_NO_PART;
  for (guint i = 0; i < set_picks->len; i++) {
    YkSetPick place = g_array_index(set_picks, YkSetPick, i);
    if (yk_cursor_rest(cursor, place.set) && play_in_set(cursor, place))
      part = cursor->space->sets[place.set].part;
  }
  if (part != YK_NO_PART)
    cursor->part_depth[part]++;
  return part;
}

/* `card` is unplayed. */
static gboolean step(YkCursor *cursor, guint card) {
  const YkOrderSpace *space = cursor->space;
  gboolean opens = FALSE;
  if (cursor->depth == 0) {
    if (space->first_in[card] == YK_NO_CASE)
      return FALSE;
    enter_case(cursor, space->first_in[card]);
    opens = space->cases[cursor->in_case].opening != 0;
  }
  guint part = opens ? YK_NO_PART : play_in_sets(cursor, card);
  if (!opens && part == YK_NO_PART)
    return FALSE;
  cursor->steps[cursor->depth++] = (YkCursorPick){card, part};
  yk_bits_remove(cursor->unplayed, card);
  yk_cards_add(cursor->path, yk_cards_at(space->cards, card));
  return TRUE;
}

gboolean yk_cursor_advance(YkCursor *cursor, guint least) {
  YK_FOR_BITS (card, w, yk_bits_words(cursor->space->cards->len), cursor->unplayed[w])
    if (card >= least && step(cursor, card))
      return TRUE;
  return FALSE;
}

guint yk_cursor_undo(YkCursor *cursor) {
  YkCursorPick last = cursor->steps[--cursor->depth];
  yk_bits_add(cursor->unplayed, last.card);
  g_array_set_size(cursor->path, cursor->path->len - 1);
  if (last.part == YK_NO_PART)
    return last.card;
  const GArray *set_picks = cursor->space->set_picks[last.card];
  for (guint i = 0; i < set_picks->len; i++) {
    YkSetPick place = g_array_index(set_picks, YkSetPick, i);
    if (yk_cursor_rest(cursor, place.set)) {
      yk_bits_add(cursor->rests + cursor->space->sets[place.set].first_word, place.pick);
      cursor->set_depth[place.set]--;
    }
  }
  cursor->part_depth[last.part]--;
  return last.card;
}

gboolean yk_cursor_follow(YkCursor *cursor, const YkCards *path) {
  guint played = cursor->path->len;
  for (guint i = 0; i < MIN(played, path->len); i++)
    if (yk_cards_at(path, i) != yk_cards_at(cursor->path, i))
      return FALSE;
  for (guint i = played; i < path->len; i++) {
    int card = yk_cards_find(cursor->space->cards, yk_cards_at(path, i));
    if (card < 0 || !yk_bits_has(cursor->unplayed, card) || !step(cursor, card))
      return FALSE;
  }
  return TRUE;
}
