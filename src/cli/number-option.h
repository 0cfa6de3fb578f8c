/* An option whose value is a whole number. */
#pragma once

#include "base/text/number-text.h"

/* Leaves `number` as it is if the option was not given. A refusal begins with the option's `name`.
 */
static inline gboolean yk_number_option_read(const char *name, const char *text, guint64 least,
                                             guint64 most, guint64 *number, GError **error) {
  if (!text || yk_number_read(text, least, most, number, error))
    return TRUE;
  g_prefix_error(error, "%s: ", name);
  return FALSE;
}
