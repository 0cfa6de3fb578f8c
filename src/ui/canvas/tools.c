#include "ui/canvas/tools.h"

#include "base/job.h"
#include "base/language.h"
#include "draw/export.h"
#include "ui/canvas/canvas.h"
#include "ui/export.h"
#include "ui/notice.h"
#include "ui/state.h"

struct _YkCanvasTools {
  GtkBox parent;
  YkCanvas *canvas; /* weak */
  GtkWidget *zooms, *menu;
  YkJob *copying;
};

typedef struct {
  YkScene *scene;
  YkFormat format;
} Picture;

enum { PROP_CANVAS = 1 };

G_DEFINE_FINAL_TYPE(YkCanvasTools, yk_canvas_tools, GTK_TYPE_BOX)

static void picture_free(gpointer data) {
  yk_scene_unref(((Picture *)data)->scene);
  g_free(data);
}

static gpointer render(gconstpointer input, const YkBudget *budget, GError **error) {
  const Picture *picture = input;
  return yk_export(picture->scene, picture->format, error);
}

static Picture *picture_of(YkCanvasTools *tools, YkFormat format, gboolean bare) {
  const YkScene *scene = tools->canvas ? yk_canvas_scene(tools->canvas) : NULL;
  if (scene && bare)
    scene = yk_scene_info(scene)->bare;
  if (!scene) {
    yk_notice(GTK_WIDGET(tools), _("There is no picture yet."));
    return NULL;
  }
  return g_memdup2(&(Picture){yk_scene_ref(scene), format}, sizeof(Picture));
}

static void export_picture(GtkWidget *widget, const char *action, GVariant *format) {
  Picture *picture = picture_of(YK_CANVAS_TOOLS(widget), g_variant_get_int32(format), FALSE);
  if (picture)
    yk_export_file(widget, yk_scene_info(picture->scene)->title, yk_format_ending(picture->format),
                   render, picture, picture_free);
}

static void put_on_clipboard(gpointer owner, gpointer result, const GError *error) {
  g_autoptr(GBytes) png = result;
  if (!png) {
    yk_notice_failure(owner, error->message);
    return;
  }
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("image/png", png);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(owner), content);
  yk_notice(owner, _("The picture is copied."));
}

static void copy_picture(GtkWidget *widget, const char *action, GVariant *parameter) {
  static const YkJobKind copying = {render, put_on_clipboard, picture_free,
                                    (GDestroyNotify)g_bytes_unref};
  YkCanvasTools *tools = YK_CANVAS_TOOLS(widget);
  Picture *picture = picture_of(tools, YK_FORMAT_PNG, g_str_equal(action, "picture.copy-bare"));
  if (picture)
    yk_job_start(tools->copying, &copying, picture, 60);
}

static void zoom(GtkWidget *widget, const char *action, GVariant *direction) {
  YkCanvas *canvas = YK_CANVAS_TOOLS(widget)->canvas;
  if (canvas && g_variant_get_int32(direction) == 0)
    yk_canvas_fit(canvas);
  else if (canvas)
    yk_canvas_zoom_by(canvas, g_variant_get_int32(direction) > 0 ? 1.4 : 1 / 1.4);
}

static void show_what_applies(YkCanvasTools *tools) {
  const YkScene *scene = yk_canvas_scene(tools->canvas);
  /* They keep their room, so that their coming moves neither the picture nor other buttons. */
  gtk_widget_set_child_visible(tools->zooms, !yk_canvas_fits(tools->canvas));
  gtk_widget_queue_allocate(GTK_WIDGET(tools));
  gtk_widget_set_visible(tools->menu, !yk_presenting());
  gtk_widget_action_set_enabled(GTK_WIDGET(tools), "picture.copy-bare",
                                scene && yk_scene_info(scene)->bare);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  g_set_weak_pointer(&YK_CANVAS_TOOLS(object)->canvas, g_value_get_object(value));
  g_signal_connect_object(g_value_get_object(value), "settled", G_CALLBACK(show_what_applies),
                          object, G_CONNECT_SWAPPED);
}

static void dispose(GObject *object) {
  g_clear_weak_pointer(&YK_CANVAS_TOOLS(object)->canvas);
  g_clear_object(&YK_CANVAS_TOOLS(object)->copying);
  G_OBJECT_CLASS(yk_canvas_tools_parent_class)->dispose(object);
}

static void yk_canvas_tools_class_init(YkCanvasToolsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->set_property = set_property;
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_object_class_install_property(
      G_OBJECT_CLASS(class), PROP_CANVAS,
      g_param_spec_object("canvas", NULL, NULL, YK_TYPE_CANVAS, G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/canvas/tools.ui");
  gtk_widget_class_bind_template_child(widget_class, YkCanvasTools, zooms);
  gtk_widget_class_bind_template_child(widget_class, YkCanvasTools, menu);
  gtk_widget_class_install_action(widget_class, "picture.copy-bare", NULL, copy_picture);
  gtk_widget_class_install_action(widget_class, "picture.zoom", "i", zoom);
  gtk_widget_class_install_action(widget_class, "picture.export", "i", export_picture);
  gtk_widget_class_install_action(widget_class, "picture.copy", NULL, copy_picture);
}

static void yk_canvas_tools_init(YkCanvasTools *tools) {
  tools->copying = yk_job_new(tools);
  gtk_widget_init_template(GTK_WIDGET(tools));
  gtk_widget_set_child_visible(tools->zooms, FALSE);
}
