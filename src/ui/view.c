#include "ui/view.h"

#include "tables.h"

typedef struct {
  YkPage *page, *shown;
  gboolean stale;
} YkViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(YkView, yk_view, GTK_TYPE_BOX)

#define DECLARE(id) extern const YkActivityViews yk_##id##_views;
#define LIST(id) &yk_##id##_views,
YK_ACTIVITIES(DECLARE)

const YkActivityViews *yk_activity_views(const YkActivity *activity) {
  static const YkActivityViews *const table[] = {YK_ACTIVITIES(LIST)};
  return table[yk_activity_index(activity)];
}

static gboolean is_current(YkViewPrivate *self) {
  return yk_page_serial(self->page) == yk_page_serial(yk_current_page());
}

const YkPage *yk_view_page(gpointer view) {
  YkViewPrivate *self = yk_view_get_instance_private(view);
  if (is_current(self) && self->page != yk_current_page()) {
    yk_page_unref(self->page);
    self->page = yk_page_ref(yk_current_page());
  }
  return self->page;
}

static void bring_up_to_date(YkView *view) {
  YkViewPrivate *self = yk_view_get_instance_private(view);
  g_autoptr(YkPage) page = yk_page_ref(yk_view_page(view));
  if (page == self->shown && !self->stale)
    return;
  g_autoptr(YkPage) before = self->shown;
  self->shown = yk_page_ref(page);
  self->stale = FALSE;
  if (YK_VIEW_GET_CLASS(view)->show_page)
    YK_VIEW_GET_CLASS(view)->show_page(view, page, before);
}

static void on_changed(YkView *view) {
  if (gtk_widget_get_mapped(GTK_WIDGET(view)))
    bring_up_to_date(view);
}

static void on_look_changed(YkView *view) {
  YkViewPrivate *self = yk_view_get_instance_private(view);
  self->stale = TRUE;
  on_changed(view);
}

static gboolean commit(YkView *view, YkPage *page, gboolean join, GError **error) {
  g_autoptr(YkPage) taken = page;
  g_autoptr(GError) refusal = error ? g_steal_pointer(error) : NULL;
  /* A late answer from a worker must not land on another page. */
  if (!is_current(yk_view_get_instance_private(view)))
    return FALSE;
  if (taken && g_str_equal(yk_page_checksum(taken), yk_page_checksum(yk_view_page(view))))
    return TRUE;
  if (taken) {
    g_clear_error(&refusal);
    g_autoptr(YkLesson) lesson = yk_lesson_with_page(yk_workspace_lesson(yk_workspace()), taken);
    if (yk_workspace_edit(yk_workspace(), lesson, join, &refusal))
      return TRUE;
  }
  if (refusal)
    yk_notice(GTK_WIDGET(view), refusal->message);
  return FALSE;
}

gboolean yk_view_commit(gpointer view, YkPage *page, GError **error) {
  return commit(view, page, FALSE, error);
}

gboolean yk_view_amend(gpointer view, YkPage *page, GError **error) {
  return commit(view, page, TRUE, error);
}

gboolean yk_view_step_history(YkView *view, int direction) {
  const YkLesson *lesson = yk_history_peek(yk_workspace_history(yk_workspace()), direction);
  const YkPage *page = yk_view_page(view), *other = lesson ? yk_lesson_current_page(lesson) : NULL;
  if (!other || yk_page_serial(other) != yk_page_serial(page) ||
      yk_page_setup(other) != yk_page_setup(page))
    return FALSE;
  int gain = (int)yk_page_move_count(other) - (int)yk_page_move_count(page);
  return gain * direction > 0 && yk_workspace_step(yk_workspace(), direction);
}

void yk_view_show_tab(gpointer view, const char *tab, const char *text) {
  gtk_widget_activate_action(view, "views.show-tab", "(sms)", tab, text);
}

void yk_view_send(gpointer view, const char *activity_id, const char *text) {
  gtk_widget_activate_action(view, "win.send", "(ss)", activity_id, text);
}

static void map(GtkWidget *widget) {
  bring_up_to_date(YK_VIEW(widget));
  GTK_WIDGET_CLASS(yk_view_parent_class)->map(widget);
}

static void finalize(GObject *object) {
  YkViewPrivate *self = yk_view_get_instance_private(YK_VIEW(object));
  yk_page_unref(self->page);
  g_clear_pointer(&self->shown, yk_page_unref);
  G_OBJECT_CLASS(yk_view_parent_class)->finalize(object);
}

static void yk_view_class_init(YkViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  GTK_WIDGET_CLASS(class)->map = map;
  class->step = yk_view_step_history;
}

static void yk_view_init(YkView *view) {
  YkViewPrivate *self = yk_view_get_instance_private(view);
  self->page = yk_page_ref(yk_current_page());
  gtk_orientable_set_orientation(GTK_ORIENTABLE(view), GTK_ORIENTATION_VERTICAL);
  g_signal_connect_object(yk_workspace(), "changed", G_CALLBACK(on_changed), view,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(yk_settings(), "changed::plain-cards", G_CALLBACK(on_look_changed), view,
                          G_CONNECT_SWAPPED);
}
