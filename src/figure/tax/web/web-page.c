#include "figure/tax/web/web-page.h"

#include "base/language.h"
#include "figure/tax/web/board-html.h"
#include "figure/tax/web/colours.h"
#include "figure/tax/web/web-resources.h"
#include "figure/tax/web/words.h"
#include "model/tax/explain/commentary.h"
#include "model/tax/game.h"
#include "model/tax/sheets/sheet-plan.h"

/* The index of `node` in `list`, which takes it unless it has an equal one. */
static JsonNode *index_in(JsonNode *list, JsonNode *node) {
  g_autoptr(JsonNode) taken = node;
  guint index = 0;
  while (index < yk_json_length(list) && !json_node_equal(yk_json_at(list, index), taken))
    index++;
  if (index == yk_json_length(list))
    yk_json_append(list, g_steal_pointer(&taken));
  return yk_json_int(index);
}

static JsonNode *cards_node(const YkBoard *board, JsonNode *card_words) {
  JsonNode *cards = yk_json_array();
  for (guint i = 0; i < yk_board_size(board); i++) {
    JsonNode *card = yk_json_array();
    const YkIndexes divisors = yk_board_divisors(board, i);
    yk_json_append(card, yk_json_int((gint64)yk_board_card(board, i)));
    yk_json_append(card, index_in(card_words, yk_web_card_words(yk_board_card(board, i))));
    for (guint j = 0; j < divisors.count; j++)
      yk_json_append(card, yk_json_int(divisors.at[j]));
    yk_json_append(cards, card);
  }
  return cards;
}

static JsonNode *board_node(const YkWebBoard *board, JsonNode *card_words,
                            JsonNode *question_lists) {
  JsonNode *questions = yk_json_array();
  for (char **question = board->questions; *question; question++)
    yk_json_append(questions, yk_json_string(*question));
  JsonNode *node = yk_json_object("number", yk_json_int(board->number), "questions",
                                  index_in(question_lists, questions), "cards",
                                  cards_node(board->board, card_words), NULL);
  if (*board->name)
    json_object_set_string_member(json_node_get_object(node), "name", board->name);
  if (board->best)
    json_object_set_int_member(json_node_get_object(node), "best", (gint64)board->best);
  return node;
}

/* The `Data` of page.js, with no < that could end its element. A browser keeps a pupil's games
 * under its id, which is the same whenever the same boards are saved. */
static char *data_text(const GArray *boards, const char *title) {
  JsonNode *list = yk_json_array(), *card_words = yk_json_array(), *questions = yk_json_array();
  g_autoptr(GString) identity = g_string_new(title);
  for (guint i = 0; i < boards->len; i++) {
    const YkWebBoard *board = &g_array_index(boards, YkWebBoard, i);
    g_autofree char *cards = yk_cards_join(yk_board_cards(board->board), " ");
    g_string_append_printf(identity, "\n%s", cards);
    yk_json_append(list, board_node(board, card_words, questions));
  }
  g_autofree char *id = g_compute_checksum_for_string(G_CHECKSUM_SHA1, identity->str, -1);
  g_autoptr(JsonNode) data = yk_json_object(
      "id", yk_json_string(id), "mostListed", yk_json_int(YK_MOST_LISTED), "words", yk_web_words(),
      "cardWords", card_words, "questions", questions, "boards", list, NULL);
  g_autofree char *json = json_to_string(data, FALSE);
  GString *text = g_string_new(json);
  g_string_replace(text, "<", "\\u003c", 0);
  return g_string_free(text, FALSE);
}

/* Lines that begin as “1. ” does are a list. */
static char *rules_html(void) {
  g_auto(GStrv) lines = g_regex_split_simple("\n+", _(yk_tax_activity.rules), 0, 0);
  GString *html = g_string_new(NULL);
  gboolean listing = FALSE;
  for (char **line = lines; *line; line++) {
    const gboolean numbered = g_regex_match_simple("^\\d\\. ", *line, 0, 0);
    if (numbered != listing)
      g_string_append(html, numbered ? "<ol>" : "</ol>");
    listing = numbered;
    yk_html_add(html, numbered ? "li" : "p", *line + (numbered ? strlen("1. ") : 0));
  }
  return g_string_free(g_string_append(html, listing ? "</ol>" : ""), FALSE);
}

static char *source_file(const char *name) {
  g_autofree char *path = g_strconcat("/yaksu/web/", name, NULL);
  g_autoptr(GBytes) bytes = g_resource_lookup_data(yk_web_get_resource(), path, 0, NULL);
  return g_strdup(g_bytes_get_data(bytes, NULL));
}

/* By which the page's security policy lets this script run, and no other. */
static char *script_hash(const char *script) {
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize length = sizeof digest;
  g_checksum_update(checksum, (const guchar *)script, -1);
  g_checksum_get_digest(checksum, digest, &length);
  return g_base64_encode(digest, length);
}

static char *title_of(const YkWebRequest *request) {
  if (request->title || !request->page)
    return g_strdup(request->title ? request->title : yk_lesson_title(request->lesson));
  g_autoptr(YkSheetPlan) plan = yk_sheet_plan_new(request->page);
  return g_strdup(*plan->title ? plan->title : yk_page_title(request->page));
}

static void add_part(GHashTable *parts, const char *slot, char *html) {
  g_hash_table_insert(parts, (char *)slot, html);
}

static gboolean fill_slot(const GMatchInfo *slot, GString *html, gpointer parts) {
  g_autofree char *name = g_match_info_fetch(slot, 1);
  const char *part = g_hash_table_lookup(parts, name);
  g_autofree char *label = part ? NULL : g_markup_escape_text(yk_web_label(name), -1);
  g_string_append(html, part ? part : label);
  return FALSE;
}

GBytes *yk_web_page_new(const YkWebRequest *request, const YkBudget *budget, GError **error) {
  g_autoptr(GArray) boards = yk_web_boards_new(request, budget, error);
  if (!boards)
    return NULL;
  g_autofree char *title = title_of(request);
  char *script = source_file("page.js");
  g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  add_part(parts, "title", g_markup_escape_text(title, -1));
  add_part(parts, "colours", yk_web_colours());
  add_part(parts, "style", source_file("page.css"));
  add_part(parts, "boards", yk_boards_html(boards));
  add_part(parts, "rules-text", rules_html());
  add_part(parts, "data", data_text(boards, title));
  add_part(parts, "script-hash", script_hash(script));
  add_part(parts, "script", script);

  /* In one pass, so that a teacher's text is never taken for a slot. */
  g_autofree char *template = source_file("page.html");
  g_autoptr(GRegex) slots = g_regex_new("\\{\\{([a-z-]+)\\}\\}", 0, 0, NULL);
  char *html = g_regex_replace_eval(slots, template, -1, 0, 0, fill_slot, parts, error);
  return html ? g_bytes_new_take(html, strlen(html)) : NULL;
}
