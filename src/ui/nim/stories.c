/* Fibonacci numbers away from the game: stepping stones, rabbits and the square test. */
#include "model/nim/stories.h"
#include "base/language.h"
#include "ui/nim/views.h"

typedef enum { STEPPING, RABBITS, TESTING } Story;

struct _YkNimStories {
  YkView parent;
  YkCanvas *canvas;
  GtkToggleButton *rabbits, *testing;
  GtkStack *controls;
  YkField *stones, *month, *tested;
  GtkLabel *advice;
  GtkWidget *forward, *back, *copy;
  Story story;
};

G_DEFINE_FINAL_TYPE(YkNimStories, yk_nim_stories, YK_TYPE_VIEW)

static YkScene *compose(gpointer data, YkRect room) {
  YkNimStories *self = data;
  const YkNimGame *game = yk_nim_view_game(self);
  if (self->story == STEPPING)
    return yk_stepping_stones_scene(room, game->stones);
  if (self->story == RABBITS)
    return yk_rabbits_scene(room, game->month);
  g_autoptr(YkFibonacciTest) test = yk_fibonacci_test_new(game->tested, NULL);
  return yk_square_test_scene(room, test);
}

static const struct {
  const char *controls, *advice, *forward, *back;
} stories[] = {
    [STEPPING] = {"stones", N_("How many ways will there be with one more stone?"),
                  N_("Add a Stone"), N_("Remove a Stone")},
    [RABBITS] = {"month", N_("How many pairs will there be next month?"), N_("Next Month"),
                 N_("Previous Month")},
    [TESTING] = {"test", N_("Type any number of up to 10,000 digits.")},
};

static void show_story(YkNimStories *self, Story story) {
  self->story = story;
  gtk_stack_set_visible_child_name(self->controls, stories[story].controls);
  gtk_label_set_text(self->advice, _(stories[story].advice));
  gtk_widget_set_visible(self->forward, story != TESTING);
  gtk_widget_set_visible(self->back, story != TESTING);
  gtk_widget_set_visible(self->copy, story == TESTING);
  if (story == TESTING)
    return;
  const YkNimGame *game = yk_nim_view_game(self);
  gtk_button_set_label(GTK_BUTTON(self->forward), _(stories[story].forward));
  gtk_button_set_label(GTK_BUTTON(self->back), _(stories[story].back));
  gtk_widget_set_sensitive(self->forward, story == RABBITS ? game->month < YK_MAX_MONTH
                                                           : game->stones < YK_MAX_STEPPING_STONES);
  gtk_widget_set_sensitive(self->back, story == RABBITS ? game->month > 0 : game->stones > 2);
}

static void on_story(YkNimStories *self, GtkToggleButton *button) {
  if (!gtk_toggle_button_get_active(button))
    return;
  show_story(self, button == self->rabbits   ? RABBITS
                   : button == self->testing ? TESTING
                                             : STEPPING);
  yk_canvas_refresh(self->canvas, YK_REFRESH_FIT);
}

/* The page refuses a count past its limits. */
static gboolean set_count(gpointer self, const char *key, gint64 count) {
  return yk_view_commit(self, yk_page_with_value(yk_view_page(self), key, yk_json_int(count), NULL),
                        NULL);
}

static gboolean step(YkView *view, int direction) {
  const YkNimGame *game = yk_nim_view_game(view);
  const Story story = YK_NIM_STORIES(view)->story;
  if (story == STEPPING)
    return set_count(view, "stones", (gint64)game->stones + direction);
  return story == RABBITS && set_count(view, "month", (gint64)game->month + direction);
}

static void on_back(YkView *view) {
  step(view, -1);
}

static void on_forward(YkView *view) {
  step(view, +1);
}

static void on_activated(YkNimStories *self, guint64 id) {
  set_count(self, "month", (gint64)id - 1);
}

static void on_stones(YkNimStories *self) {
  yk_nim_enter_count(self, self->stones, "stones", 2, YK_MAX_STEPPING_STONES);
}

static void on_month(YkNimStories *self) {
  yk_nim_enter_count(self, self->month, "month", 0, YK_MAX_MONTH);
}

static void on_tested(YkNimStories *self, const char *text) {
  g_autoptr(GError) error = NULL;
  YkPage *page = yk_page_with_value(yk_view_page(self), "tested", yk_json_string(text), &error);
  if (page)
    yk_view_commit(self, page, NULL);
  else
    yk_field_refuse(self->tested, error);
}

static void on_copy(YkNimStories *self) {
  g_autoptr(YkFibonacciTest) test = yk_fibonacci_test_new(yk_nim_view_game(self)->tested, NULL);
  g_autofree char *working = yk_fibonacci_test_working(test);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), working);
  yk_notice(GTK_WIDGET(self), _("The working has been copied."));
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkNimStories *self = YK_NIM_STORIES(view);
  const YkNimGame *game = yk_nim_game(page);
  yk_field_show_number(self->stones, game->stones);
  yk_field_show_number(self->month, game->month);
  yk_field_show(self->tested, game->tested);
  show_story(self, self->story);
  yk_canvas_refresh(self->canvas, YK_REFRESH_GLIDE);
}

static void yk_nim_stories_class_init(YkNimStoriesClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/nim/stories.ui");
  gtk_widget_class_bind_template_child(widget_class, YkNimStories, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkNimStories, rabbits);
  gtk_widget_class_bind_template_child(widget_class, YkNimStories, testing);
  gtk_widget_class_bind_template_child(widget_class, YkNimStories, controls);
  gtk_widget_class_bind_template_child(widget_class, YkNimStories, stones);
  gtk_widget_class_bind_template_child(widget_class, YkNimStories, month);
  gtk_widget_class_bind_template_child(widget_class, YkNimStories, tested);
  gtk_widget_class_bind_template_child(widget_class, YkNimStories, advice);
  gtk_widget_class_bind_template_child(widget_class, YkNimStories, forward);
  gtk_widget_class_bind_template_child(widget_class, YkNimStories, back);
  gtk_widget_class_bind_template_child(widget_class, YkNimStories, copy);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_story);
  gtk_widget_class_bind_template_callback(widget_class, on_back);
  gtk_widget_class_bind_template_callback(widget_class, on_stones);
  gtk_widget_class_bind_template_callback(widget_class, on_forward);
  gtk_widget_class_bind_template_callback(widget_class, on_month);
  gtk_widget_class_bind_template_callback(widget_class, on_tested);
  gtk_widget_class_bind_template_callback(widget_class, on_copy);
}

static void yk_nim_stories_init(YkNimStories *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  yk_canvas_set_composer(self->canvas, compose, self);
}
