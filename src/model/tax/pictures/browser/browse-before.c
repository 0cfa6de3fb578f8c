#include "base/language.h"
#include "base/text/sentence.h"
#include "model/tax/pictures/browser/private.h"

#define MOST_CARDS_NAMED 8
#define MOST_SETS_TRIED 1000

/* Why `card` cannot come next. */
static char *hindrance(const YkOrderBrowser *browser, guint64 card) {
  const YkBefore *before = browser->before;
  g_autoptr(YkCards) made = yk_cards_copy(browser->path), earlier = yk_cards_new();
  yk_cards_sort(made);
  for (guint i = 0; i < before->arrows->len && earlier->len < MOST_CARDS_NAMED; i++) {
    YkArrow arrow = g_array_index(before->arrows, YkArrow, i);
    guint64 from = yk_cards_at(before->picks, arrow.from);
    if (yk_cards_at(before->picks, arrow.to) == card && yk_cards_find(made, from) < 0)
      yk_cards_add(earlier, from);
  }
  g_autofree char *number = yk_card_numeral(card);
  g_autofree char *cards = yk_cards_join(earlier, ", ");
  if (earlier->len > 0)
    return yk_sentence(_("Card %s must wait for %s."), number, cards);
  return yk_sentence(_("Picking card %s now would leave a choice that cannot be met."), number);
}

/* A click on a pick already made takes it back, with all that came after it. */
static gboolean take(YkOrderBrowser *browser, const YkBrowseRequest *request,
                     const YkBudget *budget) {
  guint64 card = request->number;
  for (guint i = 0; i < browser->path->len; i++)
    if (yk_cards_at(browser->path, i) == card) {
      g_array_set_size(browser->path, i);
      return TRUE;
    }
  g_autoptr(YkCards) next = yk_before_next_picks(browser->before, browser->path);
  if (yk_cards_find(next, card) >= 0)
    yk_cards_add(browser->path, card);
  else
    browser->remark = hindrance(browser, card);
  return TRUE;
}

static gboolean holds_all(const YkCards *set, const YkCards *path) {
  guint held = 0;
  while (held < path->len && yk_cards_find(set, yk_cards_at(path, held)) >= 0)
    held++;
  return held == path->len;
}

static gboolean allows(const YkBefore *before, const YkCards *path) {
  g_autoptr(YkCards) followed = yk_before_follow(before, path);
  return followed->len == path->len;
}

/* A path from another picture may belong to another optimal set. */
static void turn_to_set_of_path(YkOrderBrowser *browser, const YkBudget *budget) {
  for (guint64 index = 0; index < MOST_SETS_TRIED && !yk_budget_spent(budget); index++) {
    g_autoptr(YkCards) set = yk_solution_set(browser->solution, index);
    if (!set)
      return;
    g_autoptr(YkBefore) before =
        holds_all(set, browser->path) ? yk_before_new(browser->solution, index, budget) : NULL;
    if (before && allows(before, browser->path)) {
      yk_before_unref(browser->before);
      browser->before = g_steal_pointer(&before);
      browser->set = index;
      return;
    }
  }
}

static gboolean follow(YkOrderBrowser *browser, const YkBudget *budget) {
  if (!browser->before)
    browser->before = yk_before_new(browser->solution, 0, budget);
  if (!browser->before)
    return FALSE;
  if (!allows(browser->before, browser->path))
    turn_to_set_of_path(browser, budget);
  yk_order_browser_set_path(browser, yk_before_follow(browser->before, browser->path));
  if (browser->path->len > 0)
    browser->item = yk_cards_at(browser->path, browser->path->len - 1);
  return TRUE;
}

const YkPictureKind yk_before_kind = {take, follow};
