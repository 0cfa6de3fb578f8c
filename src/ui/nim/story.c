/* Fibonacci numbers away from the game. Each story has one number to set. */
#include "base/language.h"
#include "model/nim/stories.h"
#include "ui/nim/views.h"

struct _YkNimStory {
  YkView parent;
  GtkLabel *caption;
  YkField *number;
  GtkWidget *copy;
};

G_DEFINE_FINAL_TYPE(YkNimStory, yk_nim_story, YK_TYPE_VIEW)

static gboolean is_story(gpointer view, const char *id) {
  return g_str_equal(yk_view_figure(view)->id, id);
}

static void on_entered(YkNimStory *self, const char *text) {
  g_autoptr(GError) error = NULL;
  if (is_story(self, "stones")) {
    yk_nim_enter_count(self, self->number, "stones", 2, YK_MAX_STEPPING_STONES);
  } else if (is_story(self, "rabbits")) {
    if (yk_nim_enter_count(self, self->number, "month", 0, YK_MAX_MONTH))
      yk_view_reveal(self, yk_nim_view_game(self)->month);
  } else {
    g_autoptr(YkFibonacciTest) test = yk_fibonacci_test_new(text, &error);
    YkPage *page =
        test ? yk_page_with_value(yk_view_page(self), "tested", yk_json_string(text), &error)
             : NULL;
    yk_view_commit_typed(self, self->number, page, &error);
  }
}

/* Only the rabbits have buttons. */
static void on_month(YkNimStory *self, guint64 id) {
  yk_view_reveal(self, (guint)id - 1);
}

static void on_copy(YkNimStory *self) {
  g_autoptr(YkFibonacciTest) test = yk_fibonacci_test_new(yk_nim_view_game(self)->tested, NULL);
  g_autofree char *working = yk_fibonacci_test_working(test);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), working);
  yk_notice(GTK_WIDGET(self), _("The working has been copied."));
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkNimStory *self = YK_NIM_STORY(view);
  const gboolean square = is_story(view, "square"), stones = is_story(view, "stones");
  const char *caption = square ? _("Number to test") : stones ? _("Stones") : _("Month");
  gtk_label_set_text(self->caption, caption);
  yk_set_accessible_name(self->number, caption);
  gtk_editable_set_max_width_chars(GTK_EDITABLE(self->number), square ? 40 : 4);
  gtk_widget_set_visible(self->copy, square);
  if (square)
    yk_field_show(self->number, yk_nim_game(page)->tested);
  else
    yk_field_show_number(self->number, stones ? yk_nim_game(page)->stones : yk_view_revealed(view));
}

static void yk_nim_story_class_init(YkNimStoryClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/nim/story.ui");
  gtk_widget_class_bind_template_child(widget_class, YkNimStory, caption);
  gtk_widget_class_bind_template_child(widget_class, YkNimStory, number);
  gtk_widget_class_bind_template_child(widget_class, YkNimStory, copy);
  gtk_widget_class_bind_template_callback(widget_class, on_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_month);
  gtk_widget_class_bind_template_callback(widget_class, on_copy);
}

static void yk_nim_story_init(YkNimStory *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
