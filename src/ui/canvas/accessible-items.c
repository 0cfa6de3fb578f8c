/* GTK 4.8 has no accessible objects but widgets. So the canvas pools an invisible child widget for
 * each item in view, which takes the focus and speaks for the item. */
#include "ui/canvas/canvas-private.h"

#include <math.h>

/* Counted apart, or a crowd of cards would leave none for the totals beside them. */
#define MOST_BUTTONS 250
#define MOST_LABELS 150

#define YK_TYPE_ACCESSIBLE_ITEM (yk_accessible_item_get_type())
G_DECLARE_FINAL_TYPE(YkAccessibleItem, yk_accessible_item, YK, ACCESSIBLE_ITEM, GtkWidget)

struct _YkAccessibleItem {
  GtkWidget parent;
  gboolean is_button, in_use;
  YkItem item; /* with its own copy of the label */
};

G_DEFINE_FINAL_TYPE(YkAccessibleItem, yk_accessible_item, GTK_TYPE_WIDGET)

static void activate(GtkWidget *widget, const char *action, GVariant *parameter) {
  if (YK_ACCESSIBLE_ITEM(widget)->is_button)
    g_signal_emit_by_name(gtk_widget_get_parent(widget), "activated",
                          YK_ACCESSIBLE_ITEM(widget)->item.id);
}

static void finalize(GObject *object) {
  g_free((char *)YK_ACCESSIBLE_ITEM(object)->item.label);
  G_OBJECT_CLASS(yk_accessible_item_parent_class)->finalize(object);
}

static void yk_accessible_item_class_init(YkAccessibleItemClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "item");
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "item.activate", NULL, activate);
}

static void yk_accessible_item_init(YkAccessibleItem *accessible_item) {
  gtk_widget_set_can_target(GTK_WIDGET(accessible_item), FALSE);
}

static void speak_for(YkAccessibleItem *accessible_item, const YkItem *item) {
  GtkAccessible *accessible = GTK_ACCESSIBLE(accessible_item);
  YkItem before = accessible_item->item;
  accessible_item->in_use = TRUE;
  accessible_item->item = *item;
  accessible_item->item.label = g_strdup(item->label);
  if (g_strcmp0(before.label, item->label) != 0)
    yk_set_accessible_name(accessible, item->label);
  if (item->role == YK_ROLE_TOGGLE && (before.role != item->role || before.on != item->on))
    gtk_accessible_update_state(accessible, GTK_ACCESSIBLE_STATE_PRESSED, item->on != FALSE, -1);
  else if (before.role == YK_ROLE_TOGGLE && item->role != YK_ROLE_TOGGLE)
    gtk_accessible_reset_state(accessible, GTK_ACCESSIBLE_STATE_PRESSED);
  g_free((char *)before.label);
  gtk_widget_set_visible(GTK_WIDGET(accessible_item), TRUE);
}

static YkAccessibleItem *holder_of(YkCanvas *canvas, const YkItem *item) {
  for (guint i = 0; i < canvas->accessible_items->len; i++) {
    YkAccessibleItem *accessible_item = canvas->accessible_items->pdata[i];
    if (accessible_item->is_button && accessible_item->item.id == item->id)
      return accessible_item;
  }
  return NULL;
}

static YkAccessibleItem *spare(YkCanvas *canvas, gboolean is_button) {
  for (guint i = 0; i < canvas->accessible_items->len; i++) {
    YkAccessibleItem *accessible_item = canvas->accessible_items->pdata[i];
    if (!accessible_item->in_use && accessible_item->is_button == is_button)
      return accessible_item;
  }
  GtkAccessibleRole role = is_button ? GTK_ACCESSIBLE_ROLE_BUTTON : GTK_ACCESSIBLE_ROLE_LABEL;
  YkAccessibleItem *accessible_item =
      g_object_new(YK_TYPE_ACCESSIBLE_ITEM, "accessible-role", role, "focusable", is_button, NULL);
  accessible_item->is_button = is_button;
  gtk_widget_set_parent(GTK_WIDGET(accessible_item), GTK_WIDGET(canvas));
  g_ptr_array_add(canvas->accessible_items, accessible_item);
  return accessible_item;
}

static GPtrArray *items_in_view(YkCanvas *canvas, const YkItem *cursor) {
  GPtrArray *items = g_ptr_array_new();
  YkRect view = yk_camera_to_scene(canvas->camera, yk_canvas_picture_area(canvas));
  guint buttons = MOST_BUTTONS, labels = MOST_LABELS;
  for (guint i = 0; canvas->scene && i < yk_scene_item_count(canvas->scene); i++) {
    const YkItem *item = yk_scene_item(canvas->scene, i);
    guint *left = item->role >= YK_ROLE_BUTTON ? &buttons : &labels;
    gboolean seen = item->label && item->role != YK_ROLE_GROUP && *left > 0 &&
                    yk_rect_overlaps(item->bounds, view);
    *left -= seen ? 1 : 0;
    if (seen || (item->label && item == cursor))
      g_ptr_array_add(items, (gpointer)item);
  }
  return items;
}

/* Returns the cursor's accessible item, if there is one. */
static GtkWidget *assign(YkCanvas *canvas) {
  const YkItem *cursor = yk_canvas_cursor_item(canvas);
  g_autoptr(GPtrArray) items = items_in_view(canvas, cursor);
  for (guint i = 0; i < canvas->accessible_items->len; i++)
    YK_ACCESSIBLE_ITEM(canvas->accessible_items->pdata[i])->in_use = FALSE;
  /* Buttons keep the widgets they had, so that a screen reader keeps its place. */
  for (guint i = 0; i < items->len; i++) {
    const YkItem *item = items->pdata[i];
    YkAccessibleItem *holder = item->role >= YK_ROLE_BUTTON ? holder_of(canvas, item) : NULL;
    if (holder) {
      speak_for(holder, item);
      items->pdata[i] = NULL;
    }
  }
  for (guint i = 0; i < items->len; i++) {
    const YkItem *item = items->pdata[i];
    if (item)
      speak_for(spare(canvas, item->role >= YK_ROLE_BUTTON), item);
  }
  return cursor ? GTK_WIDGET(holder_of(canvas, cursor)) : NULL;
}

static gboolean sync_accessible_items(YkCanvas *canvas, gboolean take_focus) {
  GtkWidget *widget = GTK_WIDGET(canvas), *cursor = assign(canvas);
  g_clear_handle_id(&canvas->sync_source, g_source_remove);
  if (cursor && take_focus)
    gtk_widget_grab_focus(cursor);
  else if (yk_holds_focus(widget))
    GTK_WIDGET_CLASS(g_type_class_peek(GTK_TYPE_WIDGET))->grab_focus(widget);
  for (guint i = 0; i < canvas->accessible_items->len; i++) {
    YkAccessibleItem *accessible_item = canvas->accessible_items->pdata[i];
    gtk_widget_set_visible(GTK_WIDGET(accessible_item), accessible_item->in_use);
  }
  const char *title = canvas->scene ? yk_scene_info(canvas->scene)->title : NULL;
  if (title)
    yk_set_accessible_name(canvas, title);
  else /* The last picture's title may tell an answer. */
    gtk_accessible_reset_property(GTK_ACCESSIBLE(canvas), GTK_ACCESSIBLE_PROPERTY_LABEL);
  gtk_widget_queue_allocate(widget);
  gtk_widget_queue_draw(widget);
  g_signal_emit_by_name(canvas, "settled");
  return cursor != NULL;
}

static gboolean on_sync_due(gpointer data) {
  YkCanvas *canvas = data;
  canvas->sync_source = 0;
  sync_accessible_items(canvas, yk_holds_focus(data));
  return G_SOURCE_REMOVE;
}

void yk_canvas_sync_soon(YkCanvas *canvas, guint milliseconds) {
  if (!canvas->accessible_items)
    return;
  g_clear_handle_id(&canvas->sync_source, g_source_remove);
  /* Below the priority of drawing: the picture comes first. */
  canvas->sync_source =
      g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, milliseconds, on_sync_due, canvas, NULL);
}

gboolean yk_canvas_focus_cursor(YkCanvas *canvas) {
  return sync_accessible_items(canvas, TRUE);
}

void yk_canvas_place_accessible_items(YkCanvas *canvas) {
  const double far = 1e5;
  for (guint i = 0; i < canvas->accessible_items->len; i++) {
    YkAccessibleItem *accessible_item = canvas->accessible_items->pdata[i];
    if (!accessible_item->in_use)
      continue;
    YkRect box = yk_camera_to_screen(canvas->camera, accessible_item->item.bounds);
    GtkAllocation place = {(int)round(CLAMP(box.x, -far, far)), (int)round(CLAMP(box.y, -far, far)),
                           (int)round(CLAMP(box.width, 1, far)),
                           (int)round(CLAMP(box.height, 1, far))};
    gtk_widget_measure(GTK_WIDGET(accessible_item), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL,
                       NULL, NULL);
    gtk_widget_size_allocate(GTK_WIDGET(accessible_item), &place, -1);
  }
}
