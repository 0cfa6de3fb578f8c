#include "draw/tax/proof/argument-cards.h"

#include "base/arithmetic/primes.h"
#include "draw/tax/board-layout.h"
#include "draw/tax/proof/signs.h"

static YkCardState rise_state(const YkChainFacts *facts, YkChain chain, guint exponent,
                              gboolean answered) {
  const guint picked = facts->example_exponent;
  if (chain.prime != facts->example.prime && !(facts->rule == YK_RULE_SHARED_ONE && exponent == 0))
    return YK_CARD_NORMAL;
  if (exponent == picked)
    return YK_CARD_KEPT;
  if (!answered || exponent > picked + 1)
    return YK_CARD_NORMAL;
  return exponent < picked ? YK_CARD_TAKEN : YK_CARD_IDLE;
}

static YkCardState worth_state(YkChain chain, guint exponent) {
  if (exponent == 0 || (exponent == 1 && chain.length % 2))
    return YK_CARD_NORMAL;
  return yk_chain_is_picked(chain, exponent, FALSE) ? YK_CARD_KEPT : YK_CARD_TAKEN;
}

static YkCardLook contest_look(const YkChainFacts *facts, YkChain chain, guint exponent) {
  if (exponent == 1 && chain.length % 2)
    return (YkCardLook){YK_CARD_SELECTED,
                        .starred = yk_chain_has_one(chain, facts->rule, facts->answer)};
  return (YkCardLook){exponent ? worth_state(chain, exponent) : YK_CARD_DUE};
}

static YkCardLook best_look(const YkChainFacts *facts, YkChain chain, guint exponent) {
  const gboolean has_one = yk_chain_has_one(chain, facts->rule, facts->answer);
  const gboolean picked = exponent > 0 && yk_chain_is_picked(chain, exponent, has_one);
  return (YkCardLook){picked ? YK_CARD_KEPT : YK_CARD_TAKEN,
                      .starred =
                          yk_cards_find(facts->answer->first, yk_chain_card(chain, exponent)) >= 0};
}

/* A question shows the cards as the step before left them, where it builds on that. */
static YkCardLook chain_look(const YkChainFacts *facts, YkArgumentStepKind kind, gboolean answered,
                             YkChain chain, guint exponent) {
  switch (kind) {
  case YK_ARGUMENT_RISE:
    return (YkCardLook){rise_state(facts, chain, exponent, answered)};
  case YK_ARGUMENT_TOP:
    return (YkCardLook){exponent == chain.length ? YK_CARD_SELECTED : YK_CARD_NORMAL};
  case YK_ARGUMENT_WORTH:
    return (YkCardLook){answered ? worth_state(chain, exponent) : YK_CARD_NORMAL};
  case YK_ARGUMENT_CONTEST:
    return answered ? contest_look(facts, chain, exponent)
                    : (YkCardLook){worth_state(chain, exponent)};
  case YK_ARGUMENT_TOTAL:
    return answered ? best_look(facts, chain, exponent)
                    : (YkCardLook){contest_look(facts, chain, exponent).state};
  case YK_ARGUMENT_ORDERS:
    return best_look(facts, chain, exponent);
  default:
    return (YkCardLook){YK_CARD_NORMAL};
  }
}

static YkCardLook chain_card_look(const YkArgument *argument, YkArgumentLook look, guint index) {
  const YkBoard *board = yk_argument_board(argument);
  const YkChains *chains = argument->chain->chains;
  const guint64 card = yk_board_card(board, index);
  const guint64 multiple = card > 1 ? card : yk_board_chain_of_one(board, index);
  guint at = 0;
  while (multiple % yk_chains_at(chains, at).prime != 0)
    at++;
  return chain_look(argument->chain, yk_argument_step(argument, look.step)->kind, look.answered,
                    yk_chains_at(chains, at), yk_board_divisors(board, index).count);
}

static YkCardLook best_game_look(const YkSolution *solution, guint64 card) {
  const YkCards *order = yk_solution_order(solution);
  for (guint i = 0; i < order->len; i++)
    if (yk_cards_at(order, i) == card)
      return (YkCardLook){YK_CARD_KEPT, .starred = i == 0 && yk_solution_is_proven(solution)};
  return (YkCardLook){YK_CARD_TAKEN};
}

static YkCardLook consecutive_look(const YkArgument *argument, YkArgumentLook look, guint64 card) {
  if (look.step == 0 && !look.answered)
    return (YkCardLook){YK_CARD_NORMAL};
  const YkArgumentStepKind known = yk_argument_step(argument, look.step - !look.answered)->kind;
  if (known == YK_ARGUMENT_SOLVER)
    return best_game_look(argument->solution, card);
  if (known == YK_ARGUMENT_LARGEST_PRIME && card == argument->largest_prime)
    return (YkCardLook){YK_CARD_KEPT, .starred = TRUE};
  if (known != YK_ARGUMENT_ONE_GOES && yk_is_prime(card))
    return (YkCardLook){YK_CARD_DUE};
  return (YkCardLook){card == 1 ? YK_CARD_TAKEN : YK_CARD_NORMAL};
}

YkRect yk_argument_cards_draw(YkScene *scene, YkRect area, const YkArgument *argument,
                              YkArgumentLook look) {
  const YkBoard *board = yk_argument_board(argument);
  const gboolean in_rows = look.step == 0 && !look.answered; /* towers would be the answer */
  g_autofree YkBoardLayout *layout =
      yk_board_layout(board, yk_rect_inset(area, 8),
                      (YkBoardFit){in_rows, .largest = 84, .least = yk_least_card(board)});
  yk_board_links_draw(scene, board, layout);
  for (guint i = 0; i < yk_board_size(board); i++) {
    const guint64 card = yk_board_card(board, i);
    const YkCardLook told = argument->chain ? chain_card_look(argument, look, i)
                                            : consecutive_look(argument, look, card);
    YkCardLook face = yk_legible_card(layout->boxes[i], told.state, look.plain);
    face.starred = told.starred;
    yk_scene_begin(scene, (YkItem){i + 1, YK_ROLE_GROUP, layout->boxes[i]});
    yk_card_draw(scene, layout->boxes[i], card, face);
    yk_scene_end(scene);
  }
  return layout->bounds;
}
