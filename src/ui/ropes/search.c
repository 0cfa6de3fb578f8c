#include "ui/ropes/search.h"

#include "base/language.h"
#include "draw/ropes/scenes.h"
#include "ui/state.h"

#include <math.h>

gboolean yk_ropes_search_is_current(const YkRopesSearch *search) {
  if (!search->asked || search->dropped)
    return FALSE;
  const YkRopePuzzle *now = yk_ropes_puzzle(yk_view_page(search->view));
  const YkRopePuzzle *asked = yk_ropes_puzzle(search->asked);
  return yk_kit_equal(now->kit, asked->kit) &&
         (!search->for_target || mpq_equal(now->target, asked->target));
}

/* A hidden view hears of no edit, so the search listens for itself. */
static void on_edited(YkRopesSearch *search) {
  if (!yk_job_is_busy(search->job) || yk_ropes_search_is_current(search))
    return;
  search->dropped = TRUE;
  yk_job_cancel(search->job);
}

void yk_ropes_search_init(YkRopesSearch *search, YkView *view, YkJobBar *bar, gboolean for_target) {
  *search = (YkRopesSearch){view, bar, yk_job_new(view), for_target};
  search->watch =
      g_signal_connect_swapped(yk_workspace(), "changed", G_CALLBACK(on_edited), search);
  yk_job_bar_watch(bar, search->job, _("Trying every way to light the ropes…"));
}

static void forget(YkRopesSearch *search) {
  search->dropped = FALSE;
  g_clear_pointer(&search->asked, yk_page_unref);
  g_clear_pointer(&search->failure, g_free);
}

void yk_ropes_search_clear(YkRopesSearch *search) {
  g_clear_signal_handler(&search->watch, yk_workspace());
  g_clear_object(&search->job);
  forget(search);
}

void yk_ropes_search_start(YkRopesSearch *search, const YkJobKind *kind) {
  forget(search);
  search->asked = yk_page_ref(yk_view_page(search->view));
  yk_job_start(search->job, kind, yk_page_ref(search->asked), INFINITY);
}

YkScene *yk_ropes_search_scene(const YkRopesSearch *search, YkRect room) {
  if (!search->failure && !gtk_widget_get_visible(GTK_WIDGET(search->bar)))
    return NULL;
  return yk_ropes_notice_scene(
      yk_ropes_puzzle(yk_view_page(search->view))->kit,
      search->failure ? search->failure : _("Trying every way to light the ropes…"), room);
}
