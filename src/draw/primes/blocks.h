/* What the pictures of a Primes page share: primes as blocks in their colours, and powers. */
#pragma once

#include "base/arithmetic/primes.h"
#include "draw/stage.h"

/* As yk_stage_new_for(), for numbers up to `largest`. Those too long for any back row are shown
 * whole. */
YkScene *yk_primes_stage_new(YkRect room, const char *title, guint64 largest, double paper_height,
                             YkRect *stage);

/* The prime is written on it if there is room. */
void yk_block_draw(YkScene *scene, YkRect box, guint64 prime);

/* One line with true superscripts in place of the Unicode ones in `text`, which are small and come
 * from several fonts. */
void yk_powers_draw(YkScene *scene, YkRect box, YkFont font, const char *text);

/* The same as an item that screen readers find. */
void yk_powers_label(YkScene *scene, YkRect box, YkFont font, const char *text);

/* "360 = ?", or once `answered` its factorisation. */
void yk_factorisation_draw(YkScene *scene, YkRect box, guint64 number, gboolean answered,
                           gboolean paper);
