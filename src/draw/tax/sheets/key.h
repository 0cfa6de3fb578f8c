/* The teacher's answer keys. They are drawn from what figure/tax/sheets has worked out. */
#pragma once

#include "draw/tax/sheets/sheet.h"
#include "model/tax/explain/strategy.h"
#include "model/tax/orders/orders.h"
#include "model/tax/proof/argument/argument.h"
#include "model/tax/proof/story.h"

#define YK_KEY_PICTURE_HEIGHT 640

/* All that the full key of one board shows. */
typedef struct {
  YkSolution *solution;
  YkFirstTable *table;
  YkOrders *orders;
  GPtrArray *games;                     /* of YkCards: each strategy's, if any card can be picked */
  GPtrArray *first_sets, *first_orders; /* of YkCards: as many as are worth printing, if known */
  gboolean more_orders;
  YkScene *picture;     /* of the orders; NULL if none could be read on one page */
  YkArgument *argument; /* NULL unless the board is a chain board or 1–n */
  YkProofStory *story;
} YkKeyContent;

/* A figure that is not proven says so. */
void yk_key_add(const YkSheet *sheet, const YkKeyContent *content);

/* One board of a class set, in a row. */
typedef struct {
  YkSolution *solution;
  YkGoal level;
  YkProof *proof; /* NULL if none was found in time */
} YkKeyRow;

/* The key of a class set, from a row for each of its boards. */
void yk_set_key_add(const YkSheet *sheet, const YkKeyRow *rows);
