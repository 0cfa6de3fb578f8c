/* How to win Fibonacci Nim (Whinihan, 1963), and the computer's play.
 *
 * Write the pile as its Zeckendorf terms. The player to move wins just when the smallest term may
 * be taken. So a take wins if it is a run of the smallest terms, and twice it is less than the
 * next. */
#pragma once

#include "base/cards.h"
#include "model/nim/rules.h"

/* Whether the player to move wins against any play. */
gboolean yk_nim_wins(YkNimPosition position);

/* Every winning take, rising. The caller owns them. */
YkCards *yk_nim_winning_takes(YkNimPosition position);

/* The largest winning take, which ends the game soonest; 0 if there is none. */
guint64 yk_nim_best_take(YkNimPosition position);

/* The largest take after which the other player cannot take all the rest; 0 if there is none. */
guint64 yk_nim_largest_safe_take(YkNimPosition position);

/* The take that leaves the nearest Fibonacci number, if it is legal and yet loses (4 from 12); or
 * 0. */
guint64 yk_nim_trap(YkNimPosition position);

typedef enum {
  YK_NIM_PERFECT,
  YK_NIM_BEATABLE, /* never overlooks the last stone, but often a winning take */
} YkNimSkill;

/* A legal take from a pile that is not empty. The same seed and position give the same take. */
guint64 yk_nim_computer_take(YkNimPosition position, YkNimSkill skill, guint32 seed);

typedef enum {
  YK_NIM_KEPT_WIN,
  YK_NIM_LOST_WIN,
  YK_NIM_HAD_NO_WIN,
} YkNimVerdict;

YkNimVerdict yk_nim_judge(YkNimPosition position, guint64 take);
