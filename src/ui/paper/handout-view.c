#include "ui/paper/handout-view.h"

#include "figure/handout.h"
#include "ui/paper/preview.h"

struct _YkHandoutView {
  YkView parent;
  GtkCheckButton *key, *plan, *whole;
  YkPreview *preview;
  char *made; /* what the preview is of */
};

G_DEFINE_FINAL_TYPE(YkHandoutView, yk_handout_view, YK_TYPE_VIEW)

static YkDocument *make(gconstpointer handout, const YkBudget *budget, GError **error) {
  return yk_handout_new(handout, budget, error);
}

static void handout_free(gpointer data) {
  YkHandout *handout = data;
  yk_lesson_unref((YkLesson *)handout->lesson);
  g_free((char *)handout->title);
  g_free(handout);
}

/* The name of the lesson's file, without its ending, or NULL. */
static char *lesson_title(void) {
  const char *path = yk_workspace_path(yk_workspace());
  char *name = path ? g_filename_display_basename(path) : NULL;
  if (name && g_str_has_suffix(name, ".yaksu"))
    *strrchr(name, '.') = '\0';
  return name;
}

static void remake(YkHandoutView *self) {
  const YkLesson *lesson = yk_current_lesson();
  const gboolean several = yk_lesson_size(lesson) > 1;
  const gboolean whole = several && gtk_check_button_get_active(self->whole);
  const YkHandoutKind kind = gtk_check_button_get_active(self->plan)  ? YK_HANDOUT_PLAN
                             : gtk_check_button_get_active(self->key) ? YK_HANDOUT_KEY
                                                                      : YK_HANDOUT_WORKSHEET;
  gtk_widget_set_visible(GTK_WIDGET(self->whole), several);
  g_autofree char *checksum = yk_lesson_checksum(lesson);
  g_autofree char *wanted = g_strdup_printf("%d %d %s", kind, whole, checksum);
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || g_strcmp0(wanted, self->made) == 0)
    return;
  g_free(self->made);
  self->made = g_steal_pointer(&wanted);
  const YkHandout handout = {kind,
                             yk_lesson_ref(lesson),
                             whole ? 0 : yk_lesson_current(lesson),
                             whole ? yk_lesson_size(lesson) : 1,
                             whole ? lesson_title() : NULL,
                             yk_paper_usual()};
  yk_preview_make(self->preview, make, g_memdup2(&handout, sizeof handout), handout_free);
}

/* Of two that are toggled together, only the one that is now on. */
static void on_kind(YkHandoutView *self, GtkCheckButton *button) {
  if (gtk_check_button_get_active(button))
    remake(self);
}

static void finalize(GObject *object) {
  g_free(YK_HANDOUT_VIEW(object)->made);
  G_OBJECT_CLASS(yk_handout_view_parent_class)->finalize(object);
}

static void yk_handout_view_class_init(YkHandoutViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(YK_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/paper/handout-view.ui");
  gtk_widget_class_bind_template_child(widget_class, YkHandoutView, key);
  gtk_widget_class_bind_template_child(widget_class, YkHandoutView, plan);
  gtk_widget_class_bind_template_child(widget_class, YkHandoutView, whole);
  gtk_widget_class_bind_template_child(widget_class, YkHandoutView, preview);
  gtk_widget_class_bind_template_callback(widget_class, on_kind);
  gtk_widget_class_bind_template_callback(widget_class, remake);
}

static void yk_handout_view_init(YkHandoutView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_check_button_set_active(self->whole, yk_page_step_count(yk_view_page(self)) > 0);
  /* It follows the whole lesson, and not only its page. */
  g_signal_connect(self, "map", G_CALLBACK(remake), NULL);
  g_signal_connect_object(yk_workspace(), "changed", G_CALLBACK(remake), self, G_CONNECT_SWAPPED);
}
