#include "draw/tax/orders/explorer/explorer-private.h"

static const YkPictureKind *const kinds[] = {
    [YK_PICTURE_TREE] = &yk_tree_kind,
    [YK_PICTURE_MAP] = &yk_map_kind,
    [YK_PICTURE_BEFORE] = &yk_before_kind,
    [YK_PICTURE_LIST] = &yk_list_kind,
};

YkExplorerStep *yk_explorer_step_new(YkExplorerStepKind kind, guint64 number) {
  YkExplorerStep *step = g_new(YkExplorerStep, 1);
  *step = (YkExplorerStep){.kind = kind, .number = number};
  mpz_init(step->rank);
  return step;
}

void yk_explorer_step_free(YkExplorerStep *step) {
  g_clear_pointer(&step->cards, g_array_unref);
  g_clear_pointer(&step->orders, yk_orders_unref);
  mpz_clear(step->rank);
  g_free(step);
}

static void clear_explorer(gpointer data) {
  YkExplorer *explorer = data;
  yk_solution_unref(explorer->solution);
  g_array_unref(explorer->path);
  g_free(explorer->remark);
  g_clear_pointer(&explorer->orders, yk_orders_unref);
  g_clear_pointer(&explorer->scene, yk_scene_unref);
  g_clear_pointer(&explorer->game, g_array_unref);
  g_clear_pointer(&explorer->tree, yk_order_tree_free);
  g_clear_pointer(&explorer->map, yk_order_map_unref);
  g_clear_pointer(&explorer->before, yk_before_unref);
  g_clear_pointer(&explorer->list, yk_order_list_unref);
}

YkExplorer *yk_explorer_ref(const YkExplorer *explorer) {
  return g_atomic_rc_box_acquire((YkExplorer *)explorer);
}

void yk_explorer_unref(YkExplorer *explorer) {
  g_atomic_rc_box_release_full(explorer, clear_explorer);
}

gboolean yk_explorer_set_path(YkExplorer *explorer, YkCards *path) {
  if (!path)
    return FALSE;
  g_array_unref(explorer->path);
  explorer->path = path;
  return TRUE;
}

static gboolean draw(YkExplorer *explorer, const YkBudget *budget) {
  return kinds[explorer->picture]->draw(explorer, yk_picture_room(YK_EXPLORER_ASPECT), budget);
}

YkExplorer *yk_explorer_new(const YkSolution *solution, const YkBudget *budget) {
  g_autoptr(YkExplorer) explorer = g_atomic_rc_box_new0(YkExplorer);
  explorer->solution = yk_solution_ref(solution);
  explorer->path = yk_cards_new();
  explorer->picture = yk_order_picture_most_readable(solution, YK_EXPLORER_ASPECT, budget);
  explorer->redrawn = TRUE;
  return draw(explorer, budget) ? g_steal_pointer(&explorer) : NULL;
}

static YkExplorer *successor(const YkExplorer *last) {
  YkExplorer *explorer = g_atomic_rc_box_new0(YkExplorer);
  *explorer = (YkExplorer){
      .solution = yk_solution_ref(last->solution),
      .orders = last->orders ? yk_orders_ref(last->orders) : NULL,
      .picture = last->picture,
      .path = yk_cards_copy(last->path),
      .tree = last->tree ? yk_order_tree_copy(last->tree) : NULL,
      .map = last->map ? yk_order_map_ref(last->map) : NULL,
      .before = last->before ? yk_before_ref(last->before) : NULL,
      .list = last->list ? yk_order_list_ref(last->list) : NULL,
  };
  return explorer;
}

/* Before shows the set itself. The other pictures show it by lighting one of its orders. */
static void choose_set(YkExplorer *explorer, guint64 set) {
  g_clear_pointer(&explorer->before, yk_before_unref);
  explorer->before = yk_before_new(explorer->solution, set, NULL);
  explorer->redrawn = TRUE;
  g_array_set_size(explorer->path, 0);
  if (explorer->picture != YK_PICTURE_BEFORE)
    yk_explorer_set_path(explorer, yk_before_complete(explorer->before, explorer->path));
}

static gboolean finish(YkExplorer *explorer, const YkBudget *budget) {
  if (explorer->picture == YK_PICTURE_BEFORE)
    explorer->game = yk_before_complete(explorer->before, explorer->path);
  else
    explorer->game = yk_first_order_after(explorer->solution, explorer->path, budget);
  return explorer->game != NULL;
}

static gboolean take(YkExplorer *explorer, const YkExplorerStep *step, const YkBudget *budget) {
  switch (step->kind) {
  case YK_EXPLORER_SHOW:
    explorer->picture = (YkOrderPicture)step->number;
    explorer->redrawn = TRUE;
    return TRUE;
  case YK_EXPLORER_BACK:
    g_array_set_size(explorer->path, MAX(explorer->path->len, 1) - 1);
    return TRUE;
  case YK_EXPLORER_CLEAR:
    g_array_set_size(explorer->path, 0);
    return TRUE;
  case YK_EXPLORER_SET:
    choose_set(explorer, step->number);
    return TRUE;
  case YK_EXPLORER_COUNTED:
    g_clear_pointer(&explorer->orders, yk_orders_unref);
    explorer->orders = yk_orders_ref(step->orders);
    return TRUE;
  case YK_EXPLORER_FINISH:
    return finish(explorer, budget);
  default:
    /* A step waits its turn, and by then the picture that it was meant for may be gone. */
    return step->picture != explorer->picture ||
           kinds[explorer->picture]->take(explorer, step, budget);
  }
}

YkExplorer *yk_explorer_after(const YkExplorer *explorer, const YkExplorerStep *step,
                              const YkBudget *budget) {
  g_autoptr(YkExplorer) next = successor(explorer);
  return take(next, step, budget) && draw(next, budget) ? g_steal_pointer(&next) : NULL;
}

gboolean yk_explorer_can_open(const YkExplorer *explorer) {
  if (explorer->picture == YK_PICTURE_TREE)
    return !yk_order_tree_is_whole(explorer->tree, (guint)explorer->item - 1);
  if (explorer->picture != YK_PICTURE_MAP || explorer->item <= 1)
    return FALSE;
  return !yk_order_map_position(explorer->map, (guint)explorer->item - 1)->last;
}
