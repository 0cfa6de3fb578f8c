/* Typesets a formula from a small part of TeX's notation: {groups}, _ and ^, \frac{}{}, \sum{}{}
 * with its lower and upper limits, \text{}, and \result{} to stand out. */
#pragma once

#include "draw/scene.h"

/* In serif type, with Latin letters italic. The caller frees the scene. Its line of text is centred
 * on y = 0. */
YkScene *yk_typeset(const char *formula, double size);

/* The same in an ordinary font, like the text around it. */
YkScene *yk_typeset_in(const char *formula, YkFont font);
