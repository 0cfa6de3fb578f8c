#include "model/balance/notebook.h"

#include "base/error.h"
#include "base/language.h"
#include "base/text/number-text.h"

YkPans yk_pans_new(void) {
  return (YkPans){yk_cards_new(), yk_cards_new()};
}

YkPans yk_pans_copy(const YkPans *pans) {
  return (YkPans){yk_cards_copy(pans->left), yk_cards_copy(pans->right)};
}

void yk_pans_clear(YkPans *pans) {
  g_clear_pointer(&pans->left, g_array_unref);
  g_clear_pointer(&pans->right, g_array_unref);
}

static gboolean check_pan(const YkCards *pan, guint balls, GError **error) {
  for (guint i = 0; i < pan->len; i++) {
    if (yk_cards_at(pan, i) < 1 || yk_cards_at(pan, i) > balls) {
      g_autofree char *ball = yk_number_text(yk_cards_at(pan, i));
      return yk_refuse(error, _("There is no ball %s."), ball);
    }
  }
  return TRUE;
}

gboolean yk_pans_check_balls(const YkPans *pans, guint balls, GError **error) {
  if (!check_pan(pans->left, balls, error) || !check_pan(pans->right, balls, error))
    return FALSE;
  for (guint i = 0; i < pans->left->len; i++)
    if (yk_cards_find(pans->right, yk_cards_at(pans->left, i)) >= 0)
      return yk_refuse(error, _("Ball %u cannot be on both pans."),
                       (guint)yk_cards_at(pans->left, i));
  return TRUE;
}

gboolean yk_pans_check(const YkPans *pans, guint balls, GError **error) {
  if (!yk_pans_check_balls(pans, balls, error))
    return FALSE;
  if (pans->left->len != pans->right->len)
    return yk_refuse(error,
                     _("The pans are uneven, %1$u against %2$u. Put as many balls on each, or the "
                       "fuller pan sinks whichever ball is odd."),
                     pans->left->len, pans->right->len);
  if (pans->left->len == 0)
    return yk_refuse(error, _("The pans are empty. Put some balls on each."));
  return TRUE;
}

YkTilt yk_pans_tilt(const YkPans *pans, YkOddBall odd) {
  if (yk_cards_find(pans->left, odd.ball) >= 0)
    return odd.heavy ? YK_LEFT_DOWN : YK_RIGHT_DOWN;
  if (yk_cards_find(pans->right, odd.ball) >= 0)
    return odd.heavy ? YK_RIGHT_DOWN : YK_LEFT_DOWN;
  return YK_LEVEL;
}

const char *yk_tilt_id(YkTilt tilt) {
  static const char *const ids[YK_TILTS] = {"left_down", "level", "right_down"};
  return ids[tilt];
}

static YkNotebook all_under(guint balls, YkSuspicion suspicion) {
  YkNotebook notebook = {.balls = balls};
  notebook.count[suspicion] = balls;
  memset(notebook.suspicion + 1, (int)suspicion, balls);
  return notebook;
}

YkNotebook yk_notebook_new(guint balls, gboolean unknown) {
  return all_under(balls, unknown ? YK_BALL_MAYBE_EITHER : YK_BALL_MAYBE_HEAVY);
}

/* Each ball of `pan` keeps only the `kept` part of the suspicion that it had `before`. */
static void note_pan(YkNotebook *after, const YkNotebook *before, const YkCards *pan,
                     YkSuspicion kept) {
  for (guint i = 0; i < pan->len; i++) {
    const guint64 ball = yk_cards_at(pan, i);
    after->count[after->suspicion[ball]]--;
    after->suspicion[ball] = before->suspicion[ball] & kept;
    after->count[after->suspicion[ball]]++;
  }
}

YkNotebook yk_notebook_after(const YkNotebook *notebook, const YkPans *pans, YkTilt tilt) {
  static const YkSuspicion left_keeps[YK_TILTS] = {YK_BALL_MAYBE_HEAVY, YK_BALL_NORMAL,
                                                   YK_BALL_MAYBE_LIGHT};
  /* A tilt clears every ball that is off the pans. */
  YkNotebook after = tilt == YK_LEVEL ? *notebook : all_under(notebook->balls, YK_BALL_NORMAL);
  note_pan(&after, notebook, pans->left, left_keeps[tilt]);
  note_pan(&after, notebook, pans->right, left_keeps[YK_RIGHT_DOWN - tilt]);
  return after;
}

guint yk_notebook_cases(const YkNotebook *notebook) {
  return notebook->count[YK_BALL_MAYBE_HEAVY] + notebook->count[YK_BALL_MAYBE_LIGHT] +
         2 * notebook->count[YK_BALL_MAYBE_EITHER];
}

YkOddBall yk_notebook_case(const YkNotebook *notebook, guint index) {
  for (guint ball = 1; ball <= notebook->balls; ball++) {
    if ((notebook->suspicion[ball] & YK_BALL_MAYBE_HEAVY) && index-- == 0)
      return (YkOddBall){ball, TRUE};
    if ((notebook->suspicion[ball] & YK_BALL_MAYBE_LIGHT) && index-- == 0)
      return (YkOddBall){ball, FALSE};
  }
  g_assert_not_reached();
}

gboolean yk_notebook_allows(const YkNotebook *notebook, YkOddBall odd) {
  return (notebook->suspicion[odd.ball] &
          (odd.heavy ? YK_BALL_MAYBE_HEAVY : YK_BALL_MAYBE_LIGHT)) != 0;
}

YkCards *yk_notebook_balls(const YkNotebook *notebook, YkSuspicion suspicion) {
  YkCards *balls = yk_cards_new();
  for (guint ball = 1; balls->len < notebook->count[suspicion]; ball++)
    if (notebook->suspicion[ball] == suspicion)
      yk_cards_add(balls, ball);
  return balls;
}

/* A weighing has three outcomes, so w weighings tell at most 3^w cases apart. That bound can be met
 * (Dyson, 1946), with two exceptions while no ball is known to be normal. Of two balls, nothing
 * tells a heavier one from a lighter other. And untried balls go on the pans in pairs, so a tilt
 * leaves an even number of cases, as does staying level: each outcome falls one short of 3^(w-1).
 */
guint yk_notebook_weighings_needed(const YkNotebook *notebook) {
  guint cases = yk_notebook_cases(notebook);
  if (notebook->count[YK_BALL_NORMAL] == 0 && notebook->count[YK_BALL_MAYBE_HEAVY] < cases) {
    if (notebook->balls <= 2)
      return YK_UNSOLVABLE;
    if (notebook->count[YK_BALL_MAYBE_EITHER] > 0)
      cases += YK_TILTS;
  }
  guint weighings = 0;
  for (guint told_apart = 1; told_apart < cases; told_apart *= YK_TILTS)
    weighings++;
  return weighings;
}

YkTilt yk_notebook_worst_tilt(const YkNotebook *notebook, const YkPans *pans, guint chance) {
  YkTilt worst[YK_TILTS];
  guint ties = 0;
  guint64 most = 0;
  for (YkTilt tilt = YK_LEFT_DOWN; tilt < YK_TILTS; tilt++) {
    const YkNotebook after = yk_notebook_after(notebook, pans, tilt);
    const guint64 harm =
        (guint64)yk_notebook_weighings_needed(&after) << 32 | yk_notebook_cases(&after);
    if (harm > most)
      ties = 0;
    if (harm >= most) {
      most = harm;
      worst[ties++] = tilt;
    }
  }
  return worst[chance % ties];
}
