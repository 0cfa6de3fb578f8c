#include "draw/tax/orders/before-groups.h"

#define UNPLACED G_MAXUINT

static void free_group(gpointer data) {
  YkPickGroup *group = data;
  g_array_unref(group->picks);
  g_ptr_array_unref(group->earlier);
  g_ptr_array_unref(group->later);
  g_free(group);
}

static YkPickGroup *new_group(void) {
  YkPickGroup *group = g_new(YkPickGroup, 1);
  *group = (YkPickGroup){g_array_new(FALSE, FALSE, sizeof(guint)), g_ptr_array_new(),
                         g_ptr_array_new(), .place = UNPLACED};
  return group;
}

/* The group of each pick. */
static YkPickGroup **group_picks(const YkBefore *before) {
  guint count = before->picks->len;
  g_autofree GString **keys = g_new(GString *, count);
  for (guint pick = 0; pick < count; pick++)
    keys[pick] = g_string_new("");
  for (guint i = 0; i < before->arrows->len; i++) {
    YkArrow arrow = g_array_index(before->arrows, YkArrow, i);
    g_string_append_printf(keys[arrow.to], "<%u", arrow.from);
  }
  for (guint i = 0; i < before->arrows->len; i++) {
    YkArrow arrow = g_array_index(before->arrows, YkArrow, i);
    g_string_append_printf(keys[arrow.from], ">%u", arrow.to);
  }
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  YkPickGroup **groups = g_new(YkPickGroup *, count);
  for (guint pick = 0; pick < count; pick++) {
    char *key = g_string_free(keys[pick], FALSE);
    groups[pick] = g_hash_table_lookup(known, key);
    if (!groups[pick])
      groups[pick] = new_group();
    g_hash_table_insert(known, key, groups[pick]);
    g_array_append_val(groups[pick]->picks, pick);
  }
  return groups;
}

static void join_groups(const YkBefore *before, YkPickGroup **groups) {
  for (guint i = 0; i < before->arrows->len; i++) {
    YkArrow arrow = g_array_index(before->arrows, YkArrow, i);
    YkPickGroup *from = groups[arrow.from], *to = groups[arrow.to];
    if (yk_pick_group_first(from) != arrow.from || yk_pick_group_first(to) != arrow.to)
      continue;
    g_ptr_array_add(from->later, to);
    g_ptr_array_add(to->earlier, from);
  }
}

/* Each group goes as early as it can, and then as late as it can if that shortens more arrows than
 * it stretches. */
static void assign_layers(const YkBefore *before, YkPickGroup **groups) {
  g_autoptr(YkCards) none = yk_cards_new();
  g_autoptr(YkCards) order = yk_before_complete(before, none);
  for (guint i = 0; i < order->len; i++) {
    const YkPickGroup *group = groups[yk_cards_find(before->picks, yk_cards_at(order, i))];
    for (guint k = 0; k < group->later->len; k++) {
      YkPickGroup *later = group->later->pdata[k];
      later->layer = MAX(later->layer, group->layer + 1);
    }
  }
  for (guint i = order->len; i-- > 0;) {
    YkPickGroup *group = groups[yk_cards_find(before->picks, yk_cards_at(order, i))];
    if (group->later->len <= group->earlier->len)
      continue;
    group->layer = G_MAXUINT;
    for (guint k = 0; k < group->later->len; k++)
      group->layer = MIN(group->layer, ((YkPickGroup *)group->later->pdata[k])->layer - 1);
  }
}

static void add_unplaced(gpointer data, gpointer piece) {
  YkPickGroup *group = data;
  if (group->place != UNPLACED)
    return;
  group->place = ((GPtrArray *)piece)->len;
  g_ptr_array_add(piece, group);
}

static GPtrArray *piece_around(YkPickGroup *start) {
  GPtrArray *piece = g_ptr_array_new_with_free_func(free_group);
  add_unplaced(start, piece);
  for (guint i = 0; i < piece->len; i++) {
    const YkPickGroup *group = piece->pdata[i];
    g_ptr_array_foreach(group->earlier, add_unplaced, piece);
    g_ptr_array_foreach(group->later, add_unplaced, piece);
  }
  return piece;
}

static int larger_first(gconstpointer a, gconstpointer b) {
  return (int)(*(GPtrArray *const *)b)->len - (int)(*(GPtrArray *const *)a)->len;
}

GPtrArray *yk_before_pieces(const YkBefore *before) {
  g_autofree YkPickGroup **groups = group_picks(before);
  join_groups(before, groups);
  assign_layers(before, groups);
  GPtrArray *pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  for (guint pick = 0; pick < before->picks->len; pick++)
    if (groups[pick]->place == UNPLACED)
      g_ptr_array_add(pieces, piece_around(groups[pick]));
  g_ptr_array_sort(pieces, larger_first);
  return pieces;
}
