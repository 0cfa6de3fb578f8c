/* How a view follows its page. */
#include "ui/view/private.h"

G_DEFINE_TYPE_WITH_PRIVATE(YkView, yk_view, GTK_TYPE_BOX)

YkViewPrivate *yk_view_private(gpointer view) {
  return yk_view_get_instance_private(view);
}

static gboolean is_current(const YkViewPrivate *self) {
  return yk_page_serial(self->page) == yk_page_serial(yk_current_page());
}

static gboolean is_classwork(const YkPage *page, const char *key) {
  const char *const *keys = yk_page_activity(page)->classwork;
  return keys && g_strv_contains(keys, key);
}

/* Whether `other` has all of the set-up of `page`, classwork aside. */
static gboolean has_setup_of(const YkPage *other, const YkPage *page) {
  JsonObjectIter members;
  const char *key = NULL;
  JsonNode *value = NULL;
  json_object_iter_init(&members, json_node_get_object(yk_page_setup(page)));
  while (json_object_iter_next(&members, &key, &value)) {
    JsonNode *twin = yk_json_get(yk_page_setup(other), key);
    if (!is_classwork(page, key) && !(twin && json_node_equal(value, twin)))
      return FALSE;
  }
  return TRUE;
}

static gboolean ask_the_same(const YkPage *one, const YkPage *other) {
  return yk_page_setup(one) == yk_page_setup(other) ||
         (has_setup_of(one, other) && has_setup_of(other, one));
}

static void follow(YkView *view) {
  YkViewPrivate *self = yk_view_private(view);
  if (!is_current(self) || self->page == yk_current_page())
    return;
  g_autoptr(YkPage) before = self->page;
  self->page = yk_page_ref(yk_current_page());
  g_clear_pointer(&self->rewound, yk_page_unref);
  if (!self->figure)
    return;
  if (self->figure->reveals_moves || (self->figure->with_revealed && !yk_presenting()) ||
      !ask_the_same(before, self->page))
    self->revealed = yk_view_opening_reveals(view);
  /* An undo means “wait”. */
  if (!self->play_step)
    g_clear_handle_id(&self->play_timer, g_source_remove);
}

const YkPage *yk_view_page(gpointer view) {
  YkViewPrivate *self = yk_view_private(view);
  follow(view);
  if (!self->figure || !self->figure->reveals_moves ||
      self->revealed >= yk_page_move_count(self->page))
    return self->page;
  if (!self->rewound)
    self->rewound = yk_page_rewound(self->page, self->revealed);
  return self->rewound;
}

const YkFigure *yk_view_figure(gpointer view) {
  return yk_view_private(view)->figure;
}

YkCanvas *yk_view_canvas(gpointer view) {
  return yk_view_private(view)->canvas;
}

static void update(YkView *view) {
  YkViewPrivate *self = yk_view_private(view);
  g_autoptr(YkPage) page = yk_page_ref(yk_view_page(view));
  if ((page == self->shown && !self->stale) || !is_current(self))
    return;
  g_autoptr(YkPage) before = self->shown;
  self->shown = yk_page_ref(page);
  self->stale = self->waiting = FALSE;
  g_ptr_array_set_size(self->runs, 0);
  if (YK_VIEW_GET_CLASS(view)->show_page)
    YK_VIEW_GET_CLASS(view)->show_page(view, page, before);
  if (self->canvas)
    yk_canvas_refresh(self->canvas,
                      before && ask_the_same(before, page) ? YK_REFRESH_GLIDE : YK_REFRESH_FIT);
  yk_view_show_stepping(view);
  yk_view_show_tasks(view);
}

static void on_edited(YkView *view) {
  if (gtk_widget_get_mapped(GTK_WIDGET(view)))
    update(view);
}

void yk_view_refresh(gpointer view) {
  yk_view_private(view)->stale = TRUE;
  on_edited(view);
}

static gboolean commit(YkView *view, YkPage *page, gboolean join, GError **error) {
  YkViewPrivate *self = yk_view_private(view);
  g_autoptr(YkPage) taken = page;
  g_autoptr(GError) refusal = error ? g_steal_pointer(error) : NULL;
  /* A late answer from a worker must not land on another page. */
  if (!is_current(self))
    return FALSE;
  if (taken && g_str_equal(yk_page_checksum(taken), yk_page_checksum(yk_current_page()))) {
    /* The last move was made again by hand. */
    if (self->rewound)
      yk_view_reveal(view, YK_REVEAL_ALL);
    return TRUE;
  }
  if (taken)
    return yk_edit_lesson(view, yk_lesson_with_page(yk_current_lesson(), taken), join);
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

void yk_view_commit_typed(gpointer view, YkField *field, YkPage *page, GError **error) {
  if (!page)
    yk_field_refuse(field, *error);
  yk_view_commit(view, page, NULL);
}

void yk_view_start_again(gpointer view) {
  yk_view_commit(view, yk_page_rewound(yk_view_page(view), 0), NULL);
}

void yk_view_show_other(gpointer view, const char *id, const char *text) {
  gtk_widget_activate_action(view, "views.show", "(sms)", id, text);
}

void yk_view_send(gpointer view, const char *activity_id, const char *text) {
  gtk_widget_activate_action(view, "win.send", "(ss)", activity_id, text);
}

static void map(GtkWidget *widget) {
  YkViewPrivate *self = yk_view_private(widget);
  /* Its tasks may have been cancelled meanwhile, by an edit that was then undone. */
  self->stale |= g_hash_table_size(self->known_runs) > 0;
  update(YK_VIEW(widget));
  GTK_WIDGET_CLASS(yk_view_parent_class)->map(widget);
}

static void unmap(GtkWidget *widget) {
  GTK_WIDGET_CLASS(yk_view_parent_class)->unmap(widget);
  yk_view_set_playing(widget, FALSE);
}

static void finalize(GObject *object) {
  YkViewPrivate *self = yk_view_private(object);
  yk_page_unref(self->page);
  g_clear_pointer(&self->rewound, yk_page_unref);
  g_clear_pointer(&self->shown, yk_page_unref);
  g_hash_table_unref(self->known_runs);
  g_ptr_array_unref(self->runs);
  G_OBJECT_CLASS(yk_view_parent_class)->finalize(object);
}

static void yk_view_class_init(YkViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  GTK_WIDGET_CLASS(class)->map = map;
  GTK_WIDGET_CLASS(class)->unmap = unmap;
  yk_view_install_stepping(class);
}

static void yk_view_init(YkView *view) {
  YkViewPrivate *self = yk_view_private(view);
  self->page = yk_page_ref(yk_current_page());
  self->known_runs = g_hash_table_new(NULL, NULL);
  self->runs = g_ptr_array_new();
  gtk_orientable_set_orientation(GTK_ORIENTABLE(view), GTK_ORIENTATION_VERTICAL);
  g_signal_connect_object(yk_workspace(), "changed", G_CALLBACK(on_edited), view,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(yk_settings(), "changed::plain-cards", G_CALLBACK(yk_view_refresh), view,
                          G_CONNECT_SWAPPED);
}
