/* The one undo stack: every edit of every activity is a step from one lesson to another. */
#pragma once

#include "model/lesson.h"

#define YK_MAX_UNDO 1000

typedef struct YkHistory YkHistory;

/* Lessons are borrowed throughout. */
YkHistory *yk_history_new(const YkLesson *lesson);
void yk_history_free(YkHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkHistory, yk_history_free)

const YkLesson *yk_history_present(const YkHistory *history);

/* Makes `lesson` the present, as a step of its own or, with `join`, as part of the last one. */
void yk_history_push(YkHistory *history, const YkLesson *lesson, gboolean join);

/* Turning pages is no step. Undo and redo turn back to the page that they change. */
void yk_history_turn_to(YkHistory *history, guint index);

/* The lesson that an undo (-1) or a redo (+1) would give, or NULL. */
const YkLesson *yk_history_peek(const YkHistory *history, int direction);
gboolean yk_history_step(YkHistory *history, int direction);
