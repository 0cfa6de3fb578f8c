/* A popover that fills in an entry by clicks or touches, for a board with no keyboard in reach.
 * Its OK key acts as Enter does in the entry; closing it otherwise changes nothing. */
#pragma once

#include <gtk/gtk.h>

#define YK_TYPE_KEYPAD (yk_keypad_get_type())
G_DECLARE_FINAL_TYPE(YkKeypad, yk_keypad, YK, KEYPAD, GtkPopover)

/* Its parent must be a GtkEntry. One whose input purpose is digits gets no signs. */
void yk_keypad_open(YkKeypad *keypad);
