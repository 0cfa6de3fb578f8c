/* Answers as a class's entries on a page: its attempts (explain/classwork.h). */
#pragma once

#include "model/tax/marking/answers.h"

/* Adds the current class's entries that have picks to `answers`, in the order entered. */
void yk_entries_read(const YkPage *page, YkAnswers *answers);

/* The page with the good `answers` entered. One with the name and board of an earlier entry takes
 * its place, so that answers can be pasted again. Copies of the others go to `left`, each with its
 * error. */
YkPage *yk_page_with_answers(const YkPage *page, const YkBoardSet *set, const YkAnswers *answers,
                             YkAnswers *left);

/* The same for answers read in `lesson`: each goes to the page that its number names, or else to
 * the current one, whose boards are `set`. A page stores its class set with its first answers.
 * `elsewhere` counts those that were entered on other pages. */
YkLesson *yk_lesson_with_answers(const YkLesson *lesson, const YkBoardSet *set,
                                 const YkAnswers *answers, YkAnswers *left, guint *elsewhere);
