/* `export worksheet`, `key`, `cards` and `plan`: a Tax Collector board's own sheets, or a handout
 * of the steps of any page. */
#pragma once

#include <glib.h>

gboolean yk_export_is_sheet(const char *kind);

/* Reads the board from `arguments` and the board options, and writes the PDF to `path`. */
gboolean yk_export_sheets(const char *kind, char **arguments, const char *path, GError **error);
