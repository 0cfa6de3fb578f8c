#include "draw/paper/table.h"

#define PADDING 7

static void draw_row(const YkTable *table, const char *const *cells, gboolean marked) {
  YkRect row = yk_document_take(table->document, cells ? table->row_height : YK_TABLE_HEADING);
  YkScene *scene = yk_document_scene(table->document);
  YkPen pen = {!cells || marked ? YK_INK(PANEL) : YK_INK(NONE), YK_INK(MUTED), 0.7};
  YkRect cell = {row.x, row.y, 0, row.height};
  for (guint i = 0; i < table->column_count; i++) {
    const YkColumn *column = &table->columns[i];
    cell.x += cell.width;
    cell.width = row.width * column->share;
    if (!column->heading)
      continue;
    yk_scene_box(scene, cell, 0, pen);
    const char *text = cells ? cells[i] : column->heading;
    YkFont font = {table->size > 0 ? table->size : 13, .align = column->align, .bold = marked};
    if (text)
      yk_scene_text(scene,
                    (YkRect){cell.x + PADDING, cell.y, cell.width - 2 * PADDING, cell.height},
                    cells ? font : (YkFont){12}, text);
  }
}

void yk_table_row(YkTable *table, const char *const *cells, gboolean marked) {
  double needed = table->row_height + (table->headed ? 0 : YK_TABLE_HEADING);
  if (yk_document_need(table->document, needed) || !table->headed)
    draw_row(table, NULL, FALSE);
  table->headed = TRUE;
  draw_row(table, cells, marked);
}
