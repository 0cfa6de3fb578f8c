#include "describe.h"

#define FOR_EACH_CHILD(child, widget)                                                              \
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;                               \
       child = gtk_widget_get_next_sibling(child))

/* GTK has no getter for these, but a failed check returns the true value. */
static char *accessible_text(GtkWidget *widget, GtkAccessibleProperty property) {
  GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
  return gtk_test_accessible_has_property(accessible, property)
             ? gtk_test_accessible_check_property(accessible, property, "\1")
             : NULL;
}

static gboolean is_label_of(GtkWidget *label, GtkWidget *widget) {
  g_autofree char *other = gtk_test_accessible_check_relation(
      GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY, label, NULL);
  return !other;
}

/* The first label showing under `root` that labels `widget`, or the first of all for NULL. */
static const char *find_label(GtkWidget *root, GtkWidget *widget) {
  if (GTK_IS_LABEL(root) && *gtk_label_get_text(GTK_LABEL(root)))
    return !widget || is_label_of(root, widget) ? gtk_label_get_text(GTK_LABEL(root)) : NULL;
  const char *text = NULL;
  FOR_EACH_CHILD(child, root) {
    if (!text && gtk_widget_get_mapped(child) && !GTK_IS_POPOVER(child))
      text = find_label(child, widget);
  }
  return text;
}

static gboolean is_named_by_contents(GtkWidget *widget) {
  switch (gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget))) {
  case GTK_ACCESSIBLE_ROLE_MENU_ITEM:
  case GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX:
  case GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO:
  case GTK_ACCESSIBLE_ROLE_LIST_ITEM:
    return TRUE;
  default:
    return GTK_IS_LABEL(widget) || GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) ||
           GTK_IS_LIST_BOX_ROW(widget) || GTK_IS_EXPANDER(widget);
  }
}

static char *name_of(GtkWidget *widget) {
  if (GTK_IS_WINDOW(widget))
    return g_strdup(gtk_window_get_title(GTK_WINDOW(widget)));
  g_autofree char *given = accessible_text(widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
  const char *name = is_named_by_contents(widget) ? find_label(widget, NULL) : NULL;
  /* GTK 4.8 copies a label into the property with its mnemonic mark. */
  if (given && *given && !(name && strchr(given, '_')))
    return g_steal_pointer(&given);
  if (gtk_test_accessible_has_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    for (GtkWidget *near = widget; near && !name; near = gtk_widget_get_parent(near))
      name = find_label(near, widget);
  return g_strdup(name ? name : gtk_widget_get_tooltip_text(widget));
}

static char *text_of(GtkWidget *widget) {
  if (GTK_IS_LABEL(widget))
    return g_strdup(gtk_label_get_text(GTK_LABEL(widget)));
  if (GTK_IS_EDITABLE(widget))
    return g_strdup(gtk_editable_get_text(GTK_EDITABLE(widget)));
  char *text = NULL;
  if (GTK_IS_TEXT_VIEW(widget))
    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget)), "text", &text, NULL);
  return text;
}

static gboolean is_busy(GtkWidget *widget) {
  GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
  if (!gtk_test_accessible_has_state(accessible, GTK_ACCESSIBLE_STATE_BUSY))
    return FALSE;
  g_autofree char *other =
      gtk_test_accessible_check_state(accessible, GTK_ACCESSIBLE_STATE_BUSY, TRUE);
  return !other;
}

static char *states_of(GtkWidget *widget) {
  GtkStateFlags flags = gtk_widget_get_state_flags(widget);
  gboolean window = GTK_IS_WINDOW(widget);
  /* A field passes the keyboard on to a child. */
  gboolean focused = gtk_widget_is_focus(widget) ||
                     (GTK_IS_EDITABLE(widget) && (flags & GTK_STATE_FLAG_FOCUS_WITHIN));
  gboolean cut =
      GTK_IS_LABEL(widget) && pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget)));
  return g_strjoin(" ", gtk_widget_is_sensitive(widget) ? "enabled" : "", focused ? "focused" : "",
                   flags & GTK_STATE_FLAG_CHECKED ? "checked" : "",
                   flags & GTK_STATE_FLAG_SELECTED ? "selected" : "",
                   flags & GTK_STATE_FLAG_DROP_ACTIVE ? "drop-active" : "",
                   GTK_IS_EDITABLE(widget) || GTK_IS_TEXT_VIEW(widget) ? "editable" : "",
                   GTK_IS_POPOVER(widget) ? "popover" : "", cut ? "ellipsized" : "",
                   is_busy(widget) ? "busy" : "",
                   window && gtk_window_is_active(GTK_WINDOW(widget)) ? "active" : "",
                   window && gtk_window_is_fullscreen(GTK_WINDOW(widget)) ? "fullscreen" : "",
                   NULL);
}

static graphene_rect_t bounds_of(GtkWidget *widget) {
  GtkNative *native = gtk_widget_get_native(widget);
  graphene_rect_t bounds;
  if (!gtk_widget_compute_bounds(widget, GTK_WIDGET(native), &bounds))
    return *graphene_rect_zero();
  double x = 0, y = 0;
  gtk_native_get_surface_transform(native, &x, &y);
  for (GdkSurface *surface = gtk_native_get_surface(native); GDK_IS_POPUP(surface);
       surface = gdk_popup_get_parent(GDK_POPUP(surface))) {
    x += gdk_popup_get_position_x(GDK_POPUP(surface));
    y += gdk_popup_get_position_y(GDK_POPUP(surface));
  }
  return *graphene_rect_offset(&bounds, (float)x, (float)y);
}

static GVariant *rect_variant(const graphene_rect_t *rect) {
  return g_variant_new("(dddd)", rect->origin.x, rect->origin.y, rect->size.width,
                       rect->size.height);
}

static GVariant *legibility_of(GtkWidget *widget) {
  g_autoptr(GVariant) legibility = NULL;
  if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "YkCanvas"))
    g_object_get(widget, "legibility", &legibility, NULL);
  return g_variant_new_array(G_VARIANT_TYPE("(dddb)"), &legibility, legibility ? 1 : 0);
}

static GVariant *describe(GtkWidget *widget, int parent, const graphene_rect_t *bounds,
                          const graphene_rect_t *seen) {
  g_autoptr(GEnumClass) roles = g_type_class_ref(GTK_TYPE_ACCESSIBLE_ROLE);
  int role = gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget));
  g_autofree char *name = name_of(widget);
  g_autofree char *description = accessible_text(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  g_autofree char *text = text_of(widget);
  g_autofree char *states = states_of(widget);
  const char *more = description ? description : gtk_widget_get_tooltip_text(widget);
  return g_variant_new("(tissssss@*@*@*)", (guint64)(guintptr)widget, parent,
                       G_OBJECT_TYPE_NAME(widget), g_enum_get_value(roles, role)->value_nick,
                       name ? name : "", more ? more : "", text ? text : "", states,
                       rect_variant(bounds), rect_variant(seen), legibility_of(widget));
}

static void add_widget(GPtrArray *rows, GtkWidget *widget, int parent,
                       const graphene_rect_t *clip) {
  if (!gtk_widget_get_mapped(widget) || g_str_equal(gtk_widget_get_css_name(widget), "tooltip"))
    return;
  graphene_rect_t bounds = bounds_of(widget), seen = bounds;
  if (!GTK_IS_NATIVE(widget))
    graphene_rect_intersection(&bounds, clip, &seen);
  gboolean clips = GTK_IS_NATIVE(widget) || gtk_widget_get_overflow(widget) == GTK_OVERFLOW_HIDDEN;
  int index = (int)rows->len;
  g_ptr_array_add(rows, describe(widget, parent, &bounds, &seen));
  FOR_EACH_CHILD(child, widget) {
    add_widget(rows, child, index, clips ? &seen : clip);
  }
}

GVariant *yk_describe_windows(void) {
  g_autoptr(GPtrArray) rows = g_ptr_array_new();
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *window = windows; window; window = window->next)
    add_widget(rows, window->data, -1, NULL);
  return g_variant_new_array(G_VARIANT_TYPE(YK_WIDGET_FORMAT), (GVariant **)rows->pdata, rows->len);
}
