/* The base of each section of the Explain view: a canvas that follows the page and its analysis.
 * The controls in a section's template come under the canvas. */
#pragma once

#include "draw/tax/explain/buttons.h"
#include "model/tax/solver/first-table.h"
#include "ui/canvas/canvas.h"
#include "ui/view.h"
#include "ui/widgets/job-bar.h"

#define YK_TYPE_SLIDE (yk_slide_get_type())
G_DECLARE_DERIVABLE_TYPE(YkSlide, yk_slide, YK, SLIDE, YkView)

struct _YkSlideClass {
  YkViewClass parent_class;

  /* Optional: the page or an answer has changed. The canvas is refreshed afterwards. */
  void (*update)(YkSlide *slide, gboolean new_board);
  YkScene *(*compose)(YkSlide *slide, YkRect room);
  /* Optional: a button of the scene was pressed. */
  void (*act)(YkSlide *slide, YkAct act, guint64 about);
};

/* All borrowed. The board is the one that update() last heard of, and the answers are about it;
 * each is NULL until it is known. */
YkCanvas *yk_slide_canvas(gpointer slide);
const YkBoard *yk_slide_board(gpointer slide);
const YkSolution *yk_slide_solution(gpointer slide);
const YkFirstTable *yk_slide_table(gpointer slide);

/* The solution once the solver has stopped improving it. */
const YkSolution *yk_slide_final_solution(gpointer slide);

/* A new job, which the slide owns, shows the progress of, and cancels when the board changes. */
YkJob *yk_slide_add_job(gpointer slide, const char *doing);

/* Calls update() and refreshes the canvas, if the slide shows. */
void yk_slide_refresh(gpointer slide);

/* Replays in Play the best game that starts with `card`. */
void yk_slide_replay_best_after(gpointer slide, guint64 card);
