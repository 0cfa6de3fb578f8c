/* The pictures can be read: no label covers another, and the showpieces fit their page. */
#include "draw/shape.h"
#include "draw/tax/orders/caption.h"
#include "draw/tax/orders/explorer/explorer.h"
#include "model/tax/explain/chains.h"
#include "tax/solver/brute-force.h"
#include "tax/solver/reference.h"

#include <math.h>

static YkBudget budget;

typedef struct {
  YkRect ink;
  double size;
} Label;

static void collect_labels(const YkScene *scene, GArray *labels) {
  guint count = 0;
  const YkShape *shapes = yk_scene_shapes(scene, &count);
  for (const YkShape *shape = shapes; shape < shapes + count; shape++) {
    if (shape->kind == YK_SHAPE_DETAIL) {
      g_autoptr(YkScene) detail = yk_scene_new();
      shape->detail(detail, shape->box, 1, shape->data);
      collect_labels(detail, labels);
    } else if (shape->kind == YK_SHAPE_PARAGRAPH) {
      g_array_append_vals(labels, &(Label){shape->box, shape->font.size}, 1);
    } else if (shape->kind == YK_SHAPE_TEXT && *(char *)shape->data) {
      double wanted = yk_text_width(shape->font, shape->data),
             width = MIN(wanted, shape->box.width);
      Label label = {.size = shape->font.size * width / wanted};
      /* Digits have no descenders. */
      const gboolean digits = strspn(shape->data, "0123456789") == strlen(shape->data);
      label.ink =
          yk_rect_around(yk_rect_centre(shape->box), width, label.size * (digits ? 0.8 : 1));
      if (shape->font.align != YK_ALIGN_CENTRE)
        label.ink.x =
            shape->box.x + (shape->font.align == YK_ALIGN_RIGHT ? shape->box.width - width : 0);
      g_array_append_val(labels, label);
    }
  }
}

/* Returns the size of the smallest text. */
static double check_labels(const YkScene *scene) {
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(Label));
  collect_labels(scene, labels);
  g_assert_cmpuint(labels->len, >, 0);
  double smallest = INFINITY;
  for (guint i = 0; i < labels->len; i++) {
    Label label = g_array_index(labels, Label, i);
    smallest = MIN(smallest, label.size);
    for (guint k = 0; k < i; k++)
      g_assert_false(yk_rect_overlaps(label.ink, g_array_index(labels, Label, k).ink));
  }
  return smallest;
}

static void check_scene(const YkScene *scene) {
  g_assert_cmpfloat(check_labels(scene), >=, 11);
  if (yk_scene_info(scene)->legend)
    check_labels(yk_scene_info(scene)->legend);
  for (guint i = 0; i < yk_scene_item_count(scene); i++)
    for (guint k = 0; k < i; k++)
      g_assert_false(
          yk_rect_overlaps(yk_scene_item(scene, i)->bounds, yk_scene_item(scene, k)->bounds));
}

static YkSolution *solve(YkCards *cards) {
  g_autoptr(YkPosition) position = position_of(cards);
  return yk_solve(position, &budget);
}

/* Each picture as the window opens it, and Before on an upright page too. */
static void check_pictures(const YkSolution *solution) {
  g_autoptr(YkExplorer) first = yk_explorer_new(solution, &budget);
  g_autoptr(YkExplorerStep) counted = yk_explorer_step_new(YK_EXPLORER_COUNTED, 0);
  counted->orders = yk_orders_count(solution, &budget);
  g_autoptr(YkExplorer) explorer = yk_explorer_after(first, counted, &budget);
  for (guint picture = YK_PICTURE_TREE; picture <= YK_PICTURE_LIST; picture++) {
    g_autoptr(YkExplorerStep) show = yk_explorer_step_new(YK_EXPLORER_SHOW, picture);
    g_autoptr(YkExplorer) shown = yk_explorer_after(explorer, show, &budget);
    check_scene(shown->scene);
  }
  g_autoptr(YkScene) upright =
      yk_order_picture_new(YK_PICTURE_BEFORE, solution, 0, 0.7, &budget, NULL);
  check_scene(upright);
}

static void test_random_boards(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  for (int round = 0; round < 25; round++) {
    g_autoptr(YkBoard) board = random_board(random, 40);
    g_autoptr(YkPosition) position = yk_position_new(board);
    g_autoptr(YkSolution) solution = yk_solve(position, &budget);
    check_pictures(solution);
  }
}

static void test_large_boards(void) {
  YkCards *boards[] = {cards_up_to(100), cards_dividing(5040), cards_with_ties(12, 100000),
                       cards_up_to(1), cards_up_to(0)};
  for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(YkSolution) solution = solve(boards[i]);
    check_pictures(solution);
  }
}

static void check_showpiece(guint last, YkOrderPicture picture) {
  /* What a 1366×768 window leaves for it in pixels, and an A4 page in points. */
  const YkPoint window = {1080, 500}, page = {790, 450};
  g_autoptr(YkSolution) solution = solve(cards_up_to(last));
  g_autoptr(YkExplorer) explorer = yk_explorer_new(solution, &budget);
  g_assert_cmpint(explorer->picture, ==, picture);
  double smallest = check_labels(explorer->scene);
  g_assert_cmpfloat(smallest * yk_scale_in(window, yk_scene_bounds(explorer->scene)), >=, 11);
  g_autoptr(YkScene) printed = yk_order_picture_best(solution, page.x, page.y, &budget);
  g_assert_cmpfloat(check_labels(printed) * yk_scale_in(page, yk_scene_bounds(printed)), >=, 8);
}

static void test_numbers_are_large_in_a_small_window(void) {
  const YkPoint room = {990, 325}; /* what 1024×600 leaves */
  for (guint last = 30; last <= 100; last += 70) {
    g_autoptr(YkSolution) solution = solve(cards_up_to(last));
    g_autoptr(YkExplorer) explorer = yk_explorer_new(solution, &budget);
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(Label));
    collect_labels(explorer->scene, labels);
    const double scale = yk_scale_in(room, yk_scene_bounds(explorer->scene));
    for (guint i = 0; i < labels->len; i++) {
      const Label *label = &g_array_index(labels, Label, i);
      if (label->ink.height < label->size)
        g_assert_cmpfloat(label->size * scale, >=, 12);
    }
  }
}

static void test_titles_name_the_separate_ones(void) {
  g_autoptr(YkCards) cards = cards_up_to(5);
  g_autoptr(YkBoard) shared = yk_board_new(cards), separate = yk_chains_separate_board(cards, NULL);
  for (guint i = 0; i < 2 * YK_PICTURE_LIST; i++) {
    g_autoptr(YkPosition) position = yk_position_new(i % 2 ? separate : shared);
    g_autoptr(YkSolution) solution = yk_solve(position, &budget);
    g_autoptr(YkScene) scene = yk_order_picture_new(i / 2, solution, 0, 2, &budget, NULL);
    g_assert_cmpint(strstr(yk_scene_info(scene)->title, "Separate ones") != NULL, ==, i % 2);
  }
}

static void test_showpieces(void) {
  check_showpiece(12, YK_PICTURE_TREE);
  check_showpiece(30, YK_PICTURE_MAP);
  check_showpiece(100, YK_PICTURE_BEFORE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  budget = yk_budget(INFINITY);
  budget.threads = 1;
  g_test_add_func("/scenes/random-boards", test_random_boards);
  g_test_add_func("/scenes/large-boards", test_large_boards);
  g_test_add_func("/scenes/showpieces", test_showpieces);
  g_test_add_func("/scenes/large-numbers", test_numbers_are_large_in_a_small_window);
  g_test_add_func("/scenes/titles", test_titles_name_the_separate_ones);
  return g_test_run();
}
