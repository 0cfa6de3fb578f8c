#include "model/nim/words.h"

#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "base/text/sentence.h"
#include "model/nim/fibonacci.h"
#include "model/nim/stories.h"

/* Digits are not grouped, as commas may separate the numbers. */
static char *list_text(YkCards *numbers, const char *separator, guint most) {
  const gboolean is_cut = numbers->len > most;
  g_autofree char *text =
      yk_cards_join(g_array_set_size(numbers, MIN(numbers->len, most)), separator);
  return g_strconcat(text, is_cut ? separator : NULL, "…", NULL);
}

char *yk_nim_terms_text(guint64 pile, guint most) {
  g_autoptr(YkCards) terms = yk_zeckendorf(pile);
  return list_text(terms, " + ", most);
}

char *yk_nim_takes_text(YkNimPosition position, guint most) {
  g_autoptr(YkCards) takes = yk_nim_winning_takes(position);
  return list_text(takes, ", ", most);
}

char *yk_nim_strategy_words(YkNimPosition now) {
  g_autoptr(YkCards) winning = yk_nim_winning_takes(now);
  if (winning->len == 0)
    return g_strdup(_("No take wins: even the smallest group is too large to take."));
  g_autofree char *takes = yk_nim_takes_text(now, 6);
  GString *text = g_string_new(NULL);
  g_string_printf(text, ngettext("Winning take: %s", "Winning takes: %s", winning->len), takes);
  const guint64 trap = yk_nim_trap(now);
  const YkNimPosition after = yk_nim_after(now, trap);
  if (trap > 0) {
    g_string_append_c(text, '\n');
    g_string_append_printf(text,
                           _("A trap: taking %1$s leaves the Fibonacci number %2$s, but the other "
                             "player can then take them all."),
                           yk_digits(trap).text, yk_digits(after.pile).text);
  }
  return g_string_free(text, FALSE);
}

static char *preview_words(const YkNimGame *game, guint64 take) {
  const YkNimPosition after = yk_nim_after(yk_nim_now(game), take);
  if (after.pile == 0)
    return g_strdup(_("This takes the last stone."));
  return yk_sentence(_("Taking %1$s leaves %2$s, and %3$s may then take up to %4$s."),
                     yk_digits(take).text, yk_digits(after.pile).text,
                     yk_nim_name(game, after.turn), yk_digits(after.limit).text);
}

char *yk_nim_advice_words(const YkNimGame *game, guint64 selected) {
  const YkNimPosition now = yk_nim_now(game);
  if (selected)
    return preview_words(game, selected);
  if (now.pile == 0)
    return g_strdup(_("The game is over: no stones are left."));
  if (now.last == 0)
    return g_strdup(
        _("The first player may not take all the stones. Whoever takes the last stone wins."));
  if (now.limit < 2 * now.last)
    return g_strdup_printf(
        _("The last take was %1$s, which allows up to %2$s, but the pile has only %3$s left."),
        yk_digits(now.last).text, yk_digits(2 * now.last).text, yk_digits(now.pile).text);
  return g_strdup_printf(_("The last take was %1$s, so you may take at most %2$s."),
                         yk_digits(now.last).text, yk_digits(now.limit).text);
}

char *yk_nim_opening_words(const YkNimGame *game) {
  const YkNimPosition opening = yk_nim_position(game, 0);
  g_autoptr(YkCards) winning = yk_nim_winning_takes(opening);
  /* Translators: between numbers of stones, as in “by taking 1 or 4”. */
  g_autofree char *takes =
      yk_cards_join(g_array_set_size(winning, MIN(winning->len, 3)), C_("takes", " or "));
  if (*takes)
    return yk_sentence(_("From %1$s stones, %2$s can force a win by taking %3$s."),
                       yk_digits(opening.pile).text, yk_nim_name(game, 0), takes);
  return yk_sentence(_("From %1$s stones, %2$s can force a win."), yk_digits(opening.pile).text,
                     yk_nim_name(game, 1));
}

char *yk_nim_plan_words(YkNimPosition start, gboolean answered, gboolean asked) {
  if (!answered && asked)
    return yk_nim_pile_words(start, FALSE);
  if (!answered)
    return g_strdup_printf(_("Who wins from %s stones, and how?"), yk_digits(start.pile).text);
  return yk_sentence(_("How %1$s wins from %2$s stones"), yk_nim_side(!yk_nim_wins(start)),
                     yk_digits(start.pile).text);
}

char *yk_nim_findings_words(const YkCards *piles) {
  g_autoptr(YkCards) found = yk_cards_new();
  for (guint i = 0; i < piles->len; i++)
    if (!yk_nim_wins(yk_nim_opening(yk_cards_at(piles, i))))
      yk_cards_add(found, yk_cards_at(piles, i));
  g_autofree char *list = yk_cards_join(found, ", ");
  return g_strdup_printf(_("Piles that B wins: %s"), found->len ? list : "?");
}

char *yk_crossing_words(guint stones) {
  const guint ways = (guint)yk_crossing_count(stones),
              shorts = (guint)yk_crossing_count(stones - 1);
  return g_strdup_printf(
      ngettext("%1$u stones: %2$u + %3$u = %4$u way", "%1$u stones: %2$u + %3$u = %4$u ways", ways),
      stones, shorts, ways - shorts, ways);
}

char *yk_rabbits_count_words(guint month) {
  const YkRabbits now = yk_rabbits(month);
  const guint64 total = yk_rabbits_total(now);
  g_autofree char *sum = month < 2 || month > 30
                             ? yk_number_text(total)
                             : g_strdup_printf("%s + %s = %s", yk_digits(total - now.newborn).text,
                                               yk_digits(now.newborn).text, yk_digits(total).text);
  return g_strdup_printf(ngettext("Month %1$u: %2$s pair", "Month %1$u: %2$s pairs", MIN(total, 2)),
                         month, sum);
}

char *yk_rabbits_story_words(guint month) {
  const YkRabbits now = yk_rabbits(month);
  if (month < 2)
    return g_strdup(
        _("One newborn pair starts it all. From the age of two months, every pair bears "
          "a new pair each month."));
  return g_strdup_printf(
      _("Last month’s %1$s, and %2$s newborn: one for each pair that was there two "
        "months ago."),
      yk_digits(now.grown + now.young).text, yk_digits(now.newborn).text);
}

char *yk_nim_pile_words(YkNimPosition now, gboolean strategy) {
  g_autofree char *terms = yk_nim_terms_text(now.pile, 7);
  if (strategy && now.pile <= 99999 && strchr(terms, '+'))
    return g_strdup_printf("%s = %s", yk_digits(now.pile).text, terms);
  return g_strdup_printf(ngettext("%s stone", "%s stones", MIN(now.pile, 2)),
                         yk_digits(now.pile).text);
}

char *yk_nim_turn_words(const YkNimGame *game) {
  const YkNimPosition now = yk_nim_now(game);
  if (now.pile == 0)
    return g_strdup_printf(_("%s wins!"), yk_nim_name(game, !now.turn));
  return g_strdup_printf(_("%1$s’s turn: take from 1 to %2$s"), yk_nim_name(game, now.turn),
                         yk_digits(now.limit).text);
}
