#include "model/page.h"

#include "base/error.h"
#include "base/language.h"

#define TAIL "]}" /* of a page's text */

struct YkPage {
  const YkActivity *activity;
  guint serial;
  char *name;
  JsonNode *setup, *moves;
  gpointer state;
  char *text, *checksum;
  gsize length, values;
  gsize moves_at; /* in the text, just after the opening bracket */
};

static void page_clear(gpointer data) {
  YkPage *page = data;
  if (page->state)
    page->activity->free(page->state);
  json_node_unref(page->setup);
  json_node_unref(page->moves);
  g_free(page->name);
  g_free(page->text);
  g_free(page->checksum);
}

static char *clean_name(const char *name) {
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  for (char *c = valid; *c; c++)
    if (g_ascii_iscntrl(*c))
      *c = ' ';
  return g_strstrip(g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), YK_MAX_NAME)));
}

static guint next_serial(void) {
  static gint last;
  return (guint)g_atomic_int_add(&last, 1) + 1;
}

static gboolean replay(YkPage *page, GError **error) {
  page->state = page->activity->open(page->setup, error);
  for (guint i = 0; page->state && i < yk_page_move_count(page); i++) {
    if (!page->activity->apply(page->state, yk_page_move(page, i), error)) {
      g_prefix_error(error, _("Move %u: "), i + 1);
      return FALSE;
    }
  }
  return page->state != NULL;
}

static JsonNode *moves_between(const YkPage *page, guint first, guint end) {
  JsonNode *moves = yk_json_array();
  for (guint i = first; i < MIN(end, yk_page_move_count(page)); i++)
    yk_json_append(moves, json_node_ref(yk_page_move(page, i)));
  return moves;
}

/* Up to and with the bracket that opens the moves. */
static GString *write_head(const YkPage *page) {
  g_autoptr(JsonNode) node = yk_json_object(
      "activity", yk_json_string(page->activity->id), "name", yk_json_string(page->name), "setup",
      json_node_ref(page->setup), "moves", yk_json_array(), NULL);
  g_autofree char *whole = json_to_string(node, FALSE);
  return g_string_new_len(whole, (gssize)(strlen(whole) - strlen(TAIL)));
}

static gboolean begins_with_moves_of(const YkPage *page, const YkPage *model) {
  guint count = model->moves ? yk_page_move_count(model) : 0;
  gboolean begins = count > 0 && count <= yk_page_move_count(page);
  for (guint i = 0; begins && i < count; i++)
    begins = yk_page_move(page, i) == yk_page_move(model, i);
  return begins;
}

/* Moves that `model` has already written are copied, so a move costs little in a long game. */
static gboolean write_text(YkPage *page, const YkPage *model, GError **error) {
  GString *text = write_head(page);
  page->moves_at = text->len;
  const guint copied = begins_with_moves_of(page, model) ? yk_page_move_count(model) : 0;
  if (copied > 0)
    g_string_append_len(text, model->text + model->moves_at,
                        (gssize)(model->length - model->moves_at - strlen(TAIL)));
  g_autoptr(JsonNode) rest = moves_between(page, copied, G_MAXUINT);
  g_autofree char *array = json_to_string(rest, FALSE);
  g_string_append(text, copied > 0 && copied < yk_page_move_count(page) ? "," : "");
  page->length = g_string_append_c(g_string_append(text, array + 1), '}')->len;
  page->text = g_string_free(text, FALSE);
  page->checksum = g_compute_checksum_for_string(G_CHECKSUM_MD5, page->text, (gssize)page->length);
  /* An escape can spell bytes that are no character, even under a key that nothing reads. */
  if (!g_utf8_validate(page->text, (gssize)page->length, NULL))
    return yk_refuse(error, _("It is damaged, or is not a Yaksu lesson."));
  return yk_json_survey(page->text, &page->values, error);
}

/* Takes `setup`, `moves` and `state`. The state is found by a replay if it is NULL. */
static YkPage *assemble(const YkPage *model, const char *name, JsonNode *setup, JsonNode *moves,
                        gpointer state, GError **error) {
  g_autoptr(YkPage) page = g_atomic_rc_box_new0(YkPage);
  page->activity = model->activity;
  page->serial = model->serial;
  page->name = clean_name(name);
  page->setup = setup;
  page->moves = moves ? moves : yk_json_array();
  page->state = state;
  if (!JSON_NODE_HOLDS_OBJECT(setup)) {
    yk_json_refuse("setup", error);
    return NULL;
  }
  if (yk_page_move_count(page) > YK_MAX_MOVES) {
    yk_refuse(error, _("A page holds at most 100,000 moves."));
    return NULL;
  }
  if ((!state && !replay(page, error)) || !write_text(page, model, error))
    return NULL;
  return g_steal_pointer(&page);
}

YkPage *yk_page_new(const YkActivity *activity, const char *name, JsonNode *setup, JsonNode *moves,
                    GError **error) {
  const YkPage model = {.activity = activity, .serial = next_serial()};
  return assemble(&model, name, setup, moves, NULL, error);
}

YkPage *yk_page_new_default(const YkActivity *activity) {
  return yk_page_new(activity, "", activity->default_setup(), NULL, NULL);
}

YkPage *yk_page_ref(const YkPage *page) {
  return g_atomic_rc_box_acquire((YkPage *)page);
}

void yk_page_unref(YkPage *page) {
  g_atomic_rc_box_release_full(page, page_clear);
}

const YkActivity *yk_page_activity(const YkPage *page) {
  return page->activity;
}

const char *yk_page_title(const YkPage *page) {
  return *page->name ? page->name : _(page->activity->title);
}

JsonNode *yk_page_setup(const YkPage *page) {
  return page->setup;
}

guint yk_page_move_count(const YkPage *page) {
  return json_array_get_length(json_node_get_array(page->moves));
}

JsonNode *yk_page_move(const YkPage *page, guint index) {
  return json_array_get_element(json_node_get_array(page->moves), index);
}

gconstpointer yk_page_state(const YkPage *page) {
  return page->state;
}

guint yk_page_serial(const YkPage *page) {
  return page->serial;
}

const char *yk_page_text(const YkPage *page, gsize *length, gsize *values) {
  *length = page->length;
  *values = page->values;
  return page->text;
}

const char *yk_page_checksum(const YkPage *page) {
  return page->checksum;
}

static gpointer copy_state(const YkPage *page) {
  if (page->activity->copy)
    return page->activity->copy(page->state);
  YkPage scratch = {.activity = page->activity, .setup = page->setup, .moves = page->moves};
  replay(&scratch, NULL);
  return scratch.state;
}

YkPage *yk_page_with_move(const YkPage *page, JsonNode *move, GError **error) {
  g_autoptr(JsonNode) moves = moves_between(page, 0, G_MAXUINT);
  yk_json_append(moves, move);
  gpointer state = copy_state(page);
  if (!page->activity->apply(state, move, error)) {
    page->activity->free(state);
    return NULL;
  }
  return assemble(page, page->name, json_node_ref(page->setup), g_steal_pointer(&moves), state,
                  error);
}

YkPage *yk_page_with_moves(const YkPage *page, JsonNode *moves, GError **error) {
  return assemble(page, page->name, json_node_ref(page->setup), moves, NULL, error);
}

YkPage *yk_page_rewound(const YkPage *page, guint count) {
  return yk_page_with_moves(page, moves_between(page, 0, count), NULL);
}

YkPage *yk_page_with_setup(const YkPage *page, JsonNode *setup, GError **error) {
  return assemble(page, page->name, setup, NULL, NULL, error);
}

YkPage *yk_page_revised(const YkPage *page, JsonNode *setup, GError **error) {
  return assemble(page, page->name, setup, json_node_ref(page->moves), NULL, error);
}

YkPage *yk_page_with_value(const YkPage *page, const char *key, JsonNode *value, GError **error) {
  return yk_page_revised(page, yk_json_with(page->setup, key, value), error);
}

YkPage *yk_page_renamed(const YkPage *page, const char *name) {
  return assemble(page, name, json_node_ref(page->setup), json_node_ref(page->moves),
                  copy_state(page), NULL);
}

YkPage *yk_page_for_next_class(const YkPage *page) {
  JsonNode *setup = json_node_ref(page->setup);
  for (const char *const *key = page->activity->classwork; key && *key; key++) {
    g_autoptr(JsonNode) before = setup;
    setup = yk_json_with(before, *key, NULL);
  }
  return yk_page_with_setup(page, setup, NULL);
}

YkPage *yk_page_duplicate(const YkPage *page) {
  YkPage *copy = yk_page_renamed(page, page->name);
  copy->serial = next_serial();
  return copy;
}
