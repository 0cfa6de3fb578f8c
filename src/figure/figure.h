/* A figure is what one view shows, without its controls: a picture that opens as a question, and
 * reveals its answers one at a time. The window, worksheets, keys and lesson plans all draw it.
 *
 * An activity's folder defines `const YkFigure *const yk_ID_figures[]`, ended by NULL. The first is
 * its plain board or puzzle. */
#pragma once

#include "draw/scene.h"
#include "figure/task.h"

#define YK_REVEAL_ALL G_MAXUINT

typedef struct {
  const YkPage *page;
  guint revealed; /* how many of its answers show; at most their count, when a scene is drawn */
  gboolean plain; /* cards show no factors */
  gboolean paper; /* nothing can be clicked or scrolled, so leave out buttons and fit the room */
  gboolean asked; /* a step's question stands above it, so leave out its own */

  /* For yk_figure_result(). */
  gconstpointer (*ask)(gpointer source, const YkTask *task, GVariant *argument,
                       const GError **error);
  gpointer source;
} YkFigureState;

typedef enum {
  YK_PRINT_ALWAYS,
  YK_PRINT_AS_STEP, /* only where a step names it, and not on the sheets of a page without steps */
  YK_PRINT_NEVER,   /* it is nothing without a class; its step prints with the first figure */
} YkPrinting;

typedef struct {
  const char *id;    /* as a step names it, so it never changes */
  const char *title; /* marked with N_() */

  /* No text, label, title or shape may tell an answer that is not yet revealed. NULL for none. */
  YkScene *(*scene)(const YkFigureState *state, YkRect room);
  /* Optional: how many things there are to reveal. It must not depend on `state->revealed`. */
  guint (*reveal_count)(const YkFigureState *state);
  /* Optional: the answer as a new, short sentence, for keys and lesson plans. NULL for none. */
  char *(*answer)(const YkFigureState *state);

  YkPrinting printing;
  /* Its picture lacks the board, so a worksheet that begins with it prints the first figure too. */
  gboolean lacks_board;
  /* Outside presenting, it opens with all its answers showing. */
  gboolean opens_answered;
  /* It reveals the page's moves: `state->page` holds only those revealed, and there is no
   * reveal_count(). A move made from there replaces the later ones. */
  gboolean reveals_moves;
  /* Optional: a clicker takes many reveals at a time. Gives the stop before (-1) or after (+1). */
  guint (*next_stop)(const YkFigureState *state, int direction);
  /* Optional: outside presenting, the page keeps how many are revealed, under a classwork key.
   * Without with_revealed(), the page only says how many it opens with. */
  guint (*read_revealed)(const YkPage *page);
  YkPage *(*with_revealed)(const YkPage *page, guint revealed);
} YkFigure;

/* The best result so far of a task on the state's page, borrowed, or NULL. In the window this
 * starts the work and returns at once, and the figure is drawn again as results come. On paper it
 * waits. `argument` is NULL or is consumed if floating; a task keeps only its latest argument's
 * result. `error` may be NULL, and is set to a borrowed error if the task failed. */
static inline gconstpointer yk_figure_result(const YkFigureState *state, const YkTask *task,
                                             GVariant *argument, const GError **error) {
  return state->ask(state->source, task, argument, error);
}

/* 0 if it has nothing to reveal. */
guint yk_figure_reveal_count(const YkFigure *figure, const YkFigureState *state);

/* Its scene with `state->revealed` answers showing, which may be YK_REVEAL_ALL. */
YkScene *yk_figure_scene(const YkFigure *figure, const YkFigureState *state, YkRect room);

/* Ended by NULL. */
const YkFigure *const *yk_activity_figures(const YkActivity *activity);

/* NULL if the activity has none with that id. */
const YkFigure *yk_figure_find(const YkActivity *activity, const char *id);
