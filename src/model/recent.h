/* A recent lesson, and what something else has done to its file. */
#pragma once

#include "model/lesson.h"

#define YK_NO_FILE G_MININT64

typedef struct {
  char *id;
  char *path;     /* the teacher's file, or NULL */
  gint64 stamp;   /* that file's, when it was last read or written */
  char *saved;    /* the checksum of the lesson as it was saved or made; NULL if no file has it */
  char *checksum; /* … and as it is now */
  char *title;    /* of its first page */
  gint64 time;    /* of its last use, in seconds since 1970 */
  guint current;
  gint64 draft_stamp;  /* its draft's, when this process last found or wrote it */
  YkLesson *unwritten; /* its latest state, until the draft holds that */
} YkRecent;

/* Each has a group of the index, named after its id. */
YkRecent *yk_recent_read(GKeyFile *index, const char *id);
void yk_recent_write(const YkRecent *recent, GKeyFile *index);
void yk_recent_free(YkRecent *recent);

gboolean yk_recent_is_unsaved(const YkRecent *recent);

/* A file's time of change in microseconds, or YK_NO_FILE. */
gint64 yk_file_stamp(const char *path);

/* Since it was opened or saved. `recent` may be NULL. */
typedef enum { YK_FILE_UNTOUCHED, YK_FILE_CHANGED, YK_FILE_GONE } YkFileChange;
YkFileChange yk_recent_file_change(const YkRecent *recent);
