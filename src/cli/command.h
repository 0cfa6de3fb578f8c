/* One command of yaksu-cli. A file defines `const YkCommand yk_NAME_command`, and its folder's
 * meson.build adds NAME to `commands`. */
#pragma once

#include <glib.h>

typedef struct {
  const char *name;
  const char *arguments; /* such as "BOARD"; this and the next are marked with N_() */
  const char *summary;
  const char *examples; /* whole command lines, one a line */
  /* May be NULL. Take text and numbers as G_OPTION_ARG_FILENAME, which no locale can garble. */
  const GOptionEntry *options;
  /* `arguments` is what the options left, ended by NULL. A YK_ERROR_INPUT exits with status 2, and
   * any other error with 1. */
  gboolean (*run)(char **arguments, GError **error);
} YkCommand;
