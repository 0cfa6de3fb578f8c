/* What the pictures of orders share. */
#pragma once

#include "draw/legend.h"
#include "model/tax/pictures/words.h"

/* A card of this height, with the look `large`, reads from the back row at its own size. */
#define YK_PICK_HEIGHT 34

/* A projector's screen, less its bars. One shape for all windows keeps a picture still on resizing.
 */
#define YK_PICTURE_ROOM ((YkPoint){1240, 460})

/* A room of about that area, in another shape (width over height). */
YkPoint yk_picture_room(double aspect);

/* Names the picture after its kind, its board and the best total, and begins its legend. */
YkLegend yk_caption(YkScene *picture, const char *kind, const YkSolution *solution, YkPoint room);

/* What stands in for every picture of a board with no legal pick. */
YkScene *yk_caption_no_picks(const YkSolution *solution);

/* How much a picture of `size` is enlarged to fill `room`. */
static inline double yk_scale_in(YkPoint room, YkRect size) {
  return MIN(room.x / size.width, room.y / size.height);
}
