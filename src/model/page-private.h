/* The inside of a page, for the files that make pages. Everything that it points to is shared with
 * the pages that it was made from, and never changes. */
#pragma once

#include "model/page.h"

typedef struct YkPageState YkPageState;
typedef struct YkPageDigest YkPageDigest;

struct YkPage {
  const YkActivity *activity;
  guint serial;
  char *name;
  JsonNode *setup, *moves;
  GArray *steps;  /* of YkStep */
  JsonNode *kept; /* an array: the results of other classes and other boards (results.c) */
  YkPageState *state;
  YkPageDigest *digest; /* one block of memory, which page-file.c fills when first asked */
};

/* An equal page, whose steps and kept results may be replaced before anything else sees it. */
YkPage *yk_page_copy(const YkPage *page);

/* Takes `setup` and `moves`, which may be NULL, and replays them. Kept results stay as they are. */
YkPage *yk_page_replayed(const YkPage *page, JsonNode *setup, JsonNode *moves, GError **error);
