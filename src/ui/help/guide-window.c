#include "ui/help/guide-window.h"

#include "base/language.h"
#include "ui/help/markdown.h"

struct _YkGuideWindow {
  AdwWindow parent;
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE(YkGuideWindow, yk_guide_window, ADW_TYPE_WINDOW)

static const char *contents_path(void) {
  return yk_language_is_korean() ? "/yaksu/docs/guide/ko/README.md"
                                 : "/yaksu/docs/guide/en/README.md";
}

static void release(gpointer page) {
  g_object_unref(page);
}

static void open_page(GtkWidget *widget, const char *action, GVariant *parameter) {
  YkGuideWindow *self = YK_GUIDE_WINDOW(widget);
  const char *path = parameter ? g_variant_get_string(parameter, NULL) : contents_path();
  /* The link that was clicked is still in use. */
  if (adw_clamp_get_child(self->clamp))
    g_idle_add_once(release, g_object_ref(adw_clamp_get_child(self->clamp)));
  gtk_widget_grab_focus(GTK_WIDGET(self->scroller));
  adw_clamp_set_child(self->clamp, yk_markdown_new(path));
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
  gtk_widget_action_set_enabled(widget, "guide.contents", !g_str_equal(path, contents_path()));
}

void yk_guide_window_show(GtkWindow *parent) {
  static GtkWindow *window;
  if (!window)
    g_set_weak_pointer(&window, g_object_new(YK_TYPE_GUIDE_WINDOW, "transient-for", parent, NULL));
  gtk_window_present(window);
}

static void yk_guide_window_class_init(YkGuideWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/help/guide-window.ui");
  gtk_widget_class_bind_template_child(widget_class, YkGuideWindow, scroller);
  gtk_widget_class_bind_template_child(widget_class, YkGuideWindow, clamp);
  gtk_widget_class_install_action(widget_class, "guide.open", "s", open_page);
  gtk_widget_class_install_action(widget_class, "guide.contents", NULL, open_page);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "guide.contents",
                                      NULL);
}

static void yk_guide_window_init(YkGuideWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  open_page(GTK_WIDGET(self), NULL, NULL);
}
