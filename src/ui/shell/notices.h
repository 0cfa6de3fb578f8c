/* Shows the notices of ui/notice.h and of the workspace, one at a time. */
#pragma once

#include <adwaita.h>

void yk_notices_attach(GtkApplicationWindow *window, AdwToastOverlay *overlay);
