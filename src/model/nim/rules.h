/* Fibonacci Nim. The first player takes at least one stone and not all. After that, each takes from
 * one up to twice what the other just took. Whoever takes the last stone wins. */
#pragma once

#include <glib.h>

#define YK_NIM_MAX_PILE G_GUINT64_CONSTANT(1000000000000000000)

typedef struct {
  guint64 pile;
  guint64 limit; /* the largest take allowed; never more than the pile */
  guint64 last;  /* the take before, or 0 at the opening */
  guint turn;    /* 0 for whoever moved first, 1 for the other */
} YkNimPosition;

/* Refuses a pile with which no game can start. */
gboolean yk_nim_check_pile(guint64 pile, GError **error);

/* Reads a typed starting pile. */
gboolean yk_nim_read_pile(const char *text, guint64 *pile, GError **error);

YkNimPosition yk_nim_opening(guint64 pile);

/* Refuses a take that the rules forbid, and says which rule. */
gboolean yk_nim_check_take(YkNimPosition position, guint64 take, GError **error);

/* The position after a legal take. */
YkNimPosition yk_nim_after(YkNimPosition position, guint64 take);
