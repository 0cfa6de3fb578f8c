#include "figure/figure.h"

const YkFigure *const yk_nim_figures[] = {NULL};
