#include "model/tax/sheets/board-set.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "model/tax/game.h"

#define CODE_LENGTH 6

static GPtrArray *boards_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)yk_board_unref);
}

/* Going round the boards again keeps each as far from its repeat as can be. */
static gboolean add_found(GPtrArray *boards, const YkFinderQuery *query, guint count,
                          const YkBudget *budget, GError **error) {
  g_autoptr(GPtrArray) found = yk_find_boards_up_to(query, count, budget, error);
  for (guint i = 0; found && i < count; i++)
    g_ptr_array_add(boards, yk_board_new(found->pdata[i % found->len]));
  return found != NULL;
}

/* Shuffled, so that a board's number says nothing of its level. */
static gboolean add_levels(GPtrArray *boards, const YkSheetPlan *plan, const YkBudget *budget,
                           GError **error) {
  for (YkGoal level = 0; level < YK_LEVELS; level++) {
    const YkFinderQuery query = yk_finder_query(level, plan->query.seed);
    if (plan->levels[level] && !add_found(boards, &query, plan->levels[level], budget, error))
      return FALSE;
  }
  g_autoptr(GRand) random = g_rand_new_with_seed(plan->query.seed);
  for (guint i = boards->len; i > 1; i--) {
    const guint other = (guint)g_rand_int_range(random, 0, (gint32)i);
    gpointer board = boards->pdata[other];
    boards->pdata[other] = boards->pdata[i - 1];
    boards->pdata[i - 1] = board;
  }
  return TRUE;
}

static gboolean add_class_set(GPtrArray *boards, const YkPage *page, const YkSheetPlan *plan,
                              const YkBudget *budget, GError **error) {
  JsonNode *stored = yk_stored_boards(page);
  for (guint i = 0; stored && i < yk_json_length(stored); i++) {
    g_autoptr(YkCards) cards = yk_card_text_read(json_node_get_string(yk_json_at(stored, i)), NULL);
    g_ptr_array_add(boards, yk_board_new(cards));
  }
  const YkBudget finding = yk_budget_slice(budget, YK_FINDER_SECONDS);
  return stored || (plan->mixed ? add_levels(boards, plan, &finding, error)
                                : add_found(boards, &plan->query, plan->count, &finding, error));
}

static JsonNode *boards_node(const GPtrArray *boards) {
  JsonNode *list = yk_json_array();
  for (guint i = 0; i < boards->len; i++) {
    g_autofree char *text = yk_card_text_write(yk_board_cards(boards->pdata[i]));
    yk_json_append(list, yk_json_string(text));
  }
  return list;
}

/* The goals that format 1 had keep their codes, so that a key matches sheets printed then. */
static char *code_of(const YkSheetPlan *plan, const GPtrArray *boards) {
  const YkFinderQuery *query = &plan->query;
  if (!plan->mixed && query->goal >= YK_GOAL_CHAIN_PRIME_FAILS)
    return g_strdup_printf("%c-%u-%u-%u", 'A' + query->goal - YK_GOAL_CHAIN_PRIME_FAILS,
                           query->size, (guint)query->largest, query->seed);
  g_autoptr(JsonNode) list = boards_node(boards);
  g_autofree char *text = json_to_string(list, FALSE);
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
  return g_ascii_strup(sum, CODE_LENGTH);
}

static guint count_different(GPtrArray *boards) {
  guint different = 0;
  for (guint i = 0; i < boards->len; i++) {
    guint first = 0;
    while (!yk_board_equal(boards->pdata[first], boards->pdata[i]))
      first++;
    different += first == i;
  }
  return different;
}

YkBoardSet *yk_board_set_new(const YkPage *page, const YkBudget *budget, GError **error) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(page);
  g_autoptr(YkBoardSet) set = g_new(YkBoardSet, 1);
  *set = (YkBoardSet){boards_new(), plan->class_set};
  if (plan->class_set) {
    if (!add_class_set(set->boards, page, plan, budget, error))
      return NULL;
    set->code = code_of(plan, set->boards);
  } else if (yk_board_size(yk_tax_board(page))) {
    g_ptr_array_add(set->boards, yk_board_ref(yk_tax_board(page)));
  } else {
    yk_refuse(error, _("The board has no cards yet."));
    return NULL;
  }
  set->different = count_different(set->boards);
  return g_steal_pointer(&set);
}

void yk_board_set_free(YkBoardSet *set) {
  g_ptr_array_unref(set->boards);
  g_free(set->code);
  g_free(set);
}

char *yk_board_set_key(const YkPage *page) {
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(page);
  if (!plan->class_set)
    return yk_tax_activity.board(yk_page_setup(page));
  /* Another page with the same plan may have other boards stored. */
  g_autofree char *asked = yk_class_set_key(plan);
  return g_strdup_printf("%u %s", yk_page_serial(page), asked);
}

YkPage *yk_page_with_board_set(const YkPage *page, const YkBoardSet *set, GError **error) {
  JsonNode *sheets = yk_json_get(yk_page_setup(page), "sheets");
  if (!set->is_class_set)
    return yk_page_ref(page);
  return yk_page_with_value(page, "sheets",
                            yk_json_with(sheets, "boards", boards_node(set->boards)), error);
}

char *yk_board_set_repeats_text(const YkBoardSet *set) {
  if (set->different == set->boards->len)
    return NULL;
  return g_strdup_printf(
      ngettext("Only %u board of this kind was found, so it repeats.",
               "Only %u different boards of this kind were found, so they repeat, as far apart as "
               "possible.",
               set->different),
      set->different);
}
