#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/tax/orders/caption.h"
#include "draw/tax/orders/explorer/explorer-private.h"
#include "draw/tax/orders/list-scene.h"

#define MOST_CARDS_NAMED 12

static guint page_size(const YkExplorer *explorer) {
  return yk_list_page_size(explorer->solution, yk_picture_room(YK_EXPLORER_ASPECT));
}

/* These two return FALSE if the budget ran out. */
static gboolean show_from(YkExplorer *explorer, const YkCards *start, mpz_srcptr rank,
                          const YkBudget *budget) {
  if (!start)
    return FALSE;
  YkOrderList *list = yk_order_list_new(explorer->solution, explorer->orders, start, rank,
                                        page_size(explorer), budget);
  g_clear_pointer(&explorer->list, yk_order_list_unref);
  explorer->list = list;
  explorer->redrawn = TRUE;
  return TRUE;
}

/* The page that holds the order `rank`, whose number may be changed. */
static gboolean show_page_of(YkExplorer *explorer, mpz_ptr rank, const YkBudget *budget) {
  mpz_sub_ui(rank, rank, mpz_fdiv_ui(rank, page_size(explorer)));
  g_autoptr(YkCards) start = yk_orders_nth(explorer->orders, rank, budget);
  return show_from(explorer, start, rank, budget);
}

/* The index of the first row that begins with the path, or -1. */
static int row_of_path(const YkExplorer *explorer) {
  for (guint i = 0; explorer->list && i < explorer->list->rows->len; i++)
    if (yk_order_begins(explorer->list->rows->pdata[i], explorer->path))
      return (int)i;
  return -1;
}

static gboolean find_path(YkExplorer *explorer, const YkBudget *budget) {
  if (explorer->orders) {
    mpz_t rank;
    mpz_init(rank);
    gboolean found = yk_orders_rank(explorer->orders, explorer->path, rank, budget) &&
                     show_page_of(explorer, rank, budget);
    mpz_clear(rank);
    return found;
  }
  g_autoptr(YkCards) start = yk_first_order_after(explorer->solution, explorer->path, budget);
  return show_from(explorer, start, NULL, budget);
}

static void turn_page(YkExplorer *explorer, gboolean forward, const YkBudget *budget) {
  g_autoptr(YkOrderList) list = yk_order_list_ref(explorer->list);
  mpz_t rank;
  mpz_init_set(rank, list->rank);
  if (forward && list->next) {
    mpz_add_ui(rank, rank, list->rows->len);
    show_from(explorer, list->next, mpz_sgn(list->rank) < 0 ? NULL : rank, budget);
  } else if (!forward && mpz_sgn(rank) > 0) {
    mpz_sub_ui(rank, rank, 1);
    show_page_of(explorer, rank, budget);
  }
  mpz_clear(rank);
  if (row_of_path(explorer) < 0)
    g_array_set_size(explorer->path, 0);
}

/* If the budget runs out here, the step that asked is dropped. */
static char *verdict_on_opening(const YkExplorer *explorer, const YkBudget *budget) {
  gboolean whole = yk_cards_sum(explorer->path) == yk_solution_best(explorer->solution);
  if (!explorer->orders)
    return g_strdup(whole ? _("This is an optimal order.")
                          : _("These picks begin an optimal order."));
  mpz_t number;
  mpz_init(number);
  if (whole) {
    yk_orders_rank(explorer->orders, explorer->path, number, budget);
    mpz_add_ui(number, number, 1);
  } else {
    yk_orders_through(explorer->orders, explorer->path, number);
  }
  g_autofree char *text = whole ? yk_number_text_big(number) : yk_orders_text(number);
  mpz_clear(number);
  return g_strdup_printf(whole ? _("This is optimal order number %s.")
                               : _("Optimal so far: these picks begin %s."),
                         text);
}

/* `card` is the first pick of a pupil's order that is not optimal. */
static char *verdict_on_mistake(const YkExplorer *explorer, guint64 card) {
  const YkCards *path = explorer->path;
  g_autoptr(YkPosition) position =
      yk_position_new_after(yk_solution_position(explorer->solution)->board, path, NULL);
  g_autoptr(GError) error = NULL;
  if (!yk_position_check(position, card, &error))
    return g_strdup_printf(_("Pick %u breaks the rules. %s"), path->len + 1, error->message);
  g_autoptr(YkCards) better = yk_solution_next_picks(explorer->solution, path);
  const char *more = better->len > MOST_CARDS_NAMED ? ", …" : "";
  g_autofree char *named =
      yk_cards_join(g_array_set_size(better, MIN(better->len, MOST_CARDS_NAMED)), ", ");
  g_autofree char *cards = g_strconcat(named, more, NULL);
  g_autofree char *number = g_strdup_printf("%" G_GUINT64_FORMAT, card);
  return g_strdup_printf(
      _("The order leaves the optimal ones at pick %u, card %s. Optimal there: %s"), path->len + 1,
      number, cards);
}

static gboolean search(YkExplorer *explorer, const YkCards *picks, const YkBudget *budget) {
  if (!yk_explorer_set_path(explorer, yk_optimal_opening(explorer->solution, picks, budget)))
    return FALSE;
  if (explorer->path->len < picks->len)
    explorer->remark = verdict_on_mistake(explorer, yk_cards_at(picks, explorer->path->len));
  else if (picks->len > 0)
    explorer->remark = verdict_on_opening(explorer, budget);
  return find_path(explorer, budget);
}

static gboolean take(YkExplorer *explorer, const YkExplorerStep *step, const YkBudget *budget) {
  switch (step->kind) {
  case YK_EXPLORER_SEARCH:
    return search(explorer, step->cards, budget);
  case YK_EXPLORER_JUMP:
    return yk_explorer_set_path(explorer, yk_orders_nth(explorer->orders, step->rank, budget));
  case YK_EXPLORER_RANDOM: {
    g_autoptr(GRand) random = g_rand_new();
    return yk_explorer_set_path(explorer, yk_orders_random(explorer->orders, random, budget));
  }
  case YK_EXPLORER_ACTIVATE:
    if (step->number <= explorer->list->rows->len)
      yk_explorer_set_path(explorer, yk_cards_copy(explorer->list->rows->pdata[step->number - 1]));
    return TRUE;
  default:
    turn_page(explorer, step->kind == YK_EXPLORER_NEXT_PAGE, budget);
    return TRUE;
  }
}

static gboolean draw(YkExplorer *explorer, YkPoint room, const YkBudget *budget) {
  if (row_of_path(explorer) < 0 && !find_path(explorer, budget))
    return FALSE;
  if (explorer->orders && mpz_sgn(explorer->list->rank) < 0)
    show_from(explorer, explorer->list->rows->pdata[0], NULL, budget);
  explorer->item = explorer->path->len > 0 ? (guint)row_of_path(explorer) + 1 : 0;
  explorer->scene =
      yk_list_scene_new(explorer->list, explorer->solution, explorer->orders, explorer->path, room);
  return TRUE;
}

const YkPictureKind yk_list_kind = {take, draw};
