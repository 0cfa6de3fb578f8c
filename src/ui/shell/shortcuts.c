#include "ui/shell/shortcuts.h"

#include "base/language.h"

#include <adwaita.h>

typedef struct {
  const char *keys;   /* as gtk_shortcut_trigger_parse_string() reads them; the first is listed */
  const char *action; /* NULL where another part of the window handles the key */
  const char *title;  /* a row with no keys heads a group */
} Shortcut;

static const Shortcut shortcuts[] = {
    {NULL, NULL, N_("Lesson")},
    {"<Control>n", "win.new", N_("New Lesson")},
    {"<Control>o", "win.open", N_("Open…")},
    {"<Control>s", "win.save", N_("Save")},
    {"<Control><Shift>s", "win.save-as", N_("Save As…")},
    {"<Control>z", "win.undo", N_("Undo")},
    {"<Control>y|<Control><Shift>z", "win.redo", N_("Redo")},
    {"<Control>q|<Control>w", "win.quit", N_("Quit")},
    {NULL, NULL, N_("Pages")},
    {"F9", "win.sidebar", N_("Show or hide the pages")},
    {"F2", "win.rename", N_("Rename the page")},
    {"<Control>Page_Up", NULL, N_("Previous page")},
    {"<Control>Page_Down", NULL, N_("Next page")},
    {"<Alt>1", NULL, N_("First view; 2 to 9 for the others")},
    {"F7", "win.add-step", N_("Keep as a Step")},
    {"F3", "win.rules", N_("Rules")},
    {"F1", "win.help", N_("Help")},
    {"<Control>question", "win.shortcuts", N_("Keyboard Shortcuts")},
    {NULL, NULL, N_("Presenting")},
    {"F5|F11|<Shift>F5", "win.present", N_("Start or end presenting")},
    {"Page_Down", NULL, N_("Go on")},
    {"Page_Up", NULL, N_("Go back")},
    {"<Control>Home", NULL, N_("Back to the start")},
    {"b", NULL, N_("Blank screen")},
    {"F6", "win.plain-cards", N_("Plain Cards")},
    {NULL, NULL, N_("Cards and pictures")},
    {"Right", NULL, N_("Go from card to card")},
    {"Return", NULL, N_("Choose the card")},
    {"<Shift>Right", NULL, N_("Move the picture")},
    {"plus", NULL, N_("Zoom in")},
    {"minus", NULL, N_("Zoom out")},
    {"0", NULL, N_("Fit the picture")},
};

static GtkShortcutController *add_controller(GtkWidget *window, GtkPropagationPhase phase) {
  GtkEventController *controller = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(controller, phase);
  gtk_widget_add_controller(window, controller);
  return GTK_SHORTCUT_CONTROLLER(controller);
}

/* They come before the focused widget's own, since an input method in Hangul mode swallows keys.
 * Undo and Redo come after, so that in a text field they undo typing. */
void yk_shortcuts_attach(GtkWidget *window) {
  GtkShortcutController *first = add_controller(window, GTK_PHASE_CAPTURE);
  GtkShortcutController *last = add_controller(window, GTK_PHASE_BUBBLE);
  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
    const char *action = shortcuts[i].action;
    if (action)
      gtk_shortcut_controller_add_shortcut(
          g_str_equal(action, "win.undo") || g_str_equal(action, "win.redo") ? last : first,
          gtk_shortcut_new(gtk_shortcut_trigger_parse_string(shortcuts[i].keys),
                           gtk_named_action_new(action)));
  }
  for (guint tab = 0; tab < 9; tab++)
    gtk_shortcut_controller_add_shortcut(
        first,
        gtk_shortcut_new_with_arguments(gtk_keyval_trigger_new(GDK_KEY_1 + tab, GDK_ALT_MASK),
                                        gtk_named_action_new("win.tab"), "u", tab));
}

static GtkWidget *shortcut_row(const Shortcut *shortcut) {
  g_autofree char *first = g_strndup(shortcut->keys, strcspn(shortcut->keys, "|"));
  guint key = 0;
  GdkModifierType held = 0;
  gtk_accelerator_parse(first, &key, &held);
  g_autofree char *keys = gtk_accelerator_get_label(key, held);
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(shortcut->title), NULL);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", keys, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class(label, "key");
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), label);
  return row;
}

void yk_shortcuts_show(GtkWindow *parent) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/yaksu/shell/shortcuts.ui");
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
  AdwPreferencesGroup *group = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
    if (shortcuts[i].keys) {
      adw_preferences_group_add(group, shortcut_row(&shortcuts[i]));
      continue;
    }
    group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(shortcuts[i].title), NULL);
    adw_preferences_page_add(ADW_PREFERENCES_PAGE(gtk_builder_get_object(builder, "page")), group);
  }
  gtk_window_set_transient_for(window, parent);
  gtk_window_present(window);
}
