#include "ui/state.h"

#include "base/file.h"
#include "config.h"
#include "ui/notice.h"

/* The system does not look for schemas under every prefix, nor in a build tree. */
static GSettingsSchema *find_schema(void) {
  g_autofree char *built = yk_file_in_build_tree("data");
  GSettingsSchemaSource *system = g_settings_schema_source_get_default();
  g_autoptr(GSettingsSchemaSource) own = g_settings_schema_source_new_from_directory(
      built ? built : YK_DATA_DIR "/glib-2.0/schemas", system, FALSE, NULL);
  return g_settings_schema_source_lookup(own ? own : system, YK_APP_ID, TRUE);
}

GSettings *yk_settings(void) {
  static GSettings *settings;
  if (!settings) {
    g_autoptr(GSettingsSchema) schema = find_schema();
    settings = g_settings_new_full(schema, NULL, NULL);
  }
  return settings;
}

YkWorkspace *yk_workspace(void) {
  static YkWorkspace *workspace;
  if (!workspace) {
    /* Not the state folder, which Flatpak before 1.13 does not keep. */
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "yaksu", NULL);
    workspace = yk_workspace_new(folder);
  }
  return workspace;
}

gboolean yk_edit_lesson(gpointer widget, YkLesson *lesson, gboolean join) {
  g_autoptr(YkLesson) taken = lesson;
  g_autoptr(GError) error = NULL;
  if (!yk_workspace_edit(yk_workspace(), taken, join, &error))
    yk_notice(widget, error->message);
  return !error;
}

static gboolean presenting;

gboolean yk_presenting(void) {
  return presenting;
}

void yk_set_presenting(gboolean on) {
  presenting = on;
}

gboolean yk_plain_cards(void) {
  return g_settings_get_boolean(yk_settings(), "plain-cards");
}
