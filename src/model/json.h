/* Set-ups and moves are JSON values. These build them, and read them without trusting them. */
#pragma once

#include "base/cards.h"

#include <json-glib/json-glib.h>

/* Each builder returns a new node, and takes the nodes given to it. */
JsonNode *yk_json_int(gint64 value);
JsonNode *yk_json_bool(gboolean value);
JsonNode *yk_json_string(const char *value);
JsonNode *yk_json_cards(const YkCards *cards); /* rising cards, as board text */
JsonNode *yk_json_array(void);
void yk_json_append(JsonNode *array, JsonNode *element);

/* Pairs of key and node, ended by NULL. */
JsonNode *yk_json_object(const char *first_key, ...) G_GNUC_NULL_TERMINATED;

/* A new object like the borrowed `object`, with `key` set to `value`, or removed if that is NULL.
 */
JsonNode *yk_json_with(JsonNode *object, const char *key, JsonNode *value);

/* Of a node that is known to be an array. The element is borrowed. */
guint yk_json_length(JsonNode *array);
JsonNode *yk_json_at(JsonNode *array, guint index);

/* A member, borrowed; NULL if it is missing or `object` is no object. */
JsonNode *yk_json_get(JsonNode *object, const char *key);

/* Each reader takes the member `key` of `node`, or `node` itself if `key` is NULL, and refuses what
 * is missing, of another type or out of range. Strings and arrays are borrowed. */
gboolean yk_json_read_int(JsonNode *node, const char *key, gint64 least, gint64 most, gint64 *value,
                          GError **error);
gboolean yk_json_read_bool(JsonNode *node, const char *key, gboolean *value, GError **error);
const char *yk_json_read_string(JsonNode *node, const char *key, GError **error);
JsonArray *yk_json_read_array(JsonNode *node, const char *key, guint most, GError **error);

/* Refuses the value called `key`, or a move if that is NULL. Returns FALSE. */
gboolean yk_json_refuse(const char *key, GError **error);

/* Checks what json-glib does not: that `text` is whole, shallow, and has no number that overflows.
 * Counts its values, so that a parse's cost is known beforehand. */
gboolean yk_json_survey(const char *text, gsize *values, GError **error);
