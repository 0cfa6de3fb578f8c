/* The lesson's classes: the actions "win.next-class" and "win.classes", and the dialog that names,
 * reopens and deletes them. */
#pragma once

#include <gtk/gtk.h>

/* `badge` shows the current class's name, once there is more than one. */
void yk_classes_attach(GtkApplicationWindow *window, GtkButton *badge);
