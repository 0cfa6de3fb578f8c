/* Random boards for the finder to try: of the size asked for, with a fair chance of fitting. */
#pragma once

#include "model/tax/goals/finder.h"

/* Refuses a query that no board can meet, where that is plain without searching. */
gboolean yk_candidates_exist(const YkFinderQuery *query, GError **error);

/* Rising. The caller frees it. */
YkCards *yk_candidate_new(const YkFinderQuery *query, GRand *random);
