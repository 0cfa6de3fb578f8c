#include "cli/output.h"

#include "model/json.h"

#include <stdio.h>

gboolean yk_output_json;

void yk_output_line(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  puts(line);
}

void yk_output_object(JsonObject *object) {
  g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
  g_autofree char *text = json_to_string(root, FALSE);
  puts(text);
}

void yk_output_file(const char *path) {
  if (!yk_output_json)
    return;
  g_autofree char *name = g_filename_display_name(path);
  g_autoptr(JsonObject) result = json_object_new();
  json_object_set_string_member(result, "file", name);
  yk_output_object(result);
}

JsonArray *yk_output_cards(const YkCards *cards) {
  JsonArray *array = json_array_sized_new(cards->len);
  for (guint i = 0; i < cards->len; i++)
    json_array_add_int_element(array, (gint64)yk_cards_at(cards, i));
  return array;
}

JsonNode *yk_output_number_or_null(gboolean known, guint64 number) {
  return known ? yk_json_int((gint64)number) : json_node_new(JSON_NODE_NULL);
}

void yk_output_set_big(JsonObject *object, const char *key, mpz_srcptr number) {
  if (!number) {
    json_object_set_null_member(object, key);
    return;
  }
  g_autofree char *digits = g_malloc(mpz_sizeinbase(number, 10) + 2);
  json_object_set_string_member(object, key, mpz_get_str(digits, 10, number));
}
