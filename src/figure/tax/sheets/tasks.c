#include "figure/tax/sheets/tasks.h"

#include "base/language.h"

static gpointer find_boards(const YkTaskInput *input, const YkBudget *budget, GError **error) {
  return yk_board_set_new(input->page, budget, error);
}

const YkTask yk_board_set_task = {
    .doing = N_("Finding the boards…"),
    .key = yk_board_set_key,
    .work = find_boards,
    .free = (GDestroyNotify)yk_board_set_free,
};
