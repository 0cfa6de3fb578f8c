#include "draw/tax/explain/rules-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/tax/explain/chain-columns.h"
#include "draw/tax/explain/props.h"
#include "model/tax/explain/steps.h"

#define FOOT_HEIGHT 56.0
#define FIGURE_HEIGHT 54.0

typedef struct {
  YkRule rule;
  const YkChainAnswer *answer;
} Side;

static YkCardLook best_look(YkChain chain, guint exponent, gconstpointer data) {
  const Side *side = data;
  return yk_chain_best_look(chain, exponent, side->rule, side->answer);
}

static void draw_figure(YkScene *scene, YkRect box, YkAlign align, const char *rule,
                        const char *name, const char *value) {
  yk_stage_name(scene, box, "%s. %s: %s", rule, name, value);
  box = yk_rect_around(yk_rect_centre(box), box.width - 8, FIGURE_HEIGHT);
  yk_scene_text(scene, yk_cut_top(&box, 20, 0), (YkFont){15, YK_INK(MUTED), align}, name);
  yk_scene_text(scene, box, (YkFont){28, .align = align, .bold = TRUE}, value);
}

static void draw_side(YkScene *scene, YkRect panel, const YkChains *shown, guint total, Side side) {
  const char *title = side.rule == YK_RULE_SHARED_ONE ? _("One shared 1") : _("Separate ones");
  yk_scene_box(scene, panel, 14, (YkPen){YK_INK(PANEL)});
  panel = yk_rect_inset(panel, 8);
  yk_scene_text(scene, yk_cut_top(&panel, 32, 0), (YkFont){22, .bold = TRUE}, title);
  /* The figures go under a wide board, and beside a tall one. */
  const gboolean under = shown->len > 3;
  g_autoptr(YkScene) columns = yk_chain_columns(shown, total, side.rule, best_look, &side);
  yk_scene_place(scene,
                 under ? yk_cut_top(&panel, panel.height - FIGURE_HEIGHT, 0)
                       : yk_cut_left(&panel, panel.width * 0.62, 0),
                 1.1, columns);

  const char *names[] = {_("Best total"), _("Optimal first card"),
                         C_("how many", "Optimal orders")};
  char *values[] = {yk_number_text_big(side.answer->best), yk_step_list(side.answer->first, ", "),
                    yk_count_text(side.answer->orders)};
  const double share = (under ? panel.width : panel.height) / 3;
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    draw_figure(scene, (under ? yk_cut_left : yk_cut_top)(&panel, share, 0),
                under ? YK_ALIGN_CENTRE : YK_ALIGN_LEFT, title, names[i], values[i]);
    g_free(values[i]);
  }
}

static char *difference_text(const YkChains *chains, const YkChainAnswer *shared) {
  if (chains->len == 1)
    return g_strdup(_("With only one chain, the two rules are the same."));
  g_autoptr(YkCards) losers = yk_cards_new();
  for (guint i = 0; i < chains->len; i++)
    if (yk_chains_at(chains, i).length % 2 && yk_chains_at(chains, i).prime != shared->winner)
      yk_cards_add(losers, yk_chains_at(chains, i).prime);
  if (!shared->winner)
    return g_strdup(
        _("No chain has odd length, so no card 1 gains anything, and the two rules agree."));
  if (losers->len == 0)
    return g_strdup(_(
        "Only one chain has odd length, so the totals agree. With a card 1 of its own, though, its prime need not go first."));
  g_autofree char *gain = yk_step_sum(losers);
  return g_strdup_printf(
      _("With separate ones there is no contest: every chain of odd length gains its prime. The total rises by %s."),
      gain);
}

YkScene *yk_rules_scene(const YkBoard *board, YkRect room) {
  YkChainBreak why;
  g_autoptr(YkChains) chains = yk_chains_find(yk_board_cards(board), &why);
  if (!chains) {
    g_autofree char *cause = yk_chain_break_text(&why);
    g_autofree char *text =
        g_strdup_printf(_("The separate-ones rule needs a chain board. %s"), cause);
    return yk_stage_notice(room, _("Two rules"), text);
  }
  g_autoptr(YkChainAnswer) shared = yk_chain_answer_new(chains, YK_RULE_SHARED_ONE);
  g_autoptr(YkChainAnswer) separate = yk_chain_answer_new(chains, YK_RULE_SEPARATE_ONES);
  g_autoptr(YkChains) shown = yk_chains_worth_showing(chains, shared->winner);
  YkScene *scene = yk_stage_new(room, g_strdup(_("Two rules")), &room);
  YkRect panels = yk_cut_top(&room, room.height - FOOT_HEIGHT - 4, 4);
  draw_side(scene, yk_cut_left(&panels, panels.width / 2 - 6, 12), shown, chains->len,
            (Side){YK_RULE_SHARED_ONE, shared});
  draw_side(scene, panels, shown, chains->len, (Side){YK_RULE_SEPARATE_ONES, separate});
  g_autofree char *difference = difference_text(chains, shared);
  yk_stage_caption(scene, room, (YkFont){19}, difference);
  return scene;
}
