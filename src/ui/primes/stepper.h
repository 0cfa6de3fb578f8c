/* Rewind, back, play and step, for a value of the page that counts steps. In a template it is a
 * "YkStepper". */
#pragma once

#include "ui/primes/views.h"

G_DECLARE_FINAL_TYPE(YkStepper, yk_stepper, YK, STEPPER, GtkBox)

/* Call it whenever the page is shown. `view` holds the stepper. The value runs from 0 to `last`,
 * and playing rests at `rest`. */
void yk_stepper_show(YkStepper *stepper, YkView *view, YkLabValue which, guint64 rest,
                     guint64 last);

/* FALSE at either end. */
gboolean yk_stepper_step(YkStepper *stepper, int direction);
