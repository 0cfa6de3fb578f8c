/* Shows the notices of ui/notice.h and of the workspace, one at a time. */
#pragma once

#include <adwaita.h>

void yk_notices_attach(GtkApplicationWindow *window, AdwToastOverlay *overlay);

/* Whether `message` is on screen now. */
gboolean yk_notices_show(const char *message);

/* How many failures have been told since the start. */
guint yk_notices_failure_count(void);

/* Whether a failure was told too lately for anyone to have seen it. */
gboolean yk_notices_failed_just_now(void);
