/* The base of every view of an activity: a vertical GtkBox that follows one page.
 *
 * A view keeps only what need not be saved, such as a selection or whether answers show. It turns
 * clicks into new pages and commits them; the change comes back through show_page(), as an undo
 * does. Views are made afresh for each page and for the next class, and may hold other views. */
#pragma once

#include "ui/notice.h"
#include "ui/state.h"

#include <gtk/gtk.h>

#define YK_TYPE_VIEW (yk_view_get_type())
G_DECLARE_DERIVABLE_TYPE(YkView, yk_view, YK, VIEW, GtkBox)

struct _YkViewClass {
  GtkBoxClass parent_class;

  /* Called while the view shows, or just before it does, once the page or the plain-cards switch
   * has changed. `before` is the page that it last showed, or NULL. */
  void (*show_page)(YkView *view, const YkPage *page, const YkPage *before);

  /* A clicker's step back (-1) or on (+1). FALSE turns the page instead. Unless replaced, it undoes
   * and redoes this page's moves. */
  gboolean (*step)(YkView *view, int direction);

  /* Optional: text that yk_view_show_tab() sent. */
  void (*receive)(YkView *view, const char *text);
};

/* The view's page as it is now, from the view's init() on. Borrowed until the next commit. */
const YkPage *yk_view_page(gpointer view);

/* Makes `page` the view's page, as one step of the history, and takes it. If it is NULL, shows and
 * clears `*error` instead: `yk_view_commit(view, yk_page_with_move(…, &error), &error)`. `error`
 * may be NULL where nothing can be refused. */
gboolean yk_view_commit(gpointer view, YkPage *page, GError **error);

/* The same as part of the last step, such as a computer's reply or the rest of a drag. */
gboolean yk_view_amend(gpointer view, YkPage *page, GError **error);

/* What step() does unless it is replaced. */
gboolean yk_view_step_history(YkView *view, int direction);

/* Goes to another tab of this page, and hands it `text` unless that is NULL. */
void yk_view_show_tab(gpointer view, const char *tab, const char *text);

/* Adds a page of another activity, set up from `text`, and turns to it. The view is then gone. */
void yk_view_send(gpointer view, const char *activity_id, const char *text);

/* One view of an activity, as a tab of the header bar. */
typedef struct {
  const char *id;
  const char *title; /* marked with N_() */
  GType (*get_type)(void);
  gboolean covered; /* it shows answers unasked, so it starts covered while presenting */
} YkTab;

/* An activity's folder defines `const YkActivityViews yk_ID_views`. */
typedef struct {
  const YkTab *tabs; /* ended by {NULL} */
  guint opening;     /* the index of the tab that a page opens on */
} YkActivityViews;

const YkActivityViews *yk_activity_views(const YkActivity *activity);
