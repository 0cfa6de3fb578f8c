/* What a web page hands out. Nothing else of a lesson reaches the file. */
#pragma once

#include "figure/tax/web/web-page.h"
#include "model/tax/board.h"

typedef struct {
  YkBoard *board;
  guint number;     /* as in an answer line */
  const char *name; /* of its page, among several; otherwise empty */
  gboolean factors;
  GStrv questions;
  guint64 best; /* 0 unless the page tells it */
} YkWebBoard;

/* A GArray of one YkWebBoard or more, or NULL with the reason. */
GArray *yk_web_boards_new(const YkWebRequest *request, const YkBudget *budget, GError **error);
