#include "figure/tax/orders/figures.h"
#include "figure/figure.h"

const YkFigure *const yk_tax_figures[] = {&yk_order_tree_figure, &yk_order_map_figure,
                                          &yk_order_before_figure, &yk_order_list_figure, NULL};
