/* Shared by the files that make up YkView. */
#pragma once

#include "ui/view.h"
#include "ui/view/transport.h"
#include "ui/widgets/job-bar.h"

typedef struct {
  const YkFigure *figure;
  YkPage *page;    /* with all its moves */
  YkPage *rewound; /* with those that show, if they are fewer */
  YkPage *shown;   /* as show_page() last had it */
  gboolean stale;
  gboolean asked; /* see YkFigureState */

  guint revealed; /* may pass their count */
  guint play_timer;
  gboolean play_step; /* the timer is taking a step just now */

  GHashTable *known_runs; /* of YkTaskRun; every one that it listens to */
  GPtrArray *runs;        /* those asked for since the last update began */
  gboolean waiting;       /* the count of reveals needs a result that has not come yet */

  /* NULL for a view with no figure. */
  YkCanvas *canvas;
  YkTransport *transport;
  /* NULL for a view within another. */
  YkJobBar *job_bar;
  GtkButton *persist;
} YkViewPrivate;

YkViewPrivate *yk_view_private(gpointer view);

/* reveals.c */
void yk_view_install_stepping(YkViewClass *class);
guint yk_view_opening_reveals(YkView *view);
void yk_view_show_stepping(YkView *view);

/* tasks.c */
void yk_view_show_tasks(YkView *view);
void yk_view_persist(YkView *view);
