#include "model/json.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "base/text/number-text.h"

#define MAX_DEPTH 32

JsonNode *yk_json_int(gint64 value) {
  return json_node_init_int(json_node_alloc(), value);
}

JsonNode *yk_json_bool(gboolean value) {
  return json_node_init_boolean(json_node_alloc(), value);
}

JsonNode *yk_json_string(const char *value) {
  return json_node_init_string(json_node_alloc(), value);
}

JsonNode *yk_json_array(void) {
  g_autoptr(JsonArray) array = json_array_new();
  return json_node_init_array(json_node_alloc(), array);
}

void yk_json_append(JsonNode *array, JsonNode *element) {
  json_array_add_element(json_node_get_array(array), element);
}

JsonNode *yk_json_cards(const YkCards *cards) {
  g_autofree char *text = yk_card_text_write(cards);
  return yk_json_string(text);
}

JsonNode *yk_json_object(const char *first_key, ...) {
  g_autoptr(JsonObject) object = json_object_new();
  va_list pairs;
  va_start(pairs, first_key);
  for (const char *key = first_key; key; key = va_arg(pairs, const char *))
    json_object_set_member(object, key, va_arg(pairs, JsonNode *));
  va_end(pairs);
  return json_node_init_object(json_node_alloc(), object);
}

/* Nodes are shared by json_node_ref(), the only count in json-glib 1.6 that threads may share. */
static void share_member(JsonObject *from, const char *key, JsonNode *value, gpointer to) {
  json_object_set_member(to, key, json_node_ref(value));
}

JsonNode *yk_json_with(JsonNode *object, const char *key, JsonNode *value) {
  g_autoptr(JsonObject) copy = json_object_new();
  json_object_foreach_member(json_node_get_object(object), share_member, copy);
  if (value)
    json_object_set_member(copy, key, value);
  else
    json_object_remove_member(copy, key);
  return json_node_init_object(json_node_alloc(), copy);
}

guint yk_json_length(JsonNode *array) {
  return json_array_get_length(json_node_get_array(array));
}

JsonNode *yk_json_at(JsonNode *array, guint index) {
  return json_array_get_element(json_node_get_array(array), index);
}

JsonNode *yk_json_get(JsonNode *object, const char *key) {
  if (!object || !JSON_NODE_HOLDS_OBJECT(object))
    return NULL;
  return json_object_get_member(json_node_get_object(object), key);
}

gboolean yk_json_refuse(const char *key, GError **error) {
  if (key)
    return yk_refuse(error, _("The value of “%s” is missing or not allowed."), key);
  return yk_refuse(error, _("A value is not of a kind that is allowed here."));
}

static JsonNode *find(JsonNode *node, const char *key, GType type, GError **error) {
  JsonNode *found = key ? yk_json_get(node, key) : node;
  if (found && json_node_get_value_type(found) == type)
    return found;
  yk_json_refuse(key, error);
  return NULL;
}

gboolean yk_json_read_int(JsonNode *node, const char *key, gint64 least, gint64 most, gint64 *value,
                          GError **error) {
  JsonNode *found = find(node, key, G_TYPE_INT64, error);
  if (!found)
    return FALSE;
  *value = json_node_get_int(found);
  if (key && *value > most) {
    g_autofree char *limit = yk_number_text((guint64)most);
    return yk_refuse(error, _("The value of “%1$s” is past the limit of %2$s."), key, limit);
  }
  return (least <= *value && *value <= most) || yk_json_refuse(key, error);
}

gboolean yk_json_read_bool(JsonNode *node, const char *key, gboolean *value, GError **error) {
  JsonNode *found = find(node, key, G_TYPE_BOOLEAN, error);
  *value = found && json_node_get_boolean(found);
  return found != NULL;
}

const char *yk_json_read_string(JsonNode *node, const char *key, GError **error) {
  JsonNode *found = find(node, key, G_TYPE_STRING, error);
  if (!found)
    return NULL;
  /* An escape can spell half a surrogate pair, which is no character. */
  if (g_utf8_validate(json_node_get_string(found), -1, NULL))
    return json_node_get_string(found);
  yk_json_refuse(key, error);
  return NULL;
}

JsonArray *yk_json_read_array(JsonNode *node, const char *key, guint most, GError **error) {
  JsonNode *found = find(node, key, JSON_TYPE_ARRAY, error);
  if (!found)
    return NULL;
  if (json_array_get_length(json_node_get_array(found)) <= most)
    return json_node_get_array(found);
  g_autofree char *limit = yk_number_text(most);
  if (key)
    yk_refuse(error, _("The list “%1$s” is longer than the limit of %2$s."), key, limit);
  else
    yk_json_refuse(key, error);
  return NULL;
}

/* The closing quote of the string that opens at `c`, or the end of the text. */
static const char *string_end(const char *c) {
  for (c++; *c && *c != '"'; c++)
    if (*c == '\\' && c[1])
      c++;
  return c;
}

static gboolean overflows(const char *digits, gsize length) {
  const char largest[] = "9223372036854775807";
  return length > strlen(largest) ||
         (length == strlen(largest) && strncmp(digits, largest, length) > 0);
}

gboolean yk_json_survey(const char *text, gsize *values, GError **error) {
  int depth = 0;
  gboolean closed = FALSE;
  *values = 0;
  for (const char *c = text; *c; c++) {
    if (g_ascii_isspace(*c))
      continue;
    /* json-glib also takes comments, other quotes and hexadecimal, which could hide brackets. */
    if (closed || (depth == 0 && *c != '{') || !strchr("{}[]\",:+-.0123456789Etruefalsn", *c))
      return yk_refuse(error, _("It is damaged, or is not a Yaksu lesson."));
    if (*c == '"') {
      c = string_end(c);
      if (!*c)
        break;
    } else if (g_ascii_isdigit(*c)) {
      gsize length = strspn(c, "0123456789");
      if (overflows(c, length))
        return yk_refuse(error, _("It holds a number that is too large."));
      c += length - 1;
    } else if (*c == '{' || *c == '[') {
      ++*values;
      if (++depth > MAX_DEPTH)
        return yk_refuse(error, _("It is nested too deeply to be a lesson."));
    } else if (*c == '}' || *c == ']') {
      closed = --depth == 0;
    } else if (*c == ',') {
      ++*values;
    }
  }
  if (!closed)
    return yk_refuse(error, "%s", *values ? _("It is cut short.") : _("It is empty."));
  return TRUE;
}
