/* A page as a lesson file holds it. */
#pragma once

#include "model/page.h"

/* One line of JSON, which the caller frees. */
char *yk_page_to_text(const YkPage *page);

/* Checks all of `node` but its kept results, replaying every move. */
YkPage *yk_page_from_json(JsonNode *node, GError **error);

/* The size of its text, which is worked out once. Refuses a text that could not be read again. */
gboolean yk_page_measure(const YkPage *page, gsize *bytes, gsize *values, GError **error);
