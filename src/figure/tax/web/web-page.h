/* One HTML file in which pupils play a page's or a lesson's boards. */
#pragma once

#include "base/budget.h"
#include "model/lesson.h"

#define YK_WEB_MOST_CARDS 100 /* on a board */
#define YK_WEB_MOST_BOARDS 200

typedef struct {
  const YkPage *page;     /* its board or its class set, */
  const YkLesson *lesson; /* … or without a page, those of every Tax Collector page here */
  const char *title;      /* NULL for the page's or the lesson's own */
  gboolean factors;       /* also where a page's sheets have none */
  gboolean tells_best;
} YkWebRequest;

/* NULL, with the reason, past a limit. It may have to find and solve boards. */
GBytes *yk_web_page_new(const YkWebRequest *request, const YkBudget *budget, GError **error);
