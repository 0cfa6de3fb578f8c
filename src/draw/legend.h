/* The key to a picture: entries of a sample and a few words, which flow in lines. */
#pragma once

#include "draw/scene.h"

typedef struct {
  YkScene *scene; /* draw the samples here */
  double width;
  YkPoint at; /* where the next entry may go */
} YkLegend;

/* Gives `picture` a legend, which it owns, to be filled from the top. */
YkLegend yk_legend_for(YkScene *picture, double width);

/* Adds an entry, and returns the place for its sample, which is 20 high. */
YkRect yk_legend_add(YkLegend *legend, double sample_width, const char *text);

/* Adds an entry whose sample is a small box. */
void yk_legend_add_box(YkLegend *legend, YkPen pen, const char *text);
