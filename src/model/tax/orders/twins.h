/* Interchangeable picks of one set. Immutable.
 *
 * *Twins* are small bunches of picks that can trade places without changing any condition, such as
 * 123 before 164 and 129 before 172. Only how many twins stand at each stage matters to a count, so
 * k twins of two stages need k + 1 entries in the memo, and not 2^k. */
#pragma once

#include "model/tax/orders/precedence.h"

#define YK_MAX_TWIN_PICKS 16

typedef struct {
  guint count, size; /* how many twins, and the picks of each */
  guint16 *picks;    /* twin after twin, with like picks in like places */
} YkTwinFamily;

/* Of YkTwinFamily. No pick is in two. */
typedef GArray YkTwins;

/* The caller frees them with g_array_unref(). */
YkTwins *yk_twins_find(const YkPrecedence *precedence);

/* Swaps twins in `rest` so that all the rests which differ only by such swaps become the same. */
void yk_twins_sort(const YkTwins *twins, guint64 *rest);

/* How many different rests sort to `sorted`. */
double yk_twins_arrangements(const YkTwins *twins, const guint64 *sorted);

/* Of twins at the same stage, playing the first stands for playing any. So this sets `copies` for
 * the picks of each first twin to the number at its stage, and for those of the others to 0. */
void yk_twins_count_copies(const YkTwins *twins, const guint64 *sorted, guint16 *copies);
