/* Bringing a recent lesson back, at the start or from the menu: from its draft, or from its file if
 * that has been changed elsewhere since. Whichever does not open is kept. */
#include "base/language.h"
#include "model/lesson-file.h"
#include "model/workspace-private.h"

#include <glib/gstdio.h>

/* A draft up to this size is restored before the window shows, and a larger one just after. */
#define QUICK_DRAFT_BYTES 50000

/* The lesson of a draft that has been read, as it was left. */
static YkLesson *as_left(const YkRecent *recent, const YkLesson *draft) {
  g_autoptr(YkLesson) named = yk_lesson_with_id(draft, recent->id);
  return yk_lesson_turned_to(named, recent->current);
}

static void on_draft_read(YkWorkspace *workspace, YkIoRequest *request) {
  const YkRecent *recent = yk_draft_store_find(workspace->drafts, request->id);
  if (!recent || g_str_equal(request->id, yk_lesson_id(yk_workspace_lesson(workspace))))
    return;
  if (request->lesson) {
    g_autoptr(YkLesson) lesson = as_left(recent, request->lesson);
    yk_workspace_resume(workspace, lesson);
    return;
  }
  g_autofree char *aside = yk_draft_store_set_aside(workspace->drafts, request->id);
  g_autofree char *shown = g_filename_display_name(aside);
  yk_workspace_tell(
      workspace, "failed",
      g_strdup_printf(_("A lesson from last time could not be restored. It is set aside at %s"),
                      shown));
}

static void open_draft(YkWorkspace *workspace, const YkRecent *recent) {
  YkIoRequest request = {yk_io_read_lesson, on_draft_read,
                         yk_draft_store_draft_path(workspace->drafts, recent->id),
                         g_strdup(recent->id)};
  if (recent->unwritten) {
    request.work = NULL;
    request.lesson = yk_lesson_ref(recent->unwritten);
  }
  yk_io_send(workspace->worker, workspace, request);
}

/* Whether the file may be the better source: it has changed, and the draft has no unsaved edit. */
static gboolean may_be_outdated(const YkRecent *recent) {
  return !yk_recent_is_unsaved(recent) && yk_recent_file_change(recent) == YK_FILE_CHANGED;
}

static void on_changed_file_read(YkWorkspace *workspace, YkIoRequest *request) {
  YkRecent *recent = yk_draft_store_find(workspace->drafts, request->id);
  if (!recent)
    return;
  g_autofree char *name = g_filename_display_basename(request->path);
  g_autofree char *checksum =
      request->lesson && request->is_lesson ? yk_lesson_checksum(request->lesson) : NULL;
  if (checksum && g_strcmp0(checksum, recent->saved) == 0) {
    recent->stamp = request->stamp; /* only its time has changed */
    open_draft(workspace, recent);
  } else if (checksum && request->stamp > recent->stamp) {
    yk_workspace_open_read(workspace, request);
    yk_workspace_tell(workspace, "noticed",
                      g_strdup_printf(_("“%s” was changed elsewhere. The version that you had "
                                        "here is kept under Recent Lessons."),
                                      name));
  } else {
    open_draft(workspace, recent);
    yk_workspace_tell(workspace, "failed",
                      g_strdup_printf(_("“%s” was replaced by an older or damaged file. This is "
                                        "your latest work, so save it again."),
                                      name));
  }
}

void yk_workspace_open_recent(YkWorkspace *workspace, const char *id) {
  const YkRecent *recent = yk_draft_store_find(workspace->drafts, id);
  if (recent && may_be_outdated(recent))
    yk_io_send(workspace->worker, workspace,
               (YkIoRequest){yk_io_read_lesson, on_changed_file_read, g_strdup(recent->path),
                             g_strdup(id)});
  else if (recent)
    open_draft(workspace, recent);
}

static YkLesson *restore_quickly(YkWorkspace *workspace, const YkRecent *latest) {
  g_autofree char *path = yk_draft_store_draft_path(workspace->drafts, latest->id);
  GStatBuf status;
  if (may_be_outdated(latest) || g_stat(path, &status) != 0 || status.st_size > QUICK_DRAFT_BYTES)
    return NULL;
  g_autoptr(YkLesson) draft = yk_lesson_open(path, NULL, NULL);
  return draft ? as_left(latest, draft) : NULL;
}

YkWorkspace *yk_workspace_new(const char *folder) {
  YkWorkspace *workspace = g_object_new(YK_TYPE_WORKSPACE, NULL);
  workspace->drafts = yk_draft_store_new(folder);
  const GPtrArray *recents = yk_draft_store_list(workspace->drafts);
  const YkRecent *latest = recents->len ? recents->pdata[0] : NULL;
  g_autoptr(YkLesson) lesson = latest ? restore_quickly(workspace, latest) : NULL;
  workspace->touched = lesson != NULL;
  if (lesson)
    yk_draft_store_put(workspace->drafts, lesson, FALSE);
  else if (latest)
    yk_workspace_open_recent(workspace, latest->id);
  if (!lesson)
    lesson = yk_lesson_new_default();
  workspace->history = yk_history_new(lesson);
  return workspace;
}
