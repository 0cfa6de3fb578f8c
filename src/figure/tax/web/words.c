#include "figure/tax/web/words.h"

#include "base/language.h"
#include "draw/tax/board-scene.h"
#include "model/tax/explain/commentary.h"

const char *yk_web_label(const char *name) {
  const char *const labels[][2] = {
      {"language", yk_language_is_korean() ? "ko" : "en"},
      {"no-script", _("To play, open this file in a web browser, such as Chrome.")},
      {"choose-board", _("Choose the number of your board.")},
      {"rules", _("Rules")},
      {"questions", _("Questions")},
      {"you", C_("tray", "You")},
      {"collector", C_("tray", "Collector")},
      {"pick", _("Pick")},
      {"undo", C_("web page", "Undo")},
      {"restart", _("Restart")},
      {"name", _("Your name or number")},
      {"answer", _("Your answer, to send to your teacher")},
      {"copy", C_("web page", "Copy")},
      {"show-best", _("Back to My Best Game")},
      {"recall", _("My Best")},
      {"not-you", _("Is this someone else’s game?")},
      {"forget", _("Erase the Name and All Games")},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(labels); i++)
    if (g_str_equal(name, labels[i][0]))
      return labels[i][1];
  return NULL;
}

static JsonNode *taken(char *text) {
  g_autofree char *freed = text;
  return yk_json_string(freed);
}

JsonNode *yk_web_words(void) {
  return yk_json_object(
      "choose", yk_json_string(yk_choose_text()), "stuck", yk_json_string(yk_stuck_text()),
      "noPick", yk_json_string(_("No card on this board can be picked.")), "scored",
      taken(yk_comment_on_score("{total}")), "reached",
      taken(yk_sentence(_("You scored %s. That is the best total!"), "{total}")), "myBest",
      taken(yk_sentence(_("My best: %s"), "{total}")), "due",
      taken(yk_sentence(_("%s, would go to the collector"), "{name}")), "copied",
      yk_json_string(C_("web page", "Copied")), "copyByHand",
      yk_json_string(
          _("This browser does not let the page copy. Copy the selected line yourself.")),
      NULL);
}

static JsonNode *with_slot(char *sentence, const char *digits) {
  g_autofree char *freed = sentence;
  g_autoptr(GString) text = g_string_new(freed);
  g_string_replace(text, digits, "{card}", 1);
  return yk_json_string(text->str);
}

/* A card on a board is refused for the same reason as a card alone. */
static char *refusal_of(guint64 card) {
  g_autoptr(YkCards) cards = yk_cards_new_from(&card, 1);
  g_autoptr(YkBoard) board = yk_board_new(cards);
  g_autoptr(YkPosition) alone = yk_position_new(board);
  g_autoptr(GError) refusal = NULL;
  yk_position_check(alone, card, &refusal);
  return g_strdup(refusal->message);
}

JsonNode *yk_web_card_words(guint64 card) {
  g_autofree char *digits = yk_card_numeral(card);
  return yk_json_object("name", with_slot(yk_card_label(card), digits), "cost",
                        with_slot(yk_comment_on_cost(digits, "{cost}"), digits), "longCost",
                        with_slot(yk_comment_on_long_cost(digits, "{count}", "{cost}"), digits),
                        "refusal", with_slot(refusal_of(card), digits), NULL);
}
