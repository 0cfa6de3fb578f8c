#include "model/draft-store.h"

#include <glib/gstdio.h>

struct YkDraftStore {
  char *folder;
  GPtrArray *recents;
  GHashTable *dropped; /* for the next batch */
  GHashTable *former;  /* entries that were dropped, by id, in case an undo brings one back */
};

static GHashTable *text_table_new(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

char *yk_draft_store_draft_path(const YkDraftStore *store, const char *id) {
  return yk_draft_path(store->folder, id);
}

static char *set_aside(const char *path) {
  char *aside = g_strdup_printf("%s.damaged-%" G_GINT64_FORMAT, path, g_get_real_time());
  (void)g_rename(path, aside);
  return aside;
}

/* NULL unless it has a draft and is not listed yet. */
static YkRecent *find_draft(const YkDraftStore *store, GKeyFile *index, const char *id) {
  g_autofree char *path = yk_draft_path(store->folder, id);
  const gint64 stamp = yk_file_stamp(path);
  if (!g_uuid_string_is_valid(id) || stamp == YK_NO_FILE || yk_draft_store_find(store, id))
    return NULL;
  YkRecent *recent = yk_recent_read(index, id);
  recent->draft_stamp = stamp;
  return recent;
}

static void read_index(YkDraftStore *store, GKeyFile *index) {
  g_autofree char *path = g_build_filename(store->folder, YK_DRAFT_INDEX, NULL);
  if (!g_key_file_load_from_file(index, path, G_KEY_FILE_NONE, NULL)) {
    g_free(set_aside(path));
    return;
  }
  g_auto(GStrv) ids = g_key_file_get_groups(index, NULL);
  for (char **id = ids; *id; id++) {
    YkRecent *recent = find_draft(store, index, *id);
    if (recent)
      g_ptr_array_add(store->recents, recent);
  }
}

/* A draft is written before the index, so a crash can leave one that the index lacks. */
static void adopt_drafts(YkDraftStore *store, GKeyFile *index) {
  g_autoptr(GDir) folder = g_dir_open(store->folder, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    if (!g_str_has_suffix(name, YK_DRAFT_ENDING))
      continue;
    g_autofree char *id = g_strndup(name, strlen(name) - strlen(YK_DRAFT_ENDING));
    YkRecent *recent = find_draft(store, index, id);
    if (!recent)
      continue;
    recent->time = recent->draft_stamp / G_USEC_PER_SEC;
    guint place = 0;
    while (place < store->recents->len &&
           ((YkRecent *)store->recents->pdata[place])->time > recent->time)
      place++;
    g_ptr_array_insert(store->recents, (int)place, recent);
  }
}

YkDraftStore *yk_draft_store_new(const char *folder) {
  YkDraftStore *store = g_new0(YkDraftStore, 1);
  store->folder = g_strdup(folder);
  store->recents = g_ptr_array_new_with_free_func((GDestroyNotify)yk_recent_free);
  store->dropped = text_table_new();
  store->former =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)yk_recent_free);
  g_autoptr(GKeyFile) index = g_key_file_new();
  read_index(store, index);
  adopt_drafts(store, index);
  return store;
}

void yk_draft_store_free(YkDraftStore *store) {
  g_free(store->folder);
  g_ptr_array_unref(store->recents);
  g_hash_table_unref(store->dropped);
  g_hash_table_unref(store->former);
  g_free(store);
}

const GPtrArray *yk_draft_store_list(const YkDraftStore *store) {
  return store->recents;
}

YkRecent *yk_draft_store_find(const YkDraftStore *store, const char *id) {
  for (guint i = 0; i < store->recents->len; i++)
    if (g_str_equal(((YkRecent *)store->recents->pdata[i])->id, id))
      return store->recents->pdata[i];
  return NULL;
}

gboolean yk_draft_store_lacks_work(const YkDraftStore *store) {
  for (guint i = 0; i < store->recents->len; i++) {
    const YkRecent *recent = store->recents->pdata[i];
    if (recent->unwritten && yk_recent_is_unsaved(recent))
      return TRUE;
  }
  return FALSE;
}

static void drop(YkDraftStore *store, guint place) {
  YkRecent *recent = g_ptr_array_steal_index(store->recents, place);
  /* With no checksum, its return writes the draft again. */
  g_hash_table_insert(store->dropped, g_strdup(recent->id), g_steal_pointer(&recent->checksum));
  g_clear_pointer(&recent->unwritten, yk_lesson_unref);
  g_hash_table_insert(store->former, recent->id, recent);
}

static void drop_needless(YkDraftStore *store) {
  g_autoptr(GHashTable) files = g_hash_table_new(g_str_hash, g_str_equal); /* to their checksums */
  for (guint i = 0; i < store->recents->len; i++) {
    YkRecent *recent = store->recents->pdata[i];
    if (yk_recent_is_unsaved(recent))
      continue;
    const char *later = recent->path ? g_hash_table_lookup(files, recent->path) : NULL;
    if (recent->path && !later && g_hash_table_size(files) < YK_MAX_SAVED_RECENT)
      g_hash_table_insert(files, recent->path, recent->saved);
    else if (g_strcmp0(later, recent->saved) != 0 &&
             (later || yk_recent_file_change(recent) != YK_FILE_UNTOUCHED))
      g_clear_pointer(&recent->saved, g_free); /* the draft may be the only copy */
    else if (i > 0)
      drop(store, i--);
  }
}

YkRecent *yk_draft_store_put(YkDraftStore *store, const YkLesson *lesson, gboolean fresh) {
  g_autofree char *checksum = yk_lesson_checksum(lesson);
  YkRecent *recent = yk_draft_store_find(store, yk_lesson_id(lesson));
  guint place = 0;
  if (g_ptr_array_find(store->recents, recent, &place)) {
    g_ptr_array_steal_index(store->recents, place);
  } else if (!g_hash_table_steal_extended(store->former, yk_lesson_id(lesson), NULL,
                                          (gpointer *)&recent)) {
    recent = g_new0(YkRecent, 1);
    recent->id = g_strdup(yk_lesson_id(lesson));
    recent->saved = fresh ? g_strdup(checksum) : NULL;
  }
  g_ptr_array_insert(store->recents, 0, recent);
  if (g_strcmp0(recent->checksum, checksum) != 0) {
    g_free(recent->checksum);
    recent->checksum = g_steal_pointer(&checksum);
    g_clear_pointer(&recent->unwritten, yk_lesson_unref);
    recent->unwritten = yk_lesson_ref(lesson);
  }
  g_free(recent->title);
  recent->title = g_strdup(yk_lesson_title(lesson));
  recent->time = g_get_real_time() / G_USEC_PER_SEC;
  recent->current = yk_lesson_current(lesson);
  drop_needless(store);
  return recent;
}

char *yk_draft_store_set_aside(YkDraftStore *store, const char *id) {
  g_autofree char *path = yk_draft_path(store->folder, id);
  g_ptr_array_remove(store->recents, yk_draft_store_find(store, id));
  return set_aside(path);
}

YkDraftBatch *yk_draft_store_prepare(YkDraftStore *store) {
  YkDraftBatch *batch = yk_draft_batch_new(store->folder, store->dropped);
  store->dropped = text_table_new();
  for (guint i = 0; i < store->recents->len; i++)
    yk_draft_batch_add(batch, store->recents->pdata[i]);
  return batch;
}

void yk_draft_store_finish(YkDraftStore *store, YkDraftBatch *batch, gboolean written) {
  for (guint i = 0; i < batch->writes->len; i++) {
    const YkDraftWrite *write = &g_array_index(batch->writes, YkDraftWrite, i);
    const char *id = yk_lesson_id(write->lesson);
    YkRecent *recent = yk_draft_store_find(store, id);
    if (!recent && !(recent = g_hash_table_lookup(store->former, id)))
      continue;
    recent->draft_stamp = write->stamp;
    if (written && recent->unwritten == write->lesson)
      g_clear_pointer(&recent->unwritten, yk_lesson_unref);
  }
  yk_draft_batch_free(batch);
}
