#include "ui/typing.h"

#include "base/language.h"
#include "ui/notice.h"
#include "ui/state.h"

#define PAUSE_MILLISECONDS 200
#define LATEST_SYLLABLE (2 * G_TIME_SPAN_SECOND)

struct YkTyping {
  GtkWidget *box;
  GtkTextBuffer *buffer; /* NULL in a GtkText */
  YkTypedFunc entered;
  gpointer data;
  gboolean takes_words;
  int limit; /* of a GtkTextView */

  char *shown;     /* the page's value */
  char *composing; /* the input method's syllable, which is on screen but not in the text */
  char *taken;     /* one that was put into the text before the input method handed it over */
  gint64 taken_at;
  guint run; /* names this stretch of typing to the history; 0 if none is under way */
  guint pause;
  gboolean entering, showing;
};

static YkTyping *typing_of(GtkWidget *box) {
  return g_object_get_data(G_OBJECT(box), "typing");
}

static char *text_of(const YkTyping *typing) {
  char *text = NULL;
  g_object_get(typing->buffer ? (gpointer)typing->buffer : typing->box, "text", &text, NULL);
  return text;
}

static int cursor_of(const YkTyping *typing) {
  int cursor = 0;
  g_object_get(typing->buffer ? (gpointer)typing->buffer : typing->box, "cursor-position", &cursor,
               NULL);
  return cursor;
}

/* 0 if it has none. */
static int limit_of(const YkTyping *typing) {
  return typing->buffer ? typing->limit : gtk_text_get_max_length(GTK_TEXT(typing->box));
}

static gboolean has_room(const YkTyping *typing, const char *more) {
  g_autofree char *text = text_of(typing);
  const int limit = limit_of(typing);
  return !limit || g_utf8_strlen(text, -1) + g_utf8_strlen(more, -1) <= limit;
}

char *yk_typing_text(const YkTyping *typing) {
  g_autofree char *text = text_of(typing);
  GString *whole = g_string_new(text);
  if (typing->composing && has_room(typing, typing->composing))
    g_string_insert(whole, g_utf8_offset_to_pointer(text, cursor_of(typing)) - text,
                    typing->composing);
  return g_string_free(whole, FALSE);
}

gboolean yk_typing_is_under_way(const YkTyping *typing) {
  return typing->run != 0;
}

static void enter(YkTyping *typing, guint run) {
  g_autoptr(GtkWidget) held = g_object_ref(typing->box);
  g_autofree char *text = yk_typing_text(typing);
  g_clear_handle_id(&typing->pause, g_source_remove);
  typing->entering = TRUE;
  yk_workspace_set_run(yk_workspace(), typing->takes_words ? run : 0);
  typing->entered(typing->data, text);
  yk_workspace_set_run(yk_workspace(), 0);
  typing->entering = FALSE;
}

/* Input methods hand their syllable over when the focus leaves: ibus at once, fcitx5 some time
 * later. So it is put into the text here, and theirs is dropped when it comes. */
static void take_syllable(YkTyping *typing) {
  char *syllable = g_steal_pointer(&typing->composing);
  int cursor = cursor_of(typing);
  if (!syllable)
    return;
  if (typing->buffer) {
    gtk_text_buffer_insert_at_cursor(typing->buffer, syllable, -1);
  } else {
    gtk_editable_insert_text(GTK_EDITABLE(typing->box), syllable, -1, &cursor);
    gtk_editable_set_position(GTK_EDITABLE(typing->box), cursor);
  }
  g_free(typing->taken);
  typing->taken = syllable;
  typing->taken_at = g_get_monotonic_time();
}

void yk_typing_finish(YkTyping *typing) {
  take_syllable(typing);
  const guint run = typing->run;
  typing->run = 0;
  enter(typing, run);
}

static void finish_if_under_way(YkTyping *typing) {
  if (typing->run && gtk_widget_get_mapped(typing->box))
    yk_typing_finish(typing);
}

static void on_pause(gpointer data) {
  YkTyping *typing = data;
  typing->pause = 0;
  enter(typing, typing->run);
}

static void on_edit(YkTyping *typing) {
  static guint runs;
  if (typing->showing)
    return;
  if (!typing->run)
    typing->run = ++runs;
  if (typing->takes_words && !typing->pause)
    typing->pause = g_timeout_add_once(PAUSE_MILLISECONDS, on_pause, typing);
}

static void on_focus(YkTyping *typing) {
  if (!gtk_widget_has_focus(typing->box))
    finish_if_under_way(typing);
}

static void on_composing(YkTyping *typing, const char *syllable) {
  g_clear_pointer(&typing->composing, g_free);
  if (*syllable) {
    typing->composing = g_strdup(syllable);
    g_clear_pointer(&typing->taken, g_free);
    on_edit(typing);
  } else {
    on_focus(typing); /* the last syllable may be handed over just after the focus has left */
  }
}

/* As when Escape closes a popover or a dialog. */
static void on_unmap(YkTyping *typing) {
  if (typing->run && typing->takes_words)
    yk_typing_finish(typing);
}

static gboolean may_insert(YkTyping *typing, const char *text, int bytes) {
  if (typing->showing)
    return TRUE;
  g_autofree char *inserted = bytes < 0 ? g_strdup(text) : g_strndup(text, (gsize)bytes);
  if (g_strcmp0(inserted, typing->taken) == 0 &&
      g_get_monotonic_time() - typing->taken_at < LATEST_SYLLABLE) {
    g_clear_pointer(&typing->taken, g_free);
    return FALSE;
  }
  if (g_strcmp0(inserted, typing->composing) == 0)
    g_clear_pointer(&typing->composing, g_free);
  if (has_room(typing, inserted))
    return TRUE;
  g_autofree char *message =
      g_strdup_printf(_("That would pass the limit of %d characters."), limit_of(typing));
  yk_notice(typing->box, message);
  /* Entering the words so far at the next pause would end the notice before it is read. */
  if (typing->pause) {
    g_source_remove(typing->pause);
    typing->pause = g_idle_add_once(on_pause, typing);
    g_source_set_priority(g_main_context_find_source_by_id(NULL, typing->pause), G_PRIORITY_HIGH);
  }
  return FALSE;
}

static void on_text_insert(GtkText *box, const char *text, int bytes, int *at, YkTyping *typing) {
  if (!may_insert(typing, text, bytes))
    g_signal_stop_emission_by_name(box, "insert-text");
}

static void on_buffer_insert(GtkTextBuffer *buffer, GtkTextIter *at, const char *text, int bytes,
                             YkTyping *typing) {
  if (!may_insert(typing, text, bytes))
    g_signal_stop_emission_by_name(buffer, "insert-text");
}

gboolean yk_typing_show(YkTyping *typing, const char *text) {
  g_autofree char *before = typing->shown;
  typing->shown = g_strdup(text);
  /* A replay or the computer's move changes the page while the teacher types. */
  if (typing->run && (typing->entering || (*text && g_strcmp0(text, before) == 0)))
    return FALSE;
  g_autofree char *present = text_of(typing);
  typing->run = 0;
  g_clear_handle_id(&typing->pause, g_source_remove);
  typing->showing = TRUE;
  if (!g_str_equal(text, present))
    g_object_set(typing->buffer ? (gpointer)typing->buffer : typing->box, "text", text, NULL);
  typing->showing = FALSE;
  return TRUE;
}

static void typing_free(gpointer data) {
  YkTyping *typing = data;
  g_clear_handle_id(&typing->pause, g_source_remove);
  if (typing->buffer)
    g_signal_handlers_disconnect_by_data(typing->buffer, typing);
  g_clear_object(&typing->buffer);
  g_free(typing->shown);
  g_free(typing->composing);
  g_free(typing->taken);
  g_free(typing);
}

YkTyping *yk_typing_new(GtkWidget *box, YkTypedFunc entered, gpointer data) {
  YkTyping *typing = g_new0(YkTyping, 1);
  *typing = (YkTyping){.box = box, .entered = entered, .data = data};
  g_object_set_data_full(G_OBJECT(box), "typing", typing, typing_free);
  if (GTK_IS_TEXT_VIEW(box)) {
    typing->buffer = g_object_ref(gtk_text_view_get_buffer(GTK_TEXT_VIEW(box)));
    g_signal_connect(typing->buffer, "insert-text", G_CALLBACK(on_buffer_insert), typing);
    g_signal_connect_swapped(typing->buffer, "changed", G_CALLBACK(on_edit), typing);
  } else {
    g_signal_connect(box, "insert-text", G_CALLBACK(on_text_insert), typing);
    g_signal_connect_swapped(box, "changed", G_CALLBACK(on_edit), typing);
  }
  g_signal_connect_swapped(box, "preedit-changed", G_CALLBACK(on_composing), typing);
  g_signal_connect_swapped(box, "notify::has-focus", G_CALLBACK(on_focus), typing);
  g_signal_connect_swapped(box, "unmap", G_CALLBACK(on_unmap), typing);
  return typing;
}

void yk_typing_take_words(YkTyping *typing) {
  typing->takes_words = TRUE;
}

void yk_typing_set_limit(YkTyping *typing, int limit) {
  typing->limit = limit;
}

static void enter_pending(GtkWindow *window) {
  GtkWidget *focus = gtk_window_get_focus(window);
  if (!GTK_IS_TEXT(focus) && !GTK_IS_TEXT_VIEW(focus))
    return;
  g_autoptr(GtkWidget) box = g_object_ref(focus);
  YkTyping *typing = typing_of(box);
  if (typing)
    take_syllable(typing);
  gtk_window_set_focus(window, NULL);
  if (typing)
    finish_if_under_way(typing);
  if (gtk_widget_get_mapped(box) && GTK_IS_TEXT(box))
    gtk_text_grab_focus_without_selecting(GTK_TEXT(box));
  else if (gtk_widget_get_mapped(box))
    gtk_widget_grab_focus(box);
}

/* Tabs, pictures and some buttons do not take the focus. */
static void on_pressed(GtkGestureClick *click, int presses, double x, double y, GtkWindow *window) {
  GtkWidget *focus = gtk_window_get_focus(window);
  GtkWidget *target = gtk_widget_pick(GTK_WIDGET(window), x, y, GTK_PICK_DEFAULT);
  GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(click));
  GtkWidget *frame = focus ? gtk_widget_get_parent(focus) : NULL;
  if (frame && target &&
      gdk_event_get_surface(event) == gtk_native_get_surface(GTK_NATIVE(window)) &&
      target != frame && !gtk_widget_is_ancestor(target, frame))
    enter_pending(window);
}

/* As opposed to a key that types or edits. */
static gboolean is_shortcut(guint key, GdkModifierType held) {
  const guint lower = gdk_keyval_to_lower(key);
  if ((key >= GDK_KEY_F1 && key <= GDK_KEY_F12) || key == GDK_KEY_Page_Up ||
      key == GDK_KEY_Page_Down)
    return TRUE;
  return (held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) &&
         g_unichar_isgraph(gdk_keyval_to_unicode(key)) &&
         !(lower < 0x80 && strchr("acuvxyz", (int)lower));
}

static gboolean on_key(GtkWindow *window, guint key, guint code, GdkModifierType held) {
  if (is_shortcut(key, held))
    enter_pending(window);
  return GDK_EVENT_PROPAGATE;
}

static void add_first(GtkWindow *window, GtkEventController *controller) {
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(GTK_WIDGET(window), controller);
}

void yk_typing_attach(GtkWindow *window) {
  GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), window);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), window);
  add_first(window, click);
  add_first(window, keys);
  g_signal_connect_object(yk_workspace(), "leaving", G_CALLBACK(enter_pending), window,
                          G_CONNECT_SWAPPED);
}
