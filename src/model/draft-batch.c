#include "model/draft-batch.h"

#include "base/error.h"
#include "base/file.h"
#include "model/lesson-file.h"

#include <errno.h>
#include <glib/gstdio.h>

char *yk_draft_path(const char *folder, const char *id) {
  return g_strconcat(folder, G_DIR_SEPARATOR_S, id, YK_DRAFT_ENDING, NULL);
}

YkDraftBatch *yk_draft_batch_new(const char *folder, GHashTable *dropped) {
  const YkDraftBatch batch = {g_strdup(folder), g_array_new(FALSE, FALSE, sizeof(YkDraftWrite)),
                              dropped, g_key_file_new()};
  return g_memdup2(&batch, sizeof batch);
}

void yk_draft_batch_add(YkDraftBatch *batch, const YkRecent *recent) {
  yk_recent_write(recent, batch->index);
  g_hash_table_remove(batch->dropped, recent->id); /* an undo may have brought it back */
  if (recent->unwritten)
    g_array_append_vals(batch->writes,
                        &(YkDraftWrite){yk_lesson_ref(recent->unwritten), recent->draft_stamp}, 1);
}

static void remove_if_needless(gpointer id, gpointer needless, gpointer folder) {
  g_autofree char *path = yk_draft_path(folder, id);
  g_autoptr(YkLesson) draft = yk_lesson_open(path, NULL, NULL);
  g_autofree char *checksum = draft ? yk_lesson_checksum(draft) : NULL;
  if (g_strcmp0(checksum, needless) == 0)
    (void)g_remove(path);
}

/* What another session has written to the same draft becomes an unsaved lesson of its own. */
static gboolean keep_other_version(YkDraftBatch *batch, const char *id, GError **error) {
  YkRecent *other = yk_recent_read(batch->index, id);
  g_free(other->id);
  other->id = g_uuid_string_random();
  g_clear_pointer(&other->saved, g_free);
  g_clear_pointer(&other->checksum, g_free);
  g_autofree char *from = yk_draft_path(batch->folder, id);
  g_autofree char *to = yk_draft_path(batch->folder, other->id);
  const gboolean kept = g_rename(from, to) == 0 || yk_fail(error, "%s", g_strerror(errno));
  if (kept)
    yk_recent_write(other, batch->index);
  yk_recent_free(other);
  return kept;
}

static gboolean write_draft(YkDraftBatch *batch, YkDraftWrite *write, GError **error) {
  const char *id = yk_lesson_id(write->lesson);
  g_autofree char *path = yk_draft_path(batch->folder, id);
  const gint64 stamp = yk_file_stamp(path);
  if (stamp != YK_NO_FILE && stamp != write->stamp && !keep_other_version(batch, id, error))
    return FALSE;
  if (!yk_lesson_save(write->lesson, path, error))
    return FALSE;
  write->stamp = yk_file_stamp(path);
  return TRUE;
}

/* The entries of drafts that this process does not list, such as another session's. */
static void keep_other_entries(YkDraftBatch *batch, const char *path) {
  g_autoptr(GKeyFile) found = g_key_file_new();
  g_key_file_load_from_file(found, path, G_KEY_FILE_NONE, NULL);
  g_auto(GStrv) ids = g_key_file_get_groups(found, NULL);
  for (char **id = ids; *id; id++) {
    g_autofree char *draft = yk_draft_path(batch->folder, *id);
    if (g_key_file_has_group(batch->index, *id) || !g_file_test(draft, G_FILE_TEST_EXISTS))
      continue;
    YkRecent *other = yk_recent_read(found, *id);
    if (g_hash_table_contains(batch->dropped, *id))
      g_clear_pointer(&other->saved, g_free); /* it held more than was known */
    yk_recent_write(other, batch->index);
    yk_recent_free(other);
  }
}

gboolean yk_draft_batch_write(YkDraftBatch *batch, GError **error) {
  (void)g_mkdir_with_parents(batch->folder, 0700);
  g_hash_table_foreach(batch->dropped, remove_if_needless, batch->folder);
  for (guint i = 0; i < batch->writes->len; i++)
    if (!write_draft(batch, &g_array_index(batch->writes, YkDraftWrite, i), error))
      return FALSE;
  g_autofree char *path = g_build_filename(batch->folder, YK_DRAFT_INDEX, NULL);
  keep_other_entries(batch, path);
  gsize length = 0;
  char *text = g_key_file_to_data(batch->index, &length, NULL);
  g_autoptr(GBytes) index = g_bytes_new_take(text, length);
  return yk_file_write(path, index, error);
}

void yk_draft_batch_free(YkDraftBatch *batch) {
  for (guint i = 0; i < batch->writes->len; i++)
    yk_lesson_unref(g_array_index(batch->writes, YkDraftWrite, i).lesson);
  g_free(batch->folder);
  g_array_unref(batch->writes);
  g_hash_table_unref(batch->dropped);
  g_key_file_unref(batch->index);
  g_free(batch);
}
