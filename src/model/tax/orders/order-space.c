#include "model/tax/orders/order-space.h"

/* Returns the solution's parts, each once, by number. */
static GPtrArray *number_parts(YkOrderSpace *space) {
  GPtrArray *parts = g_ptr_array_new();
  g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
  space->case_count = yk_solution_case_count(space->solution);
  space->cases = g_new(YkSpaceCase, space->case_count);
  for (guint c = 0; c < space->case_count; c++) {
    const YkCase *family = yk_solution_case(space->solution, c);
    guint count = family->parts->len;
    space->cases[c] = (YkSpaceCase){family->opening, count, g_new(guint, count)};
    for (guint i = 0; i < count; i++) {
      YkPart *part = family->parts->pdata[i];
      if (!g_hash_table_contains(numbers, part)) {
        g_hash_table_insert(numbers, part, GUINT_TO_POINTER(parts->len));
        g_ptr_array_add(parts, part);
      }
      space->cases[c].parts[i] = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, part));
    }
  }
  return parts;
}

static gboolean add_sets(YkOrderSpace *space, const GPtrArray *parts, const YkBudget *budget) {
  guint count = 0;
  gsize least_bytes = 0;
  for (guint p = 0; p < parts->len; p++) {
    const GPtrArray *sets = ((const YkPart *)parts->pdata[p])->sets;
    count += sets->len;
    for (guint i = 0; i < sets->len; i++)
      least_bytes += yk_precedence_bytes(((const YkCards *)sets->pdata[i])->len, 0);
  }
  if (budget && least_bytes > budget->memory)
    return FALSE;
  space->sets = g_new(YkSpaceSet, count);
  space->part_count = parts->len;
  space->parts = g_new(YkSpacePart, parts->len);
  for (guint p = 0; p < parts->len; p++) {
    const YkPart *part = parts->pdata[p];
    space->parts[p] = (YkSpacePart){space->set_count, space->set_count + part->sets->len};
    for (guint i = 0; i < part->sets->len; i++) {
      if (budget && (yk_budget_spent(budget) || space->bytes > budget->memory))
        return FALSE;
      YkPrecedence *precedence = yk_precedence_new(part->board, part->sets->pdata[i], budget);
      if (!precedence)
        return FALSE;
      space->sets[space->set_count++] =
          (YkSpaceSet){precedence, p, space->words, space->live_words};
      space->live_words += (precedence->size + 1) * precedence->claim_words;
      space->words += precedence->words;
      space->bytes += yk_precedence_bytes(precedence->size, precedence->claim_count) +
                      precedence->size * sizeof(YkSetPick);
    }
  }
  return TRUE;
}

static const YkCards *picks_of(const YkOrderSpace *space, const GPtrArray *parts, guint set) {
  guint number = space->sets[set].part;
  const YkPart *part = parts->pdata[number];
  return part->sets->pdata[set - space->parts[number].first_set];
}

static void list_cards(YkOrderSpace *space, const GPtrArray *parts) {
  const YkCards *board = yk_board_cards(yk_solution_position(space->solution)->board);
  g_autofree guint8 *picked = g_new0(guint8, board->len);
  for (guint c = 0; c < space->case_count; c++)
    if (space->cases[c].opening)
      picked[yk_cards_find(board, space->cases[c].opening)] = TRUE;
  for (guint set = 0; set < space->set_count; set++) {
    const YkCards *picks = picks_of(space, parts, set);
    for (guint pick = 0; pick < picks->len; pick++)
      picked[yk_cards_find(board, yk_cards_at(picks, pick))] = TRUE;
  }
  for (guint card = 0; card < board->len; card++)
    if (picked[card])
      yk_cards_add(space->cards, yk_cards_at(board, card));
}

static void list_set_picks(YkOrderSpace *space, const GPtrArray *parts) {
  space->set_picks = g_new(GArray *, space->cards->len);
  for (guint card = 0; card < space->cards->len; card++)
    space->set_picks[card] = g_array_new(FALSE, FALSE, sizeof(YkSetPick));
  for (guint set = 0; set < space->set_count; set++) {
    const YkCards *picks = picks_of(space, parts, set);
    for (guint pick = 0; pick < picks->len; pick++) {
      YkSetPick place = {set, pick};
      g_array_append_val(space->set_picks[yk_cards_find(space->cards, yk_cards_at(picks, pick))],
                         place);
    }
  }
}

/* Openings rise, so a case without one is the first. */
static void assign_first_picks(YkOrderSpace *space) {
  space->first_in = g_new(guint, space->cards->len);
  for (guint card = 0; card < space->cards->len; card++)
    space->first_in[card] = space->cases[0].opening ? YK_NO_CASE : 0;
  for (guint c = 0; c < space->case_count; c++)
    if (space->cases[c].opening)
      space->first_in[yk_cards_find(space->cards, space->cases[c].opening)] = c;
}

YkOrderSpace *yk_order_space_new(const YkSolution *solution, const YkBudget *budget) {
  g_autoptr(YkOrderSpace) space = g_new0(YkOrderSpace, 1);
  space->solution = yk_solution_ref(solution);
  space->cards = yk_cards_new();
  g_autoptr(GPtrArray) parts = number_parts(space);
  if (!add_sets(space, parts, budget))
    return NULL;
  list_cards(space, parts);
  list_set_picks(space, parts);
  assign_first_picks(space);
  return g_steal_pointer(&space);
}

void yk_order_space_free(YkOrderSpace *space) {
  for (guint set = 0; set < space->set_count; set++)
    yk_precedence_free(space->sets[set].precedence);
  for (guint c = 0; c < space->case_count; c++)
    g_free(space->cases[c].parts);
  for (guint card = 0; card < space->cards->len; card++)
    g_array_unref(space->set_picks[card]);
  g_free(space->sets);
  g_free(space->parts);
  g_free(space->cases);
  g_free(space->set_picks);
  g_free(space->first_in);
  g_array_unref(space->cards);
  yk_solution_unref(space->solution);
  g_free(space);
}
