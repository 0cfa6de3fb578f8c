/* A labelled field for the class's number for one first card, in the foot of a view. Enter goes on
 * to the next card, so that all of them can be typed in one go. A digit typed on the view's picture
 * comes here too. */
#pragma once

#include "model/tax/explain/classwork.h"
#include "ui/view.h"

#define YK_TYPE_TALLY_FIELD (yk_tally_field_get_type())
G_DECLARE_FINAL_TYPE(YkTallyField, yk_tally_field, YK, TALLY_FIELD, GtkBox)

/* Call it from the view's show_page(). It hides unless `wanted`, and on a board with no pick. */
void yk_tally_field_show(YkTallyField *field, YkTally tally, gboolean wanted);

/* The card that the teacher has turned it to, or 0. */
guint64 yk_tally_field_card(YkTallyField *field);

/* Turns to a first card, and refreshes the view. */
void yk_tally_field_choose(YkTallyField *field, guint64 card, gboolean focus);

/* Changes that card's number by one, as far as it can go. */
void yk_tally_field_count(YkTallyField *field, int direction);
