/* Counts the primes up to a limit on a worker, and pages through their list. */
#include "base/language.h"
#include "ui/primes/views.h"
#include "ui/widgets/job-bar.h"

#include <math.h>

struct _YkPrimesCount {
  YkView parent;
  YkCanvas *canvas;
  YkJobBar *job_bar;
  YkField *limit, *first;
  GtkWidget *earlier, *later;
  YkJob *job;
  YkPrimeCount *count; /* NULL while counting, and after Stop */
  guint32 skip;        /* how many primes come before the page of the list */
};

G_DEFINE_FINAL_TYPE(YkPrimesCount, yk_primes_count, YK_TYPE_VIEW)

static guint32 limit_of(YkPrimesCount *self) {
  return (guint32)yk_view_lab(self)->values[YK_LAB_COUNTED];
}

static YkScene *compose(gpointer data, YkRect room) {
  YkPrimesCount *self = data;
  return yk_count_scene(room, limit_of(self), self->count, self->skip);
}

static void list_after(YkPrimesCount *self, guint32 skip) {
  const YkPrimeCount *count = self->count;
  self->skip = skip;
  gtk_widget_set_sensitive(GTK_WIDGET(self->first), count != NULL);
  gtk_widget_set_sensitive(self->earlier, skip > 0);
  gtk_widget_set_sensitive(self->later,
                           count && skip + yk_count_page_size(count) < yk_prime_count_total(count));
  yk_canvas_refresh(self->canvas, YK_REFRESH_STILL);
}

static gpointer count_primes(gconstpointer limit, const YkBudget *budget, GError **error) {
  return yk_prime_count_new(*(const guint32 *)limit, budget);
}

static void on_counted(gpointer owner, gpointer count, const GError *error) {
  YkPrimesCount *self = owner;
  self->count = count;
  if (!count)
    yk_notice(GTK_WIDGET(self), _("Counting was stopped. Enter the last number to count again."));
  list_after(self, 0);
}

static void start_counting(YkPrimesCount *self) {
  static const YkJobKind counting = {count_primes, on_counted, g_free,
                                     (GDestroyNotify)yk_prime_count_free};
  const guint32 limit = limit_of(self);
  g_clear_pointer(&self->count, yk_prime_count_free);
  yk_job_start(self->job, &counting, g_memdup2(&limit, sizeof limit), INFINITY);
  yk_field_show(self->first, "");
  list_after(self, 0);
}

static void count_unless_counted(YkPrimesCount *self) {
  if (!self->count && !yk_job_is_busy(self->job))
    start_counting(self);
}

static void on_limit(YkPrimesCount *self) {
  yk_lab_enter(self, self->limit, YK_LAB_COUNTED);
  count_unless_counted(self);
}

static void on_activated(YkPrimesCount *self, guint64 id) {
  yk_lab_set(self, YK_LAB_COUNTED, id - 1);
  count_unless_counted(self);
}

/* Past the last prime, the list shows its end. */
static void on_first(YkPrimesCount *self, const char *text) {
  guint64 first = 0;
  if (!self->count ||
      (*text && !yk_field_read_number(self->first, 0, yk_prime_count_limit(self->count), &first)))
    return;
  const guint32 total = yk_prime_count_total(self->count);
  const guint32 skip = yk_prime_count_up_to(self->count, (guint32)MAX(first, 1) - 1);
  list_after(self, skip < total ? skip : total - MIN(total, yk_count_page_size(self->count)));
}

static gboolean step(YkView *view, int direction) {
  YkPrimesCount *self = YK_PRIMES_COUNT(view);
  if (!gtk_widget_get_sensitive(direction > 0 ? self->later : self->earlier))
    return FALSE;
  const guint page = yk_count_page_size(self->count);
  list_after(self, direction > 0 ? self->skip + page : self->skip - MIN(self->skip, page));
  return TRUE;
}

static void on_earlier(YkView *view) {
  step(view, -1);
}

static void on_later(YkView *view) {
  step(view, +1);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  const guint64 limit = yk_lab(page)->values[YK_LAB_COUNTED];
  yk_field_show_number(YK_PRIMES_COUNT(view)->limit, limit);
  if (!before || limit != yk_lab(before)->values[YK_LAB_COUNTED])
    start_counting(YK_PRIMES_COUNT(view));
}

static void map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(yk_primes_count_parent_class)->map(widget);
  count_unless_counted(YK_PRIMES_COUNT(widget));
}

/* A hidden view hears of no edit, and the longest count is soon done again. */
static void unmap(GtkWidget *widget) {
  yk_job_cancel(YK_PRIMES_COUNT(widget)->job);
  GTK_WIDGET_CLASS(yk_primes_count_parent_class)->unmap(widget);
}

static void finalize(GObject *object) {
  g_clear_object(&YK_PRIMES_COUNT(object)->job);
  g_clear_pointer(&YK_PRIMES_COUNT(object)->count, yk_prime_count_free);
  G_OBJECT_CLASS(yk_primes_count_parent_class)->finalize(object);
}

static void yk_primes_count_class_init(YkPrimesCountClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  widget_class->map = map;
  widget_class->unmap = unmap;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/primes/count.ui");
  gtk_widget_class_bind_template_child(widget_class, YkPrimesCount, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesCount, job_bar);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesCount, limit);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesCount, first);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesCount, earlier);
  gtk_widget_class_bind_template_child(widget_class, YkPrimesCount, later);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_limit);
  gtk_widget_class_bind_template_callback(widget_class, on_first);
  gtk_widget_class_bind_template_callback(widget_class, on_earlier);
  gtk_widget_class_bind_template_callback(widget_class, on_later);
}

static void yk_primes_count_init(YkPrimesCount *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->job = yk_job_new(self);
  yk_job_bar_watch(self->job_bar, self->job, _("Counting primes"));
  yk_canvas_set_composer(self->canvas, compose, self);
}
