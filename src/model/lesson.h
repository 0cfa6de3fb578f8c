/* A lesson: an ordered list of pages, one of them current, and the classes that it is given to.
 * Immutable; each edit is a new lesson. */
#pragma once

#include "model/page.h"

#define YK_MAX_PAGES 100
#define YK_MAX_CLASSES 12

typedef struct YkLesson YkLesson;

/* From one or more borrowed YkPage, opening on the first. */
YkLesson *yk_lesson_new(GPtrArray *pages);

/* One page, of the main activity. */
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

/* A lesson that began as a ready one has a title, and any other NULL. */
const char *yk_lesson_own_title(const YkLesson *lesson);
YkLesson *yk_lesson_with_title(const YkLesson *lesson, const char *title);

/* That, or else its first page's. */
const char *yk_lesson_title(const YkLesson *lesson);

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

/* There is always at least one class. The pages show the results of the current one. */
guint yk_lesson_class_count(const YkLesson *lesson);
guint yk_lesson_current_class(const YkLesson *lesson);
/* Changes whenever the pages come to show another class, even one that takes the same place. */
guint yk_lesson_class_serial(const YkLesson *lesson);
const char *yk_lesson_class_name(const YkLesson *lesson, guint class);
gboolean yk_lesson_class_has_results(const YkLesson *lesson, guint class);

/* The names as they are saved, ended by NULL. An empty one stands for “Class 1”. */
const char *const *yk_lesson_class_names(const YkLesson *lesson);
/* For reading a file, whose pages already hold the results of these classes. */
YkLesson *yk_lesson_with_classes(const YkLesson *lesson, const char *const *names, guint current);

/* Begins a new class, on the first page. yk_lesson_check_limits() refuses one too many. */
YkLesson *yk_lesson_for_next_class(const YkLesson *lesson);
YkLesson *yk_lesson_for_class(const YkLesson *lesson, guint class);
/* A blank name changes nothing. */
YkLesson *yk_lesson_with_class_renamed(const YkLesson *lesson, guint class, const char *name);
/* Deleting the only class leaves a new one. */
YkLesson *yk_lesson_without_class(const YkLesson *lesson, guint class);
/* With no results and no names of classes. */
YkLesson *yk_lesson_without_results(const YkLesson *lesson);
