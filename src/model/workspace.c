#include "base/error.h"
#include "base/language.h"
#include "model/lesson-file.h"
#include "model/workspace-private.h"

#define KEEP_AFTER_MILLISECONDS 100

G_DEFINE_FINAL_TYPE(YkWorkspace, yk_workspace, G_TYPE_OBJECT)

void yk_workspace_tell(YkWorkspace *workspace, const char *signal, char *message) {
  g_signal_emit_by_name(workspace, signal, message);
  g_free(message);
}

static void keep_now(YkWorkspace *workspace);

static void on_drafts_written(YkWorkspace *workspace, YkIoRequest *request) {
  yk_draft_store_finish(workspace->drafts, request->batch, !request->error);
  workspace->writes--;
  workspace->keeping = FALSE;
  if (request->error && !workspace->cannot_keep)
    yk_workspace_tell(
        workspace, "failed",
        g_strdup_printf(_("Your work cannot be kept for next time, so save it somewhere else. %s"),
                        request->error->message));
  workspace->cannot_keep = request->error != NULL;
  if (!workspace->keep_timer)
    keep_now(workspace);
}

static void keep_now(YkWorkspace *workspace) {
  g_clear_handle_id(&workspace->keep_timer, g_source_remove);
  if (workspace->keeping || !workspace->to_keep)
    return;
  workspace->keeping = TRUE;
  workspace->to_keep = FALSE;
  workspace->writes++;
  yk_io_send(workspace->worker, workspace,
             (YkIoRequest){yk_io_write_drafts, on_drafts_written,
                           .batch = yk_draft_store_prepare(workspace->drafts)});
}

static void on_keep_timer(gpointer data) {
  YkWorkspace *workspace = data;
  workspace->keep_timer = 0;
  keep_now(workspace);
}

static void changed(YkWorkspace *workspace) {
  yk_draft_store_put(workspace->drafts, yk_workspace_lesson(workspace), FALSE);
  workspace->to_keep = TRUE;
  if (!workspace->keep_timer)
    workspace->keep_timer = g_timeout_add_once(KEEP_AFTER_MILLISECONDS, on_keep_timer, workspace);
  g_signal_emit_by_name(workspace, "changed");
}

const YkLesson *yk_workspace_lesson(YkWorkspace *workspace) {
  return yk_history_present(workspace->history);
}

const YkHistory *yk_workspace_history(YkWorkspace *workspace) {
  return workspace->history;
}

const YkDraftStore *yk_workspace_drafts(YkWorkspace *workspace) {
  return workspace->drafts;
}

/* NULL only for the untouched lesson of a first start, or of one that is still restoring. */
static const YkRecent *open_recent(YkWorkspace *workspace) {
  return yk_draft_store_find(workspace->drafts, yk_lesson_id(yk_workspace_lesson(workspace)));
}

static gboolean is_being_saved(YkWorkspace *workspace) {
  return workspace->saving && g_str_equal(yk_lesson_id(workspace->saving->lesson),
                                          yk_lesson_id(yk_workspace_lesson(workspace)));
}

const char *yk_workspace_path(YkWorkspace *workspace) {
  if (is_being_saved(workspace))
    return workspace->saving->path;
  return open_recent(workspace) ? open_recent(workspace)->path : NULL;
}

gboolean yk_workspace_is_unsaved(YkWorkspace *workspace) {
  return open_recent(workspace) && yk_recent_is_unsaved(open_recent(workspace));
}

YkFileChange yk_workspace_file_change(YkWorkspace *workspace) {
  return is_being_saved(workspace) ? YK_FILE_UNTOUCHED
                                   : yk_recent_file_change(open_recent(workspace));
}

/* Stores the lesson of a first start as it was made, so that only an edit makes it unsaved. */
static void touch(YkWorkspace *workspace) {
  if (!workspace->touched)
    yk_draft_store_put(workspace->drafts, yk_workspace_lesson(workspace), TRUE);
  workspace->touched = TRUE;
}

gboolean yk_workspace_edit(YkWorkspace *workspace, const YkLesson *lesson, gboolean join,
                           GError **error) {
  if (!yk_lesson_check_limits(lesson, error))
    return FALSE;
  touch(workspace);
  yk_history_push(workspace->history, lesson,
                  join || (workspace->run && workspace->run == workspace->last_run));
  workspace->last_run = workspace->run;
  changed(workspace);
  return TRUE;
}

void yk_workspace_set_run(YkWorkspace *workspace, guint run) {
  workspace->run = run;
}

void yk_workspace_turn_to(YkWorkspace *workspace, guint index) {
  touch(workspace);
  yk_history_turn_to(workspace->history, index);
  changed(workspace);
}

/* A lesson that comes back after its file was overwritten is the only copy of itself. */
static void bring_back(YkWorkspace *workspace, const YkLesson *lesson) {
  YkRecent *recent = yk_draft_store_put(workspace->drafts, lesson, FALSE);
  if (yk_recent_file_change(recent) == YK_FILE_CHANGED)
    g_clear_pointer(&recent->saved, g_free);
}

gboolean yk_workspace_step(YkWorkspace *workspace, int direction) {
  const YkRecent *before = open_recent(workspace);
  if (!yk_history_step(workspace->history, direction))
    return FALSE;
  workspace->last_run = 0;
  if (open_recent(workspace) != before)
    bring_back(workspace, yk_workspace_lesson(workspace));
  changed(workspace);
  return TRUE;
}

static void replace_lesson(YkWorkspace *workspace, const YkLesson *lesson) {
  gboolean unsaved = yk_workspace_is_unsaved(workspace);
  if (workspace->touched) {
    yk_history_push(workspace->history, lesson, FALSE);
  } else {
    yk_history_free(workspace->history);
    workspace->history = yk_history_new(lesson);
  }
  workspace->touched = TRUE;
  workspace->last_run = 0;
  changed(workspace);
  if (unsaved)
    yk_workspace_tell(workspace, "noticed",
                      g_strdup(_("Your unsaved lesson is kept under Recent Lessons.")));
}

void yk_workspace_resume(YkWorkspace *workspace, const YkLesson *lesson) {
  bring_back(workspace, lesson);
  replace_lesson(workspace, lesson);
}

void yk_workspace_begin(YkWorkspace *workspace, const YkLesson *lesson) {
  yk_draft_store_put(workspace->drafts, lesson, TRUE);
  replace_lesson(workspace, lesson);
}

static void mark_saved(YkRecent *recent, const YkIoRequest *request) {
  g_free(recent->path);
  g_free(recent->saved);
  recent->path = g_canonicalize_filename(request->path, NULL);
  recent->saved = yk_lesson_checksum(request->lesson);
  recent->stamp = request->stamp;
}

void yk_workspace_open_read(YkWorkspace *workspace, YkIoRequest *request) {
  g_signal_emit_by_name(workspace, "leaving");
  if (request->lesson && request->is_lesson) {
    mark_saved(yk_draft_store_put(workspace->drafts, request->lesson, FALSE), request);
    replace_lesson(workspace, request->lesson);
  } else if (request->lesson) {
    g_autoptr(YkLesson) longer = yk_lesson_with_page_after(yk_workspace_lesson(workspace),
                                                           yk_lesson_page(request->lesson, 0));
    yk_workspace_edit(workspace, longer, FALSE, &request->error);
  }
  if (yk_error_readings(request->error))
    g_signal_emit_by_name(workspace, "unclear", request->path, request->error);
  else if (request->error)
    yk_workspace_tell(workspace, "failed", g_strdup(request->error->message));
}

void yk_workspace_open(YkWorkspace *workspace, const char *path) {
  yk_io_send(workspace->worker, workspace,
             (YkIoRequest){yk_io_read_lesson, yk_workspace_open_read, .path = g_strdup(path)});
}

static void on_file_written(YkWorkspace *workspace, YkIoRequest *request) {
  workspace->writes--;
  if (workspace->saving == request)
    workspace->saving = NULL;
  YkRecent *recent = yk_draft_store_find(workspace->drafts, yk_lesson_id(request->lesson));
  if (recent && !request->error)
    mark_saved(recent, request);
  g_free(workspace->save_failure);
  workspace->save_failure = request->error ? g_strdup(request->error->message) : NULL;
  changed(workspace);
  g_autofree char *name = g_filename_display_basename(request->path);
  if (request->error)
    yk_workspace_tell(workspace, "failed", g_strdup(request->error->message));
  else
    yk_workspace_tell(workspace, "noticed", g_strdup_printf(_("Saved “%s”."), name));
}

void yk_workspace_save(YkWorkspace *workspace, const YkLesson *lesson, const char *path) {
  touch(workspace);
  workspace->writes++;
  workspace->saving =
      yk_io_send(workspace->worker, workspace,
                 (YkIoRequest){yk_io_write_lesson, on_file_written, .path = g_strdup(path),
                               .lesson = yk_lesson_ref(lesson)});
}

char *yk_workspace_take_save_failure(YkWorkspace *workspace) {
  return g_steal_pointer(&workspace->save_failure);
}

gboolean yk_workspace_flush(YkWorkspace *workspace) {
  g_signal_emit_by_name(workspace, "leaving");
  workspace->to_keep |= workspace->cannot_keep || yk_draft_store_lacks_work(workspace->drafts);
  for (keep_now(workspace); workspace->writes > 0; keep_now(workspace))
    g_main_context_iteration(NULL, TRUE);
  return !yk_draft_store_lacks_work(workspace->drafts);
}

static void finalize(GObject *object) {
  YkWorkspace *workspace = YK_WORKSPACE(object);
  g_clear_handle_id(&workspace->keep_timer, g_source_remove);
  g_thread_pool_free(workspace->worker, FALSE, FALSE);
  g_free(workspace->save_failure);
  yk_history_free(workspace->history);
  yk_draft_store_free(workspace->drafts);
  G_OBJECT_CLASS(yk_workspace_parent_class)->finalize(object);
}

static void yk_workspace_class_init(YkWorkspaceClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  const GType type = YK_TYPE_WORKSPACE;
  g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("leaving", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("noticed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  g_signal_new("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  g_signal_new("unclear", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
               G_TYPE_STRING, G_TYPE_POINTER);
}

static void yk_workspace_init(YkWorkspace *workspace) {
  workspace->worker = yk_io_worker_new();
}
