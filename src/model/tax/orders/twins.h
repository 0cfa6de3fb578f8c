/* Interchangeable picks of one set. Immutable.
 *
 * *Twins* are small bunches of picks that can trade places without changing any condition, such as
 * 123 before 164 and 129 before 172. Only how many twins stand at each stage matters to a count, so
 * k twins of two stages need k + 1 entries in the memo, and not 2^k.
 *
 * A twin may also wait for picks that the others do not, its *gate*. It is like them once those are
 * played, and until then it is untouched. */
#pragma once

#include "model/tax/orders/precedence.h"

#define YK_MAX_TWIN_PICKS 16

typedef struct {
  guint count, size; /* how many twins, and the picks of each */
  guint16 *picks;    /* twin after twin, with like picks in like places */
  guint words;
  guint64 *members; /* all those picks */
  guint64 *gates;   /* a row for each twin, which includes the row before */
} YkTwinFamily;

/* Of YkTwinFamily. No pick is in two. */
typedef GArray YkTwins;

/* The caller frees them with g_array_unref(). */
YkTwins *yk_twins_find(const YkPrecedence *precedence);

void yk_twin_family_sort(const YkTwinFamily *family, guint64 *rest);

/* Swaps twins in `rest` so that all the rests which differ only by such swaps become the same.
 * `rest` lies within `sorted`, which needs no swaps: all the picks, if nothing smaller is known. */
YK_INLINE void yk_twins_sort(const YkTwins *twins, guint64 *rest, const guint64 *sorted,
                             guint words) {
  for (guint i = 0; i < twins->len; i++) {
    const YkTwinFamily *family = &g_array_index(twins, YkTwinFamily, i);
    guint64 gone = 0, left = 0;
    for (guint w = 0; w < words; w++) {
      gone |= family->members[w] & sorted[w] & ~rest[w];
      left |= family->members[w] & rest[w];
    }
    if (gone && left)
      yk_twin_family_sort(family, rest);
  }
}

/* How many different rests sort to `sorted`. */
double yk_twins_arrangements(const YkTwins *twins, const guint64 *sorted);

/* Of twins at the same stage, playing the first stands for playing any. So this takes the picks of
 * the others out of `open`, and adds their number to `others` for each pick of the first. */
void yk_twins_merge_moves(const YkTwins *twins, const guint64 *sorted, guint64 *open,
                          guint16 *others);
