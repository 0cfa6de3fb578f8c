/* What a command prints. Text for people goes through printf(), always as UTF-8. */
#pragma once

#include "base/cards.h"

#include <gmp.h>
#include <json-glib/json-glib.h>

/* Whether --json was given. */
extern gboolean yk_output_json;

/* printf() and the end of the line, which translated formats leave out. */
void yk_output_line(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Prints `object` on one line. */
void yk_output_object(JsonObject *object);

/* With --json, names the file that a command wrote. */
void yk_output_file(const char *path);

/* An array of numbers. The caller owns it. */
JsonArray *yk_output_cards(const YkCards *cards);

JsonNode *yk_output_number_or_null(gboolean known, guint64 number);

/* Sets a member to the number as a string, or to null if `number` is NULL. */
void yk_output_set_big(JsonObject *object, const char *key, mpz_srcptr number);
