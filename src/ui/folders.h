/* The folder that a file dialog opens in. Each is NULL if none is known; the caller frees it. */
#pragma once

#include <glib.h>

/* That of the open lesson, or else of the latest lesson that has a file. */
char *yk_folder_for_lessons(void);

/* That of the open lesson's last export, or else its own, or else that of the last export of all.
 */
char *yk_folder_for_exports(void);
void yk_folder_remember_export(const char *path);
