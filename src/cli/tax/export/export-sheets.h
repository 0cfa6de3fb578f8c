/* `export worksheet`, `export key` and `export cards`. */
#pragma once

#include "cli/tax/sheets-option.h"

gboolean yk_export_is_sheet(const char *kind);

/* Reads the board from `arguments` and the board options, and writes the PDF to `path`. */
gboolean yk_export_sheets(const char *kind, char **arguments, const char *path, GError **error);
