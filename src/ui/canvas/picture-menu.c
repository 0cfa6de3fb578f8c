#include "ui/canvas/picture-menu.h"

#include "base/job.h"
#include "base/language.h"
#include "draw/export.h"
#include "ui/export.h"
#include "ui/notice.h"
#include "ui/state.h"

struct _YkPictureMenu {
  GtkBox parent;
  YkCanvas *canvas; /* weak */
  YkJob *copying;
};

typedef struct {
  YkScene *scene;
  YkFormat format;
} Picture;

G_DEFINE_FINAL_TYPE(YkPictureMenu, yk_picture_menu, GTK_TYPE_BOX)

static void picture_free(gpointer data) {
  yk_scene_unref(((Picture *)data)->scene);
  g_free(data);
}

static gpointer render(gconstpointer input, const YkBudget *budget, GError **error) {
  const Picture *picture = input;
  return yk_export(picture->scene, picture->format, error);
}

static Picture *picture_of(YkPictureMenu *menu, YkFormat format, gboolean bare) {
  const YkScene *scene = menu->canvas ? yk_canvas_scene(menu->canvas) : NULL;
  if (scene && bare)
    scene = yk_scene_info(scene)->bare;
  if (!scene) {
    yk_notice(GTK_WIDGET(menu), _("There is no picture yet."));
    return NULL;
  }
  return g_memdup2(&(Picture){yk_scene_ref(scene), format}, sizeof(Picture));
}

static void export_picture(GtkWidget *widget, const char *action, GVariant *format) {
  Picture *picture = picture_of(YK_PICTURE_MENU(widget), g_variant_get_int32(format), FALSE);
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
  YkPictureMenu *menu = YK_PICTURE_MENU(widget);
  Picture *picture = picture_of(menu, YK_FORMAT_PNG, g_str_equal(action, "picture.copy-bare"));
  if (picture)
    yk_job_start(menu->copying, &copying, picture, 60);
}

static void show_what_applies(YkPictureMenu *menu) {
  const YkScene *scene = yk_canvas_scene(menu->canvas);
  gtk_widget_action_set_enabled(GTK_WIDGET(menu), "picture.copy-bare",
                                scene && yk_scene_info(scene)->bare);
}

GtkWidget *yk_picture_menu_new(YkCanvas *canvas) {
  YkPictureMenu *menu = g_object_new(YK_TYPE_PICTURE_MENU, "visible", !yk_presenting(), NULL);
  g_set_weak_pointer(&menu->canvas, canvas);
  g_signal_connect_object(canvas, "settled", G_CALLBACK(show_what_applies), menu,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(menu);
}

static void dispose(GObject *object) {
  g_clear_weak_pointer(&YK_PICTURE_MENU(object)->canvas);
  g_clear_object(&YK_PICTURE_MENU(object)->copying);
  G_OBJECT_CLASS(yk_picture_menu_parent_class)->dispose(object);
}

static void yk_picture_menu_class_init(YkPictureMenuClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/canvas/picture-menu.ui");
  gtk_widget_class_install_action(widget_class, "picture.copy-bare", NULL, copy_picture);
  gtk_widget_class_install_action(widget_class, "picture.export", "i", export_picture);
  gtk_widget_class_install_action(widget_class, "picture.copy", NULL, copy_picture);
}

static void yk_picture_menu_init(YkPictureMenu *menu) {
  menu->copying = yk_job_new(menu);
  gtk_widget_init_template(GTK_WIDGET(menu));
}
