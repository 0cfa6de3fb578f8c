/* What a command prints. Text for people goes through printf(), always as UTF-8. */
#pragma once

#include "base/cards.h"

#include <gmp.h>
#include <json-glib/json-glib.h>

/* Whether --json was given. */
extern gboolean yk_output_json;

/* Prints `object` on one line. */
void yk_output_object(JsonObject *object);

/* With --json, names the file that a command wrote. */
void yk_output_file(const char *path);

/* An array of numbers. The caller owns it. */
JsonArray *yk_output_cards(const YkCards *cards);

/* Sets a member to the number as a string, or to null if `number` is NULL. */
void yk_output_set_big(JsonObject *object, const char *key, mpz_srcptr number);
