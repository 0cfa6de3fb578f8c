/* What `solve` found out, and its two ways of saying so. */
#pragma once

#include "model/tax/orders/orders.h"
#include "model/tax/solver/first-table.h"

typedef struct {
  const YkSolution *solution;
  const YkFirstTable *table; /* NULL unless asked for */
  const YkOrders *orders;    /* likewise */
} YkSolveAnswer;

void yk_solve_answer_print_json(const YkSolveAnswer *answer);
void yk_solve_answer_print_text(const YkSolveAnswer *answer);
