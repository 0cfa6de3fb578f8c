#include "ui/folders.h"

#include "base/sandbox.h"
#include "ui/state.h"

static char *export_folder, *exported_lesson;

static char *open_lesson_folder(void) {
  const char *path = yk_workspace_path(yk_workspace());
  return path ? yk_sandbox_folder_of(path) : NULL;
}

char *yk_folder_for_lessons(void) {
  const GPtrArray *recents = yk_draft_store_list(yk_workspace_drafts(yk_workspace()));
  char *folder = open_lesson_folder();
  for (guint i = 0; !folder && i < recents->len; i++) {
    const YkRecent *recent = recents->pdata[i];
    folder = recent->path ? yk_sandbox_folder_of(recent->path) : NULL;
  }
  return folder;
}

char *yk_folder_for_exports(void) {
  const gboolean has_exported = g_strcmp0(exported_lesson, yk_lesson_id(yk_current_lesson())) == 0;
  char *own = has_exported && export_folder ? NULL : open_lesson_folder();
  return own ? own : export_folder ? g_strdup(export_folder) : yk_folder_for_lessons();
}

void yk_folder_remember_export(const char *path) {
  g_free(export_folder);
  g_free(exported_lesson);
  export_folder = yk_sandbox_folder_of(path);
  exported_lesson = g_strdup(yk_lesson_id(yk_current_lesson()));
}
