/* Sets a formula of working.h on one line, with its fractions stacked. */
#pragma once

#include "draw/scene.h"

/* `rule`, and then `worked` with its last term in bold. A NULL `worked` adds nothing. It starts at
 * the left of `box`, or in the middle if `font` says so, and is shrunk if it is too wide. */
void yk_formula_draw(YkScene *scene, YkRect box, YkFont font, const char *rule, const char *worked);

/* The same as a question: `rule`, and a blank for its value. */
void yk_formula_ask(YkScene *scene, YkRect box, YkFont font, const char *rule, gboolean paper);
