/* The work at one node of the search: which items are too costly to flip, whether the bound's set
 * is playable, and how to split the node. One brancher serves one thread. */
#pragma once

#include "model/tax/solver/losses.h"
#include "model/tax/solver/payer-finder.h"

typedef struct {
  guint item;
  gboolean picked;
  gint64 loss; /* the bound falls by at least this much */
} YkFixing;

typedef enum {
  YK_SPLIT_CORE, /* each choice bars a pick of a core, so one of them must hold */
  YK_SPLIT_HALF, /* the one choice decides a half, which may also go the other way */
  YK_SPLIT_TIES, /* each choice bars a pick of a playable set; if none holds, it is that set */
} YkSplitKind;

typedef struct {
  YkSplitKind kind;
  guint count;
} YkSplit;

typedef struct {
  YkPaths *paths;
  YkLosses *losses;
  YkPeeler *peeler;            /* its `blocked` marks the picks */
  gint64 *loss;                /* estimated, by card */
  YkPayerFinder *payer_finder; /* NULL until it is needed */
  guint16 *picks;
  YkFixing *candidates, *rival;
  YkFixing *choices;
} YkBrancher;

/* For `root` and any narrower bound. Borrows `problem` and `budget`. */
void yk_brancher_init(YkBrancher *brancher, const YkProblem *problem, const YkBound *root,
                      const YkBudget *budget);
void yk_brancher_clear(YkBrancher *brancher);

/* Fixes the items of a settled bound that cannot flip without losing more than `gap`. */
void yk_brancher_fix_costly(YkBrancher *brancher, YkBound *bound, gint64 gap);

/* Peels those of `jammable` that are marked as picks. TRUE if they are playable. */
gboolean yk_brancher_peel(YkBrancher *brancher, const YkIndexList *jammable);

/* Marks the bound's picks first. */
gboolean yk_brancher_peel_bound(YkBrancher *brancher, const YkBound *bound,
                                const YkIndexList *jammable);

/* After fixing and reading, fills `choices`, the most promising first. Totals below `least` are of
 * no interest. The bound is left as it was. */
YkSplit yk_brancher_split(YkBrancher *brancher, YkBound *bound, gint64 least);
