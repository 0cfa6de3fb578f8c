#include "base/language.h"
#include "draw/tax/orders/before-scene.h"
#include "draw/tax/orders/explorer/explorer-private.h"

#define MOST_CARDS_NAMED 8

/* Why `card` cannot come next. */
static char *hindrance(const YkExplorer *explorer, guint64 card) {
  const YkBefore *before = explorer->before;
  g_autoptr(YkCards) made = yk_cards_copy(explorer->path), earlier = yk_cards_new();
  yk_cards_sort(made);
  for (guint i = 0; i < before->arrows->len && earlier->len < MOST_CARDS_NAMED; i++) {
    YkArrow arrow = g_array_index(before->arrows, YkArrow, i);
    guint64 from = yk_cards_at(before->picks, arrow.from);
    if (yk_cards_at(before->picks, arrow.to) == card && yk_cards_find(made, from) < 0)
      yk_cards_add(earlier, from);
  }
  g_autofree char *number = g_strdup_printf("%" G_GUINT64_FORMAT, card);
  g_autofree char *cards = yk_cards_join(earlier, ", ");
  if (earlier->len > 0)
    return g_strdup_printf(_("Card %s must wait for %s."), number, cards);
  return g_strdup_printf(_("Picking card %s now would leave a choice that cannot be met."), number);
}

/* A click on a pick already made takes it back, with all that came after it. */
static gboolean take(YkExplorer *explorer, const YkExplorerStep *step, const YkBudget *budget) {
  guint64 card = step->number;
  for (guint i = 0; i < explorer->path->len; i++)
    if (yk_cards_at(explorer->path, i) == card) {
      g_array_set_size(explorer->path, i);
      return TRUE;
    }
  g_autoptr(YkCards) next = yk_before_next_picks(explorer->before, explorer->path);
  if (yk_cards_find(next, card) >= 0)
    yk_cards_add(explorer->path, card);
  else
    explorer->remark = hindrance(explorer, card);
  return TRUE;
}

static gboolean draw(YkExplorer *explorer, YkPoint room, const YkBudget *budget) {
  if (!explorer->before)
    explorer->before = yk_before_new(explorer->solution, 0, NULL);
  yk_explorer_set_path(explorer, yk_before_follow(explorer->before, explorer->path));
  if (explorer->path->len > 0)
    explorer->item = yk_cards_at(explorer->path, explorer->path->len - 1);
  explorer->scene = yk_before_scene_new(explorer->before, explorer->solution, explorer->path, room);
  return TRUE;
}

const YkPictureKind yk_before_kind = {take, draw};
