/* Sheets for any pages of a lesson, made from their steps and figures. A page without steps gives
 * each of its figures instead. None of a class's results is on them. */
#pragma once

#include "draw/paper/document.h"
#include "model/lesson.h"

typedef enum {
  YK_HANDOUT_WORKSHEET, /* the rules, and each question with its picture and room to write */
  YK_HANDOUT_KEY,       /* the same, with the answers revealed */
  YK_HANDOUT_PLAN,      /* for the teacher: minutes, notes, answers and small pictures */
} YkHandoutKind;

typedef struct {
  YkHandoutKind kind;
  const YkLesson *lesson;
  guint first, count; /* of its pages */
  const char *title;  /* NULL for that of the one page, or of the lesson */
  YkPaper paper;
} YkHandout;

YkDocument *yk_handout_new(const YkHandout *handout, const YkBudget *budget, GError **error);
