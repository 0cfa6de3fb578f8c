#include "model/recent.h"

#include <glib/gstdio.h>

YkRecent *yk_recent_read(GKeyFile *index, const char *id) {
  YkRecent *recent = g_new0(YkRecent, 1);
  g_autofree char *uri = g_key_file_get_string(index, id, "file", NULL);
  recent->id = g_strdup(id);
  recent->path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
  recent->stamp = g_key_file_get_int64(index, id, "stamp", NULL);
  recent->saved = g_key_file_get_string(index, id, "saved", NULL);
  recent->checksum = g_key_file_get_string(index, id, "checksum", NULL);
  recent->title = g_key_file_get_string(index, id, "title", NULL);
  recent->time = g_key_file_get_int64(index, id, "time", NULL);
  recent->current = (guint)g_key_file_get_integer(index, id, "page", NULL);
  return recent;
}

void yk_recent_write(const YkRecent *recent, GKeyFile *index) {
  g_autofree char *uri = recent->path ? g_filename_to_uri(recent->path, NULL, NULL) : NULL;
  const char *const texts[][2] = {{"file", uri},
                                  {"saved", recent->saved},
                                  {"checksum", recent->checksum},
                                  {"title", recent->title}};
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    if (texts[i][1])
      g_key_file_set_string(index, recent->id, texts[i][0], texts[i][1]);
  g_key_file_set_int64(index, recent->id, "stamp", recent->stamp);
  g_key_file_set_int64(index, recent->id, "time", recent->time);
  g_key_file_set_integer(index, recent->id, "page", (int)recent->current);
}

void yk_recent_free(YkRecent *recent) {
  g_free(recent->id);
  g_free(recent->path);
  g_free(recent->saved);
  g_free(recent->checksum);
  g_free(recent->title);
  g_clear_pointer(&recent->unwritten, yk_lesson_unref);
  g_free(recent);
}

gboolean yk_recent_is_unsaved(const YkRecent *recent) {
  return !recent->saved || g_strcmp0(recent->saved, recent->checksum) != 0;
}

gint64 yk_file_stamp(const char *path) {
  GStatBuf status;
  if (g_stat(path, &status) != 0)
    return YK_NO_FILE;
  return status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
}

YkFileChange yk_recent_file_change(const YkRecent *recent) {
  if (!recent || !recent->path)
    return YK_FILE_UNTOUCHED;
  const gint64 stamp = yk_file_stamp(recent->path);
  return stamp == YK_NO_FILE      ? YK_FILE_GONE
         : stamp != recent->stamp ? YK_FILE_CHANGED
                                  : YK_FILE_UNTOUCHED;
}
