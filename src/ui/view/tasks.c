/* The background work that a view asks for, and its progress. */
#include "ui/view/private.h"

#include "base/language.h"
#include "ui/view/task-run.h"

/* The view itself, or the one around it that has the progress bar. */
static YkView *bar_holder(gpointer view) {
  GtkWidget *parent = gtk_widget_get_parent(view);
  GtkWidget *outer = parent ? gtk_widget_get_ancestor(parent, YK_TYPE_VIEW) : NULL;
  return outer ? bar_holder(outer) : view;
}

static void listen_to(YkView *view, const YkTask *task) {
  YkViewPrivate *self = yk_view_private(view);
  YkTaskRun *run = yk_task_run_of(task);
  if (task->after)
    listen_to(view, task->after);
  if (g_hash_table_add(self->known_runs, run))
    g_signal_connect_object(run, "changed", G_CALLBACK(yk_view_refresh), view, G_CONNECT_SWAPPED);
  if (g_ptr_array_find(self->runs, run, NULL))
    return;
  g_ptr_array_add(self->runs, run);
  YkJobBar *bar = yk_view_private(bar_holder(view))->job_bar;
  if (bar)
    yk_job_bar_watch(bar, yk_task_run_job(run), _(task->doing));
}

gconstpointer yk_view_result(gpointer view, const YkTask *task, GVariant *argument,
                             const GError **error) {
  listen_to(view, task);
  return yk_task_run_ask(yk_task_run_of(task), yk_view_page(view), argument, error);
}

gboolean yk_view_is_busy(gpointer view) {
  const GPtrArray *runs = yk_view_private(view)->runs;
  for (guint i = 0; i < runs->len; i++)
    if (yk_job_is_busy(yk_task_run_job(runs->pdata[i])))
      return TRUE;
  return FALSE;
}

void yk_view_show_tasks(YkView *view) {
  const YkViewPrivate *self = yk_view_private(view);
  const gboolean busy = yk_view_is_busy(view);
  if (!self->job_bar)
    return;
  gtk_accessible_update_state(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_STATE_BUSY, busy, -1);
  g_autofree char *offer = NULL;
  for (guint i = 0; i < self->runs->len && !busy && !offer; i++)
    if (yk_task_run_fell_short(self->runs->pdata[i]))
      offer = yk_task_run_offer(self->runs->pdata[i]);
  if (offer)
    gtk_button_set_label(self->persist, offer);
  gtk_widget_set_visible(GTK_WIDGET(self->persist), offer != NULL);
}

void yk_view_persist(YkView *view) {
  const GPtrArray *runs = yk_view_private(view)->runs;
  for (guint i = 0; i < runs->len; i++)
    yk_task_run_persist(runs->pdata[i]);
  yk_view_refresh(view);
}
