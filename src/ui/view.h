/* The base of every view of an activity: a vertical GtkBox that follows one page.
 *
 * A view keeps only what need not be saved, such as a selection. It turns clicks into new pages and
 * commits them; the change comes back through show_page(), as an undo does. Views are made afresh
 * for each page, step and class, and when presenting starts or ends. They may hold other views.
 *
 * A view with a figure (figure/figure.h) is given all else. Its template's first YkCanvas shows the
 * figure. Its box of style class "foot" gets, after its own children, the progress of its tasks,
 * the transport and the canvas's tools. Either is made if the template has none, so a figure with
 * no controls needs no subclass. Widgets of class "setup" are hidden while a step is presented.
 *
 * Actions: view.back, view.forward, view.restart, view.finish, view.play, and view.skip, which goes
 * as far as a clicker does. */
#pragma once

#include "figure/figure.h"
#include "ui/canvas/canvas.h"
#include "ui/notice.h"
#include "ui/state.h"
#include "ui/widget.h"
#include "ui/widgets/field.h"

#define YK_TYPE_VIEW (yk_view_get_type())
G_DECLARE_DERIVABLE_TYPE(YkView, yk_view, YK, VIEW, GtkBox)

/* All of it is optional. */
struct _YkViewClass {
  GtkBoxClass parent_class;

  /* Called while the view shows, or just before it does, once the page, what is revealed, a task's
   * result or the plain-cards switch has changed. `before` is the page that it last showed, or
   * NULL. The canvas is refreshed afterwards. */
  void (*show_page)(YkView *view, const YkPage *page, const YkPage *before);

  /* In place of the figure's scene, for a view that adds a selection or the like. */
  YkScene *(*compose)(YkView *view, const YkFigureState *state, YkRect room);

  /* In place of revealing, where a step back (-1) or on (+1) is more than that. step() returns
   * whether there was one to take. Both may chain up. */
  gboolean (*can_step)(YkView *view, int direction);
  gboolean (*step)(YkView *view, int direction);

  /* Text that yk_view_show_other() sent. */
  void (*receive)(YkView *view, const char *text);

  /* If not 0, the transport can play the steps, at most this many milliseconds apart. */
  guint play_interval;
};

/* The page */

/* The view's page as it is now, from the view's init() on. Borrowed until the next commit. If its
 * figure reveals moves, this has only the moves that show. */
const YkPage *yk_view_page(gpointer view);

/* Makes `page` the view's page, as one step of the history, and takes it. If it is NULL, shows and
 * clears `*error` instead: `yk_view_commit(view, yk_page_with_move(…, &error), &error)`. `error`
 * may be NULL where nothing can be refused. */
gboolean yk_view_commit(gpointer view, YkPage *page, GError **error);

/* The same as part of the last step, such as a computer's reply or the rest of a drag. */
gboolean yk_view_amend(gpointer view, YkPage *page, GError **error);

/* The same as yk_view_commit() for what was typed in `field`, which a refusal marks. */
void yk_view_commit_typed(gpointer view, YkField *field, YkPage *page, GError **error);

/* Takes back every move. A template may name it as a handler. */
void yk_view_start_again(gpointer view);

/* Something of the view's own has changed: calls show_page() and refreshes the canvas, now or when
 * the view next shows. */
void yk_view_refresh(gpointer view);

/* These two are NULL during init(), and for a view with no figure. */
const YkFigure *yk_view_figure(gpointer view);
YkCanvas *yk_view_canvas(gpointer view);

/* Background work */

/* As yk_figure_result(). Ask in show_page() or compose(), each time: a result is borrowed, and is
 * gone after the next edit. */
gconstpointer yk_view_result(gpointer view, const YkTask *task, GVariant *argument,
                             const GError **error);

/* Whether any task that it has asked for is still at work. */
gboolean yk_view_is_busy(gpointer view);

/* Question, then answer. What is revealed starts afresh when the set-up changes, other than in its
 * classwork. */

YkFigureState yk_view_state(gpointer view);
guint yk_view_revealed(gpointer view);
guint yk_view_reveal_count(gpointer view);

/* `revealed` may be YK_REVEAL_ALL. */
void yk_view_reveal(gpointer view, guint revealed);

/* A clicker's step back (-1) or on (+1). FALSE if there is none, and the lesson should move on. */
gboolean yk_view_skip(YkView *view, int direction);

/* Starts or pauses taking steps by itself. Any other step, or hiding the view, pauses too. */
void yk_view_set_playing(gpointer view, gboolean playing);

/* Other views */

/* Goes to the view of this page with that id, and hands it `text` unless that is NULL. */
void yk_view_show_other(gpointer view, const char *id, const char *text);

/* Adds a page of an activity that has setup_from_text(), and turns to it. The view is then gone. */
void yk_view_send(gpointer view, const char *activity_id, const char *text);

/* One view of an activity. */
typedef struct {
  const char *id;          /* its figure's, if it has one */
  const char *title;       /* marked with N_(); its figure's if left out */
  GType (*get_type)(void); /* a plain YkView if left out */
  const char *tab;         /* marked with N_(): the tab that it shares with the views beside it */
  gboolean unprojected;    /* it is not offered while presenting, and cannot be a step */
  /* Optional, but never for the first view of a tab: it is offered only on pages that suit it. */
  gboolean (*suits)(const YkPage *page);
} YkViewKind;

/* An activity's folder defines `const YkActivityViews yk_ID_views`. */
typedef struct {
  const YkViewKind *kinds; /* ended by {NULL} */
  guint opening;           /* the index of the one that a page opens on */
} YkActivityViews;

/* With the view for printing, which every page has, after the activity's own. */
const YkActivityViews *yk_activity_views(const YkActivity *activity);

/* A view of the open page. `as_step` is for a step that is being presented, and `asked` for one
 * whose question stands above the view. */
YkView *yk_view_new(const YkViewKind *kind, gboolean as_step, gboolean asked);
