#include "model/workspace.h"

#include "base/error.h"
#include "base/file.h"
#include "base/language.h"
#include "model/lesson-file.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define KEEP_AFTER_MILLISECONDS 100
/* A draft up to this size is restored before the window shows, and a larger one just after. */
#define QUICK_DRAFT_BYTES 50000
#define NO_FILE G_MININT64

/* Files are read and written one after another, in the order asked, on one worker. */
typedef struct Errand Errand;
struct Errand {
  void (*work)(Errand *errand);
  void (*finish)(YkWorkspace *workspace, Errand *errand);
  char *path;
  char *id; /* of the recent lesson to open */
  YkLesson *lesson;
  YkDraftStoreBatch *batch;
  gboolean is_lesson;
  gint64 stamp;
  GError *error;
  YkWorkspace *workspace;
};

struct _YkWorkspace {
  GObject parent;
  YkHistory *history;
  YkDraftStore *shelf;
  GThreadPool *worker;
  guint writes;         /* errands under way that the program must not quit before */
  const Errand *saving; /* the latest save that is under way */
  guint keep_timer;
  gboolean keeping, to_keep, cannot_keep;
  gboolean touched; /* FALSE while the open lesson is only a stand-in, and not on the shelf */
};

enum { CHANGED, NOTICED, FAILED, UNCLEAR, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(YkWorkspace, yk_workspace, G_TYPE_OBJECT)

static void errand_free(Errand *errand) {
  g_object_unref(errand->workspace);
  g_free(errand->path);
  g_free(errand->id);
  g_clear_pointer(&errand->lesson, yk_lesson_unref);
  g_clear_error(&errand->error);
  g_free(errand);
}

static void run_errand(gpointer data, gpointer unused) {
  g_autoptr(GTask) task = data;
  Errand *errand = g_task_get_task_data(task);
  if (errand->work)
    errand->work(errand);
  g_task_return_boolean(task, TRUE);
}

static void on_errand_done(GObject *source, GAsyncResult *result, gpointer data) {
  Errand *errand = data;
  errand->finish(errand->workspace, errand);
  errand_free(errand);
}

/* The task owns nothing, since its last reference may be dropped on the worker. */
static const Errand *send_errand(YkWorkspace *workspace, Errand model) {
  Errand *errand = g_memdup2(&model, sizeof model);
  errand->workspace = g_object_ref(workspace);
  GTask *task = g_task_new(NULL, NULL, on_errand_done, errand);
  g_task_set_task_data(task, errand, NULL);
  g_thread_pool_push(workspace->worker, task, NULL);
  return errand;
}

static void tell(YkWorkspace *workspace, guint signal, char *message) {
  g_signal_emit(workspace, signals[signal], 0, message);
  g_free(message);
}

static gint64 stamp_of(const char *path) {
  GStatBuf status;
  if (g_stat(path, &status) != 0)
    return NO_FILE;
  return status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
}

static void keep_now(YkWorkspace *workspace);

static void write_shelf(Errand *errand) {
  yk_draft_store_write(errand->batch, &errand->error);
}

static void shelf_written(YkWorkspace *workspace, Errand *errand) {
  yk_draft_store_finish(workspace->shelf, errand->batch, !errand->error);
  workspace->writes--;
  workspace->keeping = FALSE;
  if (errand->error && !workspace->cannot_keep)
    tell(workspace, FAILED,
         g_strdup_printf(_("Your work cannot be kept for next time, so save it somewhere else. %s"),
                         errand->error->message));
  workspace->cannot_keep = errand->error != NULL;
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
  send_errand(workspace, (Errand){write_shelf, shelf_written,
                                  .batch = yk_draft_store_prepare(workspace->shelf)});
}

static void on_keep_timer(gpointer data) {
  YkWorkspace *workspace = data;
  workspace->keep_timer = 0;
  keep_now(workspace);
}

static void changed(YkWorkspace *workspace) {
  yk_draft_store_put(workspace->shelf, yk_workspace_lesson(workspace), FALSE);
  workspace->to_keep = TRUE;
  if (!workspace->keep_timer)
    workspace->keep_timer = g_timeout_add_once(KEEP_AFTER_MILLISECONDS, on_keep_timer, workspace);
  g_signal_emit(workspace, signals[CHANGED], 0);
}

const YkLesson *yk_workspace_lesson(YkWorkspace *workspace) {
  return yk_history_present(workspace->history);
}

const YkHistory *yk_workspace_history(YkWorkspace *workspace) {
  return workspace->history;
}

const YkDraftStore *yk_workspace_drafts(YkWorkspace *workspace) {
  return workspace->shelf;
}

/* NULL only for the untouched lesson of a first start, or of one that is still restoring. */
static const YkRecent *open_recent(YkWorkspace *workspace) {
  return yk_draft_store_find(workspace->shelf, yk_lesson_id(yk_workspace_lesson(workspace)));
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

static YkFileFate fate_of(const YkRecent *recent) {
  if (!recent || !recent->path)
    return YK_FILE_UNTOUCHED;
  gint64 stamp = stamp_of(recent->path);
  return stamp == NO_FILE         ? YK_FILE_GONE
         : stamp != recent->stamp ? YK_FILE_CHANGED
                                  : YK_FILE_UNTOUCHED;
}

YkFileFate yk_workspace_file_fate(YkWorkspace *workspace) {
  return is_being_saved(workspace) ? YK_FILE_UNTOUCHED : fate_of(open_recent(workspace));
}

/* Shelves the lesson of a first start as it was made, so that only an edit makes it unsaved. */
static void touch(YkWorkspace *workspace) {
  if (!workspace->touched)
    yk_draft_store_put(workspace->shelf, yk_workspace_lesson(workspace), TRUE);
  workspace->touched = TRUE;
}

gboolean yk_workspace_edit(YkWorkspace *workspace, const YkLesson *lesson, gboolean join,
                           GError **error) {
  if (!yk_lesson_check_limits(lesson, error))
    return FALSE;
  touch(workspace);
  yk_history_push(workspace->history, lesson, join);
  changed(workspace);
  return TRUE;
}

void yk_workspace_turn_to(YkWorkspace *workspace, guint index) {
  touch(workspace);
  yk_history_turn_to(workspace->history, index);
  changed(workspace);
}

/* A lesson that comes back after its file was overwritten is the only copy of itself. */
static void bring_back(YkWorkspace *workspace, const YkLesson *lesson) {
  YkRecent *recent = yk_draft_store_put(workspace->shelf, lesson, FALSE);
  if (fate_of(recent) == YK_FILE_CHANGED)
    g_clear_pointer(&recent->saved, g_free);
}

gboolean yk_workspace_step(YkWorkspace *workspace, int direction) {
  const YkRecent *before = open_recent(workspace);
  if (!yk_history_step(workspace->history, direction))
    return FALSE;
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
  changed(workspace);
  if (unsaved)
    tell(workspace, NOTICED, g_strdup(_("Your unsaved lesson is kept under Recent Lessons.")));
}

void yk_workspace_begin(YkWorkspace *workspace, const YkLesson *lesson) {
  yk_draft_store_put(workspace->shelf, lesson, TRUE);
  replace_lesson(workspace, lesson);
}

static void mark_saved(YkRecent *recent, const Errand *errand) {
  g_free(recent->path);
  g_free(recent->saved);
  recent->path = g_canonicalize_filename(errand->path, NULL);
  recent->saved = yk_lesson_checksum(errand->lesson);
  recent->stamp = errand->stamp;
}

static void read_file(Errand *errand) {
  errand->stamp = stamp_of(errand->path);
  if (yk_file_check_ordinary(errand->path, &errand->error))
    errand->lesson = yk_lesson_open(errand->path, &errand->is_lesson, &errand->error);
}

static void file_read(YkWorkspace *workspace, Errand *errand) {
  if (errand->lesson && errand->is_lesson) {
    mark_saved(yk_draft_store_put(workspace->shelf, errand->lesson, FALSE), errand);
    replace_lesson(workspace, errand->lesson);
  } else if (errand->lesson) {
    g_autoptr(YkLesson) longer = yk_lesson_with_page_after(yk_workspace_lesson(workspace),
                                                           yk_lesson_page(errand->lesson, 0));
    yk_workspace_edit(workspace, longer, FALSE, &errand->error);
  }
  if (yk_error_readings(errand->error))
    g_signal_emit(workspace, signals[UNCLEAR], 0, errand->path, errand->error);
  else if (errand->error)
    tell(workspace, FAILED, g_strdup(errand->error->message));
}

void yk_workspace_open(YkWorkspace *workspace, const char *path) {
  send_errand(workspace, (Errand){read_file, file_read, .path = g_strdup(path)});
}

/* The lesson of a draft that has been read, as it was left. */
static YkLesson *resumed(const YkRecent *recent, const YkLesson *draft) {
  g_autoptr(YkLesson) named = yk_lesson_with_id(draft, recent->id);
  return yk_lesson_turned_to(named, recent->current);
}

static void draft_read(YkWorkspace *workspace, Errand *errand) {
  const YkRecent *recent = yk_draft_store_find(workspace->shelf, errand->id);
  if (!recent || recent == open_recent(workspace))
    return;
  if (errand->lesson) {
    g_autoptr(YkLesson) lesson = resumed(recent, errand->lesson);
    bring_back(workspace, lesson);
    replace_lesson(workspace, lesson);
    return;
  }
  g_autofree char *aside = yk_draft_store_set_aside(workspace->shelf, errand->id);
  g_autofree char *shown = g_filename_display_name(aside);
  tell(workspace, FAILED,
       g_strdup_printf(_("A lesson from last time could not be restored. It is set aside at %s"),
                       shown));
}

static void open_draft(YkWorkspace *workspace, const YkRecent *recent) {
  Errand errand = {read_file, draft_read, yk_draft_store_draft_path(workspace->shelf, recent->id),
                   g_strdup(recent->id)};
  if (recent->unwritten) {
    errand.work = NULL;
    errand.lesson = yk_lesson_ref(recent->unwritten);
  }
  send_errand(workspace, errand);
}

/* Whether the file is now the better source: it has changed, and the draft holds nothing more. */
static gboolean is_outdated(const YkRecent *recent) {
  return !yk_recent_is_unsaved(recent) && fate_of(recent) == YK_FILE_CHANGED;
}

/* If the change has damaged the file, the draft is all that is left. */
static void changed_file_read(YkWorkspace *workspace, Errand *errand) {
  const YkRecent *recent = yk_draft_store_find(workspace->shelf, errand->id);
  if (recent && !(errand->lesson && errand->is_lesson))
    open_draft(workspace, recent);
  if (errand->error || errand->is_lesson)
    file_read(workspace, errand);
}

void yk_workspace_open_recent(YkWorkspace *workspace, const char *id) {
  const YkRecent *recent = yk_draft_store_find(workspace->shelf, id);
  if (recent && is_outdated(recent))
    send_errand(workspace,
                (Errand){read_file, changed_file_read, g_strdup(recent->path), g_strdup(id)});
  else if (recent)
    open_draft(workspace, recent);
}

static void write_file(Errand *errand) {
  if (yk_lesson_save(errand->lesson, errand->path, &errand->error))
    errand->stamp = stamp_of(errand->path);
}

static void file_written(YkWorkspace *workspace, Errand *errand) {
  workspace->writes--;
  if (workspace->saving == errand)
    workspace->saving = NULL;
  YkRecent *recent = yk_draft_store_find(workspace->shelf, yk_lesson_id(errand->lesson));
  if (recent && !errand->error)
    mark_saved(recent, errand);
  changed(workspace);
  g_autofree char *name = g_filename_display_basename(errand->path);
  if (errand->error)
    tell(workspace, FAILED, g_strdup(errand->error->message));
  else
    tell(workspace, NOTICED, g_strdup_printf(_("Saved “%s”."), name));
}

void yk_workspace_save(YkWorkspace *workspace, const YkLesson *lesson, const char *path) {
  touch(workspace);
  workspace->writes++;
  workspace->saving =
      send_errand(workspace, (Errand){write_file, file_written, .path = g_strdup(path),
                                      .lesson = yk_lesson_ref(lesson)});
}

gboolean yk_workspace_flush(YkWorkspace *workspace) {
  workspace->to_keep |= workspace->cannot_keep;
  for (keep_now(workspace); workspace->writes > 0; keep_now(workspace))
    g_main_context_iteration(NULL, TRUE);
  return !yk_draft_store_lacks_work(workspace->shelf);
}

static YkLesson *restore_quickly(YkWorkspace *workspace, const YkRecent *latest) {
  g_autofree char *path = yk_draft_store_draft_path(workspace->shelf, latest->id);
  GStatBuf status;
  if (is_outdated(latest) || g_stat(path, &status) != 0 || status.st_size > QUICK_DRAFT_BYTES)
    return NULL;
  g_autoptr(YkLesson) draft = yk_lesson_open(path, NULL, NULL);
  return draft ? resumed(latest, draft) : NULL;
}

YkWorkspace *yk_workspace_new(const char *folder) {
  YkWorkspace *workspace = g_object_new(YK_TYPE_WORKSPACE, NULL);
  workspace->shelf = yk_draft_store_new(folder);
  workspace->worker = g_thread_pool_new(run_errand, NULL, 1, FALSE, NULL);
  const GPtrArray *recents = yk_draft_store_list(workspace->shelf);
  const YkRecent *latest = recents->len ? recents->pdata[0] : NULL;
  g_autoptr(YkLesson) lesson = latest ? restore_quickly(workspace, latest) : NULL;
  workspace->touched = lesson != NULL;
  if (lesson)
    yk_draft_store_put(workspace->shelf, lesson, FALSE);
  else if (latest)
    yk_workspace_open_recent(workspace, latest->id);
  if (!lesson)
    lesson = yk_lesson_new_default();
  workspace->history = yk_history_new(lesson);
  return workspace;
}

static void finalize(GObject *object) {
  YkWorkspace *workspace = YK_WORKSPACE(object);
  g_clear_handle_id(&workspace->keep_timer, g_source_remove);
  g_thread_pool_free(workspace->worker, FALSE, FALSE);
  yk_history_free(workspace->history);
  yk_draft_store_free(workspace->shelf);
  G_OBJECT_CLASS(yk_workspace_parent_class)->finalize(object);
}

static void yk_workspace_class_init(YkWorkspaceClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  const char *const names[] = {"changed", "noticed", "failed"};
  for (guint i = 0; i < UNCLEAR; i++)
    signals[i] = g_signal_new(names[i], YK_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, i == CHANGED ? 0 : 1, G_TYPE_STRING);
  signals[UNCLEAR] = g_signal_new("unclear", YK_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);
}

static void yk_workspace_init(YkWorkspace *workspace) {
}
