#include "figure/figure.h"

const YkFigure *const yk_tax_figures[] = {NULL};
