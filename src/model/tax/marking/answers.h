/* Pupils' answers: each a name, a numbered board and the picks, or else why it cannot be marked. */
#pragma once

#include "model/tax/sheets/lesson-boards.h"

#define YK_MAX_ANSWERS 1000
#define YK_ANSWERS_MEGABYTES 1

typedef struct {
  char *name;
  guint board;     /* from 1; 0 if the line names none that exists */
  YkPosition *end; /* its picks, played on that board; NULL with an error */
  char *error;     /* a translated sentence, or NULL */
  char *line;      /* the text that it was read from, or NULL for an entry of the class */
  guint entry;     /* … and then its index among the page's attempts */
} YkAnswer;

/* A GArray of YkAnswer, which owns all that they hold. */
typedef GArray YkAnswers;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkAnswers, g_array_unref)

YkAnswers *yk_answers_new(void);

static inline const YkAnswer *yk_answers_at(const YkAnswers *answers, guint index) {
  return &g_array_index(answers, YkAnswer, index);
}

/* Adds a copy. */
void yk_answers_add(YkAnswers *answers, const YkAnswer *answer);

/* An answer for each line such as "12번 #7: 11 9 8", as typed or as a spreadsheet copies it. Empty
 * rows and a table's header are left out. A bad line is an answer with an error. NULL, with the
 * reason, only past a limit.
 *
 * A line may also name a board of any page of `lesson` (sheets/lesson-boards.h),
 * unless that is NULL. Such an answer keeps the number that it was given. */
YkAnswers *yk_answers_read(const char *text, const YkBoardSet *set, const YkLesson *lesson,
                           GError **error);
