#include "model/tax/proof/words.h"

#include "base/language.h"
#include "base/text/sentence.h"

#define LETTERS 26

char *yk_cards_brief(const YkCards *cards, const char *separator, guint most) {
  if (cards->len <= most)
    return yk_cards_join(cards, separator);
  g_autoptr(YkCards) head = yk_cards_head(cards, most / 2);
  g_autofree char *start = yk_cards_join(head, separator);
  return g_strdup_printf("%s%s⋯%s%" G_GUINT64_FORMAT, start, separator, separator,
                         yk_cards_at(cards, cards->len - 1));
}

char *yk_cards_sum_text(const YkCards *terms, guint most) {
  g_autofree char *list = yk_cards_brief(terms, " + ", most);
  return g_strdup_printf("%s%s%" G_GUINT64_FORMAT, terms->len < 2 ? "" : list,
                         terms->len < 2 ? "" : " = ", yk_cards_sum(terms));
}

char *yk_box_name(guint index) {
  const int letter = (int)('A' + index % LETTERS);
  return index < LETTERS ? g_strdup_printf("%c", letter)
                         : g_strdup_printf("%c%u", letter, index / LETTERS + 1);
}

char *yk_box_heading(const YkBox *box, guint index, guint most) {
  g_autofree char *name = yk_box_name(index), *cards = yk_cards_brief(box->cards, ", ", most);
  g_autofree char *keys = box->keys ? yk_cards_brief(box->keys, ", ", most) : NULL;
  return keys ? yk_sentence(_("Box %1$s: %2$s. Keys: %3$s."), name, cards, keys)
              : yk_sentence(_("Box %1$s: %2$s."), name, cards);
}

static guint first_pick_takes(const YkBox *box) {
  return box->keys->len - box->at_most + 1;
}

char *yk_box_reason(const YkBox *box) {
  if (!box->keys)
    return g_strdup(_(
        "If all of these were yours, the last one picked would have no divisor left: each of its divisors goes with another card in the box."));
  if (box->keys->len == 1) {
    g_autofree char *key = yk_cards_join(box->keys, "");
    return yk_sentence(
        _("Picking any of these takes the key %s off the board, and without it none of the others can be picked."),
        key);
  }
  if (first_pick_takes(box) == 1)
    return g_strdup(_(
        "Each pick from this box takes a key off the board, and a card whose keys are all gone cannot be picked."));
  return yk_sentence(
      _("Each pick from this box takes a key off the board, and after the first one at least %u keys are gone."),
      first_pick_takes(box));
}

const char *yk_tags_note(void) {
  return _("The tag under a card names its keys.");
}

char *yk_box_count_text(const YkBox *box) {
  if (!box->keys)
    return yk_sentence(_("You must give up at least one, so at most %u of these can be yours."),
                       box->at_most);
  if (box->keys->len == 1)
    return g_strdup(_("There is one key, so at most one of these can be yours."));
  if (first_pick_takes(box) == 1)
    return yk_sentence(_("There are %1$u keys, so at most %1$u of these can be yours."),
                       box->at_most);
  if (box->at_most == 1)
    return g_strdup(_("The first pick leaves no key, so at most one of these can be yours."));
  return yk_sentence(
      ngettext(
          "The first pick leaves at most %1$u key, for %1$u more pick. So at most %2$u of these can be yours.",
          "The first pick leaves at most %1$u keys, for %1$u more picks. So at most %2$u of these can be yours.",
          box->at_most - 1),
      box->at_most - 1, box->at_most);
}

char *yk_box_limit_text(const YkBox *box) {
  return yk_sentence(_("at most %u"), box->at_most);
}

YkCards *yk_box_keys_of(const YkBox *box, const YkBoard *board, guint index) {
  YkCards *keys = yk_cards_new();
  if (!box->keys)
    return keys;
  const guint64 card = yk_board_card(board, index);
  const gboolean is_key = yk_cards_find(box->keys, card) >= 0, plain = first_pick_takes(box) == 1;
  const YkIndexes below = plain ? yk_board_covers(board, index) : yk_board_divisors(board, index);
  for (guint i = 0; i < below.count && !(plain && is_key); i++)
    if (yk_cards_find(box->keys, yk_board_card(board, below.at[i])) >= 0)
      yk_cards_add(keys, yk_board_card(board, below.at[i]));
  if (is_key)
    yk_cards_add(keys, card);
  return keys;
}

char *yk_proof_line(const YkProof *proof) {
  if (!proof->boxes)
    return yk_sentence(_("A proof in %u cases."), yk_proof_case_count(proof));
  if (proof->boxes->len == 0)
    return g_strdup(_("Every card with a divisor is yours."));
  GString *line = g_string_new(NULL);
  for (guint i = 0; i < proof->boxes->len; i++) {
    const YkBox *box = yk_boxes_at(proof->boxes, i);
    g_autofree char *cards = yk_cards_join(box->cards, ", ");
    g_autofree char *keys = box->keys ? yk_cards_join(box->keys, ", ") : NULL;
    g_autofree char *part =
        keys ? yk_sentence(ngettext("at most %1$u of %2$s (key %3$s)",
                                    "at most %1$u of %2$s (keys %3$s)", box->keys->len),
                           box->at_most, cards, keys)
             : yk_sentence(_("at most %1$u of %2$s (none can go last)"), box->at_most, cards);
    g_string_append_printf(line, "%s%s", i ? "; " : "", part);
  }
  line->str[0] = g_ascii_toupper(line->str[0]);
  return g_string_free(g_string_append_c(line, '.'), FALSE);
}
