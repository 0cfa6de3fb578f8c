#include "draw/geometry.h"

#include <math.h>

static double scale_for(YkRect area, guint count, guint columns, YkPoint cell, double gap) {
  guint rows = (count + columns - 1) / columns;
  return MIN(1, MIN(area.width / (columns * (cell.x + gap) - gap),
                    area.height / (rows * (cell.y + gap) - gap)));
}

YkGrid yk_grid_fit(YkRect area, guint count, YkPoint largest, double gap) {
  count = MAX(count, 1);
  guint columns = 1;
  double scale = 0;
  for (guint trial = 1; trial <= count; trial++) {
    double fit = scale_for(area, count, trial, largest, gap);
    if (fit >= scale) {
      scale = fit;
      columns = trial;
    }
  }
  /* Even out the rows: six cells are 3 + 3, never 5 + 1. */
  guint rows = (count + columns - 1) / columns;
  columns = (count + rows - 1) / rows;
  YkGrid grid = {{0, 0}, largest.x * scale, largest.y * scale, gap * scale, columns, count};
  grid.origin.x = area.x + (area.width - columns * (grid.width + grid.gap) + grid.gap) / 2;
  grid.origin.y = area.y + (area.height - rows * (grid.height + grid.gap) + grid.gap) / 2;
  return grid;
}

YkRect yk_grid_cell(const YkGrid *grid, guint index) {
  guint row = index / grid->columns, column = index % grid->columns;
  return (YkRect){grid->origin.x + column * (grid->width + grid->gap),
                  grid->origin.y + row * (grid->height + grid->gap), grid->width, grid->height};
}
