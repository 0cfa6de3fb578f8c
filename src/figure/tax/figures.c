#include "figure/tax/figures.h"

#include "figure/tax/orders/figures.h"

#include "figure/tax/proof/figures.h"

const YkFigure *const yk_tax_figures[] = {
    &yk_tax_play_figure,  &yk_vote_figure,         &yk_scoreboard_figure, &yk_review_figure,
    &yk_table_figure,     &yk_strategies_figure,   &yk_rules_figure,      &yk_order_tree_figure,
    &yk_order_map_figure, &yk_order_before_figure, &yk_order_list_figure, &yk_why_figure,
    &yk_boxes_figure,     &yk_own_proof_figure,    &yk_what_if_figure,    NULL,
};
