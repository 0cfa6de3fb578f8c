#include "model/tax/proof/own-slide.h"

#include "base/language.h"
#include "base/text/sentence.h"
#include "model/tax/explain/classwork.h"
#include "model/tax/game.h"
#include "model/tax/proof/own-proof.h"
#include "model/tax/proof/words.h"

/* A total that a group has only claimed proves nothing. */
static guint64 best_game(const YkPage *page) {
  guint64 best = yk_tax_position(page)->score;
  g_autoptr(YkAttempts) attempts = yk_attempts_read(page);
  for (guint i = 0; i < attempts->len; i++) {
    const YkAttempt *attempt = yk_attempts_at(attempts, i);
    if (attempt->picks && !attempt->cards)
      best = MAX(best, attempt->total);
  }
  return best;
}

static char *offer_text(const YkOwnSlide *slide) {
  const YkBox *box = slide->offer;
  if (box->cards->len == 0)
    return g_strdup(_("These keys box in no card yet. Choose more keys, or others."));
  if (box->at_most >= box->cards->len)
    return g_strdup(_(
        "Each marked card needs a key, but there are keys enough for them all. Look for many cards that need few keys."));
  g_autofree char *count = yk_box_count_text(box);
  g_autofree char *ceiling = yk_card_numeral(slide->offered_ceiling);
  g_autofree char *effect =
      slide->offered_ceiling < slide->ceiling
          ? yk_sentence(_("This box would bring the ceiling down to %s."), ceiling)
          : g_strdup(_("By itself, this box would not lower the ceiling."));
  return g_strjoin(" ", count, effect, NULL);
}

static char *state_text(const YkOwnSlide *slide) {
  g_autofree char *ceiling = yk_card_numeral(slide->ceiling);
  if (yk_own_slide_is_proven(slide))
    return yk_sentence(
        _("No game scores more than %1$s, and your game reaches it. You have proved that the best total is %1$s!"),
        ceiling);
  if (slide->boxes->len == 0)
    return g_strdup(_(
        "No game scores more than all the cards that are not crossed out. Click some cards to make them keys, and see which cards they box in."));
  return yk_sentence(
      _("No game scores more than %s. Lower the ceiling with another box, or raise the floor with a better game."),
      ceiling);
}

YkOwnSlide *yk_own_slide_new(const YkPage *page, const YkBox *offer) {
  const YkBoard *board = yk_tax_board(page);
  YkOwnSlide *slide = g_new(YkOwnSlide, 1);
  *slide = (YkOwnSlide){board, yk_own_boxes_read(yk_page_setup(page), board, NULL),
                        yk_marks_new(board), offer, best_game(page)};
  slide->first_ceiling = yk_own_ceiling(board, NULL);
  slide->ceiling = slide->offered_ceiling = yk_own_ceiling(board, slide->boxes);
  for (guint i = 0; i < slide->boxes->len; i++)
    yk_box_cross_out(board, yk_boxes_at(slide->boxes, i), slide->marks);
  if (offer && offer->at_most < offer->cards->len) {
    g_autoptr(YkBoxes) more = yk_own_boxes_with(board, slide->boxes, offer);
    slide->offered_ceiling = yk_own_ceiling(board, more);
  }
  slide->text = offer ? offer_text(slide) : state_text(slide);
  return slide;
}

void yk_own_slide_free(YkOwnSlide *slide) {
  g_ptr_array_unref(slide->boxes);
  g_free(slide->marks);
  g_free(slide->text);
  g_free(slide);
}
