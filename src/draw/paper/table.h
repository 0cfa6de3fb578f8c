/* A ruled table on paper. It runs over as many pages as it needs, with its heading on each. */
#pragma once

#include "draw/paper/document.h"

typedef struct {
  const char *heading; /* NULL for a gap between two halves of the table */
  double share;        /* of the table's width; the shares add up to 1 */
  YkAlign align;
} YkColumn;

typedef struct {
  YkDocument *document;
  const YkColumn *columns;
  guint column_count;
  double row_height;
  double size;     /* of the text in its rows; 13 if left out */
  gboolean headed; /* leave it FALSE */
} YkTable;

#define YK_TABLE_HEADING 24

/* Adds a row of one text for each column; NULL leaves a cell blank. A `marked` row is bold on grey.
 */
void yk_table_row(YkTable *table, const char *const *cells, gboolean marked);
