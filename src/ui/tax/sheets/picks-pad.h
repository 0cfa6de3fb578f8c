/* Enters one answer by clicks: a name, a board of the page's set, and its picks. */
#pragma once

#include "model/tax/marking/answers.h"
#include "ui/view.h"

G_DECLARE_FINAL_TYPE(YkPicksPad, yk_picks_pad, YK, PICKS_PAD, YkView)

/* A list of that answer; empty if no card has been clicked. The caller frees it. */
YkAnswers *yk_picks_pad_answers(YkPicksPad *pad);

/* Clears the name and the picks, and turns to the next board. */
void yk_picks_pad_next(YkPicksPad *pad);
