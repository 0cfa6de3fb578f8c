/* The recent lessons, kept in a folder of the program's own so that no work is ever lost.
 *
 * Each has a draft there, an ordinary lesson file of its latest state. An index says which file it
 * belongs to and whether it has been saved. Use it from the main thread. */
#pragma once

#include "model/draft-batch.h"

/* Unsaved lessons stay however many there are, and so does any that its file no longer holds. */
#define YK_MAX_SAVED_RECENT 10

typedef struct YkDraftStore YkDraftStore;

/* Reads the index. A damaged one is set aside, and the drafts are listed again without it. */
YkDraftStore *yk_draft_store_new(const char *folder);
void yk_draft_store_free(YkDraftStore *store);

/* Of YkRecent, the latest first. */
const GPtrArray *yk_draft_store_list(const YkDraftStore *store);
YkRecent *yk_draft_store_find(const YkDraftStore *store, const char *id);

/* Whether any unsaved lesson has not reached its draft. */
gboolean yk_draft_store_lacks_work(const YkDraftStore *store);

/* Makes `lesson` the latest, and drops entries that hold nothing to lose. A lesson that is new to
 * the store counts as saved if `fresh`. */
YkRecent *yk_draft_store_put(YkDraftStore *store, const YkLesson *lesson, gboolean fresh);

/* The caller frees it. */
char *yk_draft_store_draft_path(const YkDraftStore *store, const char *id);

/* Takes a draft that does not open out of the store, under another name, which the caller frees. */
char *yk_draft_store_set_aside(YkDraftStore *store, const char *id);

/* Before and after yk_draft_batch_write(), one batch at a time. Finishing frees it. */
YkDraftBatch *yk_draft_store_prepare(YkDraftStore *store);
void yk_draft_store_finish(YkDraftStore *store, YkDraftBatch *batch, gboolean written);
