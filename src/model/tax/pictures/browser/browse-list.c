#include "base/language.h"
#include "base/text/number-text.h"
#include "base/text/sentence.h"
#include "model/tax/pictures/browser/private.h"
#include "model/tax/pictures/words.h"

#define MOST_CARDS_NAMED 12

/* These two return FALSE if the budget ran out. */
static gboolean show_from(YkOrderBrowser *browser, const YkCards *start, mpz_srcptr rank,
                          const YkBudget *budget) {
  if (!start)
    return FALSE;
  g_autoptr(GError) error = NULL;
  g_autoptr(YkOrderList) list = yk_order_list_new(browser->solution, browser->orders, start, rank,
                                                  browser->page_size, budget, &error);
  if (error && yk_budget_spent(budget))
    return FALSE;
  if (error && !browser->remark)
    browser->remark = g_strdup(error->message);
  g_clear_pointer(&browser->list, yk_order_list_unref);
  browser->list = g_steal_pointer(&list);
  browser->redrawn = TRUE;
  return TRUE;
}

/* The page that holds the order `rank`, whose number may be changed. */
static gboolean show_page_of(YkOrderBrowser *browser, mpz_ptr rank, const YkBudget *budget) {
  mpz_sub_ui(rank, rank, mpz_fdiv_ui(rank, browser->page_size));
  g_autoptr(YkCards) start = yk_orders_nth(browser->orders, rank, budget);
  return show_from(browser, start, rank, budget);
}

/* The index of the first row that begins with the path, or -1. */
static int row_of_path(const YkOrderBrowser *browser) {
  for (guint i = 0; browser->list && i < browser->list->rows->len; i++)
    if (yk_order_begins(browser->list->rows->pdata[i], browser->path))
      return (int)i;
  return -1;
}

static gboolean find_path(YkOrderBrowser *browser, const YkBudget *budget) {
  if (browser->orders) {
    mpz_t rank;
    mpz_init(rank);
    gboolean found = yk_orders_rank(browser->orders, browser->path, rank, budget) &&
                     show_page_of(browser, rank, budget);
    mpz_clear(rank);
    return found;
  }
  g_autoptr(YkCards) start = yk_first_order_after(browser->solution, browser->path, budget);
  return show_from(browser, start, NULL, budget);
}

static void turn_page(YkOrderBrowser *browser, gboolean forward, const YkBudget *budget) {
  g_autoptr(YkOrderList) list = yk_order_list_ref(browser->list);
  mpz_t rank;
  mpz_init_set(rank, list->rank);
  if (forward && list->next) {
    mpz_add_ui(rank, rank, list->rows->len);
    show_from(browser, list->next, mpz_sgn(list->rank) < 0 ? NULL : rank, budget);
  } else if (!forward && mpz_sgn(rank) > 0) {
    mpz_sub_ui(rank, rank, 1);
    show_page_of(browser, rank, budget);
  }
  mpz_clear(rank);
  if (row_of_path(browser) < 0)
    g_array_set_size(browser->path, 0);
}

/* If the budget runs out here, the request that asked is dropped. */
static char *verdict_on_opening(const YkOrderBrowser *browser, const YkBudget *budget) {
  gboolean whole = yk_cards_sum(browser->path) == yk_solution_best(browser->solution);
  if (!browser->orders)
    return g_strdup(whole ? _("This is an optimal order.")
                          : _("These picks begin an optimal order."));
  mpz_t number;
  mpz_init(number);
  if (whole) {
    yk_orders_rank(browser->orders, browser->path, number, budget);
    mpz_add_ui(number, number, 1);
  } else {
    yk_orders_through(browser->orders, browser->path, number);
  }
  g_autofree char *text = whole ? yk_number_text_big(number) : yk_orders_text(number);
  mpz_clear(number);
  return yk_sentence(whole ? _("This is optimal order number %s.")
                           : _("Optimal so far: these picks begin %s."),
                     text);
}

/* `card` is the first pick of a pupil's order that is not optimal. */
static char *verdict_on_mistake(const YkOrderBrowser *browser, guint64 card) {
  const YkCards *path = browser->path;
  g_autoptr(YkPosition) position =
      yk_position_new_after(yk_solution_position(browser->solution)->board, path, NULL);
  g_autoptr(GError) error = NULL;
  if (!yk_position_check(position, card, &error))
    return yk_sentence(_("Pick %u breaks the rules. %s"), path->len + 1, error->message);
  g_autoptr(YkCards) better = yk_solution_next_picks(browser->solution, path);
  const char *more = better->len > MOST_CARDS_NAMED ? ", …" : "";
  g_autofree char *named =
      yk_cards_join(g_array_set_size(better, MIN(better->len, MOST_CARDS_NAMED)), ", ");
  g_autofree char *cards = g_strconcat(named, more, NULL);
  g_autofree char *number = yk_card_numeral(card);
  return yk_sentence(_("The order leaves the optimal ones at pick %u, card %s. Optimal there: %s"),
                     path->len + 1, number, cards);
}

static gboolean search(YkOrderBrowser *browser, const YkCards *picks, const YkBudget *budget) {
  if (!yk_order_browser_set_path(browser, yk_optimal_opening(browser->solution, picks, budget)))
    return FALSE;
  if (browser->path->len < picks->len)
    browser->remark = verdict_on_mistake(browser, yk_cards_at(picks, browser->path->len));
  else if (picks->len > 0)
    browser->remark = verdict_on_opening(browser, budget);
  return find_path(browser, budget);
}

static gboolean take(YkOrderBrowser *browser, const YkBrowseRequest *request,
                     const YkBudget *budget) {
  switch (request->kind) {
  case YK_BROWSE_SEARCH:
    return search(browser, request->cards, budget);
  case YK_BROWSE_JUMP:
    return yk_order_browser_set_path(browser,
                                     yk_orders_nth(browser->orders, request->rank, budget));
  case YK_BROWSE_RANDOM: {
    g_autoptr(GRand) random = g_rand_new();
    return yk_order_browser_set_path(browser, yk_orders_random(browser->orders, random, budget));
  }
  case YK_BROWSE_ACTIVATE:
    if (request->number <= browser->list->rows->len)
      yk_order_browser_set_path(browser,
                                yk_cards_copy(browser->list->rows->pdata[request->number - 1]));
    return TRUE;
  default:
    turn_page(browser, request->kind == YK_BROWSE_NEXT_PAGE, budget);
    return TRUE;
  }
}

static gboolean follow(YkOrderBrowser *browser, const YkBudget *budget) {
  if (row_of_path(browser) < 0 && !find_path(browser, budget))
    return FALSE;
  if (browser->orders && mpz_sgn(browser->list->rank) < 0)
    show_from(browser, browser->list->rows->pdata[0], NULL, budget);
  browser->item = browser->path->len > 0 ? (guint)row_of_path(browser) + 1 : 0;
  return TRUE;
}

const YkPictureKind yk_list_kind = {take, follow};
