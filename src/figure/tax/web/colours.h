/* The palette as CSS. */
#pragma once

#include "draw/palette.h"

/* A variable for each colour, light and dark, and a class for each hue. The caller frees it. */
char *yk_web_colours(void);

/* The one-letter class that gives the colour of a prime. */
static inline char yk_web_hue_class(YkInk ink) {
  return (char)('a' + ink.colour - YK_COLOUR_HUE);
}
