#include "model/tax/pictures/order-map.h"

#include "model/tax/pictures/order-list.h"

static YkMapPosition *position_at(const YkOrderMap *map, guint index) {
  return &g_array_index(map->positions, YkMapPosition, index);
}

static void clear_position(gpointer data) {
  YkMapPosition *position = data;
  mpz_clears(position->ways_in, position->ways_on, NULL);
}

static void clear_map(gpointer data) {
  YkOrderMap *map = data;
  g_array_unref(map->opening);
  g_array_unref(map->positions);
  g_array_unref(map->steps);
}

YkOrderMap *yk_order_map_ref(const YkOrderMap *map) {
  return g_atomic_rc_box_acquire((YkOrderMap *)map);
}

void yk_order_map_unref(YkOrderMap *map) {
  g_atomic_rc_box_release_full(map, clear_map);
}

static void add_position(YkOrderMap *map, const YkSolution *solution, YkMapPosition position) {
  position.last = position.score == yk_solution_best(solution);
  mpz_inits(position.ways_in, position.ways_on, NULL);
  g_array_append_val(map->positions, position);
}

YkCards *yk_order_map_first_path(const YkOrderMap *map, guint index) {
  YkCards *path = yk_cards_copy(map->opening);
  g_array_set_size(path, path->len + position_at(map, index)->layer);
  for (guint at = path->len; index != 0;) {
    const YkMapStep *step = yk_order_map_step(map, position_at(map, index)->reached_by);
    g_array_index(path, guint64, --at) = step->card;
    index = step->from;
  }
  return path;
}

/* The rising `picks` with `card` among them, as the key of a position. */
static GBytes *key_with(const YkCards *picks, guint64 card) {
  YkCards *key = yk_cards_copy(picks);
  guint at = 0;
  while (at < picks->len && yk_cards_at(picks, at) < card)
    at++;
  g_array_insert_val(key, at, card);
  gsize size = key->len * sizeof card;
  return g_bytes_new_take(g_array_free(key, FALSE), size);
}

/* `known` has the positions of the next layer by key. None of them has the index 0. */
static void add_steps(YkOrderMap *map, const YkSolution *solution, guint from, GHashTable *known) {
  g_autoptr(YkCards) path = yk_order_map_first_path(map, from);
  g_autoptr(YkCards) picks = yk_solution_next_picks(solution, path);
  yk_cards_sort(path);
  position_at(map, from)->first_step = map->steps->len;
  position_at(map, from)->steps = picks->len;
  for (guint i = 0; i < picks->len; i++) {
    YkMapStep step = {.from = from, .card = yk_cards_at(picks, i)};
    g_autoptr(GBytes) key = key_with(path, step.card);
    step.to = GPOINTER_TO_UINT(g_hash_table_lookup(known, key));
    if (step.to == 0) {
      step.to = map->positions->len;
      g_hash_table_insert(known, g_steal_pointer(&key), GUINT_TO_POINTER(step.to));
      add_position(map, solution,
                   (YkMapPosition){.layer = position_at(map, from)->layer + 1,
                                   .reached_by = map->steps->len,
                                   .score = position_at(map, from)->score + step.card});
    }
    g_array_append_val(map->steps, step);
  }
}

/* Adds the layer after positions[from…], whole or not at all. */
static gboolean add_layer(YkOrderMap *map, const YkSolution *solution, guint from,
                          YkMapLimits limits, const YkBudget *budget) {
  g_autoptr(GHashTable) known =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  guint positions = map->positions->len, steps = map->steps->len;
  gboolean fits = TRUE;
  for (guint i = from; i < positions && fits; i++) {
    add_steps(map, solution, i, known);
    fits = from == 0 || (map->positions->len <= limits.positions &&
                         map->steps->len - steps <= limits.steps_in_layer &&
                         position_at(map, i)->layer < limits.layers && !yk_budget_spent(budget));
  }
  if (fits)
    return TRUE;
  for (guint i = from; i < positions; i++)
    position_at(map, i)->steps = 0;
  g_array_set_size(map->positions, positions);
  g_array_set_size(map->steps, steps);
  return FALSE;
}

static gboolean all_last(const YkOrderMap *map, guint from) {
  for (guint i = from; i < map->positions->len; i++)
    if (!position_at(map, i)->last)
      return FALSE;
  return TRUE;
}

static void count_ways_in(YkOrderMap *map) {
  mpz_set_ui(position_at(map, 0)->ways_in, 1);
  for (guint i = 0; i < map->steps->len; i++) {
    const YkMapStep *step = yk_order_map_step(map, i);
    mpz_ptr ways = position_at(map, step->to)->ways_in;
    mpz_add(ways, ways, position_at(map, step->from)->ways_in);
  }
}

/* Leaves them all unknown if the budget ends first. */
static void count_ways_on(YkOrderMap *map, const YkOrders *orders, const YkBudget *budget) {
  for (guint i = map->positions->len; i-- > 0;) {
    YkMapPosition *position = position_at(map, i);
    if (position->last) {
      mpz_set_ui(position->ways_on, 1);
    } else if (position->steps == 0 && yk_budget_spent(budget)) {
      while (++i < map->positions->len)
        mpz_set_ui(position_at(map, i)->ways_on, 0);
      return;
    } else if (position->steps == 0) {
      g_autoptr(YkCards) path = yk_order_map_first_path(map, i);
      yk_orders_through(orders, path, position->ways_on);
    }
    for (guint k = 0; k < position->steps; k++)
      mpz_add(position->ways_on, position->ways_on,
              position_at(map, yk_order_map_step(map, position->first_step + k)->to)->ways_on);
  }
}

YkOrderMap *yk_order_map_new(const YkSolution *solution, const YkOrders *orders,
                             const YkCards *opening, YkMapLimits limits, const YkBudget *budget) {
  YkOrderMap *map = g_atomic_rc_box_new0(YkOrderMap);
  map->opening = yk_cards_copy(opening);
  map->positions = g_array_new(FALSE, FALSE, sizeof(YkMapPosition));
  g_array_set_clear_func(map->positions, clear_position);
  map->steps = g_array_new(FALSE, FALSE, sizeof(YkMapStep));
  add_position(map, solution, (YkMapPosition){.score = yk_cards_sum(opening)});
  guint from = 0;
  while (!all_last(map, from)) {
    guint next = map->positions->len;
    if (!add_layer(map, solution, from, limits, budget))
      break;
    from = next;
  }
  map->finished = all_last(map, from);
  count_ways_in(map);
  if (map->finished || (orders && yk_orders_is_exact(orders)))
    count_ways_on(map, orders, budget);
  return map;
}

/* The step from a position that picks `card`, or NULL. */
static const YkMapStep *step_with(const YkOrderMap *map, guint from, guint64 card) {
  const YkMapPosition *position = position_at(map, from);
  for (guint k = 0; k < position->steps; k++)
    if (yk_order_map_step(map, position->first_step + k)->card == card)
      return yk_order_map_step(map, position->first_step + k);
  return NULL;
}

int yk_order_map_find(const YkOrderMap *map, const YkCards *path) {
  if (!yk_order_begins(path, map->opening))
    return -1;
  guint index = 0;
  for (guint at = map->opening->len; at < path->len; at++) {
    const YkMapStep *step = step_with(map, index, yk_cards_at(path, at));
    if (!step)
      return -1;
    index = step->to;
  }
  return (int)index;
}

static guint8 *leading_to(const YkOrderMap *map, guint index) {
  guint8 *leads = g_new0(guint8, map->positions->len);
  leads[index] = TRUE;
  for (guint i = map->steps->len; i-- > 0;)
    leads[yk_order_map_step(map, i)->from] |= leads[yk_order_map_step(map, i)->to];
  return leads;
}

guint8 *yk_order_map_through(const YkOrderMap *map, guint index) {
  guint8 *through = leading_to(map, index);
  for (guint i = 0; i < map->steps->len; i++) {
    const YkMapStep *step = yk_order_map_step(map, i);
    if (position_at(map, step->from)->layer >= position_at(map, index)->layer)
      through[step->to] |= through[step->from];
  }
  return through;
}

YkCards *yk_order_map_path(const YkOrderMap *map, guint index, const YkCards *like) {
  g_autofree guint8 *leads = leading_to(map, index);
  YkCards *path = yk_cards_copy(map->opening);
  for (guint at = 0; at != index;) {
    const YkMapStep *step =
        path->len < like->len ? step_with(map, at, yk_cards_at(like, path->len)) : NULL;
    for (guint k = position_at(map, at)->first_step; !step || !leads[step->to]; k++)
      step = yk_order_map_step(map, k);
    yk_cards_add(path, step->card);
    at = step->to;
  }
  return path;
}
