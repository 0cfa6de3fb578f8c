/* The views of a Probability page, and the two small views that they hold. */
#pragma once

#include "ui/view.h"

G_DECLARE_FINAL_TYPE(YkEventsView, yk_events_view, YK, EVENTS_VIEW, YkView)
G_DECLARE_FINAL_TYPE(YkDiagramView, yk_diagram_view, YK, DIAGRAM_VIEW, YkView)
G_DECLARE_FINAL_TYPE(YkDrawsView, yk_draws_view, YK, DRAWS_VIEW, YkView)

/* The rule of one event. Its property "side" is 0 for A and 1 for B. */
G_DECLARE_FINAL_TYPE(YkEventEditor, yk_event_editor, YK, EVENT_EDITOR, YkView)

/* Chooses what is asked for, and what is given. */
G_DECLARE_FINAL_TYPE(YkQuestionBar, yk_question_bar, YK, QUESTION_BAR, YkView)
