/* What the whole window shares. There is one window a process. All of it is borrowed. */
#pragma once

#include "model/workspace.h"

#include <gio/gio.h>

GSettings *yk_settings(void);

/* Made at the first call, which only the running instance of the program may make. */
YkWorkspace *yk_workspace(void);

static inline const YkLesson *yk_current_lesson(void) {
  return yk_workspace_lesson(yk_workspace());
}

static inline const YkPage *yk_current_page(void) {
  return yk_lesson_current_page(yk_current_lesson());
}

/* Makes `lesson` the open one, as an edit, and takes it; see yk_history_push() for `join`. A
 * refusal is shown in the window of `widget`. */
gboolean yk_edit_lesson(gpointer widget, YkLesson *lesson, gboolean join);

gboolean yk_presenting(void);
void yk_set_presenting(gboolean on); /* for the window alone */

/* Whether cards show no factors, divisor lines or previews. */
gboolean yk_plain_cards(void);
