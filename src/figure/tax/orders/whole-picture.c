#include "figure/tax/orders/whole-picture.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/tax/orders/before-scene.h"
#include "draw/tax/orders/caption.h"
#include "draw/tax/orders/map-scene.h"
#include "draw/tax/orders/tree-scene.h"
#include "model/tax/orders/free-picks.h"

#include <math.h>

#define READABLE_SCALE 0.6
#define LEAST_PRINTED_SCALE 0.4

/* NULL past the limits. */
static YkScene *whole_tree(const YkSolution *solution, YkTreeLimits limits, YkPoint room,
                           const YkBudget *budget) {
  g_autoptr(YkOrderTree) tree = yk_order_tree_new(solution);
  if (!yk_order_tree_spread(tree, 0, limits, budget))
    return NULL;
  yk_order_tree_count(tree, NULL, budget);
  return yk_tree_scene_new(tree, 0, G_MAXUINT, room);
}

static YkScene *whole_map(const YkSolution *solution, YkMapLimits limits, YkPoint room,
                          const YkBudget *budget) {
  g_autoptr(YkCards) start = yk_cards_new();
  g_autoptr(YkOrderMap) map = yk_order_map_new(solution, NULL, start, limits, budget);
  return map->finished ? yk_map_scene_new(map, solution, NULL, room) : NULL;
}

static YkScene *before_of(const YkSolution *solution, guint64 set, YkPoint room,
                          const YkBudget *budget) {
  g_autoptr(YkBefore) before = yk_before_new(solution, set, budget);
  return before ? yk_before_scene_new(before, solution, NULL, room) : NULL;
}

static guint most_nodes(YkOrderPicture kind) {
  return kind == YK_PICTURE_TREE ? YK_MAX_TREE_NODES : YK_MAX_MAP_POSITIONS;
}

static gboolean refuse_size(YkOrderPicture kind, GError **error) {
  g_autofree char *limit = yk_number_text(most_nodes(kind));
  return yk_refuse(error,
                   kind == YK_PICTURE_TREE
                       ? _("The Tree of this board has more than %s nodes. Try the Map or Before.")
                       : _("The Map of this board has more than %s positions. Try Before."),
                   limit);
}

gboolean yk_order_picture_may_fit(YkOrderPicture kind, const YkSolution *solution, GError **error) {
  return kind == YK_PICTURE_BEFORE || exp2(yk_most_free_picks(solution)) <= most_nodes(kind) ||
         refuse_size(kind, error);
}

YkScene *yk_order_picture_new(YkOrderPicture kind, const YkSolution *solution, guint64 set,
                              double aspect, const YkBudget *budget, GError **error) {
  if (!yk_order_picture_may_fit(kind, solution, error))
    return NULL;
  YkPoint room = yk_picture_room(aspect);
  YkScene *scene = NULL;
  if (kind == YK_PICTURE_TREE)
    scene = whole_tree(solution, YK_WHOLE_TREE, room, budget);
  else if (kind == YK_PICTURE_MAP)
    scene = whole_map(solution, YK_WHOLE_MAP, room, budget);
  else
    scene = before_of(solution, set, room, budget);
  if (!scene && yk_budget_spent(budget))
    yk_fail(error, _("The time ran out before the picture was ready."));
  else if (!scene)
    refuse_size(kind, error);
  return scene;
}

static gboolean fits(const YkScene *scene, YkPoint box, double least_scale) {
  return scene && yk_scale_in(box, yk_scene_bounds(scene)) >= least_scale;
}

YkScene *yk_order_picture_best(const YkSolution *solution, double width, double height,
                               const YkBudget *budget) {
  const YkPoint box = {width, height}, room = yk_picture_room(width / height);
  g_autoptr(YkScene) tree = whole_tree(solution, YK_SMALL_TREE, room, budget);
  if (fits(tree, box, READABLE_SCALE))
    return g_steal_pointer(&tree);
  g_autoptr(YkScene) map = whole_map(solution, YK_SMALL_MAP, room, budget);
  if (fits(map, box, READABLE_SCALE))
    return g_steal_pointer(&map);
  g_autoptr(YkScene) before = before_of(solution, 0, room, budget);
  return fits(before, box, LEAST_PRINTED_SCALE) ? g_steal_pointer(&before) : NULL;
}
