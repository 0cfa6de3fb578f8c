#include "draw/palette.h"

/* Light, then dark. Text colours and hues keep a contrast of 4.5 on their surface. */
static const guint32 colours[YK_COLOUR_HUE + YK_HUES][2] = {
    [YK_COLOUR_GROUND] = {0xFAF8F4, 0x1E2026},
    [YK_COLOUR_PANEL] = {0xEFECE5, 0x282B33},
    [YK_COLOUR_SURFACE] = {0xFFFFFF, 0x30343E},
    [YK_COLOUR_TEXT] = {0x1F2430, 0xF4F5F7},
    [YK_COLOUR_MUTED] = {0x5C6370, 0xB0B6C2},
    [YK_COLOUR_LINE] = {0xB4B7BD, 0x666D7B},
    [YK_COLOUR_ACCENT] = {0x1C64C8, 0x82B6FF},
    [YK_COLOUR_RIVAL] = {0xB5480F, 0xFFA46B},
    [YK_COLOUR_GOOD] = {0x1B7A45, 0x6FD99A},
    [YK_COLOUR_BAD] = {0xC01C28, 0xFF9490},
    [YK_COLOUR_GOLD] = {0x9A6A00, 0xF8D05C},
    [YK_COLOUR_FLAME] = {0xF4681A, 0xFF7A2E},
    [YK_COLOUR_SPARK] = {0xFFD23F, 0xFFE07A},
    [YK_COLOUR_SHADE] = {0xC6C9CE, 0x131418},
    [YK_COLOUR_HUE] = {0x2563C9, 0x86B4FF},
    {0xC9372C, 0xFF968C},
    {0x1B7F4B, 0x6CD79B},
    {0x8145C4, 0xC9A2FF},
    {0xA86200, 0xF7B955},
    {0x007A8A, 0x5CD3E0},
    {0xBF2F80, 0xFF96CE},
    {0x667500, 0xC2D35A},
    {0x85563A, 0xD9AE90},
    {0x4A5A85, 0xA9B8E0},
};

YkInk yk_ink_prime(guint64 prime) {
  static const guint8 first[YK_HUES] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29};
  for (guint hue = 0; hue < YK_HUES; hue++)
    if (prime == first[hue])
      return (YkInk){(guint8)(YK_COLOUR_HUE + hue), 0, 0};
  /* Larger primes share the last six hues, so 2, 3, 5 and 7 keep theirs to themselves. */
  return (YkInk){(guint8)(YK_COLOUR_HUE + 4 + prime % 7 % 6), 0, 0};
}

static guint32 packed_colour(YkTheme theme, YkColour colour) {
  if (theme.paper && colour == YK_COLOUR_GROUND)
    return 0xFFFFFF;
  if (theme.high_contrast && colour == YK_COLOUR_GROUND)
    return theme.dark ? 0x000000 : 0xFFFFFF;
  if (theme.high_contrast && (colour == YK_COLOUR_TEXT || colour == YK_COLOUR_MUTED))
    return theme.dark ? 0xFFFFFF : 0x000000;
  if (theme.high_contrast && colour == YK_COLOUR_LINE)
    colour = YK_COLOUR_MUTED;
  return colours[colour][theme.dark != FALSE];
}

static double mix(guint32 colour, guint32 surface, int shift, double wash) {
  return ((colour >> shift & 0xFF) * (1 - wash) + (surface >> shift & 0xFF) * wash) / 0xFF;
}

YkRgba yk_theme_colour(YkTheme theme, YkInk ink) {
  guint32 colour = packed_colour(theme, ink.colour);
  guint32 surface = packed_colour(theme, YK_COLOUR_SURFACE);
  double wash = ink.wash / 100.0;
  return (YkRgba){mix(colour, surface, 16, wash), mix(colour, surface, 8, wash),
                  mix(colour, surface, 0, wash),
                  ink.colour == YK_COLOUR_NONE ? 0 : 1 - ink.fade / 100.0};
}
