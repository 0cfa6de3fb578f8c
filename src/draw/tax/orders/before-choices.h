/* The choices of a Before picture, each as a small fork: a pick, and the trays it may come before.
 */
#pragma once

#include "draw/card.h"
#include "model/tax/pictures/before.h"

/* The size of all the choices under their heading, in rows of about `width`. */
YkPoint yk_choices_size(const YkBefore *before, double width);

/* `turns` says for each pick when it was played, from 1, or has G_MAXUINT. */
void yk_choices_draw(YkScene *scene, YkPoint corner, double width, const YkBefore *before,
                     const guint *turns);

/* The mark of a choice. */
void yk_diamond_draw(YkScene *scene, YkPoint centre);

/* What holds picks that one arrow serves. */
void yk_tray_draw(YkScene *scene, YkRect box);

YkPen yk_arrow_pen(YkInk ink);
