/* Makes a document on a worker, and shows it page by page, with Print and Save as PDF. In a
 * template it is a "YkPreview". */
#pragma once

#include "draw/paper/document.h"

#include <gtk/gtk.h>

#define YK_TYPE_PREVIEW (yk_preview_get_type())
G_DECLARE_FINAL_TYPE(YkPreview, yk_preview, YK, PREVIEW, GtkBox)

typedef YkDocument *(*YkDocumentFunc)(gconstpointer input, const YkBudget *budget, GError **error);

/* Drops the document before, and takes `input`. */
void yk_preview_make(YkPreview *preview, YkDocumentFunc make, gpointer input,
                     GDestroyNotify free_input);
