#include "draw/tax/sheets/key.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/paper/table.h"
#include "draw/tax/proof/proof-paper.h"
#include "draw/tax/sheets/key-reasons.h"
#include "model/tax/goals/facts.h"

#define ROW 21
#define CARDS_A_PARAGRAPH 60 /* a paragraph never runs over a page */

typedef struct {
  const YkSheet *sheet;
  const YkSolution *solution;
  const YkFirstTable *table;
} Key;

static gboolean is_best(const YkSolution *solution, const YkFirstRow *row) {
  return yk_solution_is_proven(solution) && row->best == yk_solution_best(solution);
}

/* The optimal first cards, as far as they are known. */
static char *first_cards_text(const YkSolution *solution, const YkFirstTable *table) {
  g_autoptr(YkCards) cards = yk_cards_new();
  gboolean perhaps_more = FALSE;
  for (guint i = 0; i < yk_first_table_size(table); i++) {
    const YkFirstRow *row = yk_first_table_row(table, i);
    if (is_best(solution, row))
      yk_cards_add(cards, row->card);
    else if (row->upper_bound >= yk_solution_best(solution))
      perhaps_more = TRUE;
  }
  if (!cards->len)
    return g_strdup(perhaps_more ? _("not known") : _("no card can be picked"));
  g_autofree char *list = yk_sheet_list(cards, ", ", 26);
  return perhaps_more ? g_strdup_printf(_("%s, and perhaps others"), list) : g_steal_pointer(&list);
}

static void add_summary(const Key *key, const YkOrders *orders) {
  const YkSolution *solution = key->solution;
  const YkColumn columns[] = {{_("Best total"), 0.27},
                              {_("Optimal first cards"), 0.22},
                              {C_("how many", "Optimal sets"), 0.25},
                              {C_("how many", "Optimal orders"), 0.26}};
  g_autofree char *best =
      yk_total_range_text(yk_solution_best(solution), yk_solution_upper_bound(solution));
  g_autofree char *first = first_cards_text(solution, key->table);
  g_autofree char *sets = yk_solution_has_sets(solution)
                              ? yk_count_text(yk_solution_set_count(solution))
                              : g_strdup(_("not known"));
  g_autofree char *count = yk_order_count_text(orders);
  yk_document_skip(key->sheet->document, 14);
  YkTable table = {key->sheet->document, columns, G_N_ELEMENTS(columns), 34, .size = 18};
  yk_table_row(&table, (const char *[]){best, first, sets, count}, FALSE);
}

static void add_ending(const Key *key) {
  g_autoptr(YkPosition) ending =
      yk_position_new_after(key->sheet->board, yk_solution_order(key->solution), NULL);
  yk_sheet_board(key->sheet,
                 yk_solution_is_proven(key->solution)
                     ? _("A best game: the dark cards are yours, and the rest the collector’s")
                     : _("The best game found: the dark cards are yours"),
                 ending);
}

static void add_first_table(const Key *key) {
  const YkColumn columns[] = {
      {_("First card"), 0.22}, {_("The collector takes"), 0.48}, {_("Best total"), 0.3}};
  YkTable table = {key->sheet->document, columns, G_N_ELEMENTS(columns), ROW};
  yk_paper_heading(key->sheet->document, _("The best total after each first card (★ optimal)"),
                   4 * ROW);
  for (guint i = 0; i < yk_first_table_size(key->table); i++) {
    const YkFirstRow *row = yk_first_table_row(key->table, i);
    gboolean best = is_best(key->solution, row);
    g_autoptr(YkCards) tax = yk_position_tax(yk_solution_position(key->solution), row->card);
    g_autofree char *card = g_strdup_printf("%" G_GUINT64_FORMAT "%s", row->card, best ? " ★" : "");
    g_autofree char *taken = yk_sheet_list(tax, ", ", 54);
    g_autofree char *total = yk_total_range_text(row->best, row->upper_bound);
    yk_table_row(&table, (const char *[]){card, taken, total}, best);
  }
}

static void add_strategies(const Key *key, const GPtrArray *games) {
  const YkColumn columns[] = {{C_("answer key", "Strategy"), 0.26, YK_ALIGN_LEFT},
                              {_("First card"), 0.14},
                              {_("Followed throughout"), 0.2},
                              {_("Then best play"), 0.22},
                              {_("Optimal first card?"), 0.18}};
  YkTable table = {key->sheet->document, columns, G_N_ELEMENTS(columns), ROW};
  yk_paper_heading(key->sheet->document, _("Strategies that pupils may suggest"),
                   YK_TABLE_HEADING + YK_STRATEGY_COUNT * ROW);
  for (YkStrategy strategy = 0; strategy < YK_STRATEGY_COUNT; strategy++) {
    const YkCards *picks = games->pdata[strategy];
    const YkStrategyOutcome outcome = yk_strategy_outcome(picks, key->solution, key->table);
    g_autofree char *card = yk_card_numeral(yk_cards_at(picks, 0));
    g_autofree char *followed = yk_number_text(yk_cards_sum(picks));
    g_autofree char *then = yk_total_range_text(outcome.best, outcome.upper_bound);
    const char *verdict = outcome.fails   ? C_("answer key", "no")
                          : outcome.works ? C_("answer key", "yes")
                                          : _("not known");
    yk_table_row(&table,
                 (const char *[]){yk_strategy_name(strategy), card, followed, then, verdict},
                 outcome.works);
  }
}

static void add_cards(const Key *key, const YkCards *cards, const char *separator) {
  for (guint from = 0; from < cards->len; from += CARDS_A_PARAGRAPH) {
    guint count = MIN(CARDS_A_PARAGRAPH, cards->len - from);
    g_autoptr(YkCards) part = yk_cards_new_from(&g_array_index(cards, guint64, from), count);
    g_autofree char *list = yk_cards_join(part, separator);
    g_autofree char *text = g_strconcat(list, from + count < cards->len ? separator : "", NULL);
    yk_document_paragraph(key->sheet->document, YK_SHEET_TEXT, text);
  }
  yk_document_skip(key->sheet->document, 3);
}

/* Side by side where they are short. */
static void add_lists(const Key *key, GPtrArray *lists, const char *separator) {
  YkDocument *document = key->sheet->document;
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  double widest = 0, width = yk_document_rest(document).width;
  for (guint i = 0; i < lists->len; i++) {
    g_ptr_array_add(texts, yk_cards_join(lists->pdata[i], separator));
    widest = MAX(widest, yk_text_width(YK_SHEET_TEXT, texts->pdata[i]));
  }
  guint columns = (guint)(width / (widest + 28));
  YkRect row = {0};
  for (guint i = 0; i < lists->len; i++) {
    if (columns < 2) {
      add_cards(key, lists->pdata[i], separator);
      continue;
    }
    row = i % columns ? row : yk_document_take(document, ROW);
    YkRect cell = {row.x + i % columns * width / columns, row.y, width / columns, ROW};
    yk_scene_text(yk_document_scene(document), cell, YK_SHEET_TEXT, texts->pdata[i]);
  }
}

static void add_sets(const Key *key, GPtrArray *sets) {
  const gboolean more = mpz_cmp_ui(yk_solution_set_count(key->solution), sets->len) > 0;
  if (sets->len == 1 && !more)
    return;
  g_autofree char *some = g_strdup_printf(_("Optimal sets: the first %u"), sets->len);
  yk_paper_heading(key->sheet->document, more ? some : _("Optimal sets"), 3 * ROW);
  add_lists(key, sets, ", ");
}

static void add_orders(const Key *key, GPtrArray *orders, gboolean more) {
  g_autofree char *some = g_strdup_printf(_("Optimal orders: the first %u"), orders->len);
  yk_paper_heading(key->sheet->document, more ? some : _("Optimal orders"), 3 * ROW);
  add_lists(key, orders, " → ");
}

void yk_key_add(const YkSheet *sheet, const YkKeyContent *content) {
  const Key key = {sheet, content->solution, content->table};
  yk_sheet_header(sheet);
  add_summary(&key, content->orders);
  add_ending(&key);
  if (!yk_first_table_size(content->table))
    return;
  add_first_table(&key);
  add_strategies(&key, content->games);
  if (yk_solution_has_sets(content->solution)) {
    add_sets(&key, content->first_sets);
    add_orders(&key, content->first_orders, content->more_orders);
  } else {
    yk_paper_heading(sheet->document, _("The order of that game"), 3 * ROW);
    add_cards(&key, yk_solution_order(content->solution), " → ");
  }
  if (content->picture)
    yk_key_add_picture(sheet, content->picture);
  yk_paper_heading(sheet->document, _("Why no game scores more"), 170);
  yk_proof_add(sheet->document, content->story);
  if (content->argument)
    yk_key_add_argument(sheet, content->argument);
}
