#include "draw/nim/stone.h"

#include "base/arithmetic/digits.h"
#include "draw/activity-art.h"

#include <math.h>

enum { CORNERS = 6 };

YkInk yk_nim_ink(guint turn) {
  return turn == 0 ? YK_INK(ACCENT) : YK_INK(RIVAL);
}

/* A smooth closed curve through corners that stray a little from an ellipse. */
void yk_stone_draw(YkScene *scene, YkRect box, guint64 shape, YkPen pen) {
  const YkPoint centre = yk_rect_centre(box);
  const double turn = (double)(shape % 97) * 2.4;
  YkPoint corners[CORNERS], points[3 * CORNERS + 1];
  for (guint i = 0; i < CORNERS; i++) {
    double angle = turn + 2 * G_PI * i / CORNERS;
    double reach = 0.465 + 0.02 * sin(2 * angle + 3 * turn) + (i % 2 ? 0.014 : -0.014);
    corners[i] = (YkPoint){centre.x + box.width * reach * cos(angle),
                           centre.y + box.height * reach * sin(angle)};
  }
  const double pull = 0.205;
  YkPoint *next = points;
  *next++ = corners[0];
  for (guint i = 0; i < CORNERS; i++) {
    YkPoint a = corners[(i + CORNERS - 1) % CORNERS], b = corners[i];
    YkPoint c = corners[(i + 1) % CORNERS], d = corners[(i + 2) % CORNERS];
    *next++ = (YkPoint){b.x + (c.x - a.x) * pull, b.y + (c.y - a.y) * pull};
    *next++ = (YkPoint){c.x - (d.x - b.x) * pull, c.y - (d.y - b.y) * pull};
    *next++ = c;
  }
  yk_scene_curve(scene, points, G_N_ELEMENTS(points), pen);
}

static YkScene *thumbnail(const YkPage *page) {
  const guint64 pile = yk_nim_position(yk_nim_game(page), 0).pile;
  YkScene *scene = yk_scene_new();
  YkRect area = {0, 0, 150, 56};
  yk_scene_reserve(scene, area);
  const gboolean fits = pile <= 40;
  if (!fits)
    yk_scene_text(scene, yk_cut_bottom(&area, 24, 4), (YkFont){20, .bold = TRUE},
                  yk_digits(pile).text);
  YkGrid grid = yk_grid_fit(area, fits ? (guint)pile : 6, (YkPoint){24, 22}, 2);
  for (guint i = 0; i < grid.count; i++)
    yk_stone_draw(scene, yk_grid_cell(&grid, i), pile - i, (YkPen){YK_INK(MUTED)});
  return scene;
}

const YkActivityArt yk_nim_art = {.thumbnail = thumbnail};
