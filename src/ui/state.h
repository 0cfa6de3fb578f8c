/* What the whole window shares. There is one window a process. All of it is borrowed. */
#pragma once

#include "model/workspace.h"

#include <gio/gio.h>

GSettings *yk_settings(void);

/* Made at the first call, which only the running instance of the program may make. */
YkWorkspace *yk_workspace(void);

static inline const YkPage *yk_current_page(void) {
  return yk_lesson_current_page(yk_workspace_lesson(yk_workspace()));
}

gboolean yk_presenting(void);
void yk_set_presenting(gboolean on); /* for the window alone */

/* Whether cards show no factors, divisor lines or previews. */
gboolean yk_plain_cards(void);
