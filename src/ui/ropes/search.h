/* The search of a tab that shows an answer. It goes on while the tab is hidden, but no longer than
 * the page still asks its question. */
#pragma once

#include "draw/scene.h"
#include "ui/view.h"
#include "ui/widgets/job-bar.h"

typedef struct {
  YkView *view;
  YkJobBar *bar;
  YkJob *job;
  gboolean for_target; /* the answer depends on the target as well as on the ropes */
  YkPage *asked;       /* the page that it last started on, or NULL */
  gboolean dropped;    /* an edit ended it before it had an answer */
  char *failure;       /* why it gave no answer; the tab sets this */
  gulong watch;
} YkRopesSearch;

/* `search` must stay where it is until it is cleared. */
void yk_ropes_search_init(YkRopesSearch *search, YkView *view, YkJobBar *bar, gboolean for_target);
void yk_ropes_search_clear(YkRopesSearch *search);

/* The input of `kind` is the view's page, and its results go to the view. */
void yk_ropes_search_start(YkRopesSearch *search, const YkJobKind *kind);

/* Whether what it has found, or is finding, is about the view's page as it is now. */
gboolean yk_ropes_search_is_current(const YkRopesSearch *search);

/* What the tab shows in place of an answer: the failure, or else that the search goes on. NULL
 * until the bar appears, so that a quick search does not flash. */
YkScene *yk_ropes_search_scene(const YkRopesSearch *search, YkRect room);
