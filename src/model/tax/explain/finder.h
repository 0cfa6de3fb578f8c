/* Finds boards that make a point. The solver verifies each, and a seed always gives the same.
 * Lessons save a class set as its seed, so that holds from one release to the next too. */
#pragma once

#include "base/budget.h"
#include "base/cards.h"

#define YK_FINDER_LEAST_SIZE 3
#define YK_FINDER_MOST_SIZE 60
#define YK_FINDER_LARGEST 1000000
#define YK_FINDER_MOST_BOARDS 1000
#define YK_FINDER_SECONDS 10 /* a fitting budget */

typedef enum {
  YK_RECIPE_PRIME_FAILS,   /* a chain board on which the largest prime fails */
  YK_RECIPE_SEVERAL_FIRST, /* a chain board with several best first cards */
  YK_RECIPE_ALL_FAIL,      /* all four strategies fail */
  YK_RECIPE_SEVERAL_SETS,  /* several optimal sets */
  YK_RECIPE_COUNT,
} YkRecipe;

typedef struct {
  YkRecipe recipe;
  guint size;      /* how many cards, within the limits above */
  guint64 largest; /* no card is larger */
  guint32 seed;
} YkFinderQuery;

/* Its name on the command line, such as "all-fail", and its translated title. */
const char *yk_recipe_id(YkRecipe recipe);
const char *yk_recipe_title(YkRecipe recipe);

/* A size at which the recipe has many boards up to 100. */
guint yk_recipe_usual_size(YkRecipe recipe);

/* A random seed, short enough to write down. */
guint32 yk_finder_new_seed(void);

/* The recipe with that id, or a refusal that lists them. */
gboolean yk_recipe_read(const char *id, YkRecipe *recipe, GError **error);

/* `count` different boards, each a rising YkCards; a larger count only adds to the list. NULL, with
 * the reason, for a query that cannot be met or if too few are found. The caller frees the array.
 */
GPtrArray *yk_find_boards(const YkFinderQuery *query, guint count, const YkBudget *budget,
                          GError **error);
