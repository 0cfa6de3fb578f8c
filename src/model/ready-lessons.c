#include "model/ready-lessons.h"

#include "base/language.h"
#include "model/lesson-file.h"
#include "model/lesson-resources.h"

#define FOLDER "/yaksu/lessons/"

static int compare_names(const void *one, const void *other) {
  return strcmp(*(char *const *)one, *(char *const *)other);
}

GStrv yk_ready_lesson_ids(void) {
  GStrv ids = g_resource_enumerate_children(yk_lessons_get_resource(), FOLDER, 0, NULL);
  qsort(ids, g_strv_length(ids), sizeof *ids, compare_names);
  return ids;
}

/* A new node like `node`, with only the program's language in it. */
static JsonNode *in_our_language(JsonNode *node) {
  JsonNode *chosen = yk_json_get(node, yk_language_is_korean() ? "ko" : "en");
  if (chosen || JSON_NODE_HOLDS_VALUE(node) || JSON_NODE_HOLDS_NULL(node))
    return json_node_copy(chosen ? chosen : node);
  if (JSON_NODE_HOLDS_ARRAY(node)) {
    JsonNode *array = yk_json_array();
    for (guint i = 0; i < yk_json_length(node); i++)
      yk_json_append(array, in_our_language(yk_json_at(node, i)));
    return array;
  }
  g_autoptr(JsonObject) object = json_object_new();
  g_autoptr(GList) keys = json_object_get_members(json_node_get_object(node));
  for (const GList *key = keys; key; key = key->next)
    json_object_set_member(object, key->data, in_our_language(yk_json_get(node, key->data)));
  return json_node_init_object(json_node_alloc(), object);
}

static JsonNode *read_file(const char *id, GError **error) {
  g_autofree char *path = g_strconcat(FOLDER, id, NULL);
  g_autoptr(GBytes) text = g_resource_lookup_data(yk_lessons_get_resource(), path, 0, error);
  return text ? json_from_string(g_bytes_get_data(text, NULL), error) : NULL;
}

char *yk_ready_lesson_title(const char *id) {
  g_autoptr(JsonNode) root = read_file(id, NULL);
  g_autoptr(JsonNode) title = root ? in_our_language(yk_json_get(root, "title")) : NULL;
  return title ? json_node_dup_string(title) : NULL;
}

YkLesson *yk_ready_lesson_new(const char *id, GError **error) {
  g_autoptr(JsonNode) root = read_file(id, error);
  g_autoptr(JsonNode) chosen = root ? in_our_language(root) : NULL;
  g_autofree char *text = chosen ? json_to_string(chosen, FALSE) : NULL;
  return text ? yk_lesson_from_text(text, error) : NULL;
}
