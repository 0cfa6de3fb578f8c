#include "draw/tax/explain/props.h"

#include "base/text/number-text.h"

char *yk_total_text(guint64 total, gboolean proven) {
  g_autofree char *number = yk_number_text(total);
  return g_strconcat(proven ? "" : "≥ ", number, NULL);
}
