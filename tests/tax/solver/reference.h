/* The boards with known answers in tests/data, and other boards that tests and benchmarks share. */
#pragma once

#include "model/tax/solver/solution.h"

#include <json-glib/json-glib.h>

/* The objects of a file with one on each line. The caller frees them. */
GPtrArray *reference_boards(const char *path);
YkCards *reference_cards(JsonArray *array);

typedef struct {
  guint64 best, sets;
  char *orders; /* NULL where nobody has counted them */
} Consecutive;

/* The rows of consecutive.tsv, by n. The caller frees them. */
GArray *reference_consecutive(const char *path);

/* The caller frees these. */
YkCards *cards_up_to(guint64 last);
YkCards *cards_dividing(guint64 number);

/* A random `count` of `cards`, which it takes and returns. */
YkCards *cards_sampled(GRand *random, YkCards *cards, guint count);

/* Copies of a board with two optimal sets, each scaled by a prime of its own and by `scale`. */
YkCards *cards_with_ties(guint copies, guint64 scale);

/* The start of a game on the cards, which need not be sorted. Takes `cards`. */
YkPosition *position_of(YkCards *cards);
