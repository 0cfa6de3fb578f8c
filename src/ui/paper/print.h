/* Sends a document to a printer, through the system's dialog or its portal. */
#pragma once

#include "draw/paper/document.h"

#include <gtk/gtk.h>

/* `page` is the dialog’s “current page”. Returns at once. A failure is shown in the window that
 * holds `widget`. */
void yk_print_document(GtkWidget *widget, const YkDocument *document, guint page);
