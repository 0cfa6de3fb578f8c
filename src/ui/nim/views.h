/* The views of a Fibonacci Nim page. */
#pragma once

#include "figure/nim/figures.h"
#include "ui/widgets/field.h"
#include "ui/widgets/tree-view.h"

G_DECLARE_FINAL_TYPE(YkNimPlay, yk_nim_play, YK, NIM_PLAY, YkView)
G_DECLARE_FINAL_TYPE(YkNimChart, yk_nim_chart, YK, NIM_CHART, YkView)
G_DECLARE_FINAL_TYPE(YkNimPlanView, yk_nim_plan_view, YK, NIM_PLAN_VIEW, YkTreeView)
G_DECLARE_FINAL_TYPE(YkNimReview, yk_nim_review, YK, NIM_REVIEW, YkView)
G_DECLARE_FINAL_TYPE(YkNimStory, yk_nim_story, YK, NIM_STORY, YkView)

static inline const YkNimGame *yk_nim_view_game(gpointer view) {
  return yk_nim_game(yk_view_page(view));
}

/* Starts a new game from the pile typed in `field`, or says why not. */
void yk_nim_enter_pile(YkView *view, const char *text, YkField *field);

/* Sets the set-up's `key` to the number in `field`, or says why not. */
gboolean yk_nim_enter_count(gpointer view, YkField *field, const char *key, guint least,
                            guint most);
