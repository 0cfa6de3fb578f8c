#include "draw/tax/orders/caption.h"

#include "base/arithmetic/primes.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "base/text/number-text.h"

#define LONGEST_BOARD_TEXT 40

YkInk yk_line_hue(guint64 card) {
  YkFactors factors = yk_factorise(card);
  return yk_ink_prime(factors.at[factors.count - 1].prime);
}

void yk_legend_add_hues(YkLegend *legend) {
  YkRect sample = yk_legend_add(legend, 27, _("the card’s largest prime factor"));
  static const guint64 primes[] = {2, 3, 5};
  for (guint i = 0; i < G_N_ELEMENTS(primes); i++)
    yk_scene_box(legend->scene, (YkRect){sample.x + 9 * i, sample.y + 3, 8, 14}, 2,
                 (YkPen){yk_ink_prime(primes[i])});
}

static char *board_name(const YkBoard *board) {
  g_autoptr(YkCards) cards = yk_cards_copy(yk_board_cards(board));
  yk_cards_sort(cards);
  g_autofree char *typed = yk_card_text_write(cards);
  if (cards->len > 0 && strlen(typed) <= LONGEST_BOARD_TEXT) {
    g_autofree char *shown = yk_card_text_show(cards);
    GString *text = g_string_new(shown);
    g_string_replace(text, "-", "–", 0);
    return g_string_free(text, FALSE);
  }
  g_autofree char *count = yk_number_text(yk_board_size(board));
  return g_strdup_printf(ngettext("%s card", "%s cards", yk_board_size(board)), count);
}

static char *board_and_rule(const YkBoard *board) {
  g_autofree char *name = board_name(board);
  if (yk_board_rule(board) == YK_RULE_SHARED_ONE)
    return g_steal_pointer(&name);
  return g_strdup_printf("%s · %s", name, _("Separate ones"));
}

void yk_caption_title(YkScene *picture, const char *kind, const YkSolution *solution) {
  g_autofree char *board = board_and_rule(yk_solution_position(solution)->board);
  g_autofree char *best = yk_number_text(yk_solution_best(solution));
  /* Translators: a kind of picture, the cards of a board, and a number. */
  yk_scene_info(picture)->title =
      g_strdup_printf(_("%s · board: %s · best total %s"), kind, board, best);
}

YkScene *yk_caption_no_picks(const YkSolution *solution) {
  YkScene *scene = yk_scene_new();
  yk_caption_title(scene, _("Optimal orders"), solution);
  yk_scene_info(scene)->largest_zoom = 1.25;
  yk_scene_label(scene, (YkRect){0, 0, 520, 36}, (YkFont){24, .bold = TRUE},
                 _("No card can be picked"));
  yk_scene_paragraph(
      scene, (YkPoint){0, 46}, 520, (YkFont){16, YK_INK(MUTED)},
      _("No card has a proper divisor on this board. The best total is 0, and the only "
        "order is to pick nothing."));
  return scene;
}

char *yk_orders_text(mpz_srcptr count) {
  g_autofree char *number = yk_count_text(count);
  return g_strdup_printf(ngettext("%s order", "%s orders", mpz_cmp_ui(count, 1) == 0 ? 1 : 2),
                         number);
}
