/* `export web`: the page that pupils play in a browser. */
#pragma once

#include <glib.h>

gboolean yk_export_web(char **arguments, gboolean tells_best, const char *path, GError **error);
