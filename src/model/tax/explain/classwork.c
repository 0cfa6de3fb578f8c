#include "model/tax/explain/classwork.h"

#include "base/error.h"
#include "base/language.h"
#include "model/tax/game.h"

#define PREDICT "predict"
#define GUESSES "guesses"
#define ATTEMPTS "attempts"

static gboolean check_guesses(JsonArray *guesses, const YkBoard *board, GError **error) {
  g_autoptr(YkPosition) start = yk_position_new(board);
  for (guint i = 0; i < json_array_get_length(guesses); i++) {
    JsonNode *guess = json_array_get_element(guesses, i);
    gint64 card = 0, total = 0;
    if (!yk_json_read_int(guess, "card", 1, YK_MAX_CARD, &card, error) ||
        !yk_json_read_int(guess, "total", 1, YK_MAX_GUESS, &total, error) ||
        !yk_position_check(start, (guint64)card, error))
      return FALSE;
  }
  return TRUE;
}

static YkCards *read_picks(JsonNode *attempt, GError **error) {
  JsonArray *values = yk_json_read_array(attempt, "picks", YK_MAX_CARDS, error);
  if (!values)
    return NULL;
  g_autoptr(YkCards) picks = yk_cards_new();
  for (guint i = 0; i < json_array_get_length(values); i++) {
    gint64 card = 0;
    if (!yk_json_read_int(json_array_get_element(values, i), NULL, 1, YK_MAX_CARD, &card, error))
      return NULL;
    yk_cards_add(picks, (guint64)card);
  }
  return g_steal_pointer(&picks);
}

static gboolean check_attempts(JsonArray *attempts, const YkBoard *board, GError **error) {
  for (guint i = 0; i < json_array_get_length(attempts); i++) {
    JsonNode *attempt = json_array_get_element(attempts, i);
    const char *name = yk_json_read_string(attempt, "name", error);
    if (!name)
      return FALSE;
    if (g_utf8_strlen(name, -1) > YK_MAX_ATTEMPT_NAME)
      return yk_refuse(error, _("The name of an attempt can have up to %d characters."),
                       YK_MAX_ATTEMPT_NAME);
    g_autoptr(YkCards) picks = read_picks(attempt, error);
    g_autoptr(YkPosition) end = picks ? yk_position_new_after(board, picks, error) : NULL;
    if (!end)
      return FALSE;
  }
  return TRUE;
}

gboolean yk_classwork_check(JsonNode *setup, const YkBoard *board, GError **error) {
  gboolean predicting = FALSE;
  if (yk_json_get(setup, PREDICT) && !yk_json_read_bool(setup, PREDICT, &predicting, error))
    return FALSE;
  if (yk_json_get(setup, GUESSES)) {
    JsonArray *guesses = yk_json_read_array(setup, GUESSES, YK_MAX_CARDS, error);
    if (!guesses || !check_guesses(guesses, board, error))
      return FALSE;
  }
  if (!yk_json_get(setup, ATTEMPTS))
    return TRUE;
  JsonArray *attempts = yk_json_read_array(setup, ATTEMPTS, YK_MAX_ATTEMPTS, error);
  return attempts && check_attempts(attempts, board, error);
}

gboolean yk_predicting(const YkPage *page) {
  JsonNode *predict = yk_json_get(yk_page_setup(page), PREDICT);
  return predict && json_node_get_boolean(predict);
}

YkPage *yk_predicting_with(const YkPage *page, gboolean predicting) {
  return yk_page_with_value(page, PREDICT, predicting ? yk_json_bool(TRUE) : NULL, NULL);
}

static guint list_length(const YkPage *page, const char *key) {
  JsonNode *list = yk_json_get(yk_page_setup(page), key);
  return list ? json_array_get_length(json_node_get_array(list)) : 0;
}

static JsonNode *list_at(const YkPage *page, const char *key, guint index) {
  return json_array_get_element(json_node_get_array(yk_json_get(yk_page_setup(page), key)), index);
}

/* The page with `element`, which it takes, at `index` of a list; or without that one for NULL. */
static YkPage *with_element(const YkPage *page, const char *key, guint index, JsonNode *element,
                            GError **error) {
  const guint length = list_length(page, key);
  g_autoptr(JsonNode) list = yk_json_array();
  for (guint i = 0; i < MAX(length, index + 1); i++)
    if (i != index || element)
      yk_json_append(list, i == index ? element : json_node_copy(list_at(page, key, i)));
  const gboolean empty = json_array_get_length(json_node_get_array(list)) == 0;
  return yk_page_with_value(page, key, empty ? NULL : g_steal_pointer(&list), error);
}

static guint64 guess_member(const YkPage *page, guint index, const char *key) {
  return (guint64)json_node_get_int(yk_json_get(list_at(page, GUESSES, index), key));
}

static guint guess_count(const YkPage *page) {
  return list_length(page, GUESSES);
}

guint64 *yk_guesses_read(const YkPage *page) {
  const YkCards *cards = yk_board_cards(yk_tax_board(page));
  guint64 *totals = g_new0(guint64, cards->len);
  /* Backwards, so that the one that counts among a file's repeats is the one that gets edited. */
  for (guint i = guess_count(page); i-- > 0;)
    totals[yk_cards_find(cards, guess_member(page, i, "card"))] = guess_member(page, i, "total");
  return totals;
}

YkPage *yk_guesses_with(const YkPage *page, guint64 card, guint64 total, GError **error) {
  guint index = 0;
  while (index < guess_count(page) && guess_member(page, index, "card") != card)
    index++;
  JsonNode *guess = total ? yk_json_object("card", yk_json_int((gint64)card), "total",
                                           yk_json_int((gint64)total), NULL)
                          : NULL;
  return with_element(page, GUESSES, index, guess, error);
}

guint yk_attempts_count(const YkPage *page) {
  return list_length(page, ATTEMPTS);
}

const char *yk_attempt_name(const YkPage *page, guint index) {
  return yk_json_read_string(list_at(page, ATTEMPTS, index), "name", NULL);
}

YkCards *yk_attempt_picks(const YkPage *page, guint index) {
  return read_picks(list_at(page, ATTEMPTS, index), NULL);
}

static char *unused_name(const YkPage *page, guint index) {
  for (guint number = index + 1;; number++) {
    g_autofree char *name = g_strdup_printf(_("Group %u"), number);
    gboolean used = FALSE;
    for (guint i = 0; i < yk_attempts_count(page); i++)
      used |= i != index && g_str_equal(name, yk_attempt_name(page, i));
    if (!used)
      return g_steal_pointer(&name);
  }
}

YkPage *yk_attempts_with(const YkPage *page, guint index, const char *name, const YkCards *picks,
                         GError **error) {
  if (index >= YK_MAX_ATTEMPTS) {
    yk_refuse(error, _("A page keeps up to %d attempts. Remove one first."), YK_MAX_ATTEMPTS);
    return NULL;
  }
  g_autofree char *typed = g_strstrip(g_strdup(name));
  g_autofree char *shown = *typed ? g_strdup(typed) : unused_name(page, index);
  JsonNode *values = yk_json_array();
  for (guint i = 0; i < picks->len; i++)
    yk_json_append(values, yk_json_int((gint64)yk_cards_at(picks, i)));
  return with_element(page, ATTEMPTS, index,
                      yk_json_object("name", yk_json_string(shown), "picks", values, NULL), error);
}

YkPage *yk_attempts_without(const YkPage *page, guint index) {
  return with_element(page, ATTEMPTS, index, NULL, NULL);
}
