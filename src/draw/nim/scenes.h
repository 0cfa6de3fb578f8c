/* The pictures of a Fibonacci Nim page. Each fills `room` if it takes one, and belongs to the
 * caller. */
#pragma once

#include "draw/nim/pile.h"
#include "model/nim/fibonacci.h"
#include "model/nim/plan.h"

YkScene *yk_nim_play_scene(YkRect room, const YkNimGame *game, YkNimLook look);

/* Who wins each starting pile. A button's id is its pile. */
YkScene *yk_nim_chart_scene(YkRect room, const YkNimGame *game);

/* A button's id is its node's. */
YkScene *yk_nim_plan_scene(const YkNimPlan *plan);
char *yk_nim_plan_title(const YkNimPlan *plan);

/* The first `shown` takes, judged. A button's id is the number of its take, from 1. */
YkScene *yk_nim_review_scene(YkRect room, const YkNimGame *game, guint shown);

YkScene *yk_stepping_stones_scene(YkRect room, guint stones);

/* A button's id is its month, plus 1. */
YkScene *yk_rabbits_scene(YkRect room, guint month);

YkScene *yk_square_test_scene(YkRect room, const YkFibonacciTest *test);
