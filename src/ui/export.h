/* Saving something other than a lesson: a picture, sheets, a table. */
#pragma once

#include "base/budget.h"

#include <gtk/gtk.h>

/* Makes the file's contents, a GBytes, on a worker thread. */
typedef gpointer (*YkMakeFunc)(gconstpointer input, const YkBudget *budget, GError **error);

/* Asks where, makes the contents, writes exactly that file, and says how it went. Takes `input`.
 * The suggested name is made of `title`, which may be NULL or any text, and `ending`. */
void yk_export_file(GtkWidget *widget, const char *title, const char *ending, YkMakeFunc make,
                    gpointer input, GDestroyNotify free_input);

/* Whether any such file is still being made or written. */
gboolean yk_export_is_under_way(void);

/* `title` and `ending` as a name that any file system takes. The caller frees it. */
char *yk_suggest_file_name(const char *title, const char *ending);
