#include "draw/legibility.h"

#include "draw/shape.h"

#include <math.h>

#define AT_THE_SCREEN ((YkTypeSizes){10, 10, 0}) /* a card drops its factors when it is small */
#define FULL_DETAIL_ZOOM 4
#define CROWD 250          /* numerals */
#define MOST_MEASURED 1000 /* texts */
/* One long number squeezed into its box must not push all else off the screen. */
#define MOST_ENLARGEMENT 3

typedef struct {
  YkTypeSizes smallest;
  double zoom;
  guint numerals, texts;
} Survey;

/* NULL for mere signs, such as × or ?. */
static double *kind_of(Survey *survey, YkFont font, const char *text) {
  g_autofree char *plain = NULL;
  if (font.markup && pango_parse_markup(text, -1, 0, NULL, &plain, NULL, NULL))
    text = plain;
  gboolean digits = FALSE, letters = FALSE;
  for (; *text && !letters; text = g_utf8_next_char(text)) {
    digits |= g_ascii_isdigit(*text);
    letters |= g_unichar_isalpha(g_utf8_get_char(text));
  }
  if (!digits && !letters)
    return NULL;
  if (font.minor)
    return &survey->smallest.minor;
  return letters ? &survey->smallest.sentence : &survey->smallest.numeral;
}

static void survey_text(Survey *survey, const YkShape *shape, double scale) {
  double *smallest = kind_of(survey, shape->font, shape->data);
  if (!smallest || shape->box.width <= 0)
    return;
  survey->texts++;
  survey->numerals += smallest == &survey->smallest.numeral;
  const double size = scale * (shape->kind == YK_SHAPE_TEXT
                                   ? yk_text_line_size(shape->font, shape->data, shape->box.width)
                                   : shape->font.size);
  *smallest = MIN(*smallest, size);
  const double share = yk_text_smallest_share(shape->font, shape->data);
  if (share < 1)
    survey->smallest.minor = MIN(survey->smallest.minor, size * share);
}

static void survey_scene(Survey *survey, const YkScene *scene, double scale) {
  guint count = 0;
  const YkShape *shapes = yk_scene_shapes(scene, &count);
  for (guint i = 0; i < count && survey->texts < MOST_MEASURED; i++) {
    const YkShape *shape = &shapes[i];
    if (shape->kind == YK_SHAPE_TEXT || shape->kind == YK_SHAPE_PARAGRAPH) {
      survey_text(survey, shape, scale);
    } else if (shape->kind == YK_SHAPE_SCENE) {
      survey_scene(survey, shape->data,
                   scale * shape->box.width / yk_scene_bounds(shape->data).width);
    } else if (shape->kind == YK_SHAPE_DETAIL) {
      g_autoptr(YkScene) detail = yk_scene_new();
      shape->detail(detail, shape->box, survey->zoom * scale, shape->data);
      survey_scene(survey, detail, scale);
    }
  }
}

YkSceneType yk_scene_type(const YkScene *scene, double zoom) {
  Survey survey = {{INFINITY, INFINITY, INFINITY}, MIN(zoom, FULL_DETAIL_ZOOM)};
  survey_scene(&survey, scene, 1);
  return (YkSceneType){survey.smallest, survey.numerals > CROWD};
}

double yk_zoom_to_reach(YkTypeSizes sizes, YkTypeSizes wanted) {
  return fmax(fmax(wanted.numeral / sizes.numeral, wanted.sentence / sizes.sentence),
              wanted.minor / sizes.minor);
}

static double own_zoom(const YkScene *scene) {
  return MIN(1, yk_scene_info(scene)->largest_zoom);
}

double yk_least_zoom(const YkScene *scene) {
  return fmin(own_zoom(scene),
              yk_zoom_to_reach(yk_scene_type(scene, INFINITY).smallest, AT_THE_SCREEN));
}

double yk_whole_zoom(const YkScene *scene, YkPoint room) {
  const YkRect bounds = yk_scene_bounds(scene);
  const double zoom = MIN(room.x / MAX(bounds.width, 1), room.y / MAX(bounds.height, 1));
  return CLAMP(zoom, 1e-6, yk_scene_info(scene)->largest_zoom);
}

double yk_opening_zoom(const YkScene *scene, YkPoint room, double back_row) {
  const YkSceneInfo *info = yk_scene_info(scene);
  const double fitted = yk_whole_zoom(scene, (YkPoint){room.x, info->scrolls ? INFINITY : room.y});
  const gboolean reduced = fitted < 0.9 * own_zoom(scene);
  if (info->paper || info->overview || (back_row == 0 && !reduced))
    return fitted;
  if (back_row == 0)
    return fmax(fitted, yk_least_zoom(scene));
  YkSceneType type = yk_scene_type(scene, INFINITY);
  /* A chart of hundreds of numbers, laid out for this room, is there to show a pattern. */
  if (type.crowded && !reduced)
    return fitted;
  if (type.crowded)
    type.smallest.minor = INFINITY;
  const double needed = back_row * yk_zoom_to_reach(type.smallest, YK_BACK_ROW);
  return CLAMP(needed, fitted, MOST_ENLARGEMENT * MAX(fitted, own_zoom(scene)));
}
