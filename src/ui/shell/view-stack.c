#include "ui/shell/view-stack.h"

#include "base/language.h"
#include "ui/widget.h"

struct _YkViewStack {
  AdwBin parent;
  GtkStack *tabs;
  const YkViewKind *kinds, *showing;
  /* For each kind, a scrolled window, so that very large system text scrolls instead of being cut.
   * NULL for one that is not offered. */
  GPtrArray *frames;
  const YkViewKind *asked; /* under a step's question, or NULL */
  gboolean as_step, rebuilding;
};

G_DEFINE_FINAL_TYPE(YkViewStack, yk_view_stack, ADW_TYPE_BIN)

GtkStack *yk_view_stack_tabs(YkViewStack *stack) {
  return stack->tabs;
}

const YkViewKind *yk_view_stack_kind(YkViewStack *stack) {
  return stack->showing;
}

static GtkWidget *frame_of(YkViewStack *stack, const YkViewKind *kind) {
  return stack->frames->pdata[kind - stack->kinds];
}

static YkView *view_in(GtkWidget *frame) {
  GtkWidget *viewport = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(frame));
  return viewport ? YK_VIEW(gtk_viewport_get_child(GTK_VIEWPORT(viewport))) : NULL;
}

YkView *yk_view_stack_view(YkViewStack *stack) {
  return view_in(frame_of(stack, stack->showing));
}

static const YkViewKind *find_kind(const YkViewKind *kind, const char *id) {
  while (kind->id && g_strcmp0(kind->id, id) != 0)
    kind++;
  return kind->id ? kind : NULL;
}

const char *yk_view_title(const char *id) {
  const YkActivity *activity = yk_page_activity(yk_current_page());
  const YkViewKind *kind = find_kind(yk_activity_views(activity)->kinds, id);
  if (!kind)
    return id;
  return _(kind->title ? kind->title : yk_figure_find(activity, id)->title);
}

/* The stack of a tab's views, which comes last in it. */
static GtkStack *views_of(GtkWidget *tab) {
  return GTK_STACK(gtk_widget_get_last_child(tab));
}

static gboolean suits_page(const YkViewKind *kind) {
  return !kind->suits || kind->suits(yk_current_page());
}

/* The view in front keeps its button even so, since a step may name any view. */
void yk_view_stack_follow_page(YkViewStack *stack) {
  const gboolean rebuilding = stack->rebuilding;
  stack->rebuilding = TRUE;
  for (const YkViewKind *kind = stack->kinds; kind->id; kind++) {
    GtkWidget *frame = frame_of(stack, kind);
    if (frame && kind->suits)
      gtk_stack_page_set_visible(gtk_stack_get_page(GTK_STACK(gtk_widget_get_parent(frame)), frame),
                                 kind == stack->showing || suits_page(kind));
  }
  stack->rebuilding = rebuilding;
}

static void on_switched(YkViewStack *stack) {
  if (stack->rebuilding)
    return;
  GtkStack *views = views_of(gtk_stack_get_visible_child(stack->tabs));
  GtkWidget *frame = gtk_stack_get_visible_child(views);
  stack->showing = find_kind(stack->kinds, gtk_stack_get_visible_child_name(views));
  if (!view_in(frame)) {
    YkView *view = yk_view_new(stack->showing, stack->as_step, stack->showing == stack->asked);
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(frame),
                                  g_object_new(GTK_TYPE_VIEWPORT, "child", view, NULL));
  }
  g_signal_emit_by_name(stack, "shown");
}

static GtkStack *new_stack(YkViewStack *stack) {
  /* Or every view that is hidden would be measured too. */
  GtkStack *made = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE,
                                "vexpand", TRUE, NULL);
  g_signal_connect_object(made, "notify::visible-child", G_CALLBACK(on_switched), stack,
                          G_CONNECT_SWAPPED);
  return made;
}

static gboolean share_a_tab(const YkViewKind *one, const YkViewKind *other) {
  return one->tab && g_strcmp0(one->tab, other->tab) == 0;
}

static GtkWidget *add_tab(YkViewStack *stack, const YkViewKind *first) {
  GtkWidget *tab = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkStack *views = new_stack(stack);
  if (share_a_tab(first, first + 1) && !stack->as_step)
    gtk_box_append(GTK_BOX(tab),
                   g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", views, "halign", GTK_ALIGN_CENTER,
                                "margin-top", 6, "margin-bottom", 2, NULL));
  gtk_box_append(GTK_BOX(tab), GTK_WIDGET(views));
  gtk_stack_add_titled(stack->tabs, tab, first->id,
                       first->tab ? _(first->tab) : yk_view_title(first->id));
  return tab;
}

static void add_tabs(YkViewStack *stack) {
  GtkWidget *tab = NULL;
  g_ptr_array_set_size(stack->frames, 0);
  for (const YkViewKind *kind = stack->kinds; kind->id; kind++) {
    GtkWidget *frame = kind->unprojected && yk_presenting() ? NULL : gtk_scrolled_window_new();
    g_ptr_array_add(stack->frames, frame);
    if (!frame)
      continue;
    if (!tab || !share_a_tab(kind, kind - 1))
      tab = add_tab(stack, kind);
    gtk_stack_add_titled(views_of(tab), frame, kind->id, yk_view_title(kind->id));
  }
}

static void bring_forward(YkViewStack *stack, const YkViewKind *kind) {
  GtkWidget *frame = frame_of(stack, kind), *views = gtk_widget_get_parent(frame);
  stack->rebuilding = TRUE;
  stack->showing = kind;
  yk_view_stack_follow_page(stack);
  gtk_stack_set_visible_child(GTK_STACK(views), frame);
  gtk_stack_set_visible_child(stack->tabs, gtk_widget_get_parent(views));
  gtk_widget_set_visible(GTK_WIDGET(stack->tabs), TRUE);
  stack->rebuilding = FALSE;
  on_switched(stack);
}

static void release(gpointer widget) {
  g_object_unref(widget);
}

void yk_view_stack_open(YkViewStack *stack, const char *id, const YkStep *presented) {
  const YkActivityViews *views = yk_activity_views(yk_page_activity(yk_current_page()));
  const gboolean focused = yk_holds_focus(GTK_WIDGET(stack));
  if (focused)
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(stack)), NULL);
  stack->rebuilding = TRUE;
  /* Hidden meanwhile, so that no old view is brought forward on the way. */
  gtk_widget_set_visible(GTK_WIDGET(stack->tabs), FALSE);
  for (GtkWidget *tab; (tab = gtk_widget_get_last_child(GTK_WIDGET(stack->tabs)));) {
    /* A view may be in the middle of a handler of its own, so it is freed only after that. */
    g_idle_add_once(release, g_object_ref(tab));
    g_signal_handlers_disconnect_by_data(views_of(tab), stack);
    gtk_stack_remove(stack->tabs, tab);
  }
  stack->kinds = views->kinds;
  stack->as_step = presented != NULL;
  add_tabs(stack);
  const YkViewKind *kind = find_kind(stack->kinds, id);
  stack->asked = presented && *presented->prompt ? kind : NULL;
  bring_forward(stack, kind && frame_of(stack, kind) ? kind : &views->kinds[views->opening]);
  if (focused)
    yk_view_stack_focus(stack);
}

void yk_view_stack_show(YkViewStack *stack, const char *id) {
  const YkViewKind *kind = find_kind(stack->kinds, id);
  if (kind && frame_of(stack, kind))
    bring_forward(stack, kind);
  yk_view_stack_focus(stack);
}

void yk_view_stack_show_tab(YkViewStack *stack, guint index) {
  GtkWidget *tab = gtk_widget_get_first_child(GTK_WIDGET(stack->tabs));
  for (; tab && index > 0; index--)
    tab = gtk_widget_get_next_sibling(tab);
  if (tab)
    yk_view_stack_show(stack, gtk_stack_get_visible_child_name(views_of(tab)));
}

gboolean yk_view_stack_show_neighbour(YkViewStack *stack, int direction) {
  if (stack->showing == stack->kinds && direction < 0)
    return FALSE;
  const YkViewKind *next = stack->showing + direction;
  while (!suits_page(next))
    next += direction;
  if (!share_a_tab(stack->showing, next) || !frame_of(stack, next))
    return FALSE;
  yk_view_stack_show(stack, next->id);
  return TRUE;
}

static void on_show(GtkWidget *widget, const char *action, GVariant *parameter) {
  const char *id = NULL, *text = NULL;
  g_variant_get(parameter, "(&sm&s)", &id, &text);
  yk_view_stack_show(YK_VIEW_STACK(widget), id);
  YkView *view = yk_view_stack_view(YK_VIEW_STACK(widget));
  if (text && YK_VIEW_GET_CLASS(view)->receive)
    YK_VIEW_GET_CLASS(view)->receive(view, text);
}

static GtkWidget *first_canvas(GtkWidget *widget) {
  GtkWidget *found = YK_IS_CANVAS(widget) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    if (gtk_widget_get_mapped(child))
      found = first_canvas(child);
  return found;
}

/* The picture comes before any field, where a stray key would change the page. */
void yk_view_stack_focus(YkViewStack *stack) {
  GtkWidget *view = GTK_WIDGET(yk_view_stack_view(stack)), *canvas = first_canvas(view);
  if (canvas)
    gtk_widget_grab_focus(canvas);
  else if (!yk_holds_focus(view))
    gtk_widget_child_focus(view, GTK_DIR_TAB_FORWARD);
}

static void dispose(GObject *object) {
  YK_VIEW_STACK(object)->rebuilding = TRUE;
  g_clear_pointer(&YK_VIEW_STACK(object)->frames, g_ptr_array_unref);
  G_OBJECT_CLASS(yk_view_stack_parent_class)->dispose(object);
}

static void yk_view_stack_class_init(YkViewStackClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_signal_new("shown", YK_TYPE_VIEW_STACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "views.show", "(sms)", on_show);
}

static void yk_view_stack_init(YkViewStack *stack) {
  stack->frames = g_ptr_array_new();
  stack->tabs = new_stack(stack);
  adw_bin_set_child(ADW_BIN(stack), GTK_WIDGET(stack->tabs));
}
