#include "draw/tax/explain/chain-columns.h"

#include "base/language.h"

#define CARD_HEIGHT 60.0
#define ROW_STEP 72.0
#define COLUMN_GAP 26.0
#define BASE_GAP 20.0 /* more room above a shared 1, for the lines that fan out of it */
#define LOW_CARDS 4
#define HIGH_CARDS 3

static gboolean is_shortened(YkChain chain) {
  return chain.length > LOW_CARDS + 1 + HIGH_CARDS;
}

static double column_width(YkChain chain) {
  return MAX(72, yk_card_width(yk_chain_card(chain, chain.length), CARD_HEIGHT));
}

static YkPen link_pen(YkChain chain) {
  return (YkPen){.stroke = yk_ink_prime(chain.prime), .width = 3};
}

static void draw_column(YkScene *scene, YkChain chain, YkRect bottom, YkChainLookFunc look,
                        gconstpointer data) {
  const guint rows = is_shortened(chain) ? LOW_CARDS + 1 + HIGH_CARDS : chain.length;
  const double middle = bottom.x + bottom.width / 2;
  for (guint row = 1; row <= rows; row++) {
    YkRect box = bottom;
    box.y -= (row - 1) * ROW_STEP;
    if (row < rows)
      yk_scene_line(scene, (YkPoint){middle, box.y},
                    (YkPoint){middle, box.y - ROW_STEP + CARD_HEIGHT}, link_pen(chain));
    const guint exponent = row > LOW_CARDS ? chain.length - (rows - row) : row;
    if (is_shortened(chain) && row == LOW_CARDS + 1)
      yk_scene_text(scene, box, (YkFont){32, yk_ink_prime(chain.prime), .bold = TRUE}, "⋮");
    else
      yk_card_draw(scene, box, yk_chain_card(chain, exponent), look(chain, exponent, data));
  }
}

YkScene *yk_chain_columns(const YkChains *shown, guint total, YkRule rule, YkChainLookFunc look,
                          gconstpointer data) {
  YkScene *scene = yk_scene_new();
  const gboolean shared = rule == YK_RULE_SHARED_ONE;
  double width = -COLUMN_GAP;
  for (guint i = 0; i < shown->len; i++)
    width += column_width(yk_chains_at(shown, i)) + COLUMN_GAP;
  double x = 0;
  YkRect one = {0};
  for (guint i = 0; i < shown->len; i++) {
    const YkChain chain = yk_chains_at(shown, i);
    const YkRect bottom = {x, -ROW_STEP - (shared ? BASE_GAP : 0), column_width(chain),
                           CARD_HEIGHT};
    const double middle = x + bottom.width / 2, foot = shared ? width / 2 : middle;
    one = (YkRect){foot - 36, 0, 72, CARD_HEIGHT};
    yk_scene_line(scene, (YkPoint){foot, 0}, (YkPoint){middle, bottom.y + CARD_HEIGHT},
                  link_pen(chain));
    draw_column(scene, chain, bottom, look, data);
    if (!shared)
      yk_card_draw(scene, one, 1, look(chain, 0, data));
    x += bottom.width + COLUMN_GAP;
  }
  if (shared)
    yk_card_draw(scene, one, 1, look(yk_chains_at(shown, 0), 0, data));
  if (total > shown->len)
    yk_scene_printf(scene, (YkRect){0, CARD_HEIGHT + 10, width, 30}, (YkFont){22, YK_INK(MUTED)},
                    _("%1$u of the %2$u chains"), shown->len, total);
  /* Room for stars, so that the cards stay put from step to step. */
  guint tallest = 0;
  for (guint i = 0; i < shown->len; i++)
    tallest = MAX(tallest, MIN(yk_chains_at(shown, i).length, LOW_CARDS + 1 + HIGH_CARDS));
  const double top = -(tallest * ROW_STEP + BASE_GAP);
  yk_scene_reserve(scene, yk_rect_inset((YkRect){0, top, width, CARD_HEIGHT - top}, -10));
  return scene;
}

YkCardLook yk_chain_best_look(YkChain chain, guint exponent, YkRule rule,
                              const YkChainAnswer *answer) {
  const gboolean picked =
      exponent > 0 && yk_chain_is_picked(chain, exponent, yk_chain_has_one(chain, rule, answer));
  return (YkCardLook){picked ? YK_CARD_KEPT : YK_CARD_TAKEN,
                      .starred = yk_cards_find(answer->first, yk_chain_card(chain, exponent)) >= 0};
}
