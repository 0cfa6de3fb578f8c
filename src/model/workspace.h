/* The open lesson, with its history and its file. Every change goes to the draft store at once, so
 * the next start finds it. Use it from the main thread; files are read and written on workers.
 *
 * Signals:
 *   changed ()                the lesson, its current page or its file is another
 *   leaving ()                a file is about to open, or the program to end: enter what is pending
 *   noticed (const char *)    something went as asked
 *   failed (const char *)     something did not; this must reach the screen
 *   unclear (const char *path, const GError *)   a file has several readings, to choose from */
#pragma once

#include "model/draft-store.h"
#include "model/history.h"

#define YK_TYPE_WORKSPACE (yk_workspace_get_type())
G_DECLARE_FINAL_TYPE(YkWorkspace, yk_workspace, YK, WORKSPACE, GObject)

/* Opens on the lesson that `folder` last held, or on a new one. */
YkWorkspace *yk_workspace_new(const char *folder);

const YkLesson *yk_workspace_lesson(YkWorkspace *workspace);
const YkHistory *yk_workspace_history(YkWorkspace *workspace);
const YkDraftStore *yk_workspace_drafts(YkWorkspace *workspace);

/* The lesson's file, or the one that it is being saved to, or NULL. */
const char *yk_workspace_path(YkWorkspace *workspace);
gboolean yk_workspace_is_unsaved(YkWorkspace *workspace);

/* What something else has done to the lesson's file since it was opened or saved. */
YkFileChange yk_workspace_file_change(YkWorkspace *workspace);

/* An edit of the open lesson, which is borrowed; see yk_history_push() for `join`. */
gboolean yk_workspace_edit(YkWorkspace *workspace, const YkLesson *lesson, gboolean join,
                           GError **error);
/* Edits in a row that are made under the same `run`, unless that is 0, are undone as one. */
void yk_workspace_set_run(YkWorkspace *workspace, guint run);
void yk_workspace_turn_to(YkWorkspace *workspace, guint index);

/* Undo (-1) or redo (+1). */
gboolean yk_workspace_step(YkWorkspace *workspace, int direction);

/* Begins another lesson, which has no file yet. Like opening one, it can be undone. */
void yk_workspace_begin(YkWorkspace *workspace, const YkLesson *lesson);

/* A saved lesson replaces the open one, and board text becomes a page of it. */
void yk_workspace_open(YkWorkspace *workspace, const char *path);
void yk_workspace_open_recent(YkWorkspace *workspace, const char *id);

/* `lesson` is borrowed. It is the one that was open when the teacher asked, which a file from
 * outside may have replaced while the dialog showed. */
void yk_workspace_save(YkWorkspace *workspace, const YkLesson *lesson, const char *path);

/* Why the latest save failed, once, or NULL. The caller frees it. */
char *yk_workspace_take_save_failure(YkWorkspace *workspace);

/* Waits until all is written. FALSE if unsaved work could not be put in the draft store. */
gboolean yk_workspace_flush(YkWorkspace *workspace);
