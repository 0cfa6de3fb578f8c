/* Breaks a number that trial division could not. */
#pragma once

#include <glib.h>

/* Some divisor other than 1 and `n`, which must be odd and composite. */
guint64 yk_split(guint64 n);
