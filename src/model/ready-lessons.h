/* The lessons that come with the program, from data/lessons. Each is a lesson file with a "title",
 * in which any text may be given in both languages: {"en": "…", "ko": "…"}. */
#pragma once

#include "model/lesson.h"

/* Their ids, in the order of the menu. The caller frees them. */
GStrv yk_ready_lesson_ids(void);

/* In the program's language. Both give something new, or NULL if there is no such lesson. */
char *yk_ready_lesson_title(const char *id);
YkLesson *yk_ready_lesson_new(const char *id, GError **error);
