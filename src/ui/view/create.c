/* Makes a view from its kind, and gives it the parts that all views share. */
#include "ui/view/private.h"

#include "base/language.h"
#include "tables.h"
#include "ui/canvas/tools.h"
#include "ui/paper/handout-view.h"

#define DECLARE(id) extern const YkActivityViews yk_##id##_views;
#define LIST(id) &yk_##id##_views,
YK_ACTIVITIES(DECLARE)

const YkActivityViews *yk_activity_views(const YkActivity *activity) {
  static const YkActivityViews *const table[] = {YK_ACTIVITIES(LIST)};
  static const YkViewKind handouts = {"handouts", N_("Lesson Sheets"), yk_handout_view_get_type,
                                      N_("Sheets"), .unprojected = TRUE};
  static YkActivityViews whole[G_N_ELEMENTS(table)];
  const guint index = yk_activity_index(activity);
  if (!whole[index].kinds) {
    GArray *kinds = g_array_new(TRUE, FALSE, sizeof(YkViewKind));
    for (const YkViewKind *kind = table[index]->kinds; kind->id; kind++)
      g_array_append_vals(kinds, kind, 1);
    g_array_append_vals(kinds, &handouts, 1);
    whole[index] = (YkActivityViews){(gpointer)g_array_free(kinds, FALSE), table[index]->opening};
  }
  return &whole[index];
}

typedef struct {
  GtkWidget *canvas, *foot;
} Parts;

static void look_through(GtkWidget *widget, gboolean as_step, Parts *parts) {
  if (!parts->canvas && YK_IS_CANVAS(widget))
    parts->canvas = widget;
  if (gtk_widget_has_css_class(widget, "foot"))
    parts->foot = widget;
  if (as_step && gtk_widget_has_css_class(widget, "setup"))
    gtk_widget_set_visible(widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    look_through(child, as_step, parts);
}

static YkScene *compose(gpointer view, YkRect room) {
  const YkFigureState state = yk_view_state(view);
  return YK_VIEW_GET_CLASS(view)->compose ? YK_VIEW_GET_CLASS(view)->compose(view, &state, room)
                                          : yk_view_figure(view)->scene(&state, room);
}

static GtkWidget *append(gpointer box, gpointer child) {
  gtk_box_append(box, child);
  return child;
}

static void add_progress(YkView *view, GtkWidget *foot) {
  YkViewPrivate *self = yk_view_private(view);
  self->job_bar = g_object_new(YK_TYPE_JOB_BAR, "hexpand", TRUE, NULL);
  self->persist = g_object_new(GTK_TYPE_BUTTON, "visible", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped(self->persist, "clicked", G_CALLBACK(yk_view_persist), view);
  append(foot, self->job_bar);
  append(foot, self->persist);
}

static void add_figure(YkView *view, Parts *parts) {
  YkViewPrivate *self = yk_view_private(view);
  self->revealed = yk_view_opening_reveals(view);
  if (!parts->canvas) {
    parts->canvas = append(view, g_object_new(YK_TYPE_CANVAS, "vexpand", TRUE, NULL));
    if (parts->foot)
      gtk_box_reorder_child_after(GTK_BOX(view), parts->foot, parts->canvas);
  }
  if (!parts->foot) {
    parts->foot = append(view, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_widget_set_css_classes(parts->foot, (const char *[]){"bar", "foot", NULL});
    append(parts->foot, g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL));
  }
  self->canvas = YK_CANVAS(parts->canvas);
  yk_canvas_set_composer(self->canvas, compose, view);
  add_progress(view, parts->foot);
  self->transport = YK_TRANSPORT(append(parts->foot, g_object_new(YK_TYPE_TRANSPORT, NULL)));
  yk_canvas_add_tools(self->canvas, GTK_BOX(parts->foot));
}

YkView *yk_view_new(const YkViewKind *kind, gboolean as_step, gboolean asked) {
  YkView *view = g_object_new(kind->get_type ? kind->get_type() : YK_TYPE_VIEW, NULL);
  YkViewPrivate *self = yk_view_private(view);
  Parts parts = {NULL};
  look_through(GTK_WIDGET(view), as_step, &parts);
  self->asked = asked;
  /* A sentence that wraps does not stretch the buttons beside it. */
  for (GtkWidget *child = parts.foot ? gtk_widget_get_first_child(parts.foot) : NULL; child;
       child = gtk_widget_get_next_sibling(child))
    gtk_widget_set_valign(child, GTK_ALIGN_CENTER);
  self->figure = yk_figure_find(yk_page_activity(self->page), kind->id);
  if (self->figure)
    add_figure(view, &parts);
  else if (parts.foot)
    add_progress(view, parts.foot);
  return view;
}
