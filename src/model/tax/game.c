#include "model/tax/game.h"

#include "base/language.h"
#include "base/text/card-text.h"
#include "model/tax/explain/chains.h"
#include "model/tax/explain/classwork.h"
#include "model/tax/proof/own-proof.h"
#include "model/tax/sheets/sheet-plan.h"

#define SEPARATE_ONES "separate-ones"
#define LEFTOVERS "leftovers"

static JsonNode *setup_with_board(JsonNode *setup, const YkCards *cards, YkRule rule) {
  g_autoptr(JsonNode) with_cards = yk_json_with(setup, "cards", yk_json_cards(cards));
  return yk_json_with(with_cards, "rule",
                      rule == YK_RULE_SEPARATE_ONES ? yk_json_string(SEPARATE_ONES) : NULL);
}

static JsonNode *setup_from_text(const char *text, GError **error) {
  g_autoptr(YkCards) cards = yk_card_text_read(text, error);
  return cards ? yk_json_object("cards", yk_json_cards(cards), NULL) : NULL;
}

static JsonNode *default_setup(void) {
  return setup_from_text("1 2 4 8 5 25", NULL);
}

static YkCards *read_cards(JsonNode *setup, GError **error) {
  const char *text = yk_json_read_string(setup, "cards", error);
  if (!text)
    return NULL;
  return *text ? yk_card_text_read(text, error) : yk_cards_new();
}

static char *describe_board(JsonNode *setup) {
  g_autoptr(YkCards) cards = read_cards(setup, NULL);
  g_autofree char *text = cards ? yk_card_text_write(cards) : NULL;
  return text ? g_strjoin("; ", text, yk_json_read_string(setup, "rule", NULL), NULL) : NULL;
}

static YkBoard *read_board(JsonNode *setup, GError **error) {
  g_autoptr(YkCards) cards = read_cards(setup, error);
  if (!cards)
    return NULL;
  if (!yk_json_get(setup, "rule"))
    return yk_board_new(cards);
  if (g_strcmp0(yk_json_read_string(setup, "rule", NULL), SEPARATE_ONES) == 0)
    return yk_chains_separate_board(cards, error);
  yk_json_refuse("rule", error);
  return NULL;
}

static gpointer open_game(JsonNode *setup, GError **error) {
  g_autoptr(YkBoard) board = read_board(setup, error);
  if (!board || !yk_classwork_check(setup, board, error) || !yk_sheet_plan_check(setup, error))
    return NULL;
  g_autoptr(YkBoxes) boxes = yk_own_boxes_read(setup, board, error);
  return boxes ? yk_position_new(board) : NULL;
}

static gboolean apply_move(gpointer position, JsonNode *move, GError **error) {
  if (g_strcmp0(yk_json_read_string(move, NULL, NULL), LEFTOVERS) == 0)
    return yk_position_sweep(position, error);
  gint64 card = 0;
  return yk_json_read_int(move, NULL, 0, G_MAXINT64, &card, error) &&
         yk_position_pick(position, (guint64)card, error);
}

const YkActivity yk_tax_activity = {
    .id = "tax",
    .title = N_("Tax Collector"),
    .rules = N_("Collect the largest total that you can.\n\n"
                "1. You may pick a card only if at least one of its proper divisors is still on "
                "the board.\n"
                "2. You keep the card. The collector takes all of its proper divisors that are "
                "still on the board.\n"
                "3. When no pick is possible, the collector takes what is left.\n\n"
                "A proper divisor is any divisor but the number itself. The proper divisors of 8 "
                "are 1, 2 and 4."),
    .default_setup = default_setup,
    .setup_from_text = setup_from_text,
    .open = open_game,
    .apply = apply_move,
    .copy = (gpointer(*)(gconstpointer))yk_position_copy,
    .free = (GDestroyNotify)yk_position_free,
    .classwork = (const char *const[]){"votes", "guesses", "attempts", "proof", NULL},
    .board = describe_board,
    .is_main = TRUE,
};

YkPage *yk_tax_page_new(const char *name, const YkCards *cards, YkRule rule, GError **error) {
  g_autoptr(JsonNode) empty = yk_json_object(NULL, NULL);
  return yk_page_new(&yk_tax_activity, name, setup_with_board(empty, cards, rule), NULL, error);
}

const YkPosition *yk_tax_position(const YkPage *page) {
  return yk_page_state(page);
}

const YkBoard *yk_tax_board(const YkPage *page) {
  return yk_tax_position(page)->board;
}

YkCards *yk_tax_cards(const YkPage *page) {
  YkCards *cards = yk_cards_copy(yk_board_cards(yk_tax_board(page)));
  if (yk_board_rule(yk_tax_board(page)) == YK_RULE_SEPARATE_ONES)
    yk_cards_sort(cards);
  return cards;
}

YkCards *yk_tax_first_cards(const YkPage *page) {
  g_autoptr(YkPosition) start = yk_position_new(yk_tax_board(page));
  return yk_position_legal_picks(start);
}

YkPage *yk_tax_with_board(const YkPage *page, const YkCards *cards, YkRule rule, GError **error) {
  g_autoptr(YkCards) before = yk_tax_cards(page);
  if (rule == yk_board_rule(yk_tax_board(page)) && yk_cards_compare(cards, before) == 0)
    return yk_page_ref(page);
  return yk_page_with_setup(page, setup_with_board(yk_page_setup(page), cards, rule), error);
}

YkPage *yk_tax_with_cards(const YkPage *page, const YkCards *cards) {
  YkPage *edited = yk_tax_with_board(page, cards, yk_board_rule(yk_tax_board(page)), NULL);
  return edited ? edited : yk_tax_with_board(page, cards, YK_RULE_SHARED_ONE, NULL);
}

YkPage *yk_tax_with_picks(const YkPage *page, const YkCards *picks, GError **error) {
  JsonNode *moves = yk_json_array();
  for (guint i = 0; i < picks->len; i++)
    yk_json_append(moves, yk_json_int((gint64)yk_cards_at(picks, i)));
  return yk_page_with_moves(page, moves, error);
}

YkPage *yk_tax_after_pick(const YkPage *page, guint64 card, GError **error) {
  return yk_page_with_move(page, yk_json_int((gint64)card), error);
}

YkPage *yk_tax_after_leftovers(const YkPage *page, GError **error) {
  return yk_page_with_move(page, yk_json_string(LEFTOVERS), error);
}
