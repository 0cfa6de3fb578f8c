/* One language a process. Include this for _(), N_(), C_() and ngettext(), and for
 * yk_sentence(), which fills in what they give. */
#pragma once

#include "base/text/sentence.h"

#include <glib/gi18n.h>

/* Call first in main(), before any thread starts. `code` is "ko", "en", or NULL for the system's.
 */
void yk_language_init(const char *code);

gboolean yk_language_is_korean(void);
