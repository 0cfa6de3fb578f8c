/* Finds a box that crosses out the next card of a packing. */
#pragma once

#include "model/tax/proof/packing.h"

typedef struct YkBoxSearch YkBoxSearch;

/* The search owns the lists, until it is used again. A jam has no keys. */
typedef struct {
  YkIndexes cards, keys;
} YkFoundBox;

YkBoxSearch *yk_box_search_new(YkPacking *packing);
void yk_box_search_free(YkBoxSearch *search);

/* A box that holds `card`, is full of standing cards, and holds the whole of each earlier box that
 * it touches. Simpler reasons come first, and `skip` boxes are passed over. */
gboolean yk_box_search_find(YkBoxSearch *search, guint card, guint skip, YkFoundBox *found);

/* The standing cards that are left when those that could go last are taken away, one by one. The
 * search owns the list, until it is used again. */
YkIndexes yk_box_search_jammed(YkBoxSearch *search);
