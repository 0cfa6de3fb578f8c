/* The pictures can be read: no label covers another, and the showpieces fit their page. */
#include "draw/legibility.h"
#include "draw/shape.h"
#include "draw/tax/orders/list-scene.h"
#include "figure/tax/orders/figures.h"
#include "figure/tax/orders/whole-picture.h"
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

/* As the window opens it, or with a whole order chosen. */
static YkScene *scene_of(const YkSolution *solution, YkOrderPicture picture, gboolean chosen) {
  g_autoptr(YkOrderBrowser) first =
      yk_order_browser_new(solution, yk_list_page_size(solution, YK_PICTURE_ROOM), &budget);
  g_autoptr(YkBrowseRequest) count = yk_browse_request_new(picture, YK_BROWSE_COUNTED, 0);
  count->orders = yk_orders_count(solution, &budget);
  g_autoptr(YkOrderBrowser) counted = yk_order_browser_after(first, count, &budget);
  g_autoptr(YkBrowseRequest) choose = yk_browse_request_new(picture, YK_BROWSE_SET, 0);
  g_autoptr(YkOrderBrowser) lit = yk_order_browser_after(counted, choose, &budget);
  return yk_order_browser_scene(chosen ? lit : counted);
}

/* Each picture as the window has it, and Before on an upright page too. */
static void check_pictures(const YkSolution *solution) {
  for (guint i = 0; i < 2 * (YK_PICTURE_LIST + 1); i++) {
    g_autoptr(YkScene) scene = scene_of(solution, i / 2, i % 2);
    check_scene(scene);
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

/* What a presented step leaves for a picture at 1366×768, in pixels. */
static const YkPoint projected = {1330, 470};

static double back_row_zoom(const YkScene *scene) {
  return yk_zoom_to_reach(yk_scene_type(scene, INFINITY).smallest, YK_BACK_ROW);
}

static void check_showpiece(guint last, YkOrderPicture picture) {
  const YkPoint page = {790, 450}; /* A4, in points */
  g_autoptr(YkSolution) solution = solve(cards_up_to(last));
  g_autoptr(YkScene) scene = scene_of(solution, picture, FALSE);
  g_assert_cmpfloat(yk_scale_in(projected, yk_scene_bounds(scene)), >=, back_row_zoom(scene));
  g_autoptr(YkScene) printed = yk_order_picture_best(solution, page.x, page.y, &budget);
  g_assert_cmpfloat(check_labels(printed) * yk_scale_in(page, yk_scene_bounds(printed)), >=, 8);
}

/* No small label makes a picture open at more than its own size, where less of it would show. */
static void test_back_row(void) {
  for (guint last = 2; last <= 30; last++) {
    g_autoptr(YkSolution) solution = solve(cards_up_to(last));
    for (YkOrderPicture picture = YK_PICTURE_TREE; picture <= YK_PICTURE_LIST; picture++) {
      g_autoptr(YkScene) scene = scene_of(solution, picture, FALSE);
      g_assert_cmpfloat(back_row_zoom(scene), <=, 1);
      g_assert_cmpfloat(yk_opening_zoom(scene, projected, 1), >=, back_row_zoom(scene));
    }
  }
}

static guint label_count(const YkSolution *solution, YkOrderPicture picture, gboolean chosen) {
  g_autoptr(YkScene) scene = scene_of(solution, picture, chosen);
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(Label));
  collect_labels(scene, labels);
  return labels->len;
}

static void test_a_wide_map_is_calm_until_a_path_is_chosen(void) {
  g_autoptr(YkSolution) solution = solve(cards_up_to(30));
  g_assert_cmpuint(label_count(solution, YK_PICTURE_MAP, FALSE), ==, 2); /* 29, and the total */
  g_assert_cmpuint(label_count(solution, YK_PICTURE_MAP, TRUE), ==,
                   yk_solution_order(solution)->len + 1);
}

static void test_choices_are_sentences(void) {
  g_autoptr(YkSolution) solution = solve(yk_cards_new_from((guint64[]){2, 5, 3, 7, 10, 14, 15}, 7));
  g_autoptr(YkScene) scene = scene_of(solution, YK_PICTURE_BEFORE, FALSE);
  guint found = 0;
  for (guint i = 0; i < yk_scene_item_count(scene); i++)
    found += g_str_equal(yk_scene_item(scene, i)->label, "10 comes before at least one of 14, 15");
  g_assert_cmpuint(found, ==, 1);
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
  check_showpiece(30, YK_PICTURE_TREE);
  check_showpiece(30, YK_PICTURE_BEFORE);
  check_showpiece(30, YK_PICTURE_LIST);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  budget = yk_budget(INFINITY);
  budget.threads = 1;
  g_test_add_func("/scenes/random-boards", test_random_boards);
  g_test_add_func("/scenes/large-boards", test_large_boards);
  g_test_add_func("/scenes/showpieces", test_showpieces);
  g_test_add_func("/scenes/back-row", test_back_row);
  g_test_add_func("/scenes/calm-map", test_a_wide_map_is_calm_until_a_path_is_chosen);
  g_test_add_func("/scenes/choices", test_choices_are_sentences);
  g_test_add_func("/scenes/titles", test_titles_name_the_separate_ones);
  return g_test_run();
}
