/* A standing card and its partner are a pair, and every pair in a box holds a key. So in a full
 * box of plain keys, each key brings in its pair's card, whose covers are keys in turn: the box
 * follows from one card. If the first pick takes m keys, m − 1 keys are spare and bring in none. */
#include "model/tax/proof/box-search.h"

#define MOST_SPARE_KEYS 3
#define BRANCHES_FOR_SPARE_KEYS 16

/* Cards in the order added, so that the latest can be taken out again. */
typedef struct {
  guint16 *at;
  guint8 *has;
  guint count;
} Stack;

struct YkBoxSearch {
  YkPacking *packing;
  Stack cards, keys;
  guint8 *paid;    /* for a standing card, whether a key has brought it in */
  guint16 *takers; /* for a jam, how many of its cards each card divides */
  guint first_takes, skip, branches;
};

static void push(Stack *stack, guint card) {
  if (!stack->has[card])
    stack->at[stack->count++] = (guint16)card;
  stack->has[card] = TRUE;
}

static void push_all(Stack *stack, YkIndexes cards) {
  for (guint i = 0; i < cards.count; i++)
    push(stack, cards.at[i]);
}

static void pop_to(Stack *stack, guint count) {
  while (stack->count > count)
    stack->has[stack->at[--stack->count]] = FALSE;
}

YkBoxSearch *yk_box_search_new(YkPacking *packing) {
  YkBoxSearch *search = g_new0(YkBoxSearch, 1);
  search->packing = packing;
  search->cards = (Stack){g_new(guint16, packing->size), g_new0(guint8, packing->size), 0};
  search->keys = (Stack){g_new(guint16, packing->size), g_new0(guint8, packing->size), 0};
  search->paid = g_new(guint8, packing->size);
  search->takers = g_new(guint16, packing->size);
  return search;
}

void yk_box_search_free(YkBoxSearch *search) {
  g_free(search->cards.at);
  g_free(search->cards.has);
  g_free(search->keys.at);
  g_free(search->keys.has);
  g_free(search->paid);
  g_free(search->takers);
  g_free(search);
}

static void add_card(YkBoxSearch *search, guint card) {
  push(&search->cards, card);
  search->paid[card] = FALSE;
  if (!search->keys.has[card])
    push_all(&search->keys, search->packing->covers[card]);
}

/* Adds a standing card, and with it the whole of its box. */
static void bring_in(YkBoxSearch *search, guint card) {
  YkPacking *packing = search->packing;
  if (packing->box_of[card] == YK_NO_CARD) {
    add_card(search, card);
    return;
  }
  const YkPackedBox *box = &g_array_index(packing->boxes, YkPackedBox, packing->box_of[card]);
  const guint16 *list = &g_array_index(packing->lists, guint16, box->start);
  push_all(&search->keys, (YkIndexes){list + box->cards, box->keys});
  for (guint i = 0; i < box->cards; i++)
    add_card(search, list[i]);
  packing->steps += box->cards;
}

/* A card whose pick would take too few keys, or YK_NO_CARD. */
static guint find_short_card(YkBoxSearch *search) {
  for (guint i = 0; i < search->cards.count && search->first_takes > 1; i++) {
    const YkIndexes divisors = search->packing->divisors[search->cards.at[i]];
    guint taken = search->keys.has[search->cards.at[i]];
    for (guint d = 0; d < divisors.count; d++)
      taken += search->keys.has[divisors.at[d]];
    search->packing->steps++;
    if (taken < search->first_takes)
      return search->cards.at[i];
  }
  return YK_NO_CARD;
}

static gboolean follow_keys(YkBoxSearch *search, guint next, guint spare);

/* Every key has been followed. A card that takes too few gets another divisor as a key. */
static gboolean finish(YkBoxSearch *search, guint spare) {
  const guint card = find_short_card(search), keys = search->keys.count;
  if (card == YK_NO_CARD)
    return spare == 0 && search->skip-- == 0;
  const YkIndexes divisors = search->packing->divisors[card];
  for (guint d = divisors.count; d-- > 0;) {
    if (search->keys.has[divisors.at[d]] || search->branches++ >= BRANCHES_FOR_SPARE_KEYS)
      continue;
    push(&search->keys, divisors.at[d]);
    if (follow_keys(search, keys, spare))
      return TRUE;
    pop_to(&search->keys, keys);
  }
  return FALSE;
}

/* Follows the keys from number `next` on, with `spare` still to be spared. */
static gboolean follow_keys(YkBoxSearch *search, guint next, guint spare) {
  YkPacking *packing = search->packing;
  if (next == search->keys.count)
    return finish(search, spare);
  packing->steps++;
  const guint key = search->keys.at[next], keys = search->keys.count, cards = search->cards.count;
  const guint card = packing->stands[key] ? key : packing->partner[key];
  if (card == YK_NO_CARD || (search->cards.has[card] && search->paid[card]) ||
      packing->divisors[card].count + 1 < search->first_takes)
    return spare > 0 && follow_keys(search, next + 1, spare - 1);
  if (!search->cards.has[card]) {
    if (spare > 0 && search->branches++ < BRANCHES_FOR_SPARE_KEYS &&
        follow_keys(search, next + 1, spare - 1))
      return TRUE;
    bring_in(search, card);
  }
  search->paid[card] = TRUE;
  if (follow_keys(search, next + 1, spare))
    return TRUE;
  search->paid[card] = FALSE;
  pop_to(&search->keys, keys);
  pop_to(&search->cards, cards);
  return FALSE;
}

static gboolean find_keys(YkBoxSearch *search, guint card, guint first_takes, gboolean as_key) {
  pop_to(&search->keys, 0);
  pop_to(&search->cards, 0);
  search->first_takes = first_takes;
  search->branches = 0;
  if (as_key)
    push(&search->keys, card);
  add_card(search, card);
  return follow_keys(search, 0, first_takes - 1);
}

static void count_taker(YkBoxSearch *search, guint card, int change) {
  const YkIndexes divisors = search->packing->divisors[card];
  for (guint d = 0; d < divisors.count; d++)
    search->takers[divisors.at[d]] = (guint16)(search->takers[divisors.at[d]] + change);
}

static gboolean can_go_last(const YkBoxSearch *search, guint card) {
  const YkIndexes covers = search->packing->covers[card];
  for (guint d = 0; d < covers.count; d++)
    if (search->takers[covers.at[d]] == 1 && !search->cards.has[covers.at[d]])
      return TRUE;
  return FALSE;
}

/* Takes out `unwanted`, then each card that can go last. They stay in the list, past its end. */
static void peel(YkBoxSearch *search, guint unwanted) {
  Stack *cards = &search->cards;
  for (guint before = 0; before != cards->count;) {
    before = cards->count;
    search->packing->steps += before;
    for (guint i = before; i-- > 0;) {
      const guint16 card = cards->at[i];
      if (card != unwanted && !can_go_last(search, card))
        continue;
      cards->has[card] = FALSE;
      count_taker(search, card, -1);
      cards->at[i] = cards->at[--cards->count];
      cards->at[cards->count] = card;
    }
  }
}

/* The jam among the standing cards and `extra`; if that is a card, among those in no box. */
static void gather_jam(YkBoxSearch *search, guint extra) {
  const YkPacking *packing = search->packing;
  pop_to(&search->keys, 0);
  pop_to(&search->cards, 0);
  memset(search->takers, 0, packing->size * sizeof *search->takers);
  for (guint card = 0; card < packing->size; card++)
    if (card == extra ||
        (packing->stands[card] && (extra == YK_NO_CARD || packing->box_of[card] == YK_NO_CARD))) {
      push(&search->cards, card);
      count_taker(search, card, 1);
    }
  peel(search, YK_NO_CARD);
}

static gboolean find_jam(YkBoxSearch *search, guint card) {
  Stack *cards = &search->cards;
  gather_jam(search, card);
  if (!cards->has[card] || search->skip > 0)
    return FALSE;
  for (guint other = 0; other < search->packing->size; other++) {
    if (other == card || !cards->has[other])
      continue;
    const guint before = cards->count;
    peel(search, other);
    for (const gboolean needed = !cards->has[card]; needed && cards->count < before;) {
      count_taker(search, cards->at[cards->count], 1);
      push(cards, cards->at[cards->count]);
    }
  }
  return TRUE;
}

static gboolean find(YkBoxSearch *search, guint card) {
  const YkPacking *packing = search->packing;
  const YkIndexes covers = packing->covers[card];
  for (guint d = 0; d < covers.count; d++)
    if (packing->takers[covers.at[d]] == 0 && !packing->stands[covers.at[d]])
      return FALSE;
  for (guint spare = 0; spare <= MIN(MOST_SPARE_KEYS, packing->divisors[card].count); spare++)
    if (find_keys(search, card, spare + 1, FALSE) || find_keys(search, card, spare + 1, TRUE))
      return TRUE;
  return find_jam(search, card);
}

gboolean yk_box_search_find(YkBoxSearch *search, guint card, guint skip, YkFoundBox *found) {
  search->skip = skip;
  if (!find(search, card))
    return FALSE;
  *found =
      (YkFoundBox){{search->cards.at, search->cards.count}, {search->keys.at, search->keys.count}};
  return TRUE;
}

YkIndexes yk_box_search_jammed(YkBoxSearch *search) {
  gather_jam(search, YK_NO_CARD);
  return (YkIndexes){search->cards.at, search->cards.count};
}
