#include "figure/tax/figures.h"

#include "base/language.h"
#include "draw/stage.h"
#include "draw/tax/explain/rules-scene.h"
#include "model/tax/explain/commentary.h"
#include "model/tax/game.h"

enum { SHARED_ONE = 1, SEPARATE_ONES, DIFFERENCE };

static YkChains *chains_of(const YkFigureState *state) {
  return yk_chains_find(yk_board_cards(yk_tax_board(state->page)), NULL);
}

static guint reveal_count(const YkFigureState *state) {
  g_autoptr(YkChains) chains = chains_of(state);
  return chains ? DIFFERENCE : 0;
}

static YkScene *scene(const YkFigureState *state, YkRect room) {
  g_autoptr(YkCards) cards = yk_tax_cards(state->page);
  g_autoptr(YkChains) chains = chains_of(state);
  if (!chains) {
    g_autoptr(GError) cause = NULL;
    yk_chains_separate_board(cards, &cause);
    return yk_stage_notice(room, _("Two rules"), cause->message);
  }
  g_autoptr(YkChainAnswer) shared =
      state->revealed >= SHARED_ONE ? yk_chain_answer_new(chains, YK_RULE_SHARED_ONE) : NULL;
  g_autoptr(YkChainAnswer) separate =
      state->revealed >= SEPARATE_ONES ? yk_chain_answer_new(chains, YK_RULE_SEPARATE_ONES) : NULL;
  g_autofree char *sentence =
      state->revealed >= DIFFERENCE
          ? yk_comment_on_rules(chains, shared)
          : g_strdup(state->asked ? "" : _("What changes if each chain has a card 1 of its own?"));
  return yk_rules_scene(
      &(YkRulesShown){cards, chains, {shared, separate}, sentence, state->plain, state->paper},
      room);
}

static char *answer(const YkFigureState *state) {
  g_autoptr(YkChains) chains = chains_of(state);
  if (!chains)
    return NULL;
  g_autoptr(YkChainAnswer) shared = yk_chain_answer_new(chains, YK_RULE_SHARED_ONE);
  g_autoptr(YkChainAnswer) separate = yk_chain_answer_new(chains, YK_RULE_SEPARATE_ONES);
  return yk_comment_on_totals(shared, separate);
}

const YkFigure yk_rules_figure = {
    .id = "rules",
    .title = N_("Two rules"),
    .scene = scene,
    .reveal_count = reveal_count,
    .answer = answer,
    .printing = YK_PRINT_AS_STEP,
    .opens_answered = TRUE,
};
