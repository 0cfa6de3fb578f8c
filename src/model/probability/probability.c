#include "model/probability/probability.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "base/text/number-text.h"
#include "model/probability/draws.h"

const YkEvent yk_asks[YK_ASKS] = {YK_EVENT_A, YK_EVENT_B, YK_EVENT_BOTH, YK_EVENT_EITHER};
const YkEvent yk_givens[YK_GIVENS] = {YK_EVENT_ALL, YK_EVENT_A, YK_EVENT_B, YK_EVENT_NOT_A,
                                      YK_EVENT_NOT_B};

static const char *const event_keys[] = {"a", "b"};
static const char *const saved_names[YK_EVENT_ALL + 1] = {
    [YK_EVENT_A] = "a",           [YK_EVENT_B] = "b",         [YK_EVENT_BOTH] = "both",
    [YK_EVENT_EITHER] = "either", [YK_EVENT_NOT_A] = "not-a", [YK_EVENT_NOT_B] = "not-b",
    [YK_EVENT_ALL] = "all",
};

static JsonNode *default_setup(void) {
  static const char *const texts[][2] = {
      {"from", "cards"}, {"outcomes", "1-10"}, {"a", "even"},   {"b", "at most 5"}, {"p_a", "0.4"},
      {"p_b", "0.3"},    {"p_both", "0.12"},   {"ask", "both"}, {"given", "all"},
  };
  JsonNode *setup = yk_json_object("seed", yk_json_int(1), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    json_object_set_string_member(json_node_get_object(setup), texts[i][0], texts[i][1]);
  return setup;
}

static gboolean read_event(JsonNode *setup, const char *key, const YkEvent *choices, guint count,
                           YkEvent *event, GError **error) {
  for (guint i = 0; i < count; i++) {
    *event = choices[i];
    if (g_strcmp0(yk_json_read_string(setup, key, NULL), saved_names[*event]) == 0)
      return TRUE;
  }
  return yk_json_refuse(key, error);
}

static YkExperiment *read_experiment(JsonNode *setup, GError **error) {
  static const char *const keys[] = {"from", "outcomes", "a", "b", "p_a", "p_b", "p_both"};
  const char *text[G_N_ELEMENTS(keys)];
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    text[i] = yk_json_read_string(setup, keys[i], error);
    if (!text[i])
      return NULL;
  }
  if (g_str_equal(text[0], "cards"))
    return yk_experiment_new_cards(text[1], text[2], text[3], error);
  if (g_str_equal(text[0], "numbers"))
    return yk_experiment_new_typed(text[4], text[5], text[6], error);
  yk_json_refuse("from", error);
  return NULL;
}

static gpointer open_state(JsonNode *setup, GError **error) {
  YkProbability state = {0};
  gint64 seed = 0;
  if (!yk_json_read_int(setup, "seed", 0, G_MAXUINT32, &seed, error) ||
      !read_event(setup, "ask", yk_asks, YK_ASKS, &state.ask, error) ||
      !read_event(setup, "given", yk_givens, YK_GIVENS, &state.given, error))
    return NULL;
  state.seed = (guint32)seed;
  state.experiment = read_experiment(setup, error);
  return state.experiment ? g_memdup2(&state, sizeof state) : NULL;
}

static gboolean apply_move(gpointer data, JsonNode *move, GError **error) {
  YkProbability *state = data;
  gint64 count = 0;
  if (!yk_json_read_int(move, NULL, 1, YK_MAX_DRAWS, &count, error))
    return FALSE;
  if (state->draws + count > YK_MAX_DRAWS) {
    g_autofree char *limit = yk_number_text(YK_MAX_DRAWS);
    return yk_refuse(error, _("The limit is %s draws. Start again to draw more."), limit);
  }
  state->draws += (guint)count;
  return TRUE;
}

static gpointer copy_state(gconstpointer data) {
  YkProbability *copy = g_memdup2(data, sizeof *copy);
  yk_experiment_ref(copy->experiment);
  return copy;
}

static void free_state(gpointer data) {
  yk_experiment_unref(((YkProbability *)data)->experiment);
  g_free(data);
}

const YkActivity yk_probability_activity = {
    .id = "probability",
    .title = N_("Probability"),
    .rules = N_("One card, ball or face of a die comes up at random, and each is equally likely. "
                "An event is something that may happen, such as an even number.\n\n"
                "In diagrams and formulas, A∩B means that A and B both happen, A∪B that at least "
                "one does, and Aᶜ that A does not. P(A|B) counts only the cases of B."),
    .default_setup = default_setup,
    .board_keys = (const char *const[]){"from", "outcomes", "p_a", "p_b", "p_both", "seed", NULL},
    .open = open_state,
    .apply = apply_move,
    .copy = copy_state,
    .free = free_state,
};

const YkProbability *yk_probability(const YkPage *page) {
  return yk_page_state(page);
}

const char *yk_probability_text(const YkPage *page, const char *key) {
  return yk_json_read_string(yk_page_setup(page), key, NULL);
}

/* Takes `setup`, and returns it with `key` set to `text`. */
static JsonNode *with_text(JsonNode *setup, const char *key, const char *text) {
  g_autoptr(JsonNode) before = setup;
  return yk_json_with(before, key, yk_json_string(text));
}

static JsonNode *with_cards(JsonNode *setup, const char *key, const YkCards *cards) {
  g_autofree char *text = yk_card_text_write(cards);
  return with_text(setup, key, text);
}

static JsonNode *setup_of(const YkPage *page) {
  return json_node_ref(yk_page_setup(page));
}

/* Typing the same thing again must not cost the draws. */
static YkPage *edited(const YkPage *page, JsonNode *setup, GError **error) {
  if (!json_node_equal(setup, yk_page_setup(page)))
    return yk_page_with_setup(page, setup, error);
  json_node_unref(setup);
  return yk_page_ref(page);
}

YkPage *yk_probability_from_cards(const YkPage *page, gboolean cards, GError **error) {
  return edited(page, with_text(setup_of(page), "from", cards ? "cards" : "numbers"), error);
}

YkPage *yk_probability_with_outcomes(const YkPage *page, const char *text, GError **error) {
  const YkExperiment *before = yk_probability(page)->experiment;
  g_autoptr(YkCards) outcomes = yk_card_text_read_with_repeats(text, error);
  if (!outcomes)
    return NULL;
  JsonNode *setup = with_cards(setup_of(page), "outcomes", outcomes);
  for (guint side = 0; side < 2; side++) {
    if (before->rules[side].kind != YK_EVENT_RULE_CHOSEN)
      continue;
    g_autoptr(YkCards) kept = yk_cards_new();
    for (guint i = 0; i < before->events[side]->len; i++)
      if (yk_cards_find(outcomes, yk_cards_at(before->events[side], i)) >= 0)
        yk_cards_add(kept, yk_cards_at(before->events[side], i));
    setup = with_cards(setup, event_keys[side], kept);
  }
  return edited(page, setup, error);
}

YkPage *yk_probability_with_event(const YkPage *page, guint side, const char *text,
                                  GError **error) {
  YkEventRule rule;
  g_autoptr(YkCards) cards =
      yk_event_read(text, yk_probability(page)->experiment->outcomes, &rule, error);
  if (!cards)
    return NULL;
  g_autofree char *saved =
      rule.kind == YK_EVENT_RULE_CHOSEN ? yk_card_text_write(cards) : yk_event_rule_text(rule);
  return edited(page, with_text(setup_of(page), event_keys[side], saved), error);
}

YkPage *yk_probability_with_card_flipped(const YkPage *page, guint side, guint64 card,
                                         GError **error) {
  g_autoptr(YkCards) cards = yk_cards_copy(yk_probability(page)->experiment->events[side]);
  yk_cards_toggle(cards, card);
  return edited(page, with_cards(setup_of(page), event_keys[side], cards), error);
}

YkPage *yk_probability_with_numbers(const YkPage *page, const char *a, const char *b,
                                    const char *both, GError **error) {
  JsonNode *setup = with_text(with_text(setup_of(page), "p_a", a), "p_b", b);
  return edited(page, with_text(setup, "p_both", both), error);
}

YkPage *yk_probability_with_seed(const YkPage *page, guint32 seed, GError **error) {
  return edited(page, yk_json_with(yk_page_setup(page), "seed", yk_json_int(seed)), error);
}

YkPage *yk_probability_with_question(const YkPage *page, YkEvent ask, YkEvent given,
                                     GError **error) {
  g_autoptr(YkPage) asked =
      yk_page_with_value(page, "ask", yk_json_string(saved_names[ask]), error);
  return asked ? yk_page_with_value(asked, "given", yk_json_string(saved_names[given]), error)
               : NULL;
}

YkPage *yk_probability_after_draws(const YkPage *page, guint count, GError **error) {
  guint room = YK_MAX_DRAWS - yk_probability(page)->draws;
  return yk_page_with_move(page, yk_json_int(room ? MIN(count, room) : count), error);
}

guint yk_probability_draw_stages(const YkProbability *state) {
  return state->draws ? 0 : 5;
}

guint yk_probability_draws_shown(const YkProbability *state, guint stages) {
  guint draws = state->draws;
  for (guint i = 0; i < MIN(stages, yk_probability_draw_stages(state)); i++)
    draws = MAX(1, draws * 10);
  return draws;
}
