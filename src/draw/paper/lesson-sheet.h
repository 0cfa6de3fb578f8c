/* The blocks of a lesson's worksheet, key and plan. Each is kept on one page. */
#pragma once

#include "draw/paper/parts.h"

typedef struct {
  const char *heading; /* NULL unless it begins a page of the lesson */
  guint number;        /* 0 for none, in a plan */
  const char *text;
  YkScene *board, *picture; /* one above the other; these and the next may be NULL */
  char *answer;
  const char *rules_title, *rules; /* NULL unless they come before it */
} YkSheetQuestion;

/* The picture is at most `height` high, unless its type would then be too small. Under it come the
 * answer, or so many `lines` to write on. */
void yk_lesson_sheet_question(YkDocument *document, const YkSheetQuestion *question, double height,
                              guint lines);

/* The picture is a half of `height`. The step begins at minute `start`, and takes `minutes`, which
 * may be 0. */
void yk_lesson_sheet_plan_row(YkDocument *document, const YkSheetQuestion *question, double height,
                              const char *note, guint start, guint minutes);
