#include "figure/figure.h"

const YkFigure *const yk_probability_figures[] = {NULL};
