#include "model/tax/proof/argument/argument.h"

#include "model/tax/proof/argument/prime-steps.h"

gboolean yk_argument_fits(const YkBoard *board) {
  const guint size = yk_board_size(board);
  g_autoptr(YkChains) chains = yk_chains_find(yk_board_cards(board), NULL);
  return chains || (size > 1 && yk_board_card(board, size - 1) == size);
}

YkArgument *yk_argument_new(const YkSolution *solution) {
  if (!yk_argument_fits(yk_solution_position(solution)->board))
    return NULL;
  YkArgument *argument = g_new0(YkArgument, 1);
  argument->solution = yk_solution_ref(solution);
  argument->steps = yk_argument_steps_new();
  argument->chain = yk_chain_facts_new(solution);
  if (argument->chain)
    yk_chain_steps_add(argument->steps, argument->chain);
  else
    argument->largest_prime = yk_prime_steps_add(argument->steps, solution);
  return argument;
}

void yk_argument_free(YkArgument *argument) {
  g_clear_pointer(&argument->chain, yk_chain_facts_free);
  g_array_unref(argument->steps);
  yk_solution_unref(argument->solution);
  g_free(argument);
}

char *yk_argument_summary(const YkArgument *argument) {
  GString *line = g_string_new(NULL);
  for (guint i = 0; i < argument->steps->len; i++) {
    const YkArgumentStep *step = yk_argument_step(argument, i);
    if (step->kind != YK_ARGUMENT_TOTAL && step->kind != YK_ARGUMENT_SOLVER)
      continue;
    for (guint w = 0; w < step->working->len; w++) {
      const YkWorking *working = &g_array_index(step->working, YkWorking, w);
      if (working->strong || step->kind == YK_ARGUMENT_SOLVER)
        g_string_append_printf(line, "%s%s", line->len ? "  ·  " : "", working->text);
    }
  }
  return g_string_free(line, FALSE);
}
