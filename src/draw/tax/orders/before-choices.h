/* The choices of a Before picture, each as a sentence, in columns. */
#pragma once

#include "draw/scene.h"
#include "model/tax/pictures/before.h"

typedef struct {
  GPtrArray *sentences; /* one for each choice */
  double width;         /* of a column */
  double *heights;
} YkChoiceTexts;

/* `before` may have no choices. A sentence wraps if it is wider than `widest`. */
YkChoiceTexts yk_choice_texts(const YkBefore *before, double widest);
void yk_choice_texts_clear(YkChoiceTexts *texts);

YkPoint yk_choices_size(const YkChoiceTexts *texts, guint columns);

/* `made` says for each pick whether it has been played; its choice is then settled. */
void yk_choices_draw(YkScene *scene, YkPoint corner, const YkChoiceTexts *texts, guint columns,
                     const YkBefore *before, const guint8 *made);

/* The mark of a choice. */
void yk_diamond_draw(YkScene *scene, YkPoint centre);
