#include "figure/figure.h"

const YkFigure *const yk_ropes_figures[] = {NULL};
