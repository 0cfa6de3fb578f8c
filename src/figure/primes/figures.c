#include "figure/figure.h"

const YkFigure *const yk_primes_figures[] = {NULL};
