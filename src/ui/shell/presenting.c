/* Presenting: full screen, large type, questions before answers, no idling, and a clicker. */
#include "ui/shell/window-private.h"

#include "base/language.h"
#include "ui/notice.h"
#include "ui/state.h"
#include "ui/widgets/field.h"

static void choose_colours(YkWindow *window) {
  gboolean light = yk_presenting() && g_settings_get_boolean(yk_settings(), "present-light");
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                     light ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                           : ADW_COLOR_SCHEME_DEFAULT);
}

static void present(GSimpleAction *action, GVariant *state, gpointer data) {
  YkWindow *window = data;
  GtkApplication *application = gtk_window_get_application(data);
  gboolean presenting = g_variant_get_boolean(state);
  if (presenting == yk_presenting())
    return;
  yk_field_settle(data);
  yk_set_presenting(presenting);
  g_simple_action_set_state(action, state);
  if (presenting) {
    window->had_sidebar = gtk_revealer_get_reveal_child(window->drawer);
    window->inhibitor = gtk_application_inhibit(application, data, GTK_APPLICATION_INHIBIT_IDLE,
                                                _("Presenting a lesson"));
    gtk_window_fullscreen(data);
  } else {
    if (window->inhibitor)
      gtk_application_uninhibit(application, window->inhibitor);
    gtk_window_unfullscreen(data);
  }
  gtk_revealer_set_reveal_child(window->drawer, !presenting && window->had_sidebar);
  yk_navigator_reopen(window->navigator);
  yk_view_stack_focus(window->views);
  choose_colours(window);
  yk_window_fit_soon(window);
}

static void next_class(GSimpleAction *action, GVariant *parameter, gpointer window) {
  yk_field_settle(window);
  g_autoptr(YkLesson) lesson = yk_lesson_for_next_class(yk_workspace_lesson(yk_workspace()));
  yk_workspace_edit(yk_workspace(), lesson, FALSE, NULL);
  yk_navigator_reset(YK_WINDOW(window)->navigator);
  yk_notice(window, _("Ready for the next class: moves, guesses and attempts are cleared."));
}

static gboolean has_open_popover(YkWindow *window) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
  return focus && gtk_widget_get_native(focus) != GTK_NATIVE(window);
}

/* Before the focused widget, since lists and fields would take these keys for themselves. */
static gboolean on_key(YkWindow *window, guint key, guint code, GdkModifierType held) {
  if (key == GDK_KEY_Escape && yk_presenting() && !has_open_popover(window)) {
    g_action_group_activate_action(G_ACTION_GROUP(window), "present", NULL);
    return TRUE;
  }
  int direction = key == GDK_KEY_Page_Down ? 1 : key == GDK_KEY_Page_Up ? -1 : 0;
  gboolean whole_page = (held & GDK_CONTROL_MASK) != 0;
  if (direction == 0 || !(yk_presenting() || whole_page))
    return FALSE;
  yk_field_settle(GTK_WINDOW(window));
  (whole_page ? yk_navigator_turn_page : yk_navigator_press)(window->navigator, direction);
  return TRUE;
}

void yk_presenting_attach(YkWindow *window) {
  static const GActionEntry actions[] = {
      {"present", NULL, NULL, "false", present},
      {"next-class", next_class},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), window);
  gtk_widget_add_controller(GTK_WIDGET(window), keys);
  g_signal_connect_object(yk_settings(), "changed::present-light", G_CALLBACK(choose_colours),
                          window, G_CONNECT_SWAPPED);
}
