#include "ui/shell/window-private.h"

#include "base/language.h"
#include "config.h"
#include "draw/text.h"
#include "ui/help/guide-window.h"
#include "ui/notice.h"
#include "ui/shell/classes.h"
#include "ui/shell/closing.h"
#include "ui/shell/files.h"
#include "ui/shell/ready-menu.h"
#include "ui/shell/shortcuts.h"
#include "ui/shell/style.h"
#include "ui/state.h"

/* What every view fits. In a window with less beside the sidebar, that lies over the view. */
#define VIEW_WIDTH 1024
#define RULE_CHARS 26

G_DEFINE_FINAL_TYPE(YkWindow, yk_window, ADW_TYPE_APPLICATION_WINDOW)

static void enable(YkWindow *window, const char *name, gboolean enabled) {
  GAction *action = g_action_map_lookup_action(G_ACTION_MAP(window), name);
  g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

static int width_of(gpointer panel) {
  int width = 0;
  gtk_widget_measure(panel, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  return width;
}

static gboolean has_room_for_sidebar(YkWindow *window) {
  return !yk_presenting() &&
         gtk_widget_get_width(GTK_WIDGET(window)) >= VIEW_WIDTH + width_of(window->sidebar);
}

/* The rules stand beside a view that can spare the width, and lie over any other. */
static gboolean has_room_for(YkWindow *window, int panels) {
  int least = 0;
  gtk_widget_measure(GTK_WIDGET(yk_view_stack_view(window->views)), GTK_ORIENTATION_HORIZONTAL, -1,
                     &least, NULL, NULL, NULL);
  return panels + least <= gtk_widget_get_width(GTK_WIDGET(window));
}

/* They lie over a view only when asked for there. */
static void keep_rules_clear(YkWindow *window) {
  if (gtk_widget_get_visible(window->rules_panel) &&
      !has_room_for(window,
                    gtk_widget_get_margin_start(window->work) + width_of(window->rules_panel)))
    gtk_widget_set_visible(window->rules_panel, FALSE);
}

static void fit(gpointer data) {
  YkWindow *window = data;
  window->fitting = 0;
  yk_style_scale_to(gtk_widget_get_width(data), gtk_widget_get_height(data), yk_presenting());
  gboolean room = has_room_for_sidebar(window);
  if (!window->sized && !room)
    gtk_revealer_set_reveal_child(window->drawer, FALSE);
  window->sized = TRUE;
  const int pages = gtk_revealer_get_reveal_child(window->drawer) ? width_of(window->sidebar) : 0;
  const int rules = gtk_widget_get_visible(window->rules_panel) ? width_of(window->rules_panel) : 0;
  const int left = room ? pages : 0,
            right = rules && has_room_for(window, left + rules) ? rules : 0;
  gtk_widget_set_margin_start(window->work, left);
  gtk_widget_set_margin_end(window->work, right);
  /* A panel that lies over the view does not hide a notice. */
  gtk_widget_set_margin_start(GTK_WIDGET(window->notices), pages - left);
  gtk_widget_set_margin_end(GTK_WIDGET(window->notices), rules - right);
}

/* Suits the type and the sidebar to the window's size, after the current layout. */
static void fit_soon(YkWindow *window) {
  if (!window->fitting && gtk_widget_get_width(GTK_WIDGET(window)) > 0)
    window->fitting = g_idle_add_once(fit, window);
}

static void show_place(YkWindow *window) {
  const YkLesson *lesson = yk_current_lesson();
  const gboolean untouched = !yk_workspace_path(yk_workspace()) &&
                             !yk_workspace_is_unsaved(yk_workspace()) &&
                             yk_lesson_size(lesson) == 1 && !yk_navigator_step(window->navigator);
  const gboolean offering = untouched && !yk_presenting();
  gtk_widget_set_visible(window->ready_button, offering);
  gtk_widget_set_visible(GTK_WIDGET(window->page_title), !offering);
  gtk_widget_set_visible(window->add_step, !yk_presenting());
  enable(window, "add-step",
         !yk_presenting() && !yk_navigator_view(window->navigator)->unprojected);
  fit_soon(window);
}

static GtkWidget *new_rule(const char *line) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  const gboolean numbered = g_ascii_isdigit(line[0]) && g_str_has_prefix(line + 1, ". ");
  g_autofree char *number = g_strndup(line, 2);
  if (numbered)
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_LABEL, "label", number, "valign", GTK_ALIGN_START, NULL));
  const int width = numbered ? RULE_CHARS - 3 : RULE_CHARS;
  gtk_box_append(GTK_BOX(row),
                 g_object_new(GTK_TYPE_LABEL, "label", numbered ? line + 3 : line, "wrap", TRUE,
                              "xalign", 0.0, "width-chars", width, "max-width-chars", width, NULL));
  return row;
}

static void show_rules(YkWindow *window, const YkActivity *activity) {
  if (g_str_equal(gtk_label_get_text(window->rules_title), _(activity->title)))
    return;
  gtk_label_set_text(window->rules_title, _(activity->title));
  yk_box_empty(window->rules);
  g_auto(GStrv) lines = g_strsplit(_(activity->rules), "\n", -1);
  for (char **line = lines; *line; line++)
    if (**line)
      gtk_box_append(window->rules, new_rule(*line));
}

static void show_workspace(YkWindow *window) {
  const YkPage *page = yk_current_page();
  const YkHistory *history = yk_workspace_history(yk_workspace());
  g_autofree char *name = yk_files_lesson_name();
  g_autofree char *title =
      g_strdup_printf("%s%s – Yaksu", yk_workspace_is_unsaved(yk_workspace()) ? "• " : "", name);
  gtk_window_set_title(GTK_WINDOW(window), title);
  gtk_label_set_text(window->page_title, yk_page_title(page));
  show_rules(window, yk_page_activity(page));
  enable(window, "undo", yk_history_peek(history, -1) != NULL);
  enable(window, "redo", yk_history_peek(history, +1) != NULL);
  show_place(window);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  GTK_WIDGET_CLASS(yk_window_parent_class)->size_allocate(widget, width, height, baseline);
  fit_soon(YK_WINDOW(widget));
}

static void on_page_chosen(YkWindow *window) {
  if (has_room_for_sidebar(window))
    return;
  gtk_revealer_set_reveal_child(window->drawer, FALSE);
  yk_view_stack_focus(window->views);
}

static void on_menu_opening(GtkMenuButton *button, gpointer window) {
  yk_files_list_recent(YK_WINDOW(window)->recent_menu);
}

static void step(GSimpleAction *action, GVariant *parameter, gpointer window) {
  yk_workspace_step(yk_workspace(),
                    g_str_equal(g_action_get_name(G_ACTION(action)), "undo") ? -1 : 1);
}

static void show_tab(GSimpleAction *action, GVariant *index, gpointer window) {
  yk_view_stack_show_tab(YK_WINDOW(window)->views, g_variant_get_uint32(index));
}

static void add_step(GSimpleAction *action, GVariant *parameter, gpointer window) {
  yk_step_bar_add(YK_WINDOW(window)->step_bar);
}

static void show_guide(GSimpleAction *action, GVariant *parameter, gpointer window) {
  yk_guide_window_show(window);
}

static void rename_page(GSimpleAction *action, GVariant *parameter, gpointer window) {
  gtk_revealer_set_reveal_child(YK_WINDOW(window)->drawer, TRUE);
  yk_sidebar_begin_renaming(YK_WINDOW(window)->sidebar);
}

static void send_text(GSimpleAction *action, GVariant *parameter, gpointer window) {
  const char *id = NULL, *text = NULL;
  g_variant_get(parameter, "(&s&s)", &id, &text);
  const YkActivity *activity = yk_activity_find(id);
  g_autoptr(GError) error = NULL;
  JsonNode *setup = activity->setup_from_text(text, &error);
  g_autoptr(YkPage) page = setup ? yk_page_new(activity, "", setup, NULL, &error) : NULL;
  if (page)
    yk_edit_lesson(window, yk_lesson_with_page_after(yk_current_lesson(), page), FALSE);
  else
    yk_notice(window, error->message);
}

static void show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer window) {
  yk_shortcuts_show(window);
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer window) {
  gtk_show_about_dialog(
      window, "program-name", _("Yaksu"), "version", YK_VERSION, "logo-icon-name", YK_APP_ID,
      "license-type", GTK_LICENSE_MIT_X11, "copyright", _("© 2027 The Yaksu contributors"),
      "comments", _("Number games and puzzles for the maths classroom."), "modal", TRUE, NULL);
}

static void quit(GSimpleAction *action, GVariant *parameter, gpointer window) {
  yk_close_window(window);
}

static gboolean close_request(GtkWindow *window) {
  yk_close_window(window);
  return TRUE;
}

static void check_font(gpointer data) {
  g_autoptr(GtkWidget) window = data;
  /* In English, since Korean is what cannot be shown. */
  if (yk_language_is_korean() && !yk_text_has_korean_font())
    yk_notice_failure(window, "No Korean font was found. Install Noto Sans CJK (the package "
                              "fonts-noto-cjk on Debian and Ubuntu), then start Yaksu again.");
}

static void rescue_focus(gpointer data) {
  g_autoptr(GtkWidget) window = data;
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
  if (gtk_widget_get_mapped(window) && focus && !gtk_widget_get_mapped(focus))
    yk_view_stack_focus(YK_WINDOW(window)->views);
}

/* A menu that closes from a submenu leaves the focus inside itself, where no key arrives. */
static void on_focus_moved(GtkWidget *window) {
  g_idle_add_once(rescue_focus, g_object_ref(window));
}

static void map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(yk_window_parent_class)->map(widget);
  g_signal_connect(widget, "notify::focus-widget", G_CALLBACK(on_focus_moved), NULL);
  yk_view_stack_focus(YK_WINDOW(widget)->views);
  g_idle_add_once(check_font, g_object_ref(widget));
}

static void dispose(GObject *object) {
  g_clear_handle_id(&YK_WINDOW(object)->fitting, g_source_remove);
  g_clear_object(&YK_WINDOW(object)->navigator);
  g_signal_handlers_disconnect_by_func(object, on_focus_moved, NULL);
  G_OBJECT_CLASS(yk_window_parent_class)->dispose(object);
}

static void yk_window_class_init(YkWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  GTK_WINDOW_CLASS(class)->close_request = close_request;
  widget_class->size_allocate = size_allocate;
  widget_class->map = map;
  g_type_ensure(YK_TYPE_VIEW_STACK);
  g_type_ensure(YK_TYPE_NOTICE_BAR);
  g_type_ensure(YK_TYPE_SIDEBAR);
  g_type_ensure(YK_TYPE_STEP_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/shell/window.ui");
  gtk_widget_class_bind_template_child(widget_class, YkWindow, views);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, sidebar);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, drawer);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, switcher);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, notices);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, page_title);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, rules_title);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, rules);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, rules_panel);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, header);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, work);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, step_bar);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, sidebar_button);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, ready_button);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, class_badge);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, add_step);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, question_band);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, question);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, arrows);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, progress);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, next_class);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, blank);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, menu_button);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, recent_menu);
  gtk_widget_class_bind_template_child(widget_class, YkWindow, ready_menu);
  gtk_widget_class_bind_template_callback(widget_class, on_page_chosen);
  gtk_widget_class_bind_template_callback(widget_class, fit_soon);
}

static void add_actions(YkWindow *window) {
  static const GActionEntry actions[] = {
      {"undo", step},
      {"redo", step},
      {"tab", show_tab, "u"},
      {"add-step", add_step},
      {"help", show_guide},
      {"rename", rename_page},
      {"send", send_text, "(ss)"},
      {"about", show_about},
      {"quit", quit},
      {"shortcuts", show_shortcuts},
  };
  GActionMap *map = G_ACTION_MAP(window);
  g_action_map_add_action_entries(map, actions, G_N_ELEMENTS(actions), window);
  GAction *switches[] = {
      g_settings_create_action(yk_settings(), "plain-cards"),
      g_settings_create_action(yk_settings(), "present-light"),
      G_ACTION(g_property_action_new("sidebar", window->drawer, "reveal-child")),
      G_ACTION(g_property_action_new("rules", window->rules_panel, "visible")),
  };
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++) {
    g_action_map_add_action(map, switches[i]);
    g_object_unref(switches[i]);
  }
}

static void yk_window_init(YkWindow *window) {
  gtk_widget_init_template(GTK_WIDGET(window));
  gtk_window_set_default_size(GTK_WINDOW(window), g_settings_get_int(yk_settings(), "window-width"),
                              g_settings_get_int(yk_settings(), "window-height"));
  if (g_settings_get_boolean(yk_settings(), "maximized"))
    gtk_window_maximize(GTK_WINDOW(window));
  window->navigator = yk_navigator_new(window->views);
  add_actions(window);
  yk_notice_bar_attach(window->notices, GTK_APPLICATION_WINDOW(window));
  g_signal_connect_swapped(window->navigator, "moved", G_CALLBACK(yk_notice_bar_move_on),
                           window->notices);
  yk_files_attach(GTK_APPLICATION_WINDOW(window));
  yk_ready_menu_attach(GTK_APPLICATION_WINDOW(window), window->ready_menu);
  gtk_menu_button_set_create_popup_func(window->menu_button, on_menu_opening, window, NULL);
  yk_step_bar_follow(window->step_bar, window->navigator);
  g_signal_connect_swapped(window->navigator, "moved", G_CALLBACK(show_place), window);
  g_signal_connect_swapped(window->navigator, "moved", G_CALLBACK(keep_rules_clear), window);
  yk_classes_attach(GTK_APPLICATION_WINDOW(window), window->class_badge);
  yk_presenting_attach(window);
  yk_shortcuts_attach(GTK_WIDGET(window));
  gtk_stack_switcher_set_stack(window->switcher, yk_view_stack_tabs(window->views));
  g_signal_connect_object(yk_workspace(), "changed", G_CALLBACK(show_workspace), window,
                          G_CONNECT_SWAPPED);
  show_workspace(window);
}
