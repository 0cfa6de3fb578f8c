/* The views of the current page, as a stack with a child for each tab. A view is made when its tab
 * first shows. Its action "deck.show-tab" serves yk_view_show_tab(). */
#pragma once

#include <adwaita.h>

#define YK_TYPE_DECK (yk_deck_get_type())
G_DECLARE_FINAL_TYPE(YkDeck, yk_deck, YK, DECK, AdwBin)

GtkStack *yk_deck_stack(YkDeck *deck);

/* Makes the views anew if the current page is another. */
void yk_deck_follow(YkDeck *deck);

/* Makes them anew in any case, with every answer hidden again. */
void yk_deck_reset(YkDeck *deck);

/* Whether the tabs that show answers start covered. */
void yk_deck_set_covered(YkDeck *deck, gboolean covered);

void yk_deck_show_tab(YkDeck *deck, guint index);

/* A clicker's step in the view that shows. FALSE if it has none to take. */
gboolean yk_deck_step(YkDeck *deck, int direction);

/* Gives the keyboard to the view that shows. */
void yk_deck_focus(YkDeck *deck);
