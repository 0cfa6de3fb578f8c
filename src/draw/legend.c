#include "draw/legend.h"

#define LINE_HEIGHT 26
#define SAMPLE_HEIGHT 20

YkLegend yk_legend_for(YkScene *picture, double width) {
  yk_scene_info(picture)->legend = yk_scene_new();
  return (YkLegend){.scene = yk_scene_info(picture)->legend, .width = width};
}

YkRect yk_legend_add(YkLegend *legend, double sample_width, const char *text) {
  const YkFont font = {14, YK_INK(MUTED), YK_ALIGN_LEFT};
  double indent = sample_width > 0 ? sample_width + 7 : 0, width = yk_text_width(font, text);
  if (legend->at.x > 0 && legend->at.x + indent + width > legend->width)
    legend->at = (YkPoint){0, legend->at.y + LINE_HEIGHT};
  YkRect sample = {legend->at.x, legend->at.y, sample_width, SAMPLE_HEIGHT};
  yk_scene_text(legend->scene, (YkRect){sample.x + indent, sample.y, width, SAMPLE_HEIGHT}, font,
                text);
  legend->at.x += indent + width + 22;
  return sample;
}

void yk_legend_add_box(YkLegend *legend, YkPen pen, const char *text) {
  yk_scene_box(legend->scene, yk_legend_add(legend, 18, text), 4, pen);
}
