#include "model/draft-store.h"

#include "base/file.h"
#include "model/lesson-file.h"

#include <glib/gstdio.h>

#define INDEX "recent.ini"
#define DRAFT_ENDING ".yaksu"

struct YkDraftStore {
  char *folder;
  GPtrArray *recents;
  GPtrArray *dropped; /* the ids of drafts still to delete */
  GHashTable *former; /* from an id to its dropped YkRecent, which an undo may bring back */
};

struct YkDraftStoreBatch {
  char *folder;
  GPtrArray *lessons, *dropped;
  GBytes *index;
};

static void recent_free(gpointer data) {
  YkRecent *recent = data;
  g_free(recent->id);
  g_free(recent->path);
  g_free(recent->saved);
  g_free(recent->checksum);
  g_free(recent->title);
  g_clear_pointer(&recent->unwritten, yk_lesson_unref);
  g_free(recent);
}

static char *draft_path(const char *folder, const char *id) {
  return g_strconcat(folder, G_DIR_SEPARATOR_S, id, DRAFT_ENDING, NULL);
}

char *yk_draft_store_draft_path(const YkDraftStore *shelf, const char *id) {
  return draft_path(shelf->folder, id);
}

static char *set_aside(const char *path) {
  char *aside = g_strdup_printf("%s.damaged-%" G_GINT64_FORMAT, path, g_get_real_time());
  (void)g_rename(path, aside);
  return aside;
}

static YkRecent *read_recent(GKeyFile *index, const char *id) {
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

static void write_recent(GKeyFile *index, const YkRecent *recent) {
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

static void read_index(YkDraftStore *shelf, GKeyFile *index) {
  g_autofree char *path = g_build_filename(shelf->folder, INDEX, NULL);
  if (!g_key_file_load_from_file(index, path, G_KEY_FILE_NONE, NULL)) {
    g_free(set_aside(path));
    return;
  }
  g_auto(GStrv) ids = g_key_file_get_groups(index, NULL);
  for (char **id = ids; *id; id++) {
    g_autofree char *draft = draft_path(shelf->folder, *id);
    if (g_uuid_string_is_valid(*id) && g_file_test(draft, G_FILE_TEST_EXISTS))
      g_ptr_array_add(shelf->recents, read_recent(index, *id));
  }
}

/* A draft is written before the index, so a crash can leave one that the index lacks. */
static void adopt_drafts(YkDraftStore *shelf, GKeyFile *index) {
  g_autoptr(GDir) folder = g_dir_open(shelf->folder, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    if (!g_str_has_suffix(name, DRAFT_ENDING))
      continue;
    g_autofree char *id = g_strndup(name, strlen(name) - strlen(DRAFT_ENDING));
    g_autofree char *path = draft_path(shelf->folder, id);
    GStatBuf status;
    if (!g_uuid_string_is_valid(id) || yk_draft_store_find(shelf, id) || g_stat(path, &status) != 0)
      continue;
    YkRecent *recent = read_recent(index, id);
    recent->time = status.st_mtime;
    guint place = 0;
    while (place < shelf->recents->len &&
           ((YkRecent *)shelf->recents->pdata[place])->time > recent->time)
      place++;
    g_ptr_array_insert(shelf->recents, (int)place, recent);
  }
}

YkDraftStore *yk_draft_store_new(const char *folder) {
  YkDraftStore *shelf = g_new0(YkDraftStore, 1);
  shelf->folder = g_strdup(folder);
  shelf->recents = g_ptr_array_new_with_free_func(recent_free);
  shelf->dropped = g_ptr_array_new_with_free_func(g_free);
  shelf->former = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, recent_free);
  g_autoptr(GKeyFile) index = g_key_file_new();
  read_index(shelf, index);
  adopt_drafts(shelf, index);
  return shelf;
}

void yk_draft_store_free(YkDraftStore *shelf) {
  g_free(shelf->folder);
  g_ptr_array_unref(shelf->recents);
  g_ptr_array_unref(shelf->dropped);
  g_hash_table_unref(shelf->former);
  g_free(shelf);
}

const GPtrArray *yk_draft_store_list(const YkDraftStore *shelf) {
  return shelf->recents;
}

YkRecent *yk_draft_store_find(const YkDraftStore *shelf, const char *id) {
  for (guint i = 0; i < shelf->recents->len; i++)
    if (g_str_equal(((YkRecent *)shelf->recents->pdata[i])->id, id))
      return shelf->recents->pdata[i];
  return NULL;
}

gboolean yk_recent_is_unsaved(const YkRecent *recent) {
  return !recent->saved || g_strcmp0(recent->saved, recent->checksum) != 0;
}

gboolean yk_draft_store_lacks_work(const YkDraftStore *shelf) {
  for (guint i = 0; i < shelf->recents->len; i++) {
    const YkRecent *recent = shelf->recents->pdata[i];
    if (recent->unwritten && yk_recent_is_unsaved(recent))
      return TRUE;
  }
  return FALSE;
}

static void drop_needless(YkDraftStore *shelf) {
  g_autoptr(GHashTable) files = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < shelf->recents->len; i++) {
    YkRecent *recent = shelf->recents->pdata[i];
    if (yk_recent_is_unsaved(recent))
      continue;
    if (recent->path && g_hash_table_size(files) < YK_MAX_SAVED_RECENT &&
        !g_hash_table_contains(files, recent->path)) {
      g_hash_table_add(files, recent->path);
    } else if (i > 0) {
      g_ptr_array_add(shelf->dropped, g_strdup(recent->id));
      g_clear_pointer(&recent->checksum, g_free); /* so that its return writes the draft again */
      g_clear_pointer(&recent->unwritten, yk_lesson_unref);
      g_hash_table_insert(shelf->former, recent->id, g_ptr_array_steal_index(shelf->recents, i--));
    }
  }
}

YkRecent *yk_draft_store_put(YkDraftStore *shelf, const YkLesson *lesson, gboolean fresh) {
  g_autofree char *checksum = yk_lesson_checksum(lesson);
  YkRecent *recent = yk_draft_store_find(shelf, yk_lesson_id(lesson));
  guint place = 0;
  if (g_ptr_array_find(shelf->recents, recent, &place)) {
    g_ptr_array_steal_index(shelf->recents, place);
  } else if (!g_hash_table_steal_extended(shelf->former, yk_lesson_id(lesson), NULL,
                                          (gpointer *)&recent)) {
    recent = g_new0(YkRecent, 1);
    recent->id = g_strdup(yk_lesson_id(lesson));
    recent->saved = fresh ? g_strdup(checksum) : NULL;
  }
  g_ptr_array_insert(shelf->recents, 0, recent);
  if (g_strcmp0(recent->checksum, checksum) != 0) {
    g_free(recent->checksum);
    recent->checksum = g_steal_pointer(&checksum);
    g_clear_pointer(&recent->unwritten, yk_lesson_unref);
    recent->unwritten = yk_lesson_ref(lesson);
  }
  g_free(recent->title);
  recent->title = g_strdup(yk_page_title(yk_lesson_page(lesson, 0)));
  recent->time = g_get_real_time() / G_USEC_PER_SEC;
  recent->current = yk_lesson_current(lesson);
  drop_needless(shelf);
  return recent;
}

char *yk_draft_store_set_aside(YkDraftStore *shelf, const char *id) {
  g_autofree char *path = draft_path(shelf->folder, id);
  g_ptr_array_remove(shelf->recents, yk_draft_store_find(shelf, id));
  return set_aside(path);
}

YkDraftStoreBatch *yk_draft_store_prepare(YkDraftStore *shelf) {
  YkDraftStoreBatch *batch = g_new0(YkDraftStoreBatch, 1);
  batch->folder = g_strdup(shelf->folder);
  batch->lessons = g_ptr_array_new_with_free_func((GDestroyNotify)yk_lesson_unref);
  batch->dropped = shelf->dropped;
  shelf->dropped = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GKeyFile) index = g_key_file_new();
  for (guint i = 0; i < shelf->recents->len; i++) {
    const YkRecent *recent = shelf->recents->pdata[i];
    write_recent(index, recent);
    if (recent->unwritten)
      g_ptr_array_add(batch->lessons, yk_lesson_ref(recent->unwritten));
  }
  /* An undo may have brought a dropped lesson back. */
  for (guint i = batch->dropped->len; i-- > 0;)
    if (yk_draft_store_find(shelf, batch->dropped->pdata[i]))
      g_ptr_array_remove_index(batch->dropped, i);
  gsize length = 0;
  char *text = g_key_file_to_data(index, &length, NULL);
  batch->index = g_bytes_new_take(text, length);
  return batch;
}

gboolean yk_draft_store_write(const YkDraftStoreBatch *batch, GError **error) {
  (void)g_mkdir_with_parents(batch->folder, 0700);
  for (guint i = 0; i < batch->dropped->len; i++) {
    g_autofree char *path = draft_path(batch->folder, batch->dropped->pdata[i]);
    (void)g_remove(path);
  }
  for (guint i = 0; i < batch->lessons->len; i++) {
    g_autofree char *path = draft_path(batch->folder, yk_lesson_id(batch->lessons->pdata[i]));
    if (!yk_lesson_save(batch->lessons->pdata[i], path, error))
      return FALSE;
  }
  g_autofree char *path = g_build_filename(batch->folder, INDEX, NULL);
  return yk_file_write(path, batch->index, error);
}

void yk_draft_store_finish(YkDraftStore *shelf, YkDraftStoreBatch *batch, gboolean written) {
  for (guint i = 0; written && i < batch->lessons->len; i++) {
    YkRecent *recent = yk_draft_store_find(shelf, yk_lesson_id(batch->lessons->pdata[i]));
    if (recent && recent->unwritten == batch->lessons->pdata[i])
      g_clear_pointer(&recent->unwritten, yk_lesson_unref);
  }
  g_free(batch->folder);
  g_ptr_array_unref(batch->lessons);
  g_ptr_array_unref(batch->dropped);
  g_bytes_unref(batch->index);
  g_free(batch);
}
