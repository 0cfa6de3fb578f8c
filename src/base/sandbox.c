#include "base/sandbox.h"

#include "base/error.h"
#include "base/language.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/xattr.h>

/* The columns of /proc/self/mountinfo that we need. */
enum { MOUNT_SOURCE = 3, MOUNT_POINT, MOUNT_REST };

static gboolean is_under(const char *path, const char *folder) {
  gsize length = g_str_equal(folder, "/") ? 0 : strlen(folder);
  return g_str_has_prefix(path, folder) && (path[length] == '/' || !path[length]);
}

/* Flatpak keeps its stand-ins for /tmp and /run/user under $XDG_RUNTIME_DIR/.flatpak, and the one
 * for /var/tmp in the program's cache. The folders that it makes itself are in memory. */
static gboolean is_private_mount(const char *source, const char *point, const char *rest) {
  return g_str_equal(point, "/") || strstr(source, "/.flatpak/") ||
         (g_str_equal(point, "/var/tmp") && g_str_has_suffix(source, "/cache/tmp")) ||
         (strstr(rest, " - tmpfs tmpfs ") && strstr(rest, "mode=755") && g_str_equal(source, "/"));
}

gboolean yk_sandbox_is_private(const char *mounts, const char *path) {
  g_auto(GStrv) lines = g_strsplit(mounts, "\n", -1);
  gboolean private = TRUE;
  for (char **line = lines; *line; line++) {
    g_auto(GStrv) columns = g_strsplit(*line, " ", MOUNT_REST + 1);
    if (g_strv_length(columns) <= MOUNT_REST)
      continue;
    g_autofree char *point = g_strcompress(columns[MOUNT_POINT]);
    /* A later mount covers an earlier one. */
    if (is_under(path, point))
    private = is_private_mount(columns[MOUNT_SOURCE], point, columns[MOUNT_REST]);
  }
  return private;
}

/* A folder that was not shared may not even exist in the sandbox. */
static char *resolve_existing_part(const char *path) {
  g_autofree char *part = g_strdup(path);
  char *resolved = NULL;
  while (!(resolved = realpath(part, NULL)) && !g_str_equal(part, "/")) {
    g_autofree char *longer = part;
    part = g_path_get_dirname(longer);
  }
  return resolved ? resolved : g_steal_pointer(&part);
}

/* Flatpak starts the program in the home folder if the user's working folder is not shared, so
 * only their shell knows what a relative path meant. */
static char *sharing_option(const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *shown = g_filename_display_name(folder);
  g_autofree char *quoted = g_shell_quote(shown);
  if (g_path_is_absolute(path))
    return g_strconcat("--filesystem=", quoted, NULL);
  if (g_str_equal(folder, "."))
    return g_strdup("--filesystem=\"$PWD\"");
  return g_strdup_printf("--filesystem=\"$PWD\" --filesystem=\"$(realpath %s)\"", quoted);
}

gboolean yk_sandbox_check_path(const char *path, GError **error) {
  g_autofree char *mounts = NULL;
  if (!g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS) ||
      !g_file_get_contents("/proc/self/mountinfo", &mounts, NULL, NULL))
    return TRUE;
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  g_autofree char *resolved = resolve_existing_part(absolute);
  if (!yk_sandbox_is_private(mounts, resolved))
    return TRUE;
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *option = sharing_option(path);
  return yk_fail(
      error,
      _("“%s” is outside Yaksu’s Flatpak sandbox. To share its folder, add %s after “flatpak run”."),
      name, option);
}

/* The document portal shows each file in a folder of its own, where no other can be saved. Its
 * newer versions tell the file's real place. */
char *yk_sandbox_folder_of(const char *path) {
  g_autofree char *documents = g_build_filename(g_get_user_runtime_dir(), "doc", NULL);
  if (is_under(path, documents) || is_under(path, "/run/flatpak/doc")) {
    char real[PATH_MAX + 1] = "";
    return getxattr(path, "user.document-portal.host-path", real, PATH_MAX) > 0
               ? g_path_get_dirname(real)
               : NULL;
  }
  g_autofree char *folder = g_path_get_dirname(path);
  return g_file_test(folder, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&folder) : NULL;
}
