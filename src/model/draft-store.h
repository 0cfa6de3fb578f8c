/* The recent lessons, kept in a folder of the program's own so that no work is ever lost.
 *
 * Each has a draft there, an ordinary lesson file of its latest state. An index says which file it
 * belongs to and whether it has been saved. Use it from the main thread. */
#pragma once

#include "model/lesson.h"

/* Unsaved lessons stay however many there are. */
#define YK_MAX_SAVED_RECENT 10

typedef struct {
  char *id;
  char *path;     /* the teacher's file, or NULL */
  gint64 stamp;   /* that file's time of change when it was last read or written */
  char *saved;    /* the checksum of the lesson as it was saved or made */
  char *checksum; /* … and as it is now */
  char *title;    /* of its first page */
  gint64 time;    /* of its last use, in seconds since 1970 */
  guint current;
  YkLesson *unwritten; /* its latest state, until the draft holds that */
} YkRecent;

typedef struct YkDraftStore YkDraftStore;

/* Reads the index. A damaged one is set aside, and the drafts are listed again without it. */
YkDraftStore *yk_draft_store_new(const char *folder);
void yk_draft_store_free(YkDraftStore *shelf);

/* Of YkRecent, the latest first. */
const GPtrArray *yk_draft_store_list(const YkDraftStore *shelf);
YkRecent *yk_draft_store_find(const YkDraftStore *shelf, const char *id);

gboolean yk_recent_is_unsaved(const YkRecent *recent);

/* Whether any unsaved lesson has not reached its draft. */
gboolean yk_draft_store_lacks_work(const YkDraftStore *shelf);

/* Makes `lesson` the latest, and drops entries that hold nothing to lose. A lesson that is new to
 * the shelf counts as saved if `fresh`. */
YkRecent *yk_draft_store_put(YkDraftStore *shelf, const YkLesson *lesson, gboolean fresh);

/* The caller frees it. */
char *yk_draft_store_draft_path(const YkDraftStore *shelf, const char *id);

/* Takes a draft that does not open off the shelf, under another name, which the caller frees. */
char *yk_draft_store_set_aside(YkDraftStore *shelf, const char *id);

/* Writing has three steps, so that the middle one can run on a worker. One batch at a time. */
typedef struct YkDraftStoreBatch YkDraftStoreBatch;
YkDraftStoreBatch *yk_draft_store_prepare(YkDraftStore *shelf);
gboolean yk_draft_store_write(const YkDraftStoreBatch *batch, GError **error);
void yk_draft_store_finish(YkDraftStore *shelf, YkDraftStoreBatch *batch, gboolean written);
