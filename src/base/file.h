/* Reading and writing whole files, with errors that name the file and the cause. */
#pragma once

#include <glib.h>

/* The bytes of `path` ("-" is standard input), for yk_text_decode(). Reads no more than
 * `megabytes`, and refuses what is longer. The caller frees them. */
GString *yk_file_read_bytes(const char *path, guint megabytes, GError **error);

/* The same as text, with no byte-order mark. Refuses what is not UTF-8. */
char *yk_file_read(const char *path, guint megabytes, GError **error);

/* Refuses a pipe or a device, reading which may never end. For the window, which cannot wait. */
gboolean yk_file_check_ordinary(const char *path, GError **error);

/* Whether writing `output` would replace the file that `input` reads, under any name or link.
 * `input` may be "-", or NULL for none. */
gboolean yk_file_is_input(const char *output, const char *input);

/* Replaces `path` whole or not at all, and durably. It keeps its mode, owner and group. */
gboolean yk_file_write(const char *path, GBytes *contents, GError **error);

/* The path of `name` beside the running program if that was never installed, or else NULL. */
char *yk_file_in_build_tree(const char *name);
