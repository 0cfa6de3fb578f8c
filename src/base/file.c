#include "base/file.h"

#include "base/error.h"
#include "base/language.h"
#include "base/sandbox.h"
#include "base/text/typed-text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Returns 0 or the errno. Stops soon after `limit` bytes, so that endless input ends. */
static int read_stream(FILE *stream, gsize limit, GString *bytes) {
  char block[1 << 16];
  while (bytes->len <= limit && !feof(stream) && !ferror(stream))
    g_string_append_len(bytes, block, (gssize)fread(block, 1, sizeof block, stream));
  return ferror(stream) ? errno : 0;
}

GString *yk_file_read_bytes(const char *path, guint megabytes, GError **error) {
  const gsize limit = (gsize)megabytes << 20;
  gboolean piped = g_str_equal(path, "-");
  g_autofree char *name = piped ? g_strdup(_("standard input")) : g_filename_display_basename(path);
  g_autoptr(GString) bytes = g_string_new(NULL);
  FILE *stream = piped ? stdin : fopen(path, "rbe");
  int cause = stream ? read_stream(stream, limit, bytes) : errno;
  if (stream && !piped)
    (void)fclose(stream);
  if (cause == ENOENT && !yk_sandbox_check_path(path, error))
    return NULL;
  if (cause) {
    yk_refuse(error, _("Could not read “%s”: %s."), name, g_strerror(cause));
    return NULL;
  }
  if (bytes->len > limit) {
    yk_refuse(error, _("“%s” is larger than the limit of %u MB."), name, megabytes);
    return NULL;
  }
  return g_steal_pointer(&bytes);
}

char *yk_file_read(const char *path, guint megabytes, GError **error) {
  g_autoptr(GString) bytes = yk_file_read_bytes(path, megabytes, error);
  char *text = bytes ? yk_text_decode(bytes, YK_DECODE_WORDS, error) : NULL;
  g_autofree char *name = g_filename_display_basename(path);
  if (bytes && !text)
    g_prefix_error(error, _("Could not open “%s”. "), name);
  return text;
}

/* A pipe or a device. A folder is left to fail by itself, with a cause that says so. */
static gboolean is_special(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

gboolean yk_file_check_ordinary(const char *path, GError **error) {
  if (!is_special(path))
    return TRUE;
  g_autofree char *name = g_filename_display_basename(path);
  yk_refuse(error, "%s", _("It is not an ordinary file."));
  g_prefix_error(error, _("Could not open “%s”. "), name);
  return FALSE;
}

static const char *write_failure_cause(const GError *failure) {
  switch (failure->code) {
  case G_FILE_ERROR_NOSPC:
    return _("The disk is full.");
  case G_FILE_ERROR_ACCES:
  case G_FILE_ERROR_PERM:
  case G_FILE_ERROR_ROFS:
    return _("The folder is read-only.");
  case G_FILE_ERROR_NOENT:
  case G_FILE_ERROR_NOTDIR:
    return _("The folder does not exist.");
  case G_FILE_ERROR_ISDIR:
    return _("A folder has that name.");
  case G_FILE_ERROR_NAMETOOLONG: /* also for 249 to 255 bytes: GLib's temporary name is longer */
    return _("The name is too long. Choose a shorter one.");
  default:
    return failure->message;
  }
}

gboolean yk_file_write(const char *path, GBytes *contents, GError **error) {
  if (!yk_sandbox_check_path(path, error))
    return FALSE;
  /* The write renames a new file over the old one, which must not cut a symbolic link. */
  g_autofree char *target = realpath(path, NULL);
  g_autofree char *name = g_filename_display_basename(path);
  if (target && is_special(target))
    return yk_fail(error, _("Could not save “%s”. %s"), name, _("It is not an ordinary file."));
  if (target && access(target, W_OK) != 0)
    return yk_fail(error, _("Could not save “%s”. %s"), name, _("The file is read-only."));

  /* The file is made anew, and a private one must stay private. */
  struct stat old;
  int mode = stat(path, &old) == 0 ? (int)(old.st_mode & 0777) : 0666;
  g_autoptr(GError) failure = NULL;
  gsize size = 0;
  const char *data = g_bytes_get_data(contents, &size);
  if (g_file_set_contents_full(target ? target : path, data, (gssize)size,
                               G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                               &failure))
    return TRUE;
  return yk_fail(error, _("Could not save “%s”. %s"), name, write_failure_cause(failure));
}

char *yk_file_in_build_tree(const char *name) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(program ? program : "/");
  g_autofree char *marker = g_build_filename(folder, "build.ninja", NULL);
  return g_file_test(marker, G_FILE_TEST_EXISTS) ? g_build_filename(folder, name, NULL) : NULL;
}
