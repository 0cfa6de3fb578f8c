#include "model/tax/explain/classwork.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "base/text/number-text.h"
#include "model/tax/goals/finder.h"

#define PREDICT "predict"
#define ATTEMPTS "attempts"
#define LARGEST_TOTAL (YK_MAX_CARD * YK_MAX_CARDS)
#define LAST_BOARD 9999

static const struct {
  const char *key, *member;
  gint64 limit;
} tallies[] = {
    [YK_TALLY_GUESSES] = {"guesses", "total", LARGEST_TOTAL},
    [YK_TALLY_VOTES] = {"votes", "hands", 999},
};

static guint list_length(JsonNode *setup, const char *key) {
  JsonNode *list = yk_json_get(setup, key);
  return list ? yk_json_length(list) : 0;
}

static JsonNode *list_at(JsonNode *setup, const char *key, guint index) {
  return yk_json_at(yk_json_get(setup, key), index);
}

/* The page with `element`, which it takes, at `index` of a list; or without that one for NULL. */
static YkPage *with_element(const YkPage *page, const char *key, guint index, JsonNode *element,
                            GError **error) {
  JsonNode *setup = yk_page_setup(page);
  g_autoptr(JsonNode) list = yk_json_array();
  for (guint i = 0; i < MAX(list_length(setup, key), index + 1); i++)
    if (i != index || element)
      yk_json_append(list, i == index ? element : json_node_ref(list_at(setup, key, i)));
  return yk_page_with_value(page, key, yk_json_length(list) ? json_node_ref(list) : NULL, error);
}

gboolean yk_predicting(const YkPage *page) {
  JsonNode *predict = yk_json_get(yk_page_setup(page), PREDICT);
  return predict && json_node_get_boolean(predict);
}

YkPage *yk_predicting_with(const YkPage *page, gboolean predicting) {
  return yk_page_with_value(page, PREDICT, predicting ? yk_json_bool(TRUE) : NULL, NULL);
}

guint64 yk_tally_limit(YkTally tally) {
  return (guint64)tallies[tally].limit;
}

static gboolean check_tally(JsonNode *setup, YkTally tally, const YkBoard *board, GError **error) {
  const char *key = tallies[tally].key;
  if (!yk_json_get(setup, key))
    return TRUE;
  if (!yk_json_read_array(setup, key, YK_MAX_CARDS, error))
    return FALSE;
  g_autoptr(YkPosition) start = yk_position_new(board);
  for (guint i = 0; i < list_length(setup, key); i++) {
    JsonNode *entry = list_at(setup, key, i);
    gint64 card = 0, number = 0;
    if (!yk_json_read_int(entry, "card", 1, YK_MAX_CARD, &card, error) ||
        !yk_json_read_int(entry, tallies[tally].member, 1, tallies[tally].limit, &number, error) ||
        !yk_position_check(start, (guint64)card, error))
      return FALSE;
  }
  return TRUE;
}

static guint64 tally_member(JsonNode *setup, YkTally tally, guint index, const char *member) {
  return (guint64)json_node_get_int(yk_json_get(list_at(setup, tallies[tally].key, index), member));
}

guint64 *yk_tally_read(const YkPage *page, YkTally tally, const YkCards *first_cards) {
  JsonNode *setup = yk_page_setup(page);
  guint64 *numbers = g_new0(guint64, first_cards->len);
  /* Backwards, so that the one that counts among a file's repeats is the one that gets edited. */
  for (guint i = list_length(setup, tallies[tally].key); i-- > 0;)
    numbers[yk_cards_find(first_cards, tally_member(setup, tally, i, "card"))] =
        tally_member(setup, tally, i, tallies[tally].member);
  return numbers;
}

YkPage *yk_tally_with(const YkPage *page, YkTally tally, guint64 card, guint64 number,
                      GError **error) {
  JsonNode *setup = yk_page_setup(page);
  guint index = 0;
  while (index < list_length(setup, tallies[tally].key) &&
         tally_member(setup, tally, index, "card") != card)
    index++;
  JsonNode *entry = number
                        ? yk_json_object("card", yk_json_int((gint64)card), tallies[tally].member,
                                         yk_json_int((gint64)number), NULL)
                        : NULL;
  return with_element(page, tallies[tally].key, index, entry, error);
}

static void attempt_clear(YkAttempt *attempt) {
  g_clear_pointer(&attempt->picks, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(YkAttempt, attempt_clear)

static gboolean read_game(JsonNode *node, YkAttempt *attempt, GError **error) {
  gint64 number = 0;
  if (yk_json_get(node, "total") && !yk_json_get(node, "picks")) {
    const gboolean valid = yk_json_read_int(node, "total", 0, LARGEST_TOTAL, &number, error);
    attempt->total = (guint64)number;
    return valid;
  }
  JsonArray *values = yk_json_read_array(node, "picks", YK_MAX_CARDS, error);
  if (!values)
    return FALSE;
  attempt->picks = yk_cards_new();
  for (guint i = 0; i < json_array_get_length(values); i++) {
    if (!yk_json_read_int(json_array_get_element(values, i), NULL, 1, YK_MAX_CARD, &number, error))
      return FALSE;
    yk_cards_add(attempt->picks, (guint64)number);
  }
  attempt->total = yk_cards_sum(attempt->picks);
  return TRUE;
}

static gboolean read_attempt(JsonNode *node, YkAttempt *attempt, GError **error) {
  gint64 board = 0;
  attempt->name = yk_json_read_string(node, "name", error);
  if (!attempt->name || (yk_json_get(node, "board") &&
                         !yk_json_read_int(node, "board", 1, LAST_BOARD, &board, error)))
    return FALSE;
  attempt->board = (guint)board;
  if (yk_json_get(node, "cards")) {
    attempt->cards = yk_json_read_string(node, "cards", error);
    if (!attempt->cards)
      return FALSE;
  }
  return read_game(node, attempt, error);
}

YkPosition *yk_attempt_play(const YkAttempt *attempt, const YkBoard *page_board, GError **error) {
  g_autoptr(YkCards) cards = attempt->cards ? yk_card_text_read(attempt->cards, error) : NULL;
  if (attempt->cards && !cards)
    return NULL;
  /* Only a class set gives an attempt a board of its own. */
  if (cards && cards->len > YK_FINDER_MOST_SIZE) {
    yk_refuse(error, _("A board of a class set has at most %d cards."), YK_FINDER_MOST_SIZE);
    return NULL;
  }
  g_autoptr(YkBoard) board = cards ? yk_board_new(cards) : yk_board_ref(page_board);
  g_autoptr(YkPosition) position = yk_position_new(board);
  for (guint i = 0; attempt->picks && i < attempt->picks->len; i++) {
    g_autoptr(GError) cause = NULL;
    if (!yk_position_pick(position, yk_cards_at(attempt->picks, i), &cause)) {
      yk_refuse(error, _("Pick %1$u breaks the rules. %2$s"), i + 1, cause->message);
      return NULL;
    }
  }
  return g_steal_pointer(&position);
}

/* A total is not held against the best one, since a refusal would give that away. */
static gboolean check_attempt(JsonNode *node, const YkBoard *board, GError **error) {
  g_auto(YkAttempt) attempt = {NULL};
  if (!read_attempt(node, &attempt, error))
    return FALSE;
  if (g_utf8_strlen(attempt.name, -1) > YK_MAX_ATTEMPT_NAME)
    return yk_refuse(error, _("A name can have up to %d characters."), YK_MAX_ATTEMPT_NAME);
  g_autoptr(YkPosition) end = yk_attempt_play(&attempt, board, error);
  if (!end)
    return FALSE;
  const guint64 most = yk_cards_sum(yk_board_cards(end->board));
  g_autofree char *sum = yk_number_text(most);
  return attempt.total <= most || yk_refuse(error, _("All the cards together make only %s."), sum);
}

gboolean yk_classwork_check(JsonNode *setup, const YkBoard *board, GError **error) {
  gboolean predicting = FALSE;
  if ((yk_json_get(setup, PREDICT) && !yk_json_read_bool(setup, PREDICT, &predicting, error)) ||
      (yk_json_get(setup, ATTEMPTS) &&
       !yk_json_read_array(setup, ATTEMPTS, YK_MAX_ATTEMPTS, error)))
    return FALSE;
  for (guint i = 0; i < list_length(setup, ATTEMPTS); i++)
    if (!check_attempt(list_at(setup, ATTEMPTS, i), board, error))
      return FALSE;
  return check_tally(setup, YK_TALLY_GUESSES, board, error) &&
         check_tally(setup, YK_TALLY_VOTES, board, error);
}

YkAttempts *yk_attempts_read(const YkPage *page) {
  JsonNode *setup = yk_page_setup(page);
  YkAttempts *attempts = g_array_new(FALSE, TRUE, sizeof(YkAttempt));
  g_array_set_clear_func(attempts, (GDestroyNotify)attempt_clear);
  g_array_set_size(attempts, list_length(setup, ATTEMPTS));
  for (guint i = 0; i < attempts->len; i++)
    read_attempt(list_at(setup, ATTEMPTS, i), yk_attempts_at(attempts, i), NULL);
  return attempts;
}

static char *unused_name(JsonNode *setup, guint index) {
  for (guint number = index + 1;; number++) {
    g_autofree char *name = g_strdup_printf(_("Group %u"), number);
    gboolean used = FALSE;
    for (guint i = 0; i < list_length(setup, ATTEMPTS); i++)
      used |= i != index &&
              g_str_equal(name, yk_json_read_string(list_at(setup, ATTEMPTS, i), "name", NULL));
    if (!used)
      return g_steal_pointer(&name);
  }
}

static JsonNode *attempt_node(const YkAttempt *attempt, const char *name) {
  JsonNode *node = yk_json_object("name", yk_json_string(name), NULL);
  JsonObject *members = json_node_get_object(node);
  if (attempt->picks) {
    JsonNode *picks = yk_json_array();
    for (guint i = 0; i < attempt->picks->len; i++)
      yk_json_append(picks, yk_json_int((gint64)yk_cards_at(attempt->picks, i)));
    json_object_set_member(members, "picks", picks);
  } else {
    json_object_set_int_member(members, "total", (gint64)attempt->total);
  }
  if (attempt->board)
    json_object_set_int_member(members, "board", attempt->board);
  if (attempt->cards)
    json_object_set_string_member(members, "cards", attempt->cards);
  return node;
}

YkPage *yk_attempts_with(const YkPage *page, guint index, const YkAttempt *attempt,
                         GError **error) {
  index = MIN(index, list_length(yk_page_setup(page), ATTEMPTS));
  if (index >= YK_MAX_ATTEMPTS) {
    yk_refuse(error, _("A page keeps up to %d entries for each class. Remove one first."),
              YK_MAX_ATTEMPTS);
    return NULL;
  }
  g_autofree char *typed = g_strstrip(g_strdup(attempt->name));
  g_autofree char *name = *typed ? g_strdup(typed) : unused_name(yk_page_setup(page), index);
  g_autoptr(YkPage) edited =
      with_element(page, ATTEMPTS, index, attempt_node(attempt, name), error);
  if (edited && attempt->picks && attempt->total &&
      attempt->total != yk_cards_sum(attempt->picks)) {
    g_autofree char *sum = yk_number_text(yk_cards_sum(attempt->picks));
    g_autofree char *total = yk_number_text(attempt->total);
    yk_refuse(error, _("These picks make %1$s, not %2$s."), sum, total);
    return NULL;
  }
  return g_steal_pointer(&edited);
}

YkPage *yk_attempts_without(const YkPage *page, guint index) {
  return with_element(page, ATTEMPTS, index, NULL, NULL);
}
