/* The board as text to type, paste or drop. What it reads is only a preview until Enter, the button
 * or leaving the field makes it the board, so a mistake never harms the board.
 *
 * Signal: previewed (const YkCards *), with NULL when there is nothing new to show. */
#pragma once

#include "ui/view.h"

#define YK_TYPE_BOARD_TEXT (yk_board_text_get_type())
G_DECLARE_FINAL_TYPE(YkBoardText, yk_board_text, YK, BOARD_TEXT, YkView)
