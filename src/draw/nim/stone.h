/* What the pictures of Fibonacci Nim share: stones, and the players' colours. */
#pragma once

#include "draw/stage.h"
#include "model/nim/words.h"

YkInk yk_nim_ink(guint turn);

/* A pebble that fills about all of `box`. Each `shape` is a little different. */
void yk_stone_draw(YkScene *scene, YkRect box, guint64 shape, YkPen pen);
