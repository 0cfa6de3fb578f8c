/* Random boards for the finder to try. They have the wished size, and a fair chance of fitting. */
#pragma once

#include "model/tax/lesson/finder.h"

/* Refuses a wish that no board can meet, where that is plain without searching. */
gboolean yk_candidates_exist(const YkWish *wish, GError **error);

/* Rising. The caller frees it. */
YkCards *yk_candidate_new(const YkWish *wish, GRand *random);
