/* What workspace.c shares with restore.c. */
#pragma once

#include "model/io-request.h"

struct _YkWorkspace {
  GObject parent;
  YkHistory *history;
  YkDraftStore *drafts;
  GThreadPool *worker;
  guint writes;              /* requests under way that the program must not quit before */
  const YkIoRequest *saving; /* the latest save that is under way */
  char *save_failure;
  guint keep_timer;
  gboolean keeping, to_keep, cannot_keep;
  gboolean touched; /* FALSE while the open lesson is only a placeholder, and has no draft */
  guint run, last_run;
};

/* Emits "noticed" or "failed". Takes `message`. */
void yk_workspace_tell(YkWorkspace *workspace, const char *signal, char *message);

/* Opens a lesson that the draft store knows. */
void yk_workspace_resume(YkWorkspace *workspace, const YkLesson *lesson);

/* Opens what yk_io_read_lesson() has read, or tells why it could not. */
void yk_workspace_open_read(YkWorkspace *workspace, YkIoRequest *request);
