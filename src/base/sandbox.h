/* Inside Flatpak, a folder that was not shared can still be written to, and the file is gone when
 * the program ends. This tells such folders from the user's own. */
#pragma once

#include <glib.h>

/* Refuses a path that the user could not reach from outside, naming the option that shares it.
 * Outside Flatpak every path passes. */
gboolean yk_sandbox_check_path(const char *path, GError **error);

/* Whether an absolute path with no links is the sandbox's own, by the text of its mountinfo. */
gboolean yk_sandbox_is_private(const char *mounts, const char *path);

/* The folder that holds `path` as the user knows it, for a file dialog; NULL if it is gone or
 * cannot be known. The caller frees it. */
char *yk_sandbox_folder_of(const char *path);
