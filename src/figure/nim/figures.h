/* What the views of Fibonacci Nim add to its figures. */
#pragma once

#include "draw/nim/scenes.h"
#include "figure/figure.h"

/* The piles that are revealed, and those of `clicked`, which may be NULL. The caller frees them. */
YkCards *yk_nim_open_piles(const YkFigureState *state, const YkCards *clicked);

/* `flipped` is as in YkFolds. */
YkScene *yk_nim_plan_figure_scene(const YkFigureState *state, YkCards *flipped);
