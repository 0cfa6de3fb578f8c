#include "base/error.h"
#include "base/language.h"
#include "model/page-private.h"

struct YkPageState {
  gpointer data;
  GDestroyNotify free;
};

static YkPageState *state_new(const YkActivity *activity, gpointer data) {
  YkPageState state = {data, activity->free};
  return g_atomic_rc_box_dup(sizeof state, &state);
}

static void state_clear(gpointer data) {
  YkPageState *state = data;
  state->free(state->data);
}

static void page_clear(gpointer data) {
  YkPage *page = data;
  g_atomic_rc_box_release_full(page->state, state_clear);
  json_node_unref(page->setup);
  json_node_unref(page->moves);
  json_node_unref(page->kept);
  g_array_unref(page->steps);
  g_free(page->name);
  g_free(page->digest);
}

char *yk_clean_name(const char *name) {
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

static gboolean check_move_count(guint count, GError **error) {
  return count <= YK_MAX_MOVES || yk_refuse(error, _("A page holds at most 100,000 moves."));
}

static gpointer replay(const YkActivity *activity, JsonNode *setup, JsonNode *moves,
                       GError **error) {
  if (!JSON_NODE_HOLDS_OBJECT(setup)) {
    yk_json_refuse("setup", error);
    return NULL;
  }
  const guint count = yk_json_length(moves);
  gpointer state = check_move_count(count, error) ? activity->open(setup, error) : NULL;
  for (guint i = 0; state && i < count; i++) {
    if (!activity->apply(state, yk_json_at(moves, i), error)) {
      g_prefix_error(error, _("Move %u: "), i + 1);
      g_clear_pointer(&state, activity->free);
    }
  }
  return state;
}

/* Takes `state` alone. */
static YkPage *assemble(const YkPage *model, JsonNode *setup, JsonNode *moves, YkPageState *state) {
  YkPage page = {.activity = model->activity,
                 .serial = model->serial,
                 .name = g_strdup(model->name),
                 .setup = json_node_ref(setup),
                 .moves = json_node_ref(moves),
                 .steps = g_array_ref(model->steps),
                 .kept = json_node_ref(model->kept),
                 .state = state};
  return g_atomic_rc_box_dup(sizeof page, &page);
}

YkPage *yk_page_copy(const YkPage *page) {
  return assemble(page, page->setup, page->moves, g_atomic_rc_box_acquire(page->state));
}

YkPage *yk_page_replayed(const YkPage *page, JsonNode *setup, JsonNode *moves, GError **error) {
  g_autoptr(JsonNode) new_setup = setup;
  g_autoptr(JsonNode) new_moves = moves ? moves : yk_json_array();
  gpointer state = replay(page->activity, new_setup, new_moves, error);
  return state ? assemble(page, new_setup, new_moves, state_new(page->activity, state)) : NULL;
}

YkPage *yk_page_new(const YkActivity *activity, const char *name, JsonNode *setup, JsonNode *moves,
                    GError **error) {
  g_autofree char *clean = yk_clean_name(name);
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(YkStep));
  g_autoptr(JsonNode) kept = yk_json_array();
  const YkPage model = {
      .activity = activity, .serial = next_serial(), .name = clean, .steps = steps, .kept = kept};
  return yk_page_replayed(&model, setup, moves, error);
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
  return yk_json_length(page->moves);
}

JsonNode *yk_page_move(const YkPage *page, guint index) {
  return yk_json_at(page->moves, index);
}

gconstpointer yk_page_state(const YkPage *page) {
  return page->state->data;
}

guint yk_page_serial(const YkPage *page) {
  return page->serial;
}

static JsonNode *first_moves(const YkPage *page, guint count) {
  JsonNode *moves = yk_json_array();
  for (guint i = 0; i < MIN(count, yk_page_move_count(page)); i++)
    yk_json_append(moves, json_node_ref(yk_page_move(page, i)));
  return moves;
}

YkPage *yk_page_with_move(const YkPage *page, JsonNode *move, GError **error) {
  const YkActivity *activity = page->activity;
  g_autoptr(JsonNode) moves = first_moves(page, G_MAXUINT);
  yk_json_append(moves, move);
  if (!check_move_count(yk_json_length(moves), error))
    return NULL;
  gpointer state = activity->copy ? activity->copy(yk_page_state(page))
                                  : replay(activity, page->setup, page->moves, NULL);
  if (activity->apply(state, move, error))
    return assemble(page, page->setup, moves, state_new(activity, state));
  activity->free(state);
  return NULL;
}

YkPage *yk_page_with_moves(const YkPage *page, JsonNode *moves, GError **error) {
  return yk_page_replayed(page, json_node_ref(page->setup), moves, error);
}

YkPage *yk_page_rewound(const YkPage *page, guint count) {
  return yk_page_with_moves(page, first_moves(page, count), NULL);
}

YkPage *yk_page_revised(const YkPage *page, JsonNode *setup, GError **error) {
  return yk_page_replayed(page, setup, json_node_ref(page->moves), error);
}

YkPage *yk_page_with_value(const YkPage *page, const char *key, JsonNode *value, GError **error) {
  return yk_page_revised(page, yk_json_with(page->setup, key, value), error);
}

YkPage *yk_page_renamed(const YkPage *page, const char *name) {
  YkPage *edited = yk_page_copy(page);
  g_free(edited->name);
  edited->name = yk_clean_name(name);
  return edited;
}

YkPage *yk_page_duplicate(const YkPage *page) {
  YkPage *copy = yk_page_copy(page);
  copy->serial = next_serial();
  return copy;
}
