#include "ui/shell/view-stack.h"

#include "base/language.h"
#include "ui/canvas/canvas.h"
#include "ui/focus.h"
#include "ui/view.h"
#include "ui/widgets/field.h"

struct _YkViewStack {
  AdwBin parent;
  GtkStack *stack;
  const YkActivityViews *views;
  guint serial;
  gboolean covered, rebuilding;
  GHashTable *last_tabs; /* from a page's serial to the id of the tab that it last showed */
};

G_DEFINE_FINAL_TYPE(YkViewStack, yk_view_stack, ADW_TYPE_BIN)

GtkStack *yk_view_stack_stack(YkViewStack *deck) {
  return deck->stack;
}

static const YkTab *showing_tab(YkViewStack *deck) {
  const YkTab *tab = deck->views->tabs;
  while (!g_str_equal(tab->id, gtk_stack_get_visible_child_name(deck->stack)))
    tab++;
  return tab;
}

/* Each tab is a scrolled window, so that very large system text scrolls instead of being cut. */
static GtkScrolledWindow *showing_frame(YkViewStack *deck) {
  return GTK_SCROLLED_WINDOW(gtk_stack_get_visible_child(deck->stack));
}

static GtkWidget *content_of(GtkScrolledWindow *frame) {
  GtkWidget *viewport = gtk_scrolled_window_get_child(frame);
  return viewport ? gtk_viewport_get_child(GTK_VIEWPORT(viewport)) : NULL;
}

static void fill(GtkScrolledWindow *frame, GtkWidget *content) {
  gtk_scrolled_window_set_child(frame, g_object_new(GTK_TYPE_VIEWPORT, "child", content, NULL));
}

static void uncover(YkViewStack *deck) {
  fill(showing_frame(deck), g_object_new(showing_tab(deck)->get_type(), NULL));
}

static void on_uncover(GtkWidget *widget, const char *action, GVariant *parameter) {
  uncover(YK_VIEW_STACK(widget));
  yk_view_stack_focus(YK_VIEW_STACK(widget));
}

static void on_tab_shown(YkViewStack *deck) {
  if (deck->rebuilding)
    return;
  const YkTab *tab = showing_tab(deck);
  g_hash_table_insert(deck->last_tabs, GUINT_TO_POINTER(deck->serial), (gpointer)tab->id);
  if (content_of(showing_frame(deck)))
    return;
  if (deck->covered && tab->covered) {
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/yaksu/shell/cover.ui");
    fill(showing_frame(deck), GTK_WIDGET(gtk_builder_get_object(builder, "cover")));
  } else {
    uncover(deck);
  }
}

static void release(gpointer widget) {
  g_object_unref(widget);
}

/* A view may be in the middle of a handler of its own, so it is freed only after that. */
static void retire(GtkWidget *widget) {
  g_idle_add_once(release, g_object_ref(widget));
}

static void rebuild(YkViewStack *deck) {
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(deck));
  gboolean focused = yk_holds_focus(GTK_WIDGET(deck));
  if (focused)
    gtk_root_set_focus(root, NULL);
  deck->rebuilding = TRUE;
  /* Hidden meanwhile, so that no old view is brought forward on the way. */
  gtk_widget_set_visible(GTK_WIDGET(deck->stack), FALSE);
  for (GtkWidget *frame; (frame = gtk_widget_get_last_child(GTK_WIDGET(deck->stack)));) {
    retire(frame);
    gtk_stack_remove(deck->stack, frame);
  }
  deck->serial = yk_page_serial(yk_current_page());
  deck->views = yk_activity_views(yk_page_activity(yk_current_page()));
  for (const YkTab *tab = deck->views->tabs; tab->id; tab++)
    gtk_stack_add_titled(deck->stack, gtk_scrolled_window_new(), tab->id, _(tab->title));
  const char *last = g_hash_table_lookup(deck->last_tabs, GUINT_TO_POINTER(deck->serial));
  gtk_stack_set_visible_child_name(deck->stack,
                                   last ? last : deck->views->tabs[deck->views->opening].id);
  gtk_widget_set_visible(GTK_WIDGET(deck->stack), TRUE);
  deck->rebuilding = FALSE;
  on_tab_shown(deck);
  if (focused)
    yk_view_stack_focus(deck);
}

void yk_view_stack_follow(YkViewStack *deck) {
  if (deck->serial != yk_page_serial(yk_current_page()))
    rebuild(deck);
}

void yk_view_stack_reset(YkViewStack *deck) {
  g_hash_table_remove_all(deck->last_tabs);
  rebuild(deck);
}

void yk_view_stack_set_covered(YkViewStack *deck, gboolean covered) {
  deck->covered = covered;
  /* Any view may be showing a hint, a strategy or a key; a new one shows none. */
  if (covered) {
    rebuild(deck);
    return;
  }
  for (const YkTab *tab = deck->views->tabs; tab->id; tab++) {
    GtkScrolledWindow *frame =
        GTK_SCROLLED_WINDOW(gtk_stack_get_child_by_name(deck->stack, tab->id));
    if (tab->covered && content_of(frame) && !YK_IS_VIEW(content_of(frame)))
      gtk_scrolled_window_set_child(frame, NULL);
  }
  on_tab_shown(deck);
}

static void go_to(YkViewStack *deck, const char *id) {
  yk_field_settle(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(deck))));
  gtk_stack_set_visible_child_name(deck->stack, id);
  yk_view_stack_focus(deck);
}

void yk_view_stack_show_tab(YkViewStack *deck, guint index) {
  for (const YkTab *tab = deck->views->tabs; tab->id; tab++)
    if (tab == deck->views->tabs + index)
      go_to(deck, tab->id);
}

static void on_show_tab(GtkWidget *widget, const char *action, GVariant *parameter) {
  const char *id = NULL, *text = NULL;
  g_variant_get(parameter, "(&sm&s)", &id, &text);
  go_to(YK_VIEW_STACK(widget), id);
  GtkWidget *content = content_of(showing_frame(YK_VIEW_STACK(widget)));
  if (text && YK_IS_VIEW(content) && YK_VIEW_GET_CLASS(content)->receive)
    YK_VIEW_GET_CLASS(content)->receive(YK_VIEW(content), text);
}

gboolean yk_view_stack_step(YkViewStack *deck, int direction) {
  GtkWidget *content = content_of(showing_frame(deck));
  if (YK_IS_VIEW(content))
    return YK_VIEW_GET_CLASS(content)->step(YK_VIEW(content), direction);
  if (direction > 0)
    on_uncover(GTK_WIDGET(deck), NULL, NULL);
  return direction > 0;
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
void yk_view_stack_focus(YkViewStack *deck) {
  GtkWidget *content = content_of(showing_frame(deck)), *canvas = first_canvas(content);
  if (canvas)
    gtk_widget_grab_focus(canvas);
  else if (!yk_holds_focus(content))
    gtk_widget_child_focus(content, GTK_DIR_TAB_FORWARD);
}

static void dispose(GObject *object) {
  YK_VIEW_STACK(object)->rebuilding = TRUE;
  g_clear_pointer(&YK_VIEW_STACK(object)->last_tabs, g_hash_table_unref);
  G_OBJECT_CLASS(yk_view_stack_parent_class)->dispose(object);
}

static void yk_view_stack_class_init(YkViewStackClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "views.show-tab", "(sms)", on_show_tab);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "views.uncover", NULL, on_uncover);
}

static void yk_view_stack_init(YkViewStack *deck) {
  deck->last_tabs = g_hash_table_new(NULL, NULL);
  /* Or every view that is hidden would be measured too. */
  deck->stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child(ADW_BIN(deck), GTK_WIDGET(deck->stack));
  g_signal_connect_swapped(deck->stack, "notify::visible-child", G_CALLBACK(on_tab_shown), deck);
}
