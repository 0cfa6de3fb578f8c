/* One round of writing to the draft store's folder, which can run on a worker.
 *
 * Another desktop session may share the folder, so nothing there is replaced or removed on trust.
 */
#pragma once

#include "model/recent.h"

#define YK_DRAFT_ENDING ".yaksu"
#define YK_DRAFT_INDEX "recent.ini"

typedef struct {
  YkLesson *lesson;
  gint64 stamp; /* of its draft: as last known, and then as written */
} YkDraftWrite;

typedef struct {
  char *folder;
  GArray *writes;      /* of YkDraftWrite */
  GHashTable *dropped; /* from a draft's id to the checksum that shows it holds nothing to lose */
  GKeyFile *index;
} YkDraftBatch;

/* The caller frees it. */
char *yk_draft_path(const char *folder, const char *id);

/* Takes `dropped`. */
YkDraftBatch *yk_draft_batch_new(const char *folder, GHashTable *dropped);
void yk_draft_batch_add(YkDraftBatch *batch, const YkRecent *recent);
gboolean yk_draft_batch_write(YkDraftBatch *batch, GError **error);
void yk_draft_batch_free(YkDraftBatch *batch);
