#include "ui/shell/step-bar.h"

#include "base/language.h"
#include "ui/typing.h"
#include "ui/widgets/field.h"

struct _YkStepBar {
  GtkBox parent;
  YkNavigator *navigator;
  GtkMenuButton *chooser, *details;
  GtkListBox *list;
  YkField *prompt, *minutes;
  GtkWidget *note, *elsewhere;
  YkTyping *note_typing;
};

G_DEFINE_FINAL_TYPE(YkStepBar, yk_step_bar, GTK_TYPE_BOX)

static guint index_of(YkStepBar *bar) {
  return yk_navigator_index(bar->navigator);
}

/* Takes `page`. */
static gboolean commit(YkStepBar *bar, YkPage *page) {
  g_autoptr(YkPage) taken = page;
  return yk_edit_lesson(bar, yk_lesson_with_page(yk_current_lesson(), taken), FALSE);
}

/* Replaces the step at `index`, or else inserts `step` there. */
static gboolean put_step(YkStepBar *bar, guint index, const YkStep *step, gboolean replace) {
  g_autoptr(GError) error = NULL;
  YkPage *page = (replace ? yk_page_with_step : yk_page_with_step_inserted)(yk_current_page(),
                                                                            index, step, &error);
  if (error)
    yk_notice(GTK_WIDGET(bar), error->message);
  return page && commit(bar, page);
}

static gboolean replace_step(YkStepBar *bar, const YkStep *step) {
  return put_step(bar, index_of(bar), step, TRUE);
}

static void on_prompt(YkStepBar *bar, const char *text) {
  const YkStep *step = yk_navigator_step(bar->navigator);
  if (step && !g_str_equal(text, step->prompt))
    replace_step(bar, &(YkStep){step->view, text, step->note, step->minutes});
}

static void on_minutes(YkStepBar *bar) {
  const YkStep *step = yk_navigator_step(bar->navigator);
  guint64 minutes = 0;
  if (step &&
      (yk_field_is_blank(bar->minutes) ||
       yk_field_read_number(bar->minutes, 0, YK_MAX_MINUTES, &minutes)) &&
      minutes != step->minutes)
    replace_step(bar, &(YkStep){step->view, step->prompt, step->note, (guint)minutes});
}

static void on_note(gpointer data, const char *text) {
  YkStepBar *bar = data;
  const YkStep *step = yk_navigator_step(bar->navigator);
  if (step && !g_str_equal(text, step->note))
    replace_step(bar, &(YkStep){step->view, step->prompt, text, step->minutes});
}

static void show(YkStepBar *bar) {
  GtkWidget *widget = GTK_WIDGET(bar);
  const YkStep *step = yk_navigator_step(bar->navigator);
  gtk_widget_set_visible(widget, step && !yk_presenting() &&
                                     !yk_navigator_view(bar->navigator)->unprojected);
  if (!step)
    return;
  const guint index = index_of(bar), count = yk_page_step_count(yk_current_page());
  const gboolean here = yk_navigator_is_on_step(bar->navigator);
  g_autofree char *place = yk_sentence(_("Step %1$u of %2$u"), index + 1, count);
  g_autofree char *minutes = step->minutes ? g_strdup_printf("%u", step->minutes) : g_strdup("");
  gtk_menu_button_set_label(bar->chooser, place);
  yk_field_show(bar->prompt, step->prompt);
  yk_field_show(bar->minutes, minutes);
  yk_typing_show(bar->note_typing, step->note);
  gtk_widget_set_visible(GTK_WIDGET(bar->prompt), here);
  gtk_widget_set_visible(GTK_WIDGET(bar->details), here);
  gtk_widget_set_visible(bar->elsewhere, !here);
  const YkLesson *lesson = yk_workspace_lesson(yk_workspace());
  const guint page = yk_lesson_current(lesson);
  gtk_widget_action_set_enabled(widget, "step.previous", index > 0 || page > 0);
  gtk_widget_action_set_enabled(widget, "step.earlier", index > 0);
  gtk_widget_action_set_enabled(widget, "step.next",
                                index + 1 < count || page + 1 < yk_lesson_size(lesson));
  gtk_widget_action_set_enabled(widget, "step.later", index + 1 < count);
}

static GtkWidget *new_row(guint index, const YkStep *step) {
  g_autofree char *text = g_markup_printf_escaped("<b>%u. %s</b>   %s", index + 1,
                                                  yk_view_title(step->view), step->prompt);
  return g_object_new(GTK_TYPE_LABEL, "label", text, "use-markup", TRUE, "xalign", 0.0, "ellipsize",
                      PANGO_ELLIPSIZE_END, "max-width-chars", 64, NULL);
}

static void on_list_opening(GtkMenuButton *button, gpointer data) {
  YkStepBar *bar = data;
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(bar->list, 0));)
    gtk_list_box_remove(bar->list, GTK_WIDGET(row));
  for (guint i = 0; i < yk_page_step_count(yk_current_page()); i++)
    gtk_list_box_append(bar->list, new_row(i, yk_page_step(yk_current_page(), i)));
  gtk_list_box_select_row(bar->list, gtk_list_box_get_row_at_index(bar->list, (int)index_of(bar)));
}

static void on_row_activated(YkStepBar *bar, GtkListBoxRow *row) {
  gtk_menu_button_popdown(bar->chooser);
  yk_navigator_go_to_step(bar->navigator, (guint)gtk_list_box_row_get_index(row));
}

static void go(GtkWidget *widget, const char *action, GVariant *parameter) {
  YkStepBar *bar = YK_STEP_BAR(widget);
  const int direction = g_str_equal(action, "step.next") ? 1 : -1;
  yk_navigator_move(bar->navigator, direction);
}

static void reorder(GtkWidget *widget, const char *action, GVariant *parameter) {
  YkStepBar *bar = YK_STEP_BAR(widget);
  const guint from = index_of(bar), to = g_str_equal(action, "step.later") ? from + 1 : from - 1;
  if (commit(bar, yk_page_with_step_moved(yk_current_page(), from, to)))
    yk_navigator_go_to_step(bar->navigator, to);
}

static void remove_step(GtkWidget *widget, const char *action, GVariant *parameter) {
  YkStepBar *bar = YK_STEP_BAR(widget);
  gtk_menu_button_popdown(bar->details);
  commit(bar, yk_page_without_step(yk_current_page(), index_of(bar)));
}

void yk_step_bar_add(YkStepBar *bar) {
  const guint index = yk_navigator_step(bar->navigator) ? index_of(bar) + 1 : 0;
  const YkStep step = {yk_navigator_view(bar->navigator)->id};
  if (!put_step(bar, index, &step, FALSE))
    return;
  yk_navigator_go_to_step(bar->navigator, index);
  gtk_widget_grab_focus(GTK_WIDGET(bar->prompt));
}

void yk_step_bar_follow(YkStepBar *bar, YkNavigator *navigator) {
  bar->navigator = navigator;
  g_signal_connect_object(navigator, "moved", G_CALLBACK(show), bar, G_CONNECT_SWAPPED);
  g_signal_connect_object(yk_workspace(), "changed", G_CALLBACK(show), bar, G_CONNECT_SWAPPED);
  show(bar);
}

static void yk_step_bar_class_init(YkStepBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/shell/step-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, YkStepBar, chooser);
  gtk_widget_class_bind_template_child(widget_class, YkStepBar, details);
  gtk_widget_class_bind_template_child(widget_class, YkStepBar, list);
  gtk_widget_class_bind_template_child(widget_class, YkStepBar, prompt);
  gtk_widget_class_bind_template_child(widget_class, YkStepBar, minutes);
  gtk_widget_class_bind_template_child(widget_class, YkStepBar, note);
  gtk_widget_class_bind_template_child(widget_class, YkStepBar, elsewhere);
  gtk_widget_class_bind_template_callback(widget_class, on_prompt);
  gtk_widget_class_bind_template_callback(widget_class, on_minutes);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_install_action(widget_class, "step.previous", NULL, go);
  gtk_widget_class_install_action(widget_class, "step.next", NULL, go);
  gtk_widget_class_install_action(widget_class, "step.earlier", NULL, reorder);
  gtk_widget_class_install_action(widget_class, "step.later", NULL, reorder);
  gtk_widget_class_install_action(widget_class, "step.remove", NULL, remove_step);
}

static void yk_step_bar_init(YkStepBar *bar) {
  gtk_widget_init_template(GTK_WIDGET(bar));
  gtk_entry_set_max_length(GTK_ENTRY(bar->prompt), YK_MAX_PROMPT);
  gtk_menu_button_set_create_popup_func(bar->chooser, on_list_opening, bar, NULL);
  bar->note_typing = yk_typing_new(bar->note, on_note, bar);
  yk_typing_take_words(bar->note_typing);
  yk_typing_set_limit(bar->note_typing, YK_MAX_NOTE);
}
