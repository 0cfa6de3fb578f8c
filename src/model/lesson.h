/* A lesson: an ordered list of pages, one of them current. Immutable; each edit is a new lesson. */
#pragma once

#include "model/page.h"

#define YK_MAX_PAGES 100

typedef struct YkLesson YkLesson;

/* From one or more borrowed YkPage, opening on the first. */
YkLesson *yk_lesson_new(GPtrArray *pages);

/* One page of each activity. */
YkLesson *yk_lesson_new_default(void);

YkLesson *yk_lesson_ref(const YkLesson *lesson);
void yk_lesson_unref(YkLesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkLesson, yk_lesson_unref)

guint yk_lesson_size(const YkLesson *lesson);
const YkPage *yk_lesson_page(const YkLesson *lesson, guint index);
guint yk_lesson_current(const YkLesson *lesson);
const YkPage *yk_lesson_current_page(const YkLesson *lesson);

/* A name that stays through every edit, and that no other lesson has. It is not in the file. */
const char *yk_lesson_id(const YkLesson *lesson);

/* Equal for lessons that save the same. The caller frees it. */
char *yk_lesson_checksum(const YkLesson *lesson);

YkLesson *yk_lesson_with_id(const YkLesson *lesson, const char *id);
YkLesson *yk_lesson_turned_to(const YkLesson *lesson, guint index);

/* These act on the current page, and borrow `page`. */
YkLesson *yk_lesson_with_page(const YkLesson *lesson, const YkPage *page);
YkLesson *yk_lesson_with_page_after(const YkLesson *lesson, const YkPage *page);
YkLesson *yk_lesson_with_page_moved(const YkLesson *lesson, guint to);
/* The lesson must have another page. */
YkLesson *yk_lesson_without_page(const YkLesson *lesson);

YkLesson *yk_lesson_for_next_class(const YkLesson *lesson);
