/* Shows the Markdown of the teacher's guide as widgets: headings, paragraphs, lists, tables, code,
 * images, and emphasis and links within a line. */
#pragma once

#include <gtk/gtk.h>

/* `path` names a resource, and links and images are relative to it. A link to another resource
 * activates the action "guide.open" with that one's path; any other link is shown as plain text. */
GtkWidget *yk_markdown_new(const char *path);
