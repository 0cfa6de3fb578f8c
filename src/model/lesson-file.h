/* The .yaksu format, which docs/file-format.md describes. */
#pragma once

#include "model/lesson.h"

#define YK_FORMAT_VERSION 2
#define YK_MAX_LESSON_MEGABYTES 32

/* Refuses a lesson that could be saved but not opened again. Every edit passes through this. */
gboolean yk_lesson_check_limits(const YkLesson *lesson, GError **error);

GBytes *yk_lesson_to_bytes(const YkLesson *lesson);

/* Checks all of `text`, replaying every move. */
YkLesson *yk_lesson_from_text(const char *text, GError **error);

gboolean yk_lesson_save(const YkLesson *lesson, const char *path, GError **error);

/* A lesson of one page, named after the file at `path` that `text` came from. */
YkLesson *yk_lesson_from_board_text(const char *text, const char *path, GError **error);

/* Opens a saved lesson ("-" is standard input). Any other file is read as board text, and gives a
 * lesson of one page named after it; `saved` may be NULL, or tells which it was. */
YkLesson *yk_lesson_open(const char *path, gboolean *saved, GError **error);
