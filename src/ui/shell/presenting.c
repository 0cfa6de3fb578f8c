/* Presenting: full screen, a step's question in large type, no idling, and a clicker. */
#include "ui/shell/window-private.h"

#include "base/language.h"
#include "ui/widgets/word-wrap.h"

/* A longer question is set smaller, so that it leaves room for the picture. */
#define SHORT_QUESTION_WIDTH 110

static void choose_colours(YkWindow *window) {
  gboolean light = yk_presenting() && g_settings_get_boolean(yk_settings(), "present-light");
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                     light ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                           : ADW_COLOR_SCHEME_DEFAULT);
}

/* In Latin letters, of which a Hangul syllable is two. */
static guint width_of(const char *text) {
  guint width = 0;
  for (; *text; text = g_utf8_next_char(text))
    width += g_unichar_iswide(g_utf8_get_char(text)) ? 2 : 1;
  return width;
}

/* Steps are counted through all pages. */
static void show_progress(YkWindow *window) {
  const YkLesson *lesson = yk_current_lesson();
  guint number = 0, count = 0;
  for (guint i = 0; i < yk_lesson_size(lesson); i++) {
    if (i == yk_lesson_current(lesson))
      number = count + yk_navigator_index(window->navigator) + 1;
    count += yk_page_step_count(yk_lesson_page(lesson, i));
  }
  g_autofree char *text = g_strdup_printf("%u / %u", number, count);
  gtk_label_set_text(window->progress, text);
  gtk_widget_set_visible(window->next_class, FALSE);
}

static void show_question(YkWindow *window) {
  const YkStep *step = yk_presenting() ? yk_navigator_step(window->navigator) : NULL;
  gtk_widget_set_visible(window->header, !step);
  gtk_widget_set_visible(window->question_band, step != NULL);
  if (!step)
    return;
  show_progress(window);
  g_autofree char *prompt = g_strstrip(g_strdup(step->prompt));
  const char *text = *prompt ? prompt : yk_page_title(yk_current_page());
  gtk_label_set_text(window->question, text);
  yk_set_css_class(window->question, "long", width_of(text) > SHORT_QUESTION_WIDTH);
}

static void present(GSimpleAction *action, GVariant *state, gpointer data) {
  YkWindow *window = data;
  GtkApplication *application = gtk_window_get_application(data);
  gboolean presenting = g_variant_get_boolean(state);
  if (presenting == yk_presenting())
    return;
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
    window->leaving_full_screen = gtk_window_is_fullscreen(data);
    gtk_window_unfullscreen(data);
  }
  yk_set_css_class(window, "presenting", presenting);
  gtk_widget_set_visible(window->blank, FALSE);
  gtk_widget_set_visible(window->arrows, presenting);
  gtk_widget_set_visible(window->sidebar_button, !presenting);
  gtk_revealer_set_reveal_child(window->drawer, !presenting && window->had_sidebar);
  (presenting ? yk_navigator_begin_presenting : yk_navigator_reopen)(window->navigator);
  yk_view_stack_focus(window->views);
  choose_colours(window);
}

static void end_presenting(YkWindow *window) {
  g_action_group_change_action_state(G_ACTION_GROUP(window), "present",
                                     g_variant_new_boolean(FALSE));
}

/* The window manager may take the window out of full screen, unasked. */
static void on_full_screen(YkWindow *window) {
  if (gtk_window_is_fullscreen(GTK_WINDOW(window)))
    return;
  if (!window->leaving_full_screen)
    end_presenting(window);
  window->leaving_full_screen = FALSE;
}

static void press(GSimpleAction *action, GVariant *parameter, gpointer data) {
  YkWindow *window = data;
  const int direction = g_variant_get_int32(parameter);
  yk_notice_bar_expire(window->notices);
  const gboolean moved = yk_navigator_press(window->navigator, direction);
  gtk_widget_set_visible(window->next_class, !moved && direction > 0);
}

static void unblank(YkWindow *window) {
  gtk_widget_set_visible(window->blank, FALSE);
}

static gboolean on_presenting_key(YkWindow *window, guint key, GdkModifierType held) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
  const gboolean in_popover = focus && gtk_widget_get_native(focus) != GTK_NATIVE(window);
  if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (gtk_widget_get_visible(window->blank)) /* any key brings the picture back, and does no more */
    unblank(window);
  else if (key == GDK_KEY_Escape && !in_popover)
    end_presenting(window);
  else if ((key == GDK_KEY_period || gdk_keyval_to_lower(key) == GDK_KEY_b) &&
           !GTK_IS_EDITABLE(focus) && !GTK_IS_TEXT_VIEW(focus))
    gtk_widget_set_visible(window->blank, TRUE);
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    gtk_widget_activate_action(GTK_WIDGET(window), "win.press", "i",
                               key == GDK_KEY_Page_Down ? 1 : -1);
  else
    return FALSE;
  return TRUE;
}

/* Before the focused widget, since lists and fields would take these keys for themselves. */
static gboolean on_key(YkWindow *window, guint key, guint code, GdkModifierType held) {
  /* The ring around the focus is for whoever moves it, and would only distract a class. */
  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab ||
      (GDK_KEY_Left <= key && key <= GDK_KEY_Down))
    gtk_widget_add_css_class(GTK_WIDGET(window), "moving-focus");
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up || key == GDK_KEY_F5)
    gtk_widget_remove_css_class(GTK_WIDGET(window), "moving-focus");
  if (held & GDK_CONTROL_MASK && key == GDK_KEY_Home && yk_presenting()) {
    yk_navigator_rewind(window->navigator);
    return TRUE;
  }
  if (!(held & GDK_CONTROL_MASK) || (key != GDK_KEY_Page_Down && key != GDK_KEY_Page_Up))
    return yk_presenting() && on_presenting_key(window, key, held);
  yk_navigator_turn_page(window->navigator, key == GDK_KEY_Page_Down ? 1 : -1);
  return TRUE;
}

void yk_presenting_attach(YkWindow *window) {
  static const GActionEntry actions[] = {
      {"present", NULL, NULL, "false", present},
      {"press", press, "i"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
  yk_word_wrap_to_spare_width(window->question);
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), window);
  gtk_widget_add_controller(GTK_WIDGET(window), keys);
  g_signal_connect_swapped(window->blank, "clicked", G_CALLBACK(unblank), window);
  g_signal_connect(window, "notify::fullscreened", G_CALLBACK(on_full_screen), NULL);
  g_signal_connect_swapped(window->navigator, "moved", G_CALLBACK(show_question), window);
  g_signal_connect_object(yk_workspace(), "changed", G_CALLBACK(show_question), window,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(yk_settings(), "changed::present-light", G_CALLBACK(choose_colours),
                          window, G_CONNECT_SWAPPED);
}
