#include "model/nim/rules.h"

#include "base/arithmetic/digits.h"
#include "base/error.h"
#include "base/language.h"

gboolean yk_nim_check_pile(guint64 pile, GError **error) {
  if (pile < 2)
    return yk_refuse(error, _("A pile needs at least 2 stones, because the first player must take "
                              "one and may not take them all."));
  if (pile > YK_NIM_MAX_PILE)
    return yk_refuse(error, _("A pile can have at most 10¹⁸ stones."));
  return TRUE;
}

gboolean yk_nim_read_pile(const char *text, guint64 *pile, GError **error) {
  /* The parser would refuse 0 and 1 without saying why. */
  if (yk_number_read(text, 0, 1, pile, NULL))
    return yk_nim_check_pile(*pile, error);
  return yk_number_read(text, 2, YK_NIM_MAX_PILE, pile, error);
}

YkNimPosition yk_nim_opening(guint64 pile) {
  return (YkNimPosition){.pile = pile, .limit = pile - 1};
}

gboolean yk_nim_check_take(YkNimPosition position, guint64 take, GError **error) {
  if (take >= 1 && take <= position.limit)
    return TRUE;
  if (position.pile == 0)
    return yk_refuse(error, _("The game is over: no stones are left."));
  if (take == 0)
    return yk_refuse(error, _("You must take at least one stone."));
  if (take > position.pile)
    return yk_refuse(error, _("The pile has only %s left."), yk_digits(position.pile).text);
  if (position.last == 0 && position.limit == position.pile - 1)
    return yk_refuse(error, _("The first player may not take the whole pile."));
  if (position.last == 0)
    return yk_refuse(error, _("You may take at most %s."), yk_digits(position.limit).text);
  return yk_refuse(error, _("The last take was %1$s, so you may take at most %2$s."),
                   yk_digits(position.last).text, yk_digits(position.limit).text);
}

YkNimPosition yk_nim_after(YkNimPosition position, guint64 take) {
  guint64 pile = position.pile - take;
  return (YkNimPosition){pile, MIN(2 * take, pile), take, !position.turn};
}
