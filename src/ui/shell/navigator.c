#include "ui/shell/navigator.h"

typedef struct {
  guint step;
  const char *view; /* the id of the one last shown, or NULL */
} Place;

struct _YkNavigator {
  GObject parent;
  YkViewStack *views;
  GHashTable *places;     /* from a page's serial to its Place */
  guint class_serial;     /* of the class whose results they show */
  guint serial;           /* of the page that the views are of */
  char *step_view;        /* what its current step names, or NULL if it has no steps */
  const YkViewKind *home; /* … and the view that shows for that */
};

G_DEFINE_FINAL_TYPE(YkNavigator, yk_navigator, G_TYPE_OBJECT)

static Place *place_in(YkNavigator *self, const YkPage *page) {
  gpointer serial = GUINT_TO_POINTER(yk_page_serial(page));
  if (!g_hash_table_contains(self->places, serial))
    g_hash_table_insert(self->places, serial, g_new0(Place, 1));
  return g_hash_table_lookup(self->places, serial);
}

guint yk_navigator_index(YkNavigator *self) {
  const guint count = yk_page_step_count(yk_current_page());
  return MIN(place_in(self, yk_current_page())->step, MAX(count, 1) - 1);
}

const YkStep *yk_navigator_step(YkNavigator *self) {
  const YkPage *page = yk_current_page();
  return yk_page_step_count(page) ? yk_page_step(page, yk_navigator_index(self)) : NULL;
}

const YkViewKind *yk_navigator_view(YkNavigator *self) {
  return yk_view_stack_kind(self->views);
}

gboolean yk_navigator_is_on_step(YkNavigator *self) {
  return self->home == yk_navigator_view(self);
}

static void on_view_shown(YkNavigator *self) {
  place_in(self, yk_current_page())->view = yk_navigator_view(self)->id;
  if (self->step_view && !self->home)
    self->home = yk_navigator_view(self);
  g_signal_emit_by_name(self, "moved");
}

void yk_navigator_reopen(YkNavigator *self) {
  const YkStep *step = yk_navigator_step(self);
  self->serial = yk_page_serial(yk_current_page());
  self->class_serial = yk_lesson_class_serial(yk_current_lesson());
  self->home = NULL;
  g_free(self->step_view);
  self->step_view = step ? g_strdup(step->view) : NULL;
  yk_view_stack_open(self->views, step ? step->view : place_in(self, yk_current_page())->view,
                     yk_presenting() ? step : NULL);
}

/* Every page will open at its beginning, with no answer showing. */
static void reset(YkNavigator *self) {
  g_hash_table_remove_all(self->places);
  yk_navigator_reopen(self);
}

void yk_navigator_go_to_step(YkNavigator *self, guint index) {
  place_in(self, yk_current_page())->step = index;
  yk_navigator_reopen(self);
}

void yk_navigator_begin_presenting(YkNavigator *self) {
  const YkPage *page = yk_current_page();
  guint index = yk_navigator_index(self);
  for (guint i = yk_page_step_count(page); !yk_navigator_is_on_step(self) && i-- > 0;)
    if (g_str_equal(yk_page_step(page, i)->view, yk_navigator_view(self)->id))
      index = i;
  yk_navigator_go_to_step(self, index);
}

static void on_edited(YkNavigator *self) {
  const YkStep *step = yk_navigator_step(self);
  if (self->class_serial != yk_lesson_class_serial(yk_current_lesson()))
    reset(self);
  else if (self->serial != yk_page_serial(yk_current_page()) ||
           g_strcmp0(step ? step->view : NULL, self->step_view) != 0)
    yk_navigator_reopen(self);
  else
    yk_view_stack_follow_page(self->views);
}

static gboolean turn(YkNavigator *self, int direction, guint step) {
  const YkLesson *lesson = yk_current_lesson();
  const guint index = yk_lesson_current(lesson) + (guint)direction;
  if (index >= yk_lesson_size(lesson))
    return FALSE;
  place_in(self, yk_lesson_page(lesson, index))->step = step;
  yk_workspace_turn_to(yk_workspace(), index);
  return TRUE;
}

void yk_navigator_turn_page(YkNavigator *self, int direction) {
  turn(self, direction, 0);
}

void yk_navigator_rewind(YkNavigator *self) {
  yk_workspace_turn_to(yk_workspace(), 0);
  reset(self);
}

gboolean yk_navigator_move(YkNavigator *self, int direction) {
  const guint step = yk_navigator_index(self) + (guint)direction;
  if (step < yk_page_step_count(yk_current_page())) {
    yk_navigator_go_to_step(self, step);
    return TRUE;
  }
  return (!self->step_view && yk_view_stack_show_neighbour(self->views, direction)) ||
         turn(self, direction, direction > 0 ? 0 : G_MAXUINT);
}

gboolean yk_navigator_press(YkNavigator *self, int direction) {
  if (yk_view_skip(yk_view_stack_view(self->views), direction))
    return TRUE;
  /* A step's view has sent the class to another, such as a replay, which has now run out. */
  if (self->home && !yk_navigator_is_on_step(self))
    yk_view_stack_show(self->views, self->home->id);
  else if (!yk_navigator_move(self, direction))
    return FALSE;
  else if (direction < 0 || self->step_view)
    yk_view_reveal(yk_view_stack_view(self->views), direction > 0 ? 0 : YK_REVEAL_ALL);
  return TRUE;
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
  g_hash_table_unref(YK_NAVIGATOR(object)->places);
  g_free(YK_NAVIGATOR(object)->step_view);
  G_OBJECT_CLASS(yk_navigator_parent_class)->finalize(object);
}

static void yk_navigator_class_init(YkNavigatorClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("moved", YK_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void yk_navigator_init(YkNavigator *self) {
  self->places = g_hash_table_new_full(NULL, NULL, NULL, g_free);
}
