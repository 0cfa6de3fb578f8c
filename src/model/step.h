/* The steps of a page: each is a view of it, with a question for the class. They share its board
 * and its results, and stay through every other edit. */
#pragma once

#include <glib.h>

#define YK_MAX_STEPS 30   /* of a page */
#define YK_MAX_PROMPT 300 /* characters */
#define YK_MAX_NOTE 2000
#define YK_MAX_MINUTES 120

typedef struct YkPage YkPage;

/* A page's own steps hold no NULL. In one that is given to it, a NULL prompt or note is empty. */
typedef struct {
  const char *view;   /* an id that only the window understands */
  const char *prompt; /* the question for the class */
  const char *note;   /* for the teacher alone */
  guint minutes;      /* 0 if not planned */
} YkStep;

guint yk_page_step_count(const YkPage *page);

/* Borrowed. */
const YkStep *yk_page_step(const YkPage *page, guint index);

/* Replaces a step, or appends one if `index` is the count. `step` is copied. */
YkPage *yk_page_with_step(const YkPage *page, guint index, const YkStep *step, GError **error);
YkPage *yk_page_with_step_inserted(const YkPage *page, guint index, const YkStep *step,
                                   GError **error);
YkPage *yk_page_without_step(const YkPage *page, guint index);
YkPage *yk_page_with_step_moved(const YkPage *page, guint from, guint to);
