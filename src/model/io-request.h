/* The workspace's files are read and written one after another, in the order asked, on one worker.
 */
#pragma once

#include "model/workspace.h"

typedef struct YkIoRequest YkIoRequest;
struct YkIoRequest {
  void (*work)(YkIoRequest *request);                           /* on the worker; may be NULL */
  void (*finish)(YkWorkspace *workspace, YkIoRequest *request); /* then on the main thread */
  char *path;
  char *id; /* of the recent lesson to open */
  YkLesson *lesson;
  YkDraftBatch *batch;
  gboolean is_lesson;
  gint64 stamp;
  GError *error;
  YkWorkspace *workspace;
};

GThreadPool *yk_io_worker_new(void);

/* Takes the path, id and lesson of `model`. The request lives until its `finish` has returned. */
const YkIoRequest *yk_io_send(GThreadPool *worker, YkWorkspace *workspace, YkIoRequest model);

/* Work: from `path` to `lesson`, from `lesson` to `path`, and writing `batch`. */
void yk_io_read_lesson(YkIoRequest *request);
void yk_io_write_lesson(YkIoRequest *request);
void yk_io_write_drafts(YkIoRequest *request);
