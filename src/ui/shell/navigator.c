#include "ui/shell/navigator.h"

struct _YkNavigator {
  GObject parent;
  YkViewStack *views;
  guint serial;           /* of the page that the views are of */
  GHashTable *last_views; /* from a page's serial to the id of the view that it last showed */
};

G_DEFINE_FINAL_TYPE(YkNavigator, yk_navigator, G_TYPE_OBJECT)

static void on_view_shown(YkNavigator *self) {
  g_hash_table_insert(self->last_views, GUINT_TO_POINTER(self->serial),
                      (gpointer)yk_view_stack_kind(self->views)->id);
  g_signal_emit_by_name(self, "moved");
}

void yk_navigator_reopen(YkNavigator *self) {
  self->serial = yk_page_serial(yk_current_page());
  yk_view_stack_open(self->views,
                     g_hash_table_lookup(self->last_views, GUINT_TO_POINTER(self->serial)), FALSE);
}

void yk_navigator_reset(YkNavigator *self) {
  g_hash_table_remove_all(self->last_views);
  yk_navigator_reopen(self);
}

static void on_edited(YkNavigator *self) {
  if (self->serial != yk_page_serial(yk_current_page()))
    yk_navigator_reopen(self);
}

void yk_navigator_turn_page(YkNavigator *self, int direction) {
  const YkLesson *lesson = yk_workspace_lesson(yk_workspace());
  const int index = (int)yk_lesson_current(lesson) + direction;
  if (0 <= index && index < (int)yk_lesson_size(lesson))
    yk_workspace_turn_to(yk_workspace(), (guint)index);
}

void yk_navigator_press(YkNavigator *self, int direction) {
  if (!yk_view_skip(yk_view_stack_view(self->views), direction) &&
      !yk_view_stack_show_neighbour(self->views, direction))
    yk_navigator_turn_page(self, direction);
}

YkNavigator *yk_navigator_new(YkViewStack *views) {
  YkNavigator *self = g_object_new(YK_TYPE_NAVIGATOR, NULL);
  self->views = views;
  g_signal_connect_object(views, "shown", G_CALLBACK(on_view_shown), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(yk_workspace(), "changed", G_CALLBACK(on_edited), self,
                          G_CONNECT_SWAPPED);
  yk_navigator_reopen(self);
  return self;
}

static void finalize(GObject *object) {
  g_hash_table_unref(YK_NAVIGATOR(object)->last_views);
  G_OBJECT_CLASS(yk_navigator_parent_class)->finalize(object);
}

static void yk_navigator_class_init(YkNavigatorClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("moved", YK_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void yk_navigator_init(YkNavigator *self) {
  self->last_views = g_hash_table_new(NULL, NULL);
}
