#include "figure/tax/orders/figures.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/orders/before-scene.h"
#include "draw/tax/orders/caption.h"
#include "draw/tax/orders/list-scene.h"
#include "draw/tax/orders/map-scene.h"
#include "draw/tax/orders/question-scene.h"
#include "draw/tax/orders/tree-scene.h"
#include "model/tax/game.h"

#define MOST_LEVEL_REVEALS 5 /* the last brings all the rest of the Tree */
#define PICTURE_SECONDS 5

static gpointer open_browser(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  const YkSolution *solution = input->earlier;
  if (!yk_solution_has_sets(solution))
    return NULL;
  return yk_order_browser_new(solution, yk_list_page_size(solution, YK_PICTURE_ROOM), budget);
}

const YkTask yk_order_browser_task = {
    .doing = N_("Drawing the picture…"),
    .work = open_browser,
    .free = (GDestroyNotify)yk_order_browser_unref,
    .after = &yk_solution_task,
};

/* On paper nothing is offered as the next pick. */
static YkScene *draw_picture(const YkOrderBrowser *browser, guint levels, gboolean paper,
                             YkPoint room) {
  const YkSolution *solution = browser->solution;
  switch (browser->picture) {
  case YK_PICTURE_TREE:
    return yk_tree_scene_new(browser->tree, (guint)browser->item - 1, levels, room);
  case YK_PICTURE_MAP:
    return yk_map_scene_new(browser->map, solution, browser->path, room);
  case YK_PICTURE_BEFORE:
    return yk_before_scene_new(browser->before, solution, paper ? NULL : browser->path, room);
  default:
    return yk_list_scene_new(browser->list, solution, browser->orders, browser->path,
                             YK_PICTURE_ROOM);
  }
}

YkScene *yk_order_browser_scene(const YkOrderBrowser *browser) {
  return draw_picture(browser, G_MAXUINT, FALSE, YK_PICTURE_ROOM);
}

static guint count_reveals(const YkFigureState *state) {
  return YK_ORDER_QUESTIONS + 1;
}

static guint count_tree_reveals(const YkFigureState *state) {
  const YkOrderBrowser *browser = yk_figure_result(state, &yk_order_browser_task, NULL, NULL);
  if (!browser)
    return count_reveals(state);
  g_autoptr(GArray) shown = yk_order_tree_shown(browser->tree);
  const guint deepest = g_array_index(shown, guint, shown->len - 1);
  const guint levels = yk_order_tree_node(browser->tree, deepest)->depth;
  return YK_ORDER_QUESTIONS + CLAMP(levels, 1, MOST_LEVEL_REVEALS);
}

/* The picture with nothing chosen in it, or NULL if it is not ready. */
static YkScene *opening_scene(YkOrderPicture picture, const YkFigureState *state,
                              const YkOrders *orders, YkRect room) {
  const YkOrderBrowser *opening = yk_figure_result(state, &yk_order_browser_task, NULL, NULL);
  if (!opening)
    return NULL;
  const gboolean counted = orders && yk_orders_is_exact(orders);
  g_autoptr(YkBrowseRequest) request =
      yk_browse_request_new(picture, counted ? YK_BROWSE_COUNTED : YK_BROWSE_SHOW, 0);
  request->orders = counted ? yk_orders_ref(orders) : NULL;
  const YkBudget budget = yk_budget(PICTURE_SECONDS);
  g_autoptr(YkOrderBrowser) browser = yk_order_browser_after(opening, request, &budget);
  if (!browser)
    return NULL;
  const guint levels = state->revealed < count_tree_reveals(state)
                           ? state->revealed - YK_ORDER_QUESTIONS
                           : G_MAXUINT;
  return draw_picture(browser, levels, state->paper,
                      state->paper ? yk_picture_room(room.width / room.height) : YK_PICTURE_ROOM);
}

static char *answer(const YkFigureState *state) {
  const YkSolution *solution = yk_figure_result(state, &yk_solution_task, NULL, NULL);
  return solution ? yk_orders_answer(solution, yk_figure_result(state, &yk_orders_task, NULL, NULL))
                  : NULL;
}

static YkScene *draw(YkOrderPicture picture, const YkFigureState *state, YkRect room) {
  /* A worksheet needs no answers. */
  const gboolean asks = state->revealed > 0 || !state->paper;
  const YkSolution *solution = asks ? yk_figure_result(state, &yk_solution_task, NULL, NULL) : NULL;
  const YkOrders *orders = asks ? yk_figure_result(state, &yk_orders_task, NULL, NULL) : NULL;
  if (state->revealed <= YK_ORDER_QUESTIONS)
    return yk_order_questions_scene(yk_tax_board(state->page), solution, orders,
                                    (YkQuestionsLook){state->revealed, state->plain, state->paper},
                                    room);
  if (!solution || yk_solution_has_sets(solution))
    return opening_scene(picture, state, orders, room);
  g_autofree char *bounds = yk_orders_answer(solution, NULL);
  g_autofree char *text = g_strjoin("\n", bounds, _("The pictures need every optimal set."), NULL);
  return yk_stage_notice(room, _("Optimal orders"), text);
}

#define DEFINE_FIGURE(name, picture, its_title, its_reveal_count)                                  \
  static YkScene *draw_##name(const YkFigureState *state, YkRect room) {                           \
    return draw(picture, state, room);                                                             \
  }                                                                                                \
  const YkFigure yk_order_##name##_figure = {.id = #name,                                          \
                                             .title = (its_title),                                 \
                                             .scene = draw_##name,                                 \
                                             .reveal_count = (its_reveal_count),                   \
                                             .answer = answer,                                     \
                                             .printing = YK_PRINT_AS_STEP,                         \
                                             .opens_answered = TRUE}

DEFINE_FIGURE(tree, YK_PICTURE_TREE, N_("Tree"), count_tree_reveals);
DEFINE_FIGURE(map, YK_PICTURE_MAP, N_("Map"), count_reveals);
DEFINE_FIGURE(before, YK_PICTURE_BEFORE, N_("Before"), count_reveals);
DEFINE_FIGURE(list, YK_PICTURE_LIST, N_("List"), count_reveals);

YkOrderPicture yk_order_picture_of(const YkFigure *figure) {
  const YkFigure *const figures[] = {&yk_order_tree_figure, &yk_order_map_figure,
                                     &yk_order_before_figure};
  YkOrderPicture picture = YK_PICTURE_TREE;
  while (picture < YK_PICTURE_LIST && figures[picture] != figure)
    picture++;
  return picture;
}
