/* Typesets a formula from a small part of TeX's notation: {groups}, _ and ^, \frac{}{}, \sum{}{}
 * with its lower and upper limits, and \text{}. Latin letters are italic. */
#pragma once

#include "draw/scene.h"

/* The caller frees the scene. Its line of text is centred on y = 0. */
YkScene *yk_typeset(const char *formula, double size);
