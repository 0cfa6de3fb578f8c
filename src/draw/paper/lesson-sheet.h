/* The blocks of a lesson's worksheet, key and plan. Each is kept on one page. */
#pragma once

#include "draw/paper/parts.h"

typedef struct {
  const char *heading; /* NULL unless it begins a page of the lesson */
  guint number;
  const char *text;
  const YkScene *picture; /* this and the next may be NULL */
  const char *answer;
} YkSheetQuestion;

void yk_lesson_sheet_rules(YkDocument *document, const char *title, const char *rules);

/* The picture is at most `height` high, unless its type would then be too small. */
void yk_lesson_sheet_question(YkDocument *document, const YkSheetQuestion *question, double height,
                              gboolean room_to_write);

/* The picture is a half of `height`. The step begins at minute `start`, and takes `minutes`, which
 * may be 0. */
void yk_lesson_sheet_plan_row(YkDocument *document, const YkSheetQuestion *question, double height,
                              const char *note, guint start, guint minutes);
