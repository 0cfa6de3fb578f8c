#include "ui/shell/ready-menu.h"

#include "model/ready-lessons.h"
#include "ui/notice.h"
#include "ui/state.h"

static void open_lesson(GSimpleAction *action, GVariant *id, gpointer window) {
  g_autoptr(GError) error = NULL;
  g_autoptr(YkLesson) lesson = yk_ready_lesson_new(g_variant_get_string(id, NULL), &error);
  if (lesson)
    yk_workspace_begin(yk_workspace(), lesson);
  else
    yk_notice_failure(window, error->message);
}

void yk_ready_menu_attach(GtkApplicationWindow *window, GMenu *menu) {
  static const GActionEntry entry = {"ready", open_lesson, "s"};
  g_action_map_add_action_entries(G_ACTION_MAP(window), &entry, 1, window);
  g_auto(GStrv) ids = yk_ready_lesson_ids();
  for (char **id = ids; *id; id++) {
    g_autofree char *title = yk_ready_lesson_title(*id);
    g_autofree char *action = g_strconcat("win.ready::", *id, NULL);
    g_menu_append(menu, title, action);
  }
}
