#include "figure/figure.h"

const YkFigure *const yk_balance_figures[] = {NULL};
