#include "draw/tax/orders/caption.h"

#include "base/language.h"

#include <math.h>

#define LEGEND_SHARE 0.72 /* of the room's width, so that it can be enlarged for the back row */

YkPoint yk_picture_room(double aspect) {
  const double area = YK_PICTURE_ROOM.x * YK_PICTURE_ROOM.y;
  return (YkPoint){sqrt(area * aspect), sqrt(area / aspect)};
}

YkLegend yk_caption(YkScene *picture, const char *kind, const YkSolution *solution, YkPoint room) {
  yk_scene_info(picture)->title = yk_orders_picture_title(kind, solution);
  return yk_legend_for(picture, room.x * LEGEND_SHARE);
}

YkScene *yk_caption_no_picks(const YkSolution *solution) {
  YkScene *scene = yk_scene_new();
  yk_scene_info(scene)->title = yk_orders_picture_title(_("Optimal orders"), solution);
  yk_scene_info(scene)->largest_zoom = 1.25;
  yk_scene_label(scene, (YkRect){0, 0, 640, 40}, (YkFont){28, .bold = TRUE},
                 _("No card can be picked"));
  yk_scene_paragraph(
      scene, (YkPoint){0, 50}, 640, (YkFont){20, YK_INK(MUTED)},
      _("No card has a proper divisor on this board. The best total is 0, and the only "
        "order is to pick nothing."));
  return scene;
}
