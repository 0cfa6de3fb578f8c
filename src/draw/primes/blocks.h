/* Exponents as blocks in their prime's colour, one block for each time that it is a factor. */
#pragma once

#include "base/arithmetic/primes.h"
#include "draw/stage.h"

/* The prime is written on it if there is room. */
void yk_block_draw(YkScene *scene, YkRect box, guint64 prime);

/* "2³", with a true superscript, which is larger than the Unicode ones. The exponent is written
 * whatever it is if `always`, and else from 2 up. */
void yk_power_draw(YkScene *scene, YkRect box, YkFont font, guint64 prime, guint exponent,
                   gboolean always);

/* A column for each prime, with its power under it. */
void yk_columns_draw(YkScene *scene, YkRect area, const YkFactors *factors);
