#include "model/io-request.h"

#include "base/file.h"
#include "model/lesson-file.h"

#include <gio/gio.h>

static void run(gpointer data, gpointer unused) {
  g_autoptr(GTask) task = data;
  YkIoRequest *request = g_task_get_task_data(task);
  if (request->work)
    request->work(request);
  g_task_return_boolean(task, TRUE);
}

static void on_done(GObject *source, GAsyncResult *result, gpointer data) {
  YkIoRequest *request = data;
  request->finish(request->workspace, request);
  g_object_unref(request->workspace);
  g_free(request->path);
  g_free(request->id);
  g_clear_pointer(&request->lesson, yk_lesson_unref);
  g_clear_error(&request->error);
  g_free(request);
}

GThreadPool *yk_io_worker_new(void) {
  return g_thread_pool_new(run, NULL, 1, FALSE, NULL);
}

/* The task owns nothing, since its last reference may be dropped on the worker. */
const YkIoRequest *yk_io_send(GThreadPool *worker, YkWorkspace *workspace, YkIoRequest model) {
  YkIoRequest *request = g_memdup2(&model, sizeof model);
  request->workspace = g_object_ref(workspace);
  GTask *task = g_task_new(NULL, NULL, on_done, request);
  g_task_set_task_data(task, request, NULL);
  g_thread_pool_push(worker, task, NULL);
  return request;
}

void yk_io_read_lesson(YkIoRequest *request) {
  request->stamp = yk_file_stamp(request->path);
  if (yk_file_check_ordinary(request->path, &request->error))
    request->lesson = yk_lesson_open(request->path, &request->is_lesson, &request->error);
}

void yk_io_write_lesson(YkIoRequest *request) {
  if (yk_lesson_save(request->lesson, request->path, &request->error))
    request->stamp = yk_file_stamp(request->path);
}

void yk_io_write_drafts(YkIoRequest *request) {
  yk_draft_batch_write(request->batch, &request->error);
}
