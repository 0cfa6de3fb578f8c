/* The window's actions on whole lessons: new, open, recent, save and save as; and dropped files. */
#pragma once

#include <gtk/gtk.h>

/* The window takes every dropped file, unless the widget under a single one has an action
 * "drop.file", which gets its path as a bytestring. */
void yk_files_attach(GtkApplicationWindow *window);
void yk_files_open(GtkWidget *window, GFile *file);

/* Fills the menus of the recent lessons and of the activities' ready lessons. */
void yk_files_list_recent(GMenu *menu);

/* The name of the open lesson's file, or a word for a lesson with none. The caller frees it. */
char *yk_files_lesson_name(void);
