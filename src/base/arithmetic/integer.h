/* What can be said of 64-bit numbers without factorising them. All is exact and thread-safe. */
#pragma once

#include <glib.h>

gboolean yk_is_prime(guint64 n);

guint64 yk_gcd(guint64 a, guint64 b);

/* The square root, rounded down. */
guint64 yk_square_root(guint64 n);
