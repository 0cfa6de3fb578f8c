#include "ui/ropes/views.h"

#include "base/language.h"
#include "draw/ropes/scenes.h"

YkScene *yk_ropes_waiting_scene(const YkKit *kit, YkJobBar *bar, const char *failure, YkRect room) {
  if (!failure && !gtk_widget_get_visible(GTK_WIDGET(bar)))
    return NULL;
  return yk_ropes_notice_scene(kit, failure ? failure : _("Trying every way to light the ropes…"),
                               room);
}

const YkActivityViews yk_ropes_views = {
    .tabs =
        (const YkTab[]){
            {"play", N_("Burn Ropes"), yk_ropes_play_get_type},
            {"plan", N_("Plan"), yk_ropes_plan_get_type, .covered = TRUE},
            {"times", N_("All Times"), yk_ropes_times_get_type, .covered = TRUE},
            {NULL},
        },
};
