/* A kept result is an object of "board", "setup" (the classwork alone), "moves" and, unless it is
 * the current class's, "class", which counts from 1. */
#include "model/results.h"

#include "base/error.h"
#include "base/language.h"
#include "model/page-private.h"

#define CURRENT 0 /* in place of a class's number */

static guint class_of(JsonNode *result) {
  gint64 number = CURRENT;
  return yk_json_read_int(result, "class", 1, G_MAXINT, &number, NULL) ? (guint)number : CURRENT;
}

static JsonNode *with_class(JsonNode *result, guint number) {
  return yk_json_with(result, "class", number == CURRENT ? NULL : yk_json_int(number));
}

/* `setup` with the values of `source`, which may be NULL, in place of its own at those keys. */
static JsonNode *with_keys(const char *const *keys, JsonNode *setup, JsonNode *source) {
  JsonNode *made = json_node_ref(setup);
  for (; keys && *keys; keys++) {
    g_autoptr(JsonNode) before = made;
    JsonNode *value = yk_json_get(source, *keys);
    made = yk_json_with(before, *keys, value ? json_node_ref(value) : NULL);
  }
  return made;
}

static JsonNode *with_classwork(const YkActivity *activity, JsonNode *setup, JsonNode *source) {
  return with_keys(activity->classwork, setup, source);
}

static JsonNode *only_keys(const char *const *keys, JsonNode *setup) {
  g_autoptr(JsonNode) empty = yk_json_object(NULL, NULL);
  return with_keys(keys, empty, setup);
}

static gboolean has_classwork(const YkActivity *activity, JsonNode *setup) {
  for (const char *const *key = activity->classwork; key && *key; key++) {
    JsonNode *value = yk_json_get(setup, *key);
    if (value && !(JSON_NODE_HOLDS_ARRAY(value) && yk_json_length(value) == 0))
      return TRUE;
  }
  return FALSE;
}

static gboolean shows_results(const YkPage *page) {
  return yk_page_move_count(page) > 0 || has_classwork(page->activity, page->setup);
}

static char *board_of(const YkActivity *activity, JsonNode *setup) {
  if (activity->board)
    return activity->board(setup);
  g_autoptr(JsonNode) bare = activity->board_keys ? only_keys(activity->board_keys, setup)
                                                  : with_classwork(activity, setup, NULL);
  return json_to_string(bare, FALSE);
}

/* What a teacher has entered for a board is never dropped. Of anything else, such as a game that
 * was only played, a class keeps its latest, so that trying out boards does not fill the page. */
static gboolean is_lasting(const YkActivity *activity, JsonNode *setup) {
  return activity->board && has_classwork(activity, setup);
}

/* Takes `kept`. */
static YkPage *with_kept(const YkPage *page, JsonNode *kept) {
  YkPage *edited = yk_page_copy(page);
  json_node_unref(edited->kept);
  edited->kept = kept;
  return edited;
}

/* The kept results, with those that the page shows added. */
static JsonNode *all_results(const YkPage *page) {
  if (!shows_results(page))
    return json_node_ref(page->kept);
  const YkActivity *activity = page->activity;
  JsonNode *all = yk_json_array();
  for (guint i = 0; i < yk_json_length(page->kept); i++) {
    JsonNode *result = yk_json_at(page->kept, i);
    if (class_of(result) != CURRENT || is_lasting(activity, page->setup) ||
        is_lasting(activity, yk_json_get(result, "setup")))
      yk_json_append(all, json_node_ref(result));
  }
  g_autofree char *board = board_of(activity, page->setup);
  yk_json_append(all, yk_json_object("board", yk_json_string(board), "setup",
                                     only_keys(activity->classwork, page->setup), "moves",
                                     json_node_ref(page->moves), NULL));
  return all;
}

/* Shows the current class's results on the page's board, if it has any. Any that the activity
 * refuses, as from a file edited by hand, stay aside. */
static YkPage *brought_back(const YkPage *page) {
  const guint count = yk_json_length(page->kept);
  g_autofree char *board = count ? board_of(page->activity, page->setup) : NULL;
  for (guint i = count; i-- > 0;) {
    JsonNode *result = yk_json_at(page->kept, i);
    if (class_of(result) != CURRENT ||
        g_strcmp0(yk_json_read_string(result, "board", NULL), board) != 0)
      continue;
    g_autoptr(YkPage) shown = yk_page_replayed(
        page, with_classwork(page->activity, page->setup, yk_json_get(result, "setup")),
        json_node_ref(yk_json_get(result, "moves")), NULL);
    if (!shown)
      continue;
    JsonNode *rest = yk_json_array();
    for (guint other = 0; other < count; other++)
      if (other != i)
        yk_json_append(rest, json_node_ref(yk_json_at(page->kept, other)));
    return with_kept(shown, rest);
  }
  return yk_page_ref(page);
}

/* The page on `setup` with no results showing, and then whichever of `kept` belong there. */
static YkPage *moved_to(const YkPage *page, JsonNode *setup, JsonNode *kept, GError **error) {
  g_autoptr(YkPage) cleared =
      yk_page_replayed(page, with_classwork(page->activity, setup, NULL), NULL, error);
  g_autoptr(YkPage) keeping = cleared ? with_kept(cleared, json_node_ref(kept)) : NULL;
  return keeping ? brought_back(keeping) : NULL;
}

YkPage *yk_page_with_setup(const YkPage *page, JsonNode *setup, GError **error) {
  g_autoptr(JsonNode) taken = setup;
  g_autofree char *before = board_of(page->activity, page->setup);
  g_autofree char *after = board_of(page->activity, setup);
  const gboolean is_same = g_strcmp0(before, after) == 0;
  if (!is_same && page->activity->board) {
    g_autoptr(JsonNode) all = all_results(page);
    return moved_to(page, setup, all, error);
  }
  g_autoptr(YkPage) edited = yk_page_replayed(page, json_node_ref(setup), NULL, error);
  return edited && !is_same ? brought_back(edited) : g_steal_pointer(&edited);
}

YkPage *yk_page_without_results(const YkPage *page) {
  g_autoptr(JsonNode) none = yk_json_array();
  return moved_to(page, page->setup, none, NULL);
}

YkPage *yk_page_for_class(const YkPage *page, guint from, guint to) {
  g_autoptr(JsonNode) all = all_results(page);
  if (yk_json_length(all) == 0)
    return yk_page_ref(page);
  g_autoptr(JsonNode) kept = yk_json_array();
  for (guint i = 0; i < yk_json_length(all); i++) {
    const guint number = class_of(yk_json_at(all, i));
    const guint owner = number == CURRENT ? from + 1 : number;
    yk_json_append(kept, with_class(yk_json_at(all, i), owner == to + 1 ? CURRENT : owner));
  }
  return moved_to(page, page->setup, kept, NULL);
}

YkPage *yk_page_without_class(const YkPage *page, guint class) {
  JsonNode *kept = yk_json_array();
  for (guint i = 0; i < yk_json_length(page->kept); i++) {
    JsonNode *result = yk_json_at(page->kept, i);
    const guint number = class_of(result);
    if (number != class + 1)
      yk_json_append(kept, with_class(result, number > class + 1 ? number - 1 : number));
  }
  return with_kept(page, kept);
}

gboolean yk_page_has_results_of(const YkPage *page, guint class, guint current) {
  for (guint i = 0; i < yk_json_length(page->kept); i++)
    if (class_of(yk_json_at(page->kept, i)) == (class == current ? CURRENT : class + 1))
      return TRUE;
  return class == current && shows_results(page);
}

gboolean yk_page_check_kept(const YkPage *page, guint classes, guint current, GError **error) {
  if (yk_json_length(page->kept) > YK_MAX_KEPT_RESULTS)
    return yk_refuse(error,
                     _("A page keeps at most %d sets of results. Delete a class, or add a page."),
                     YK_MAX_KEPT_RESULTS);
  for (guint i = 0; i < yk_json_length(page->kept); i++) {
    JsonNode *result = yk_json_at(page->kept, i), *setup = yk_json_get(result, "setup");
    const guint number = class_of(result);
    if (!yk_json_read_string(result, "board", error) ||
        !yk_json_read_array(result, "moves", YK_MAX_MOVES, error))
      return FALSE;
    if (!setup || !JSON_NODE_HOLDS_OBJECT(setup))
      return yk_json_refuse("setup", error);
    if (yk_json_get(result, "class") &&
        (number == CURRENT || number > classes || number == current + 1))
      return yk_json_refuse("class", error);
  }
  return TRUE;
}
