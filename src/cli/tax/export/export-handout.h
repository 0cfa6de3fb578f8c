/* `export plan`, and `export worksheet` and `export key` for the steps or figures of any page. */
#pragma once

#include "draw/paper/document.h"

/* Whether the options ask for those, and not for a Tax Collector board's own sheets. */
gboolean yk_export_is_handout(const char *kind);

YkDocument *yk_export_handout(const char *kind, const YkBudget *budget, GError **error);
