#include "figure/tax/figures.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/explain/table-scene.h"
#include "model/tax/explain/commentary.h"
#include "model/tax/game.h"

/* A clicker goes through a longer table than this in ten presses. */
#define MOST_SINGLE_ROWS 30

char *yk_first_cards_answer(const YkFigureState *state) {
  const YkFirstTable *table = yk_figure_result(state, &yk_first_table_task, NULL, NULL);
  return table ? yk_comment_on_first_cards(table) : NULL;
}

static int by_total(gconstpointer a, gconstpointer b, gpointer table) {
  const guint64 x = yk_first_table_find(table, ((const YkTableRow *)a)->card)->best;
  const guint64 y = yk_first_table_find(table, ((const YkTableRow *)b)->card)->best;
  return (x < y) - (x > y);
}

YkScene *yk_table_figure_scene(const YkFigureState *state, YkRect room, YkTableChoices choices) {
  g_autoptr(YkCards) cards = yk_tax_first_cards(state->page);
  if (cards->len == 0)
    return yk_stage_notice(room, _("First cards"), yk_no_pick_text());
  g_autofree guint64 *guesses = yk_tally_read(state->page, YK_TALLY_GUESSES, cards);
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(YkTableRow));
  for (guint i = 0; i < cards->len; i++)
    g_array_append_vals(rows, &(YkTableRow){yk_cards_at(cards, i), guesses[i]}, 1);
  for (guint i = 0; i < state->revealed; i++) {
    const guint64 card = yk_cards_at(choices.sequence ? choices.sequence : cards, i);
    g_array_index(rows, YkTableRow, yk_cards_find(cards, card)).revealed = TRUE;
  }
  /* The window works ahead, so that the first press is answered at once. */
  const YkFirstTable *table = state->revealed > 0 || !state->paper
                                  ? yk_figure_result(state, &yk_first_table_task, NULL, NULL)
                                  : NULL;
  const gboolean whole = table && state->revealed == cards->len;
  if (whole && choices.best_first)
    g_array_sort_with_data(rows, by_total, (gpointer)table);
  /* A key prints the answer under the picture. */
  const gboolean concluded = whole && !state->paper;
  g_autofree char *heading = state->asked && !concluded
                                 ? g_strdup("")
                                 : yk_comment_on_first_cards(concluded ? table : NULL);
  return yk_table_scene(&(YkTableShown){yk_tax_board(state->page), (gpointer)rows->data, rows->len,
                                        table, heading, choices.guessing, choices.selected,
                                        state->plain, state->paper},
                        room);
}

static guint reveal_count(const YkFigureState *state) {
  g_autoptr(YkCards) cards = yk_tax_first_cards(state->page);
  return cards->len;
}

static YkScene *scene(const YkFigureState *state, YkRect room) {
  return yk_table_figure_scene(
      state, room, (YkTableChoices){.best_first = reveal_count(state) > MOST_SINGLE_ROWS});
}

static guint next_stop(const YkFigureState *state, int direction) {
  const guint count = reveal_count(state), stride = count > MOST_SINGLE_ROWS ? (count + 9) / 10 : 1;
  return direction > 0 ? MIN(count, (state->revealed / stride + 1) * stride)
                       : (state->revealed - 1) / stride * stride;
}

static guint opening_reveals(const YkPage *page) {
  return yk_predicting(page) ? 0 : YK_REVEAL_ALL;
}

const YkFigure yk_table_figure = {
    .id = "table",
    .title = N_("First cards"),
    .scene = scene,
    .reveal_count = reveal_count,
    .answer = yk_first_cards_answer,
    .lacks_board = TRUE,
    .next_stop = next_stop,
    .read_revealed = opening_reveals,
};
