/* The language menu's choice. It is a file of its own, and no GSettings key, because it is needed
 * before any thread starts, and a settings backend starts one. */
#pragma once

#include <glib.h>

/* "ko", "en", or NULL to follow the system. */
const char *yk_language_choice(void);

/* "" follows the system. */
gboolean yk_language_choose(const char *code, GError **error);
