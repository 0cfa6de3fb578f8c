/* The pictures of a Fibonacci Nim page. Each fills `room` if it takes one, and belongs to the
 * caller. With `paper`, what is not yet revealed is a blank to fill in. One that is `asked` has no
 * question of its own. */
#pragma once

#include "draw/nim/pile.h"
#include "model/nim/fibonacci.h"
#include "model/nim/plan.h"

YkScene *yk_nim_play_scene(YkRect room, const YkNimGame *game, YkNimLook look);

/* Who wins the `opened` piles from 2 to `largest`, and why for `explained`, unless that is 0. A
 * button's id is its pile. */
YkScene *yk_nim_chart_scene(YkRect room, guint largest, const YkCards *opened, guint explained,
                            gboolean asked, gboolean paper);

/* A button's id is its node's. */
YkScene *yk_nim_plan_scene(const YkNimPlan *plan, gboolean asked, gboolean paper);

/* The game, with its first `judged` takes judged, and then who could force a win. A button's id is
 * the number of its take, from 1. */
YkScene *yk_nim_review_scene(YkRect room, const YkNimGame *game, guint judged, gboolean asked,
                             gboolean paper);

/* The ways to each stone up to `reached`, which is at least 1. */
YkScene *yk_stepping_stones_scene(YkRect room, guint stones, guint reached, gboolean asked,
                                  gboolean paper);

/* Up to this month, each pair of rabbits is drawn. */
#define YK_LAST_MONTH_DRAWN 12

/* A button's id is its month, plus 1. */
YkScene *yk_rabbits_scene(YkRect room, guint month, gboolean paper);

/* Its answers are the two checks, and then the verdict. */
#define YK_SQUARE_TEST_ANSWERS 3
YkScene *yk_square_test_scene(YkRect room, const YkFibonacciTest *test, guint revealed,
                              gboolean asked, gboolean paper);
