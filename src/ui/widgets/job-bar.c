#include "ui/widgets/job-bar.h"

struct _YkJobBar {
  GtkBox parent;
  GPtrArray *jobs, *doings;
  GtkLabel *doing;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE(YkJobBar, yk_job_bar, GTK_TYPE_BOX)

static int first_busy(YkJobBar *bar) {
  for (guint i = 0; i < bar->jobs->len; i++)
    if (yk_job_is_busy(bar->jobs->pdata[i]))
      return (int)i;
  return -1;
}

/* A job first tells its progress a moment after it starts, so quick work never shows the bar. */
static void on_progress(YkJobBar *bar, GParamSpec *property, YkJob *job) {
  int busy = first_busy(bar);
  if (busy < 0 || bar->jobs->pdata[busy] != job)
    return;
  gtk_label_set_text(bar->doing, bar->doings->pdata[busy]);
  if (yk_job_get_progress(job) < 0)
    gtk_progress_bar_pulse(bar->progress);
  else
    gtk_progress_bar_set_fraction(bar->progress, yk_job_get_progress(job));
  gtk_widget_set_visible(GTK_WIDGET(bar), TRUE);
}

static void on_busy(YkJobBar *bar) {
  if (first_busy(bar) >= 0)
    return;
  gtk_progress_bar_set_fraction(bar->progress, 0);
  gtk_widget_set_visible(GTK_WIDGET(bar), FALSE);
}

static void on_stop(YkJobBar *bar) {
  for (guint i = 0; i < bar->jobs->len; i++)
    yk_job_stop(bar->jobs->pdata[i]);
}

void yk_job_bar_watch(YkJobBar *bar, YkJob *job, const char *doing) {
  if (g_ptr_array_find(bar->jobs, job, NULL))
    return;
  g_ptr_array_add(bar->jobs, g_object_ref(job));
  g_ptr_array_add(bar->doings, g_strdup(doing));
  g_signal_connect_object(job, "notify::progress", G_CALLBACK(on_progress), bar, G_CONNECT_SWAPPED);
  g_signal_connect_object(job, "notify::busy", G_CALLBACK(on_busy), bar, G_CONNECT_SWAPPED);
}

static void finalize(GObject *object) {
  g_ptr_array_unref(YK_JOB_BAR(object)->jobs);
  g_ptr_array_unref(YK_JOB_BAR(object)->doings);
  G_OBJECT_CLASS(yk_job_bar_parent_class)->finalize(object);
}

static void yk_job_bar_class_init(YkJobBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/widgets/job-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, YkJobBar, doing);
  gtk_widget_class_bind_template_child(widget_class, YkJobBar, progress);
  gtk_widget_class_bind_template_callback(widget_class, on_stop);
}

static void yk_job_bar_init(YkJobBar *bar) {
  bar->jobs = g_ptr_array_new_with_free_func(g_object_unref);
  bar->doings = g_ptr_array_new_with_free_func(g_free);
  gtk_widget_init_template(GTK_WIDGET(bar));
}
