#include "draw/tax/explain/rules-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/tax/board-layout.h"
#include "draw/tax/explain/parts.h"

#define FOOT_HEIGHT 54.0
#define FIGURE_HEIGHT 60.0
#define MOST_CARDS 60 /* a larger board shows only its figures */
#define MOST_FIRST_CARDS 5

/* Who ends up with each card in the best game, with a star on each optimal first card. */
static void draw_board(YkScene *scene, YkRect box, const YkRulesShown *shown, YkRule rule) {
  const YkChainAnswer *answer = shown->answers[rule];
  g_autoptr(YkBoard) board = rule == YK_RULE_SHARED_ONE
                                 ? yk_board_new(shown->cards)
                                 : yk_chains_separate_board(shown->cards, NULL);
  g_autoptr(YkCards) kept = yk_cards_new();
  for (guint i = 0; answer && i < shown->chains->len; i++) {
    const YkChain chain = yk_chains_at(shown->chains, i);
    g_autoptr(YkCards) picks = yk_chain_picks(chain, yk_chain_has_one(chain, rule, answer));
    g_array_append_vals(kept, picks->data, picks->len);
  }
  yk_cards_sort(kept);
  g_autofree YkBoardLayout *layout = yk_board_layout(board, box, (YkBoardFit){.largest = 76});
  yk_board_links_draw(scene, board, layout);
  for (guint i = 0; i < yk_board_size(board); i++) {
    const guint64 card = yk_board_card(board, i);
    YkCardLook look = {.plain = shown->plain || yk_too_small_for_factors(layout->boxes[i].height)};
    if (answer) {
      look.state = yk_cards_find(kept, card) >= 0 ? YK_CARD_KEPT : YK_CARD_TAKEN;
      look.starred = yk_cards_find(answer->first, card) >= 0;
    }
    yk_card_draw(scene, layout->boxes[i], card, look);
  }
}

static char *first_cards_text(const YkCards *first) {
  g_autoptr(YkCards) head = yk_cards_head(first, MOST_FIRST_CARDS);
  g_autofree char *list = yk_cards_join(head, ", ");
  return g_strconcat(list, first->len > head->len ? ", …" : "", NULL);
}

static void draw_side(YkScene *scene, YkRect panel, const YkRulesShown *shown, YkRule rule) {
  const YkChainAnswer *answer = shown->answers[rule];
  const char *title = rule == YK_RULE_SHARED_ONE ? _("One shared 1") : _("Separate ones");
  yk_scene_box(scene, panel, 14, (YkPen){YK_INK(PANEL)});
  panel = yk_rect_inset(panel, 8);
  yk_scene_label(scene, yk_cut_top(&panel, 32, 4), (YkFont){22, .bold = TRUE}, title);
  /* The figures go under a wide board, and beside a tall one. */
  const gboolean pictured = shown->cards->len <= MOST_CARDS;
  const gboolean under = pictured && shown->chains->len > 4;
  if (pictured)
    draw_board(scene,
               yk_rect_inset(under ? yk_cut_top(&panel, panel.height - FIGURE_HEIGHT, 0)
                                   : yk_cut_left(&panel, panel.width - 166, 0),
                             6),
               shown, rule);

  const char *names[] = {_("Best total"), _("Optimal first card"),
                         C_("how many", "Optimal orders")};
  g_auto(GStrv) values = g_new0(char *, G_N_ELEMENTS(names) + 1);
  if (answer) {
    values[0] = yk_number_text_big(answer->best);
    values[1] = first_cards_text(answer->first);
    values[2] = yk_count_text(answer->orders);
  }
  const double share = (under ? panel.width : panel.height) / 3;
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    YkRect box = (under ? yk_cut_left : yk_cut_top)(&panel, share, 0);
    yk_stage_name(scene, box, "%s. %s: %s", title, names[i], answer ? values[i] : "?");
    box = yk_rect_around(yk_rect_centre(box), box.width - 4, FIGURE_HEIGHT);
    yk_scene_text(scene, yk_cut_top(&box, 24, 0), (YkFont){YK_LEAST_WORDS, YK_INK(MUTED)},
                  names[i]);
    if (answer)
      yk_scene_text(scene, box, (YkFont){30, .bold = TRUE}, values[i]);
    else
      yk_blank_draw(scene, yk_rect_around(yk_rect_centre(box), 84, box.height - 2), shown->paper);
  }
}

YkScene *yk_rules_scene(const YkRulesShown *shown, YkRect room) {
  YkScene *scene = yk_stage_new(room, g_strdup(_("Two rules")), &room);
  const YkRect foot = yk_cut_bottom(&room, FOOT_HEIGHT, 4);
  draw_side(scene, yk_cut_left(&room, room.width / 2 - 6, 12), shown, YK_RULE_SHARED_ONE);
  draw_side(scene, room, shown, YK_RULE_SEPARATE_ONES);
  yk_stage_caption(scene, foot, (YkFont){19}, shown->sentence);
  return scene;
}
