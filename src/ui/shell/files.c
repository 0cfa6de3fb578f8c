#include "ui/shell/files.h"

#include "base/language.h"
#include "base/sandbox.h"
#include "base/text/typed-text.h"
#include "model/lesson-file.h"
#include "ui/compat.h"
#include "ui/export.h"
#include "ui/folders.h"
#include "ui/notice.h"
#include "ui/state.h"

/* Some file managers hand over a bare path, and not the right to read it, as the dialog does. */
static gboolean is_out_of_reach(const char *path) {
  return !g_file_test(path, G_FILE_TEST_EXISTS) && !yk_sandbox_check_path(path, NULL);
}

static void offer_to_open(GtkWidget *window, const char *path) {
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *message =
      g_strdup_printf(_("Yaksu cannot read “%s” until you choose it with Open."), name);
  yk_notice_offer(window, message, _("Open…"), "win.open");
}

void yk_files_open(GtkWidget *window, GFile *file) {
  g_autofree char *path = g_file_get_path(file);
  if (path && is_out_of_reach(path))
    offer_to_open(window, path);
  else if (path)
    yk_workspace_open(yk_workspace(), path);
  else
    yk_notice_failure(window, _("Choose a file on this computer or a drive."));
}

/* Takes `lesson`. */
static void begin(GtkWindow *window, YkLesson *lesson) {
  yk_workspace_begin(yk_workspace(), lesson);
  yk_lesson_unref(lesson);
}

static void new_lesson(GSimpleAction *action, GVariant *parameter, gpointer window) {
  begin(window, yk_lesson_new_default());
}

static void on_chosen_to_open(GtkWindow *window, const char *path, gpointer data) {
  if (path)
    yk_workspace_open(yk_workspace(), path);
}

/* With no filter: a lesson may have been saved under any name, and board text has many endings. */
static void open_lesson(GSimpleAction *action, GVariant *parameter, gpointer window) {
  g_autofree char *folder = yk_folder_for_lessons();
  yk_choose_file(window, folder, NULL, on_chosen_to_open, NULL);
}

static void open_recent(GSimpleAction *action, GVariant *id, gpointer window) {
  yk_workspace_open_recent(yk_workspace(), g_variant_get_string(id, NULL));
}

/* The portal grants exactly the name that its dialog returns, so no ending is added to it. */
static void on_chosen_to_save(GtkWindow *window, const char *path, gpointer data) {
  g_autoptr(YkLesson) lesson = data;
  if (path)
    yk_workspace_save(yk_workspace(), lesson, path);
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer window) {
  const char *path = yk_workspace_path(yk_workspace());
  YkLesson *lesson = yk_lesson_ref(yk_current_lesson());
  g_autofree char *name = path ? g_filename_display_basename(path)
                               : yk_suggest_file_name(yk_lesson_title(lesson), "yaksu");
  g_autofree char *folder = yk_folder_for_lessons();
  yk_choose_file(window, folder, name, on_chosen_to_save, lesson);
}

static gpointer make_copy(gconstpointer lesson, const YkBudget *budget, GError **error) {
  g_autoptr(YkLesson) copy = yk_lesson_without_results(lesson);
  return yk_lesson_to_bytes(copy);
}

/* An export: the open lesson keeps its results and its file. */
static void save_copy(GSimpleAction *action, GVariant *parameter, gpointer window) {
  const char *path = yk_workspace_path(yk_workspace());
  YkLesson *lesson = yk_lesson_ref(yk_current_lesson());
  g_autofree char *name =
      path ? g_filename_display_basename(path) : g_strdup(yk_lesson_title(lesson));
  if (g_str_has_suffix(name, ".yaksu"))
    *strrchr(name, '.') = '\0';
  /* Short enough that the suggestion keeps what tells it from the lesson's own name. */
  g_autofree char *stem = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), 45));
  g_autofree char *title = g_strdup_printf(_("%s (no results)"), stem);
  yk_export_file(window, title, "yaksu", make_copy, lesson, (GDestroyNotify)yk_lesson_unref);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer window) {
  const char *path = yk_workspace_path(yk_workspace());
  YkFileChange change = yk_workspace_file_change(yk_workspace());
  if (path && change == YK_FILE_UNTOUCHED) {
    yk_workspace_save(yk_workspace(), yk_current_lesson(), path);
    return;
  }
  /* Flatpak's grant of a file that was opened from outside also ends, at logout. */
  if (change == YK_FILE_GONE)
    yk_notice(window, _("The lesson’s file is out of reach now. Choose where to save it."));
  if (change == YK_FILE_CHANGED)
    yk_notice_failure(window,
                      _("The file was changed elsewhere after you opened it. Choose whether "
                        "to replace it or to save under another name."));
  save_as(action, parameter, window);
}

/* A file manager offers the files' names as text too, so text fields wait for the same drop. GTK
 * does not tell them that another has taken it, and they would stumble over the next. */
static void release_text_fields(GtkWidget *window, GtkWidget *place) {
  for (; place && place != window; place = gtk_widget_get_parent(place)) {
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(place);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
      g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
      if (GTK_IS_DROP_TARGET(controller))
        gtk_drop_target_reject(GTK_DROP_TARGET(controller));
    }
  }
}

static gboolean on_drop(GtkWidget *window, const GValue *value, double x, double y) {
  const GSList *files = g_value_get_boxed(value);
  GtkWidget *place = gtk_widget_pick(window, x, y, GTK_PICK_DEFAULT);
  release_text_fields(window, place);
  g_autofree char *single = files && !files->next ? g_file_get_path(files->data) : NULL;
  if (single && !is_out_of_reach(single) && place &&
      gtk_widget_activate_action(place, "drop.file", "^ay", single))
    return TRUE;
  for (; files; files = files->next)
    yk_files_open(window, files->data);
  return TRUE;
}

void yk_files_attach(GtkApplicationWindow *window) {
  static const GActionEntry actions[] = {
      {"new", new_lesson}, {"open", open_lesson}, {"recent", open_recent, "s"},
      {"save", save},      {"save-as", save_as},  {"save-copy", save_copy},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(target), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
  gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}

char *yk_files_lesson_name(void) {
  const char *path = yk_workspace_path(yk_workspace());
  const char *title = yk_lesson_own_title(yk_current_lesson());
  return path ? g_filename_display_basename(path) : g_strdup(title ? title : _("New lesson"));
}

static char *recent_label(const YkRecent *recent) {
  g_autofree char *name = recent->path ? g_filename_display_basename(recent->path)
                                       : g_strdup(recent->title ? recent->title : _("New lesson"));
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(recent->time);
  g_autofree char *when = time ? g_date_time_format(time, "%F %R") : g_strdup("");
  g_autofree char *shown = yk_text_excerpt(name, -1);
  GString *label = g_string_new(NULL);
  if (yk_recent_is_unsaved(recent))
    g_string_printf(label, _("%s (unsaved, %s)"), shown, when);
  else
    g_string_assign(label, shown);
  g_string_replace(label, "_", "__", 0); /* a menu would take it for a mnemonic */
  return g_string_free(label, FALSE);
}

void yk_files_list_recent(GMenu *menu) {
  const GPtrArray *recents = yk_draft_store_list(yk_workspace_drafts(yk_workspace()));
  const char *open = yk_lesson_id(yk_current_lesson());
  g_menu_remove_all(menu);
  for (guint i = 0; i < recents->len; i++) {
    const YkRecent *recent = recents->pdata[i];
    g_autofree char *label = recent_label(recent);
    g_autofree char *action = g_strconcat("win.recent::", recent->id, NULL);
    if (!g_str_equal(recent->id, open))
      g_menu_append(menu, label, action);
  }
  if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) == 0)
    g_menu_append(menu, _("No other lessons yet"), "win.nothing");
}
