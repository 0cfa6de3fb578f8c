#include "base/file.h"

#include "base/error.h"
#include "base/language.h"
#include "base/sandbox.h"
#include "base/text/typed-text.h"

#include <errno.h>
#include <fcntl.h>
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

gboolean yk_file_is_input(const char *output, const char *input) {
  struct stat written, source;
  return input && stat(output, &written) == 0 && S_ISREG(written.st_mode) &&
         (g_str_equal(input, "-") ? fstat(STDIN_FILENO, &source) : stat(input, &source)) == 0 &&
         source.st_dev == written.st_dev && source.st_ino == written.st_ino;
}

gboolean yk_file_check_ordinary(const char *path, GError **error) {
  if (!is_special(path))
    return TRUE;
  g_autofree char *name = g_filename_display_basename(path);
  yk_refuse(error, "%s", _("It is not an ordinary file."));
  g_prefix_error(error, _("Could not open “%s”. "), name);
  return FALSE;
}

static const char *write_failure_cause(int cause) {
  switch (cause) {
  case ENOSPC:
  case EDQUOT:
    return _("The disk is full.");
  case EACCES:
  case EPERM:
  case EROFS:
    return _("The folder is read-only.");
  case ENOENT:
  case ENOTDIR:
    return _("The folder does not exist.");
  case EISDIR:
    return _("A folder has that name.");
  case ENAMETOOLONG:
    return _("The name is too long. Choose a shorter one.");
  default:
    return g_strerror(cause);
  }
}

/* As far as the file system allows: a school's share may refuse all of this. A group that cannot be
 * kept hands its rights to no other. */
static void keep_permissions(int file, const struct stat *old) {
  const gboolean same_group =
      fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
  struct stat new;
  const gboolean kept = same_group || (fstat(file, &new) == 0 && new.st_gid == old->st_gid);
  (void)fchmod(file, old->st_mode & (kept ? 0777 : 0707 | (old->st_mode & 07) << 3));
}

/* These return 0 or the errno. */
static int write_durably(int file, GBytes *contents) {
  gsize size = 0;
  const char *data = g_bytes_get_data(contents, &size);
  for (gsize done = 0; done < size;) {
    const ssize_t count = write(file, data + done, size - done);
    if (count < 0 && errno != EINTR)
      return errno;
    done += (gsize)MAX(count, 0);
  }
  return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP ? 0 : errno;
}

/* g_file_set_contents() loses the group, and from GLib 2.85 fails where chmod is refused, where
 * g_file_replace() overwrites the only copy in place. */
static int replace(const char *path, GBytes *contents) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *temporary = g_build_filename(folder, ".yaksu-XXXXXX", NULL);
  struct stat old;
  const gboolean existed = stat(path, &old) == 0;
  const int file =
      g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, existed ? (int)(old.st_mode & 0777) : 0666);
  if (file < 0)
    return errno;
  if (existed)
    keep_permissions(file, &old);
  int cause = write_durably(file, contents);
  if ((close(file) != 0 || (!cause && rename(temporary, path) != 0)) && !cause)
    cause = errno;
  if (cause) {
    (void)unlink(temporary);
    return cause;
  }
  const int directory = open(folder, O_RDONLY | O_CLOEXEC);
  if (directory >= 0) {
    (void)fsync(directory);
    (void)close(directory);
  }
  return 0;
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
  const int cause = replace(target ? target : path, contents);
  return !cause || yk_fail(error, _("Could not save “%s”. %s"), name, write_failure_cause(cause));
}

char *yk_file_in_build_tree(const char *name) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(program ? program : "/");
  g_autofree char *marker = g_build_filename(folder, "build.ninja", NULL);
  return g_file_test(marker, G_FILE_TEST_EXISTS) ? g_build_filename(folder, name, NULL) : NULL;
}
