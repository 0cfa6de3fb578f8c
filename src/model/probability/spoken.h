/* Formulas in words, since screen readers skip or garble ∩, ᶜ, | and /. The caller frees each
 * string. */
#pragma once

/* "A and not B" for "A∩Bᶜ". Any other word stays as it is. */
char *yk_event_spoken(const char *symbol);

/* A formula of working.h: "probability of A given B equals 2 over 5" for "P(A|B) = 2/5". */
char *yk_formula_spoken(const char *formula);
