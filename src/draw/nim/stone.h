/* What the pictures of Fibonacci Nim share: stones, and the players' colours. */
#pragma once

#include "draw/stage.h"
#include "model/nim/game.h"

YkInk yk_nim_ink(guint turn);

/* A pebble that fills about all of `box`. Each `shape` is a little different. */
void yk_stone_draw(YkScene *scene, YkRect box, guint64 shape, YkPen pen);

/* "13 + 3 + 1", cut short past `most` terms. The caller frees it. */
char *yk_nim_terms_text(guint64 pile, guint most);

/* "1, 4", cut short in the same way; empty if no take wins. */
char *yk_nim_takes_text(YkNimPosition position, guint most);
