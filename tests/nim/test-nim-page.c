/* Pages of Fibonacci Nim, its strategy tree, and what its pictures tell and keep secret. */
#include "draw/nim/scenes.h"

static const YkRect room = {0, 0, 790, 470};

static YkPage *page_of(const char *setup, const char *moves, GError **error) {
  g_autofree char *json = g_strdelimit(g_strdup(setup), "'", '"');
  return yk_page_new(&yk_nim_activity, "", json_from_string(json, NULL),
                     json_from_string(moves, NULL), error);
}

static void test_refusals(void) {
  static const char *const cases[][3] = {
      {"{'pile': 1}", "[]", "at least 2"},
      {"{'pile': 1000000000000000001}", "[]", "at most"},
      {"{}", "[]", "pile"},
      {"{'pile': 9}", "[9]", "whole pile"},
      {"{'pile': 9}", "[1, 3]", "at most 2"},
      {"{'pile': 9}", "[3, 6, 1]", "over"},
      {"{'pile': 9}", "[-1]", "not"},
      {"{'pile': 9, 'computer': 'wise'}", "[]", "computer"},
      {"{'pile': 9, 'first': 'abcdefghijklmnopqrstuvwxyz01234'}", "[]", "30 characters"},
      {"{'pile': 9, 'chart': 201}", "[]", "chart"},
      {"{'pile': 9, 'stones': 17}", "[]", "stones"},
      {"{'pile': 9, 'month': 91}", "[]", "month"},
      {"{'pile': 9, 'tested': '10^10000'}", "[]", "10,000"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(page_of(cases[i][0], cases[i][1], &error));
    g_assert_nonnull(strstr(error->message, cases[i][2]));
  }
}

static void test_a_saved_number_with_decimals_opens(void) {
  g_autoptr(YkPage) page = page_of("{'pile': 9, 'tested': '21.000'}", "[]", NULL);
  g_assert_cmpstr(yk_nim_game(page)->tested, ==, "21.0");
}

/* The children must meet every take that the loser has, once, and each with a legal answer. */
static void check_children(const YkNimPlan *plan, guint parent) {
  const YkNimPosition position = yk_nim_plan_node(plan, parent).position;
  guint64 next = 1;
  for (guint i = parent + 1; i < plan->nodes->len; i++) {
    const YkNimNode node = yk_nim_plan_node(plan, i);
    if (node.parent != parent)
      continue;
    const YkNimPosition after = node.take ? yk_nim_after(position, node.take) : position;
    g_assert_cmpuint(after.turn, ==, plan->winner);
    g_assert_cmpuint(node.take, ==, position.turn == plan->winner ? 0 : next);
    next = node.take ? node.last_take + 1 : position.limit + 1;
    if (node.kind == YK_NIM_FINISH) {
      g_assert_cmpuint(node.last_take, <, position.pile);
      g_assert_true(yk_nim_check_take(after, after.pile, NULL));
    } else if (node.kind == YK_NIM_ROUND) {
      g_assert_true(yk_nim_check_take(after, node.answer, NULL));
      g_assert_cmpuint(node.position.pile, ==, after.pile - node.answer);
    }
  }
  g_assert_cmpuint(next, ==, position.limit + 1);
}

/* The open node that answers every take from `position`. */
static guint node_answering(const YkNimPlan *plan, YkNimPosition position) {
  for (guint i = 0; i < plan->nodes->len; i++) {
    const YkNimNode node = yk_nim_plan_node(plan, i);
    if (node.open && node.position.pile == position.pile && node.position.turn == position.turn &&
        node.position.limit >= position.limit)
      return i;
  }
  g_assert_not_reached();
}

static void test_whole_plans_win(void) {
  const YkFolds *folds = &(YkFolds){99};
  for (guint64 pile = 2; pile <= 30; pile++) {
    g_autoptr(YkNimPlan) plan = yk_nim_plan_new(yk_nim_opening(pile), folds);
    for (guint i = 0; i < plan->nodes->len; i++)
      if (yk_nim_plan_node(plan, i).position.pile > 0)
        check_children(plan, node_answering(plan, yk_nim_plan_node(plan, i).position));
  }
}

static void test_a_flip_opens_or_closes_no_other_branch(void) {
  const YkNimPosition start = yk_nim_opening(20);
  g_autoptr(YkNimPlan) before = yk_nim_plan_new(start, &(YkFolds){99});
  for (guint i = 0; i < before->nodes->len; i++) {
    const YkNimNode flip = yk_nim_plan_node(before, i);
    g_autoptr(YkCards) flipped = yk_cards_new_from(&flip.id, 1);
    g_autoptr(YkNimPlan) after = yk_nim_plan_new(start, &(YkFolds){99, flipped});
    for (guint k = 0; flip.position.pile > 0 && k < after->nodes->len; k++) {
      const YkNimNode node = yk_nim_plan_node(after, k);
      gboolean was_open = FALSE;
      for (guint b = 0; b < before->nodes->len; b++)
        was_open |= yk_nim_plan_node(before, b).id == node.id && yk_nim_plan_node(before, b).open;
      g_assert_cmpint(node.open, ==, was_open != (node.id == flip.id));
    }
  }
}

static void check_ids_differ(const YkScene *scene) {
  g_autoptr(YkCards) ids = yk_cards_new();
  for (guint i = 0; i < yk_scene_item_count(scene); i++)
    if (yk_scene_item(scene, i)->id)
      yk_cards_add(ids, yk_scene_item(scene, i)->id);
  const guint count = ids->len;
  yk_cards_sort(ids);
  g_assert_cmpuint(ids->len, ==, count);
}

static void test_huge_plans_open_in_part(void) {
  const YkNimPosition start = yk_nim_opening(yk_fibonacci(87));
  g_autoptr(YkCards) flipped = yk_cards_new();
  const YkFolds *folds = &(YkFolds){1, flipped};
  g_autoptr(YkNimPlan) first = yk_nim_plan_new(start, folds);
  const YkNimNode more = yk_nim_plan_node(first, first->nodes->len - 2);
  g_assert_cmpint(more.kind, ==, YK_NIM_MORE);
  yk_cards_toggle(flipped, more.id);
  g_autoptr(YkNimPlan) second = yk_nim_plan_new(start, folds);
  g_assert_cmpuint(second->nodes->len, >, first->nodes->len);
  check_children(second, 0);

  const YkFolds deep = {yk_nim_plan_depth(start, 99, 200)};
  g_autoptr(YkNimPlan) full = yk_nim_plan_new(start, &deep);
  g_autoptr(YkScene) scene = yk_nim_plan_scene(full, FALSE, FALSE);
  g_assert_cmpuint(full->leaves, >, 200 / 7);
  g_assert_cmpuint(full->leaves, <=, 200);
  check_ids_differ(scene);
}

/* The takes whose buttons are called winning. */
static YkCards *marked_takes(const YkPage *page, gboolean strategy) {
  g_autoptr(YkScene) scene = yk_nim_play_scene(room, yk_nim_game(page), (YkNimLook){0, strategy});
  YkCards *takes = yk_cards_new();
  for (guint i = 0; i < yk_scene_item_count(scene); i++) {
    const YkItem *item = yk_scene_item(scene, i);
    if (item->role >= YK_ROLE_BUTTON && strstr(item->label, "winning"))
      yk_cards_add(takes, yk_nim_take_of(yk_nim_now(yk_nim_game(page)), item->id));
  }
  check_ids_differ(scene);
  return takes;
}

static void test_all_winning_takes_are_marked_when_asked(void) {
  for (guint64 pile = 5; pile < YK_NIM_MAX_PILE; pile += pile < 160 ? 7 : pile * 40) {
    g_autofree char *setup = g_strdup_printf("{'pile': %" G_GUINT64_FORMAT "}", pile);
    g_autoptr(YkPage) page = page_of(setup, pile % 2 ? "[]" : "[2, 3]", NULL);
    g_autoptr(YkCards) winning = yk_nim_winning_takes(yk_nim_now(yk_nim_game(page)));
    g_autoptr(YkCards) marked = marked_takes(page, TRUE);
    g_autoptr(YkCards) leaked = marked_takes(page, FALSE);
    g_assert_cmpint(yk_cards_compare(marked, winning), ==, 0);
    g_assert_cmpuint(leaked->len, ==, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/nim/page/refusals", test_refusals);
  g_test_add_func("/nim/page/saved-decimals", test_a_saved_number_with_decimals_opens);
  g_test_add_func("/nim/plan/whole", test_whole_plans_win);
  g_test_add_func("/nim/plan/flips", test_a_flip_opens_or_closes_no_other_branch);
  g_test_add_func("/nim/plan/huge", test_huge_plans_open_in_part);
  g_test_add_func("/nim/scene/marks", test_all_winning_takes_are_marked_when_asked);
  return g_test_run();
}
